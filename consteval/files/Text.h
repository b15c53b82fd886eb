// Reads the files that people write or edit: programs, indexes and maps.

#ifndef PREFOLD_CONSTEVAL_FILES_TEXT_H
#define PREFOLD_CONSTEVAL_FILES_TEXT_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"

namespace prefold {

/// UTF-8 with no byte-order mark, from bytes that are UTF-8, or UTF-16 with
/// one.
llvm::Expected<std::string> decodeText(llvm::StringRef bytes);

/// A module as MLIR's parser needs it; "-" is standard input. Bytecode is
/// mapped if it is large, and aligned for any resource. Text is decoded, and
/// refused if it is nested too deep to parse.
llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
readModuleFile(llvm::StringRef path);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_TEXT_H
