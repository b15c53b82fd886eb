// What `prefold explain` knows, for a program of your own.

#ifndef PREFOLD_CONSTEVAL_EXPLAIN_H
#define PREFOLD_CONSTEVAL_EXPLAIN_H

#include "prefold/consteval/Hooks.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

/// Folds a copy of `module`, and gives the decisions, with the estimated times
/// and the advice in `Report::assessment`. No weight is written, and named
/// weights count as constant even without `hooks.weights`. It loads dialects,
/// so call it outside any pass.
llvm::FailureOr<Report> explain(mlir::ModuleOp module, Options options = {},
                                Hooks hooks = {});

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_EXPLAIN_H
