// What a rewrite works with. The context gives it the same analysis and policy
// that hoisting uses, keeps the growth budget, erases what it replaces, and
// logs what it did and what it refused.

#ifndef PREFOLD_HOISTING_REWRITES_REWRITECONTEXT_H
#define PREFOLD_HOISTING_REWRITES_REWRITECONTEXT_H

#include "prefold/hoisting/policy/Decide.h"
#include "prefold/hoisting/policy/Plan.h"
#include "prefold/hoisting/rewrites/Motion.h"

namespace prefold {

inline bool areValid(const Tiles &tiles) {
  return llvm::all_of(tiles,
                      [](int64_t tile) { return tile >= 1 && tile <= 4096; });
}

/// What came of evaluating one constant op.
struct Evaluated {
  /// Set if it, or an op that feeds it, could not be evaluated.
  std::optional<Obstacle> failure;
  /// Its first result, if that is one integer.
  std::optional<llvm::APInt> integer;
};

struct RewriteInput {
  AnalysisInput analysis;
  /// Evaluates ops that depend on no named weight, and changes nothing. They
  /// may be newer than the plan.
  std::function<std::vector<Evaluated>(llvm::ArrayRef<mlir::Operation *>,
                                       const ConstantGraph &)>
      evaluate;
  /// The compiler's tiles for a product, if it chooses any.
  std::function<std::optional<Tiles>(mlir::Operation *)> chooseTiles;
};

struct RewriteOutput {
  std::vector<Rewrite> log;
  StorageRequests requests;
  uint64_t reservedGrowth = 0;
};

class RewriteContext {
public:
  RewriteContext(mlir::Operation *module, RewriteInput input);

  /// Runs one rewrite, whose entries in the log are of `kind`. Returns whether
  /// it changed the module. Its refusals replace those of its last run.
  bool run(llvm::StringRef kind, void (*rewrite)(RewriteContext &));
  RewriteOutput takeOutput();

  const RewriteInput &getInput() const { return input; }
  const Options &getOptions() const { return input.analysis.options; }
  mlir::Operation *getModule() const { return module; }

  /// No if the user or a rewrite has marked it, or evaluation has refused it.
  bool mayChange(mlir::Operation *op) const;
  /// The ops that `matches` and that may change, in program order.
  llvm::SmallVector<mlir::Operation *>
  collectAny(llvm::function_ref<bool(mlir::Operation *)> matches);
  /// Those of them that have one result.
  llvm::SmallVector<mlir::Operation *>
  collect(llvm::function_ref<bool(mlir::Operation *)> matches);

  /// The plan for the module as it was when the running rewrite first asked.
  /// Ops that it has made since are not in the plan, and those that it has
  /// replaced live on until it returns.
  const Plan &getPlan();
  const ConstantGraph &getGraph() { return getPlan().getGraph(); }
  const Mobility &getMobility() {
    return getPlan().getStorability().getMobility();
  }
  Motion &getMotion() { return motion ? *motion : motion.emplace(getGraph()); }
  std::vector<Evaluated> evaluate(llvm::ArrayRef<mlir::Operation *> ops) {
    return input.evaluate(ops, getGraph());
  }
  /// Makes the next `getPlan` analyse the module anew.
  void dropPlan() {
    motion.reset();
    decided.reset();
  }
  /// Null if the value is not constant.
  const Term *lookup(mlir::Value value) {
    return getPlan().getGraph().lookup(value);
  }
  /// Is it constant, with all its data in the module?
  bool isAtHand(mlir::Value value);
  /// Why no constant can be stored from `value`, or empty if one can.
  std::string findWhyNotFoldable(mlir::Value value);
  /// The uses of `value` that the folded program would still have.
  unsigned countLastingUses(mlir::Value value);
  /// Why a result that takes `work` would not fold, or empty.
  std::string findPassedLimit(uint64_t work, uint64_t bytes) const;

  /// The growth if that many `uses` of the constant `value` read a changed copy
  /// instead.
  uint64_t getGrowthOfCopy(mlir::Value value, unsigned uses = 1);
  /// Sets `growth` aside from what the plan leaves of the budget, if that
  /// suffices.
  bool spend(uint64_t growth);
  /// The same for a value that the rewrite forces. No later plan would count
  /// that, so the growth stays set aside.
  bool reserve(uint64_t growth);
  uint64_t getBudgetLeft() const { return budgetLeft; }

  /// The compiler's tiles for `op`, or else `usual`. Nothing if there are none,
  /// or they are out of range.
  std::optional<Tiles> chooseTiles(mlir::Operation *op,
                                   std::optional<Tiles> usual) const;

  void request(mlir::Operation *op, StorageRequest request) {
    output.requests[op] = request;
  }
  StorageRequest getRequest(mlir::Operation *op) const {
    return input.analysis.getRequest(op);
  }
  bool hasChecks() const {
    return llvm::any_of(llvm::make_second_range(output.requests), isCheck);
  }

  /// Notes a transpose or a pad that only brings an activation into the form
  /// that a rewritten layer reads, or back. It may move on, or join another.
  void markLayoutChange(mlir::Operation *op) { layoutChanges.insert(op); }
  bool isLayoutChange(mlir::Operation *op) const {
    return layoutChanges.contains(op);
  }
  bool hasLayoutChanges() const { return !layoutChanges.empty(); }

  /// Gives the uses of `op` to `values`.
  void replace(mlir::Operation *op, mlir::ValueRange values);
  /// Makes `op` go too, if it ends without a use.
  void discard(mlir::Operation *op) { discarded.insert(op); }

  /// Gives each copy in `mapping` the request of its original.
  void copyRequests(const mlir::IRMapping &mapping);

  /// Logs that the rewrite was made at `op`.
  void accept(mlir::Operation *op, const llvm::Twine &detail);
  /// Logs why it was not.
  void refuse(mlir::Operation *op, const llvm::Twine &why);
  /// The same for an op that could never have been rewritten. Reports count
  /// these, and list them only on request.
  void passOver(mlir::Operation *op, const llvm::Twine &why);

  /// Logs that each layer of `kinds` in another dialect than linalg is left.
  void refuseForeignLayers(llvm::ArrayRef<LayerKind> kinds);

private:
  void eraseDiscarded();
  void publish(mlir::Location loc, Rewrite rewrite);

  mlir::Operation *module;
  RewriteInput input;
  RewriteOutput output;
  std::optional<Decided> decided;
  std::optional<Motion> motion;
  uint64_t budgetLeft = 0;

  llvm::StringRef kind;
  bool hasChanged = false;
  EnclosingFunctions functions;
  llvm::SetVector<mlir::Operation *> discarded;
  llvm::DenseSet<mlir::Operation *> layoutChanges;
  /// By kind. A later run may yet make a rewrite that an earlier one refused.
  llvm::MapVector<llvm::StringRef,
                  std::vector<std::pair<mlir::Location, Rewrite>>>
      refusals;
};

/// The users of `value` that may read its elements, each once.
llvm::SmallVector<mlir::Operation *, 2> getReaders(mlir::Value value);

/// Copies the user's attributes from `from` to the op that takes its place.
void inheritAttributes(mlir::Operation *from, mlir::Operation *heir);
/// Would the attributes of `ops` contradict each other on one heir?
bool haveConflictingAttributes(llvm::ArrayRef<mlir::Operation *> ops);

/// Are its operands and results scalars, or ranked tensors without an encoding?
/// No rewrite knows what rearranging any other type would mean.
bool hasPlainTypes(mlir::Operation *op);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_REWRITECONTEXT_H
