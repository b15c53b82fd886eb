// Runs independent tasks on the context's thread pool and the calling thread.

#ifndef PREFOLD_JIT_RUNTIME_WORKERS_H
#define PREFOLD_JIT_RUNTIME_WORKERS_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/MLIRContext.h"

#include <array>
#include <cfenv>
#include <mutex>
#include <vector>

namespace prefold::jit {

/// Undoes for a while what the host may have set: flushing denormals, another
/// rounding mode, or trapping exceptions.
class DefaultFloatEnvironment {
public:
  DefaultFloatEnvironment() {
    std::fegetenv(&saved);
    std::fesetenv(FE_DFL_ENV);
  }
  DefaultFloatEnvironment(const DefaultFloatEnvironment &) = delete;
  DefaultFloatEnvironment &operator=(const DefaultFloatEnvironment &) = delete;
  ~DefaultFloatEnvironment() { std::fesetenv(&saved); }

private:
  std::fenv_t saved{};
};

/// Memory that one thread reuses from task to task.
class Scratch {
public:
  enum Use : uint8_t { Tiles, Slab, NumUses };

  /// Aligned to a cache line. It lasts until the next call for the same use.
  char *get(Use use, size_t bytes);

private:
  struct alignas(64) Line {
    Line() {} // NOLINT(modernize-use-equals-default): that would zero it.
    std::array<char, 64> bytes;
  };
  std::array<std::vector<Line>, NumUses> blocks;
};

class Workers {
public:
  explicit Workers(MLIRContext *context) : context(context) {}

  /// Calls `task` on each index below `count`. If all of them together touch
  /// too few `bytes` to pay for waking a thread, none is woken. Nor is one if
  /// the caller is itself a task that runs beside others.
  void run(int64_t count, uint64_t bytes,
           function_ref<void(int64_t index, Scratch &)> task);
  /// The same for tasks that can fail. The error is that of the lowest index,
  /// however the tasks were scheduled.
  Error tryRun(int64_t count, uint64_t bytes,
               function_ref<Error(int64_t index, Scratch &)> task);
  /// Shares out so many `bytes` in consecutive parts.
  void runInParts(int64_t bytes,
                  function_ref<void(int64_t first, int64_t size)> task);

private:
  MLIRContext *context;
  std::mutex mutex;
  std::vector<Scratch> idleScratch;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_WORKERS_H
