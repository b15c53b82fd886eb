// Checks and changes to a module's text, for what MLIR's parser or printer
// would get wrong.

#ifndef PREFOLD_CONSTEVAL_TEXT_MODULETEXT_H
#define PREFOLD_CONSTEVAL_TEXT_MODULETEXT_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/DialectRegistry.h"

namespace prefold {

/// Refuses text on which the parser or the printer would overflow its stack.
Error checkNesting(StringRef text);

/// Writes hexadecimal `i1` data as a list, which every version of MLIR reads.
/// Up to MLIR 22 such data has 1 bit for each element, and later it has 8. Only
/// data with `bitsPerElement` changes.
void respellBooleans(std::string &text, unsigned bitsPerElement);

/// Replaces each alias in an attribute or a type of a dialect that `registry`
/// lacks by what it stands for. MLIR would keep the name, and then drop its
/// definition or give the name to something else.
Error expandAliasesOfUnknownDialects(std::string &text,
                                     const mlir::DialectRegistry &registry);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_TEXT_MODULETEXT_H
