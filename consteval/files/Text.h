// Reads the files that people write or edit: programs, indexes and maps.

#ifndef PREFOLD_CONSTEVAL_FILES_TEXT_H
#define PREFOLD_CONSTEVAL_FILES_TEXT_H

#include "llvm/Support/Error.h"

namespace prefold {

/// UTF-8 with no byte-order mark, from bytes that are UTF-8, or UTF-16 with
/// one.
llvm::Expected<std::string> decodeText(llvm::StringRef bytes);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_TEXT_H
