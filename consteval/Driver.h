// The things that Prefold does to a module. Each is a short composition of the
// same stages, and Driver.cpp is the place to start reading the code.

#ifndef PREFOLD_CONSTEVAL_DRIVER_H
#define PREFOLD_CONSTEVAL_DRIVER_H

#include "prefold/consteval/Hooks.h"
#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/Timing.h"

namespace prefold {

struct RewriteInfo;

struct Request {
  const Options &options;
  const Hooks &hooks;
  mlir::TimingScope &timing;
  /// Do named weights count as constant even without `hooks.weights`? The
  /// recipe then derives the new ones later.
  bool assumesWeights = false;
};

struct Statistics {
  uint64_t rewrites = 0, storedValues = 0, storedBytes = 0, refusedOps = 0,
           rounds = 0, kernels = 0;
};

struct RunResult {
  /// Null unless the program names weights that count as constant.
  mlir::OwningOpRef<ModuleOp> recipe;
  Statistics statistics;
};

/// The back end of the hooks, or else of the options. It may be null.
Expected<std::shared_ptr<const Target>> findTarget(const Request &request);

/// The dialects that must be loaded for the functions below.
void getFoldDialects(mlir::DialectRegistry &registry);
/// Registers and loads them. A context allows that only while no pass runs.
void loadFoldDialects(MLIRContext *context);

// Each of these fails, with an error, only on bad input or a failed write.

/// `prefold-pipeline`: rewrite, decide, evaluate and commit.
FailureOr<RunResult> fold(ModuleOp module, const Request &request);
/// `prefold-rewrite`, or the pass of `only` one rewrite.
FailureOr<RunResult> rewrite(ModuleOp module, const Request &request,
                             const RewriteInfo *only);
/// `prefold-hoist`: decide, and move what is chosen into initializers.
FailureOr<RunResult> hoist(ModuleOp module, const Request &request);
/// `prefold-evaluate`: evaluate and commit what the initializers hold.
FailureOr<RunResult> evaluate(ModuleOp module, const Request &request);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_DRIVER_H
