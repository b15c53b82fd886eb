// Compiled code, as the runtime sees it.

#ifndef PREFOLD_JIT_RUNTIME_KERNEL_H
#define PREFOLD_JIT_RUNTIME_KERNEL_H

#include "prefold/jit/runtime/Refusal.h"

#include <vector>

namespace prefold::jit {

struct Kernel {
  /// Returns 0, or one more than the index of the check that failed.
  uint32_t (*entry)(void *const *arguments) = nullptr;
  /// What each compiled-in check guards against.
  std::vector<Refusal> checks;

  Error getRefusal(uint32_t status, Operation *op = nullptr) const {
    Refusal check = checks[status - 1];
    check.op = op;
    return llvm::make_error<Refusal>(std::move(check));
  }
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_KERNEL_H
