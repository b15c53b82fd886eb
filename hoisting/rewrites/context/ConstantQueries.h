// What a rewrite may ask about constants. The answers come from the same
// analysis and policy that hoisting uses.

#ifndef PREFOLD_HOISTING_REWRITES_CONTEXT_CONSTANTQUERIES_H
#define PREFOLD_HOISTING_REWRITES_CONTEXT_CONSTANTQUERIES_H

#include "mlir/IR/Matchers.h"
#include "prefold/hoisting/policy/Decide.h"
#include "prefold/hoisting/rewrites/context/Motion.h"

namespace prefold {

/// The module is analysed when the running rewrite first asks. Ops that it has
/// made since are not in the plan.
class ConstantQueries {
public:
  ConstantQueries(mlir::Operation *module, const AnalysisInput &input)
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
    decided.reset();
  }

  /// Null if the value is not constant.
  const Term *lookup(mlir::Value value) { return getGraph().lookup(value); }
  /// Is it constant, with all its data in the module?
  bool isEvaluableNow(mlir::Value value);
  /// Is it constant, and not just a fill, of which nothing would be stored?
  bool isWeight(mlir::Value value);
  bool isWidened(mlir::Value value);
  /// Is it a constant that the folded program will hold?
  bool willBeHeld(mlir::Value value);
  /// Why no constant can be stored from `value`, or empty if one can.
  std::string findWhyNotFoldable(mlir::Value value);
  bool isFoldable(mlir::Value value) {
    return findWhyNotFoldable(value).empty();
  }
  /// A literal inside a body counts too, although it is in no plan.
  bool isLiteralOrFoldable(mlir::Value value) {
    return mlir::matchPattern(value, mlir::m_Constant()) || isFoldable(value);
  }
  /// The uses of `value` that the folded program would still have.
  unsigned countLastingUses(mlir::Value value);
  /// The growth if that many `uses` of the constant `value` read a changed copy
  /// instead.
  uint64_t getGrowthOfCopy(mlir::Value value, unsigned uses = 1);

private:
  mlir::Operation *module;
  const AnalysisInput &input;
  std::optional<Decided> decided;
  std::optional<Motion> motion;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_CONTEXT_CONSTANTQUERIES_H
