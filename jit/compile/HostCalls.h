// What a kernel of the general evaluator asks of the host while it runs.

#ifndef PREFOLD_JIT_COMPILE_HOSTCALLS_H
#define PREFOLD_JIT_COMPILE_HOSTCALLS_H

#include "prefold/jit/runtime/Buffer.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace prefold::jit {

inline constexpr StringLiteral kAllocateHook = "prefold_allocate";
/// The status of a kernel whose allocation failed.
inline constexpr uint32_t kOutOfMemory = UINT32_MAX;

/// The state of one run. Whatever the kernel leaves allocated goes with it.
struct HostState {
  Allocator &allocator;
  uint64_t &workLeft;
  uint64_t iterationsLeft = 10'000'000;
  /// Oldest first.
  std::vector<BufferRef> buffers;
  llvm::SmallPtrSet<const void *, 4> kept{};
  std::string allocationError;
};

struct HostFunction {
  StringLiteral name;
  void *address;
};

/// Each takes the `HostState` before the arguments that the kernel passes.
SmallVector<HostFunction> getHostFunctions();

} // namespace prefold::jit

#endif // PREFOLD_JIT_COMPILE_HOSTCALLS_H
