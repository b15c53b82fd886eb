// Says which of two ops comes first, and moves the ops that compute a constant
// up, so that an earlier op can read it.
//
// MLIR numbers a whole block again after each move and every few insertions,
// which makes a rewrite that asks as it goes quadratic. Here the ops of the
// graph are numbered once, and any other counts as the next of those.

#ifndef PREFOLD_HOISTING_REWRITES_CONTEXT_MOTION_H
#define PREFOLD_HOISTING_REWRITES_CONTEXT_MOTION_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

namespace prefold {

class Motion {
public:
  explicit Motion(const ConstantGraph &graph);

  /// For two ops of one block.
  bool isBefore(Operation *lhs, Operation *rhs) const;
  /// Can `op` read `value` as they stand?
  bool isVisible(Value value, Operation *op) const;

  /// Can the ops that compute `values` stand before `op`? The index of a slice,
  /// or a loop that carries it, may need `op` itself, and what could trap must
  /// not leave its branch or loop. No op may move that `mustStay`.
  bool canMoveAbove(ValueRange values, Operation *op,
                    function_ref<bool(Operation *)> mustStay = nullptr) const;
  void moveAbove(ValueRange values, Operation *op);

private:
  llvm::SetVector<Operation *> findLater(ValueRange values,
                                         Operation *op) const;

  const ConstantGraph &graph;
  DenseMap<Operation *, size_t> numbers;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_CONTEXT_MOTION_H
