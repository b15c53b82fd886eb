// All that the analysis and the policy are told besides the IR.

#ifndef PREFOLD_HOISTING_ANALYSIS_ANALYSISINPUT_H
#define PREFOLD_HOISTING_ANALYSIS_ANALYSISINPUT_H

#include "prefold/hoisting/analysis/OpSummaries.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Options.h"
#include "prefold/interfaces/Requests.h"

#include "mlir/IR/BuiltinTypes.h"

namespace prefold {

/// What evaluation has found out, for the next analysis of the same IR.
struct Findings {
  DenseMap<Operation *, Obstacle> failures;
  /// The element counts of values whose types are dynamic.
  DenseMap<Value, uint64_t> elementCounts;

  bool empty() const { return failures.empty() && elementCounts.empty(); }
  void add(const Findings &other) {
    failures.insert_range(other.failures);
    elementCounts.insert_range(other.elementCounts);
  }
};

/// The choices of an earlier `prefold-hoist`, whose initializers have been put
/// back into the program to be evaluated.
struct EarlierChoices {
  /// The values that it chose. They are stored whatever the policy says.
  llvm::DenseSet<Value> hoisted;
  /// The ops of their expressions, each with the options that it was hoisted
  /// under. No other op is stored.
  DenseMap<Operation *, const Options *> policies;
  /// The ops around those, which are entered even if they are atomic.
  llvm::DenseSet<Operation *> containers;
};

struct AnalysisInput {
  const Options &options;
  /// Are named weights constant? Their data need not be there.
  bool namedWeights = false;
  /// Null if no evaluation follows, so that dynamic sizes stay unknown.
  const Findings *findings = nullptr;
  const EarlierChoices *earlierChoices = nullptr;
  /// May the plan store values that vary by caller or by slice? A rewrite must
  /// then move them to where they are constant.
  bool storesVarying = false;
  /// Constant loops, branches and calls that the policy has refused as a whole,
  /// with the reason. What is constant inside them may still fold.
  DenseMap<Operation *, Obstacle> opened{0};
  /// What storing those whole would have added. A larger budget goes to them
  /// first.
  uint64_t openedGrowth = 0;
  /// Can the weight store hold a tensor of this type? Unset, it holds all.
  std::function<bool(RankedTensorType)> canHold;
  std::function<StorageChoice(Value)> chooseStorage;

  /// Null unless evaluation has refused `op`.
  const Obstacle *getFailure(Operation *op) const {
    return findings && findings->failures.contains(op)
               ? &findings->failures.at(op)
               : nullptr;
  }
  /// Null unless `op` is part of an expression that was hoisted earlier.
  const Options *getEarlierPolicy(Operation *op) const {
    return earlierChoices ? earlierChoices->policies.lookup(op) : nullptr;
  }
  bool fitsStore(Type storageType) const {
    auto tensor = llvm::dyn_cast<RankedTensorType>(storageType);
    return tensor && (!canHold || canHold(tensor));
  }
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_ANALYSISINPUT_H
