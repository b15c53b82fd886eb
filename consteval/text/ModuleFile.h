// Reads a module's file, ready for MLIR's parser.

#ifndef PREFOLD_CONSTEVAL_TEXT_MODULEFILE_H
#define PREFOLD_CONSTEVAL_TEXT_MODULEFILE_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/DialectRegistry.h"
#include "llvm/Support/MemoryBuffer.h"

namespace prefold {

/// "-" is standard input. Bytecode is mapped if it is large, and aligned for
/// any resource. Text is decoded, goes through all of ModuleText.h, and is
/// refused if it is nested too deep to parse.
Expected<std::unique_ptr<llvm::MemoryBuffer>>
readModuleFile(StringRef path, const mlir::DialectRegistry &registry);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_TEXT_MODULEFILE_H
