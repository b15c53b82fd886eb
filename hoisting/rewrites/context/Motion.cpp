#include "prefold/hoisting/rewrites/context/Motion.h"

#include "prefold/interfaces/OpModel.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Dominance.h"

using namespace mlir;
using namespace prefold;

Motion::Motion(const ConstantGraph &graph) : graph(graph) {
  for (auto [number, op] : llvm::enumerate(graph.getOps()))
    numbers[op] = number;
}

bool Motion::isBefore(Operation *lhs, Operation *rhs) const {
  if (lhs == rhs)
    return false;
  auto skipUnnumbered = [&](Operation *op, Operation *stop) {
    while (op && op != stop && !numbers.contains(op))
      op = op->getNextNode();
    return op;
  };
  Operation *left = skipUnnumbered(lhs, rhs), *right = skipUnnumbered(rhs, lhs);
  if (left == rhs || right == lhs)
    return left == rhs;
  return left && (!right || numbers.at(left) < numbers.at(right));
}

bool Motion::isVisible(Value value, Operation *op) const {
  Operation *producer = value.getDefiningOp();
  if (Operation *beside =
          producer ? producer->getBlock()->findAncestorOpInBlock(*op) : nullptr)
    return isBefore(producer, beside);
  return DominanceInfo().properlyDominates(value, op);
}

/// The ops that compute `values` and that `op` cannot see yet. A null one
/// stands for the argument of a block.
SetVector<Operation *> Motion::findLater(ValueRange values,
                                         Operation *op) const {
  SetVector<Operation *> later;
  auto add = [&](Value input) {
    if (!isVisible(input, op))
      later.insert(input.getDefiningOp());
  };
  llvm::for_each(values, add);
  for (size_t next = 0; next < later.size() && later[next]; ++next)
    llvm::for_each(getInputs(later[next]), add);
  return later;
}

bool Motion::canMoveAbove(ValueRange values, Operation *op,
                          function_ref<bool(Operation *)> mustStay) const {
  return llvm::all_of(findLater(values, op), [&](Operation *later) {
    if (!later || later == op || (mustStay && mustStay(later)) ||
        (later->getBlock() != op->getBlock() && mayTrap(later)))
      return false;
    return graph.lookup(later) || isa<linalg::LinalgOp>(later) ||
           (later->getNumRegions() == 0 && isMemoryEffectFree(later));
  });
}

void Motion::moveAbove(ValueRange values, Operation *op) {
  for (Value value : values) {
    // They all dominate one use, so they stand in one line.
    auto sorted = findLater(value, op).takeVector();
    llvm::sort(sorted, [&](Operation *lhs, Operation *rhs) {
      return isVisible(lhs->getResult(0), rhs);
    });
    for (Operation *later : sorted) {
      later->moveBefore(op);
      numbers.erase(later);
    }
  }
}
