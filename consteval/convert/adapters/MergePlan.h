// Matches the layers of adapters to the tensors of a checkpoint.

#ifndef PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_MERGEPLAN_H
#define PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_MERGEPLAN_H

#include "prefold/consteval/convert/adapters/Adapter.h"
#include "prefold/consteval/convert/adapters/MergedSource.h"
#include "prefold/consteval/convert/facts/Model.h"

namespace prefold::convert {

/// Does the model have most of the layers that `adapter` updates?
bool isMeantFor(const Adapter &adapter, const Model &model);

/// Adds the adapters' updates and replacements to `plan`, which starts with a
/// copy of each tensor. If `obeysPatterns`, a tensor that is not chosen stays
/// as it is.
Error planMerge(const Model &model, ArrayRef<const Adapter *> adapters,
                bool obeysPatterns, MergedSource &source, CheckpointPlan &plan,
                MLIRContext *context);

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_MERGEPLAN_H
