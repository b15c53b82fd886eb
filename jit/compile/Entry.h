// Turns `@kernel`, as MLIR translated it, into a `Kernel::entry`. This is done
// in LLVM IR, where a function can return from anywhere.

#ifndef PREFOLD_JIT_COMPILE_ENTRY_H
#define PREFOLD_JIT_COMPILE_ENTRY_H

#include "prefold/interfaces/LLVM.h"

namespace llvm {
class Module;
} // namespace llvm

namespace prefold::jit {

enum class OnFailedCheck : uint8_t {
  /// Return at once: going on could touch memory out of bounds.
  Return,
  /// Note the status and go on, which keeps a loop fit to vectorize.
  Continue,
};

/// Adds the function `name`, and makes all others internal.
void addEntry(llvm::Module &module, StringRef name, OnFailedCheck policy);

} // namespace prefold::jit

#endif // PREFOLD_JIT_COMPILE_ENTRY_H
