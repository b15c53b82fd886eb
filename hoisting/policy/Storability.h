// The rules that judge one value at a time: whether it is a leaf, and whether
// it is a widened weight.

#ifndef PREFOLD_HOISTING_POLICY_STORABILITY_H
#define PREFOLD_HOISTING_POLICY_STORABILITY_H

#include "prefold/hoisting/policy/Widening.h"

namespace prefold {

class Storability {
public:
  explicit Storability(const ConstantGraph &graph);

  /// Why `term` may not be stored, whatever the budget.
  std::optional<Obstacle> findObstacle(const Term &term) const;

  /// Is it marked `prefold.fold`, and storable?
  bool isForced(const Term &term) const;

  /// Would storing it make a narrow constant larger, against the options?
  bool isWidened(const Term &term) const;

  /// No for a fill, a broadcast, or a view of one.
  bool isLeaf(const Term &term) const { return bool(leaves[term.id]); }

private:
  Verdict findLeaf(const Term &term) const;

  const Options &options;
  Widening widening;
  std::vector<Verdict> leaves;
};

/// Does the checkpoint format have a type for these elements?
bool fitsCheckpoint(mlir::Type type);

} // namespace prefold

#endif // PREFOLD_HOISTING_POLICY_STORABILITY_H
