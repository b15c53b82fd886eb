// The stages of a run that touch data or change the module for good. Each takes
// plain values and returns one; Driver.cpp composes them. The stages between
// them are in `hoisting/`: `runRewrites`, `ConstantGraph` and `Plan`.

#ifndef PREFOLD_CONSTEVAL_STAGES_STAGES_H
#define PREFOLD_CONSTEVAL_STAGES_STAGES_H

#include "prefold/consteval/Hooks.h"
#include "prefold/hoisting/rewrites/RewriteContext.h"
#include "prefold/jit/Evaluator.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/Timing.h"

#include <map>

namespace prefold {

/// What every stage may use. No stage changes it.
struct Services {
  const Options &options;
  const Hooks &hooks;
  jit::Evaluator &evaluator;
  mlir::TimingScope &timing;
  /// Null if neither the hooks nor the options name one.
  const Target *target;
};

/// Checks the program's weights against `hooks.weights`, and inlines them if no
/// checkpoint is to be written. Returns whether they are still named.
FailureOr<bool> bindWeights(ModuleOp module, const Services &services);

/// The initializers that were in a module, now back at their loads.
struct Reopened {
  EarlierChoices choices;
  /// What `choices` points to.
  std::map<std::string, Options> policies;
};

/// Copies each initializer to its loads and erases it, so that the same stages
/// serve initializers from `prefold-hoist` and from any other pass.
FailureOr<Reopened> reopenInitializers(ModuleOp module, const Options &options);

/// Warns of each hoisted op that other passes have made impossible to evaluate.
void warnOfLostChoices(const Plan &plan);

/// What each stored term has become, by its first value.
using StoredValues = DenseMap<Value, ConstantSource>;

/// Evaluates the stored terms that need no named weight, and adds them to
/// `values` unless they are there already.
Findings evaluateConstants(const Plan &plan, StoredValues &values,
                           const Services &services);

/// The ops that trials have seen, so that none is tried twice.
using Tried = llvm::DenseSet<Operation *>;

/// Tries the stored terms that might fail, for rewrites that count on them.
Findings tryStoredTerms(const Plan &plan, Tried &tried,
                        const Services &services);
/// Tries the terms that might fail, and that would get the budget if others
/// did. Otherwise each round might find only one of many failures.
Findings tryRunnersUp(const Plan &plan, Tried &tried, const Services &services);
/// Finds the failures in the work on named weights that no checkpoint could
/// avoid, without reading one.
Findings tryWithoutWeights(const Plan &plan, Tried &tried,
                           const Services &services);

/// Makes `recipe` for the stored terms that need named weights, adds their
/// names to `values`, and applies it if `hooks.weights` is set.
FailureOr<Findings> deriveWeights(const Plan &plan, StoredValues &values,
                                  mlir::OwningOpRef<ModuleOp> &recipe,
                                  const Services &services);

/// Points the uses of each stored term at its value, and erases what is then
/// dead. `report` is filled in unless it is null. The plan is invalid
/// afterwards.
LogicalResult commit(const Plan &plan, const StoredValues &values,
                     ModuleOp recipe, Report *report, const Services &services);

/// The same for `prefold-hoist`: each stored term becomes a load of an
/// initializer.
void commitToInitializers(const Plan &plan, StringRef policy);

/// Notes `refusal` for all ops of `node`, and warns of each.
void addFailure(Findings &findings, const Node &node,
                const jit::Refusal &refusal);
void warnKept(Operation *op, const Obstacle &obstacle);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_STAGES_STAGES_H
