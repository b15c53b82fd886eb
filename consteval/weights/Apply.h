// Streams a checkpoint through a recipe. One step's weights are mapped at a
// time, and each result is written while it is made.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_APPLY_H
#define PREFOLD_CONSTEVAL_WEIGHTS_APPLY_H

#include "prefold/consteval/Hooks.h"
#include "prefold/consteval/weights/Loading.h"

namespace prefold {

/// From `hooks.weights`, which `checkWeights` has let pass, to
/// `hooks.weightsOut`. If any op is refused, what was written is incomplete.
Expected<std::vector<jit::Refusal>>
applyRecipe(ModuleOp recipe, jit::Evaluator &evaluator, const Hooks &hooks);

/// Reports an op of a recipe that failed, with the weight that it was for.
void emitStepError(const jit::Refusal &refusal);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_APPLY_H
