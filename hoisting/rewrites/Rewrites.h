// The rewrites that make more of a program constant. Each asks the same
// analysis and policy as hoisting does, is made only where it pays, and logs
// what it did and what it refused.

#ifndef PREFOLD_HOISTING_REWRITES_REWRITES_H
#define PREFOLD_HOISTING_REWRITES_REWRITES_H

#include "prefold/hoisting/policy/Plan.h"

namespace prefold {

class RewriteContext {
public:
  RewriteContext(mlir::Operation *module, const AnalysisInput &input,
                 std::vector<Rewrite> &log)
      : module(module), input(input), log(log) {}

  const Options &getOptions() const { return input.options; }
  mlir::Operation *getModule() const { return module; }

  /// No if the user has marked it, or evaluation has refused it.
  bool mayChange(mlir::Operation *op) const;
  /// The ops with one result that `matches` and that may change, in program
  /// order.
  llvm::SmallVector<mlir::Operation *>
  collect(llvm::function_ref<bool(mlir::Operation *)> matches);

  /// The plan for the module as it was when a rewrite first asked. Ops made
  /// since are not in it, and replaced ones live on until `finish`.
  const Plan &getPlan();
  /// Null if the value is not constant.
  const Term *lookup(mlir::Value value) {
    return getPlan().getGraph().lookup(value);
  }
  /// Why no constant can be stored from `value`, or empty if one can.
  std::string findWhyNotFoldable(mlir::Value value);

  /// The uses of `value` that the folded program would still have.
  unsigned countLastingUses(mlir::Value value);

  /// Why a result of `bytes` that takes `work` would not fold, or empty.
  std::string findPassedLimit(uint64_t work, uint64_t bytes) const;

  /// The growth if that many `uses` of the constant `value` read a changed copy
  /// instead.
  uint64_t getGrowthOfCopy(mlir::Value value, unsigned uses = 1);
  /// Sets `growth` aside from what the plan leaves of the budget, if that
  /// suffices.
  bool spend(uint64_t growth);

  /// Gives the uses of `op` to `value`.
  void replace(mlir::Operation *op, mlir::Value value);
  /// Makes `op` go too, if it ends without a use.
  void discard(mlir::Operation *op) { replaced.insert(op); }
  /// Erases what was replaced, and what only that needed, and drops the plan.
  void finish();

  void record(mlir::Operation *op, llvm::StringRef kind, bool made,
              const llvm::Twine &detail);

  /// Runs `rewrites` until they change nothing, since one can clear the way for
  /// another. Of the refusals, only those of the last round are logged.
  void repeat(llvm::ArrayRef<void (*)(RewriteContext &)> rewrites);

  /// Marks `op` with `prefold.fold`, so that it is stored outside the budget.
  void mark(mlir::Operation *op);
  /// No rewrite erases a marked op.
  llvm::ArrayRef<mlir::Operation *> getMarked() const { return marked; }

  /// Packs that the user asked for, but that must rise before they can fold.
  llvm::DenseSet<mlir::Operation *> requestedPacks;

private:
  void publish(mlir::Location loc, Rewrite rewrite);

  mlir::Operation *module;
  AnalysisInput input;
  std::vector<Rewrite> &log;
  std::unique_ptr<ConstantGraph> graph;
  std::unique_ptr<Plan> plan;
  uint64_t budgetLeft = 0;
  std::vector<mlir::Operation *> marked;
  std::vector<std::pair<mlir::Location, Rewrite>> refusals;
  llvm::SetVector<mlir::Operation *> replaced;
};

void simplifyFills(RewriteContext &context);
void sinkBroadcasts(RewriteContext &context);
void liftLayouts(RewriteContext &context);
void foldBatchnorm(RewriteContext &context);
void convertToWinograd(RewriteContext &context);
void packMatmuls(RewriteContext &context);

/// Is one of the rewrites that change rounding asked for?
bool hasOptInRewrites(const Options &options);

/// All that the options ask for, in an order in which they compose.
void exposeConstants(RewriteContext &context);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_REWRITES_H
