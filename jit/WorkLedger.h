// Counts the work behind each value of a block: that of its op, and that of
// each op that feeds it, once. `--max-work` limits this count, so values that
// share a block do not share a limit.

#ifndef PREFOLD_JIT_WORKLEDGER_H
#define PREFOLD_JIT_WORKLEDGER_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/Operation.h"

namespace prefold::jit {

class WorkLedger {
public:
  explicit WorkLedger(uint64_t limit) : limit(limit) {}

  /// What the limit leaves for an op that reads `inputs`.
  uint64_t getAllowance(ValueRange inputs);
  /// Notes that `op` took `work`, after it was given `allowance`.
  void record(Operation *op, uint64_t allowance, uint64_t work);

  /// What the limit leaves after all work so far. A nested block passes this to
  /// the op that it is part of.
  uint64_t getRest() const { return limit - std::min(total, limit); }

private:
  struct Entry {
    uint64_t own = 0;
    /// At least its own work and that of all that feeds it.
    uint64_t bound = 0;
  };

  uint64_t limit;
  uint64_t total = 0;
  DenseMap<Operation *, Entry> entries;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_WORKLEDGER_H
