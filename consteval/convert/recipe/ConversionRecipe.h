// Writes the plans of a checkpoint as a recipe, with a step for each tensor.

#ifndef PREFOLD_CONSTEVAL_CONVERT_RECIPE_CONVERSIONRECIPE_H
#define PREFOLD_CONSTEVAL_CONVERT_RECIPE_CONVERSIONRECIPE_H

#include "prefold/consteval/convert/TensorPlan.h"
#include "prefold/jit/Evaluator.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold::convert {

/// In a step that measures its errors, this and the step's number stand for the
/// tensor's name in each result. MLIR never frees a string that it has seen.
/// No name from a file has this byte, since those are UTF-8.
inline constexpr StringLiteral kStepMark = "\xFF";
/// End the names of two further results of a step that quantizes: sums of the
/// squares of its errors, and of its weights.
inline constexpr StringLiteral kErrorSuffix = "\x01error";
inline constexpr StringLiteral kNormSuffix = "\x01norm";

mlir::OwningOpRef<ModuleOp> buildRecipe(ArrayRef<TensorPlan> tensors,
                                        const WeightSource &source,
                                        MLIRContext *context,
                                        bool measuresErrors);

/// That of the recipe for `tensors`, without building it.
std::string computeFingerprint(ArrayRef<TensorPlan> tensors);

/// Builds the recipe and applies it, a few steps at a time, so that memory does
/// not follow their number. `writer` has begun. `errors` gets for each tensor
/// the root mean square of its quantization error, over that of its weights.
Error applyPlans(ArrayRef<TensorPlan> tensors, WeightSource &source,
                 WeightSink &writer, jit::Evaluator &evaluator,
                 function_ref<void(uint64_t bytes)> onProgress,
                 std::vector<double> &errors);

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_RECIPE_CONVERSIONRECIPE_H
