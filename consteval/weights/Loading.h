// Matches the weights that a program names against a checkpoint, and reads
// them.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_LOADING_H
#define PREFOLD_CONSTEVAL_WEIGHTS_LOADING_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/jit/Evaluator.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

struct WeightUse {
  mlir::StringAttr name;
  Type type;
  Location loc;
};

/// Every extern global, named argument and load of a named weight.
std::vector<WeightUse> findWeightUses(ModuleOp module);

/// Reports, all at once, each name that is missing and each type that does not
/// fit.
LogicalResult checkWeights(ArrayRef<WeightUse> uses, const WeightSource &source,
                           const Options &options);

/// The bytes of a weight that `source` holds as a `held`.
Expected<jit::BufferRef> readWeight(WeightSource &source, StringRef name,
                                    RankedTensorType held);
/// The weight as a `type`, which `checkWeights` has let pass.
Expected<jit::Tensor> loadWeight(WeightSource &source, StringRef name,
                                 RankedTensorType type,
                                 jit::Evaluator &evaluator);

/// Replaces every reference to a named weight by its data.
LogicalResult inlineWeights(ModuleOp module, WeightSource &source,
                            jit::Evaluator &evaluator);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_LOADING_H
