// MLIR's parser takes microseconds for each decimal float, and nanoseconds for
// the same value in hexadecimal.

#ifndef PREFOLD_TOOLS_CLI_DECIMALLITERALS_H
#define PREFOLD_TOOLS_CLI_DECIMALLITERALS_H

#include "llvm/Support/MemoryBuffer.h"

namespace prefold::cli {

/// A copy of `text` that parses to the same IR and locations, with its tensors
/// of decimal floats respelled in hexadecimal. Any literal in an unusual form
/// is left to MLIR. Null if there are too few to pay for the copy.
std::unique_ptr<llvm::MemoryBuffer> respellDecimals(llvm::MemoryBufferRef text);

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_DECIMALLITERALS_H
