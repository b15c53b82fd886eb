// Prefold as a stage of a compiler:
//
//   prefold::registerPrefold(registry);
//   prefold::buildPipeline(passManager);

#ifndef PREFOLD_CONSTEVAL_PREFOLD_H
#define PREFOLD_CONSTEVAL_PREFOLD_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/interfaces/Options.h"
#include "prefold/interfaces/Report.h"

#include <functional>

namespace mlir {
class DialectRegistry;
class OpPassManager;
} // namespace mlir

namespace prefold {

/// What a compiler gives to a run, and hears from it. All are optional. What
/// they point to must outlive the pass manager.
struct Hooks {
  /// Without it, work on named weights is kept, as `missing-data`.
  WeightSource *weights = nullptr;
  /// Gets the weights that the folded program names. Without it, they are
  /// inlined.
  WeightSink *weightsOut = nullptr;
  /// Called once, after a run that succeeded.
  std::function<void(const Report &)> onReport;
  /// Bytes of results so far, and in all. It starts over if an op must be kept.
  std::function<void(uint64_t done, uint64_t total)> onProgress;
};

/// Adds the `prefold` dialect and the models for upstream dialects.
void registerPrefold(mlir::DialectRegistry &registry);

/// Makes `prefold-pipeline` and its parts known to textual pipelines.
void registerPasses();

/// Adds `prefold-pipeline` to a pass manager on `builtin.module`.
void buildPipeline(mlir::OpPassManager &passManager,
                   const Options &options = {}, const Hooks &hooks = {});

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_PREFOLD_H
