// Decides which constant values are worth storing. No IR changes until the
// whole plan stands.
//
// A value that a run-time op uses is demanded. The plan is made in waves:
//   1. From consumers to producers, each demanded value becomes a candidate or
//      is refused by the rules of `Storability`. The inputs of a refused op are
//      demanded in its place.
//   2. Candidates that do not grow the module, alone or with those that share
//      their sources, are stored. The rest share the budget.
//   3. What is left is refused, and its inputs are the next wave's demand.

#ifndef PREFOLD_HOISTING_POLICY_PLAN_H
#define PREFOLD_HOISTING_POLICY_PLAN_H

#include "prefold/hoisting/policy/Liveness.h"
#include "prefold/hoisting/policy/Storability.h"

#include <queue>

namespace prefold {

/// The budget without `--max-growth`, before a target adds to it.
uint64_t getDefaultBudget(const ConstantGraph &graph);

class Plan {
public:
  explicit Plan(const ConstantGraph &graph);

  const ConstantGraph &getGraph() const { return graph; }
  const Liveness &getLiveness() const { return liveness; }
  const Storability &getStorability() const { return storability; }

  bool isStored(const Term &term) const {
    return liveness.isStored(term) && liveness.isUsed(term);
  }
  /// In program order.
  std::vector<const Term *> getStoredTerms() const;

  struct Rejection {
    Obstacle obstacle;
    /// For `size-growth`: the growth of storing it.
    uint64_t growth = 0;
    /// For `size-growth`: a budget with which it is stored. That also covers
    /// the values that would be taken before it.
    uint64_t neededBudget = 0;
    /// For `size-growth`: could other candidates help to free its sources?
    bool sharesSources = false;
    /// For `size-growth`: the value that was refused first, and that alone
    /// needs this one.
    const Term *onBehalfOf = nullptr;
    /// For `operand-not-hoistable`: the consumer.
    Operation *user = nullptr;
  };
  /// Why a live node stays. Null for a source.
  const Rejection *getRejection(const Node &node) const;

  uint64_t getBudget() const { return budget; }
  uint64_t getBudgetUsed() const { return budgetUsed; }

  /// Prints the budget, and a line for each value that is stored or rejected.
  void print(llvm::raw_ostream &os) const;
  void dump() const;

private:
  /// What the run-time uses of a term have in common.
  struct Demand {
    bool isDemanded = false;
    Verdict isHoistable;
    Operation *user = nullptr;
    /// The one value refused for growth on whose behalf all uses are made.
    const Term *origin = nullptr;
    unsigned usesForOrigin = 0;
  };

  void demand(const Term &term, Operation *user, Verdict isHoistable,
              const Term *origin);
  void demandInputs(const Node &node, const Term *origin, bool fromPrepare);
  void reject(const Term &term, Rejection rejection);
  std::optional<Rejection> inheritRejection(const Term &term) const;
  std::vector<const Term *> collectCandidates();
  void weigh(std::vector<const Term *> candidates, bool mayDefer);

  const ConstantGraph &graph;
  Storability storability;
  Liveness liveness;
  uint64_t budget;
  uint64_t budgetUsed = 0;
  std::vector<Demand> demands;
  std::priority_queue<unsigned> pending;
  /// Too large alone, but later candidates may help to free their sources.
  std::vector<const Term *> deferred;
  /// The growth of all bids so far, accepted or not, and what that was after
  /// the first bid of each term.
  uint64_t budgetWanted = 0;
  DenseMap<const Term *, uint64_t> neededBudgets;
  DenseMap<const Node *, Rejection> rejections;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_POLICY_PLAN_H
