// The whole way of the data: expose, analyse, decide, extract, evaluate,
// commit.

#ifndef PREFOLD_CONSTEVAL_FOLD_H
#define PREFOLD_CONSTEVAL_FOLD_H

#include "prefold/consteval/Prefold.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/Timing.h"

namespace prefold {

struct FoldRequest {
  const Options &options;
  const Hooks &hooks;
  mlir::TimingScope &timing;
  /// If set, named weights count as constant even without `hooks.weights`, and
  /// this gets the recipe that derives the new ones.
  mlir::OwningOpRef<mlir::ModuleOp> *recipe = nullptr;
};

/// The dialects that must be loaded for the two functions below.
void getFoldDialects(mlir::DialectRegistry &registry);

/// `prefold-pipeline`. It fails, with an error, only on bad input or a failed
/// write.
mlir::LogicalResult fold(mlir::ModuleOp module, const FoldRequest &request);

/// `prefold-evaluate`.
mlir::LogicalResult evaluate(mlir::ModuleOp module, const FoldRequest &request);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FOLD_H
