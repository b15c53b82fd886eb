// The jobs besides the merge. Each changes the plan that the last has left.

#ifndef PREFOLD_CONSTEVAL_CONVERT_PLANS_H
#define PREFOLD_CONSTEVAL_CONVERT_PLANS_H

#include "prefold/consteval/convert/TensorPlan.h"
#include "prefold/consteval/convert/facts/Model.h"

namespace prefold::convert {

/// Puts one plan in the place of the tensors that hold each quantized weight,
/// and removes the settings for them. It comes before all other jobs.
Error planDequantization(const Model &model, WeightSource &source,
                         CheckpointPlan &plan, MLIRContext *context);

/// Casts the chosen floats to `type`, but for those that the model keeps in
/// f32.
Error planCast(const Model &model, mlir::FloatType type, CheckpointPlan &plan);

/// Chooses the layers to quantize, and gives each other matrix its reason.
Error planQuantization(const Model &model, const ConvertOptions &options,
                       CheckpointPlan &plan);

/// The part of that which tells the loaders: adds the `quantization_config` for
/// the layers that were chosen. If `unpacksAtLoad`, transformers is asked to go
/// by the tensors that it finds, and not by the names of layers.
void describeQuantization(const Model &model, bool unpacksAtLoad,
                          CheckpointPlan &plan);

/// Would a loader take it for the weight of a layer that may be quantized?
bool isLayerWeight(const TensorPlan &tensor);

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_PLANS_H
