// What a rewrite may ask about constants. The answers come from the same
// analysis and policy that hoisting uses.

#ifndef PREFOLD_HOISTING_REWRITES_CONTEXT_CONSTANTQUERIES_H
#define PREFOLD_HOISTING_REWRITES_CONTEXT_CONSTANTQUERIES_H

#include "prefold/hoisting/policy/Decide.h"
#include "prefold/hoisting/rewrites/context/Motion.h"

#include "mlir/IR/Matchers.h"

namespace prefold {

/// The module is analysed when the running rewrite first asks. Ops that it has
/// made since are not in the plan.
class ConstantQueries {
public:
  ConstantQueries(Operation *module, const AnalysisInput &input)
      : module(module), input(input) {}

  const Plan &getPlan() {
    return (decided ? *decided : decided.emplace(module, input)).getPlan();
  }
  const ConstantGraph &getGraph() { return getPlan().getGraph(); }
  const MoveLegality &getMoveLegality() {
    return getPlan().getStorability().getMoveLegality();
  }
  Motion &getMotion() { return motion ? *motion : motion.emplace(getGraph()); }
  /// Makes the next question analyse the module anew.
  void invalidate() {
    motion.reset();
    liveness.reset();
    dequantized.clear();
    decided.reset();
  }

  /// Null if the value is not constant.
  const Term *lookup(Value value) { return getGraph().lookup(value); }
  /// Is it constant, with all its data in the module?
  bool isEvaluableNow(Value value);
  /// Is it constant, and not just a fill, of which nothing would be stored?
  bool isWeight(Value value);
  bool isWidened(Value value);
  /// Is it widened, or made from such a value element by element? A small slice
  /// of a widened weight is.
  bool isDequantized(Value value);
  /// What would be freed if the constant `value` were stored.
  uint64_t getFreedByStoring(Value value);
  /// Is it a constant that the folded program will hold?
  bool willBeHeld(Value value);
  /// Can a tensor of `type` that is made from the constant `value` be held
  /// where it would go?
  bool canHold(Value value, Type type) {
    return !lookup(value)->node->largestWeight || input.fitsStore(type);
  }
  /// Why no constant can be stored from `value`, or empty if one can.
  std::string findWhyNotFoldable(Value value);
  bool isFoldable(Value value) { return findWhyNotFoldable(value).empty(); }
  /// A literal inside a body counts too, although it is in no plan.
  bool isLiteralOrFoldable(Value value) {
    return mlir::matchPattern(value, mlir::m_Constant()) || isFoldable(value);
  }
  /// The constants of the plan that `values` are, or that new ops compute them
  /// from.
  SmallVector<const Node *> findInputs(ValueRange values);
  /// Why the `change` would not be constant at `op`, or empty. Unless `weight`
  /// is null, the change goes into that, and may not add copies of it.
  std::string findWhyNotReachable(ValueRange change, Value weight,
                                  Operation *op);
  /// Is it constant, and gone from the folded program?
  bool isFoldedAway(Operation *op);
  /// The uses of `value` that the folded program would still have.
  unsigned countLastingUses(Value value);
  /// The growth if that many `uses` of the constant `value` read a changed copy
  /// instead.
  uint64_t getGrowthOfCopy(Value value, unsigned uses = 1);

private:
  Operation *module;
  const AnalysisInput &input;
  std::optional<Decided> decided;
  std::optional<Motion> motion;
  /// A copy of the plan's, to try things on.
  std::optional<Liveness> liveness;
  /// By the number of a term.
  std::vector<bool> dequantized;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_CONTEXT_CONSTANTQUERIES_H
