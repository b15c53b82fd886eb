// Evaluates ops only to learn whether they can be evaluated. A trial runs on
// copies, stores nothing and leaves the module as it was.

#ifndef PREFOLD_CONSTEVAL_EVALUATION_TRIAL_H
#define PREFOLD_CONSTEVAL_EVALUATION_TRIAL_H

#include "prefold/hoisting/rewrites/RewriteContext.h"
#include "prefold/jit/Evaluator.h"

namespace prefold {

struct TrialResult {
  /// For each op that was tried.
  std::vector<Evaluated> outcomes;
  /// The ops at fault, among those tried and those that feed them.
  std::vector<jit::Refusal> refusals;
};

/// `ops` are in program order, and their inputs are constant. Zeros stand in
/// for each value that `isUnknown`.
TrialResult runTrial(jit::Evaluator &evaluator, const ConstantGraph &graph,
                     ArrayRef<Operation *> ops,
                     function_ref<bool(Value)> isUnknown = {});

/// Could the elements of the inputs that are `isUnknown` decide whether `op`
/// traps or yields poison?
bool mayFailOn(Operation *op, function_ref<bool(Value)> isUnknown);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_EVALUATION_TRIAL_H
