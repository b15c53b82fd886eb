// Compiled code, as the runtime sees it.

#ifndef PREFOLD_JIT_RUNTIME_KERNEL_H
#define PREFOLD_JIT_RUNTIME_KERNEL_H

#include "prefold/jit/runtime/Refusal.h"

#include <atomic>
#include <future>
#include <vector>

namespace prefold::jit {

struct Kernel {
  using Entry = uint32_t (*)(void *const *arguments);
  static constexpr uint32_t kHasNoCode = UINT32_MAX;

  /// Returns 0, one more than the index of the check that failed, or
  /// `kHasNoCode`.
  uint32_t run(void *const *arguments) const {
    // Asking the future takes a lock, which is too slow for each tile.
    Entry code = known.load(std::memory_order_acquire);
    if (!code)
      known.store(code = entry.get(), std::memory_order_release);
    return code ? code(arguments) : kHasNoCode;
  }

  Error getRefusal(uint32_t status, Operation *op = nullptr) const {
    Refusal check = status == kHasNoCode ? Refusal(Reason::NoLowering, failure)
                                         : checks[status - 1];
    check.op = op;
    return llvm::make_error<Refusal>(std::move(check));
  }

  /// The first thread that asks for it generates the code. Null on a failure.
  std::shared_future<Entry> entry;
  mutable std::atomic<Entry> known = nullptr;
  std::string failure;
  /// What each compiled-in check guards against.
  std::vector<Refusal> checks;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_KERNEL_H
