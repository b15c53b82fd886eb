// Cuts a block at its control flow, and copies each part between into a block
// of its own, which the evaluator can run.

#ifndef PREFOLD_TOOLS_VERIFY_STRAIGHTRUNS_H
#define PREFOLD_TOOLS_VERIFY_STRAIGHTRUNS_H

#include "prefold/jit/Evaluator.h"

namespace prefold::verification {

/// Ops without control flow, and the op that follows them.
struct StraightRun {
  /// It takes `inputs` and yields `outputs`. Null if there are no such ops.
  mlir::Block *copy = nullptr;
  SmallVector<Value> inputs, outputs;
  /// A loop, a branch, a call or the terminator.
  Operation *next = nullptr;
  /// The results of the block that nothing reads after `next`.
  SmallVector<Value> dying;
};

class StraightRuns {
public:
  explicit StraightRuns(mlir::SymbolTableCollection &symbols)
      : symbols(symbols) {}

  /// Null, after an error, if it has an op that cannot be evaluated. The copies
  /// stand in its module, so that they find the same symbols. The inserts that
  /// end an `scf.forall` become a last run, which updates the loop's results.
  const std::vector<StraightRun> *get(mlir::Block &block);

private:
  mlir::SymbolTableCollection &symbols;
  std::map<mlir::Block *, std::vector<StraightRun>> known;
};

} // namespace prefold::verification

#endif // PREFOLD_TOOLS_VERIFY_STRAIGHTRUNS_H
