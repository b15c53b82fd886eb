// Prefold as a stage of a compiler:
//
//   prefold::registerPrefold(registry);
//   prefold::buildPipeline(passManager);

#ifndef PREFOLD_CONSTEVAL_PREFOLD_H
#define PREFOLD_CONSTEVAL_PREFOLD_H

#include "prefold/consteval/Hooks.h"

namespace mlir {
class DialectRegistry;
class OpPassManager;
} // namespace mlir

namespace prefold {

/// Adds the dialects that Prefold builds, and its models for upstream dialects.
void registerPrefold(mlir::DialectRegistry &registry);

/// Makes `prefold-pipeline` and its parts known to textual pipelines.
void registerPasses();

/// Adds `prefold-pipeline` to a pass manager on `builtin.module`.
void buildPipeline(mlir::OpPassManager &passManager,
                   const Options &options = {}, const Hooks &hooks = {});

/// The pipeline in two halves, for a compiler that runs passes of its own on
/// the initializers. The first adds `prefold-rewrite` and `prefold-hoist`, and
/// the second `prefold-evaluate`, which writes the weights and makes the
/// report. Give both the same options and hooks.
void buildHoistPipeline(mlir::OpPassManager &passManager,
                        const Options &options = {}, const Hooks &hooks = {});
void buildEvaluatePipeline(mlir::OpPassManager &passManager,
                           const Options &options = {},
                           const Hooks &hooks = {});

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_PREFOLD_H
