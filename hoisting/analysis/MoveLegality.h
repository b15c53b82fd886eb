// Foresees whether work that varies by caller or by slice can move to where it
// is constant. The plan then stores its inputs instead of counting on it.

#ifndef PREFOLD_HOISTING_ANALYSIS_MOVELEGALITY_H
#define PREFOLD_HOISTING_ANALYSIS_MOVELEGALITY_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

#include <map>
#include <set>

namespace prefold {

class MoveLegality {
public:
  explicit MoveLegality(const ConstantGraph &graph);

  /// Why work that joins `nodes` cannot move.
  std::optional<Obstacle> findObstacle(ArrayRef<const Node *> nodes) const;

private:
  using Sources = std::set<const Node *>;

  /// One index must pick all the slices. The same must then hold for the stacks
  /// that they are taken from, and for what each caller passes.
  bool arePickedAlike(ArrayRef<const Node *> nodes) const;
  /// What the work reads after its next move, for each place that it moves to.
  SmallVector<Sources, 0> moveOut(const Sources &sources) const;

  const ConstantGraph &graph;
  mutable std::map<Sources, bool> answers;
  /// By node, an ancestor that may trap, and that a move would run for slices
  /// or callers for which the program never runs it. Null if there is none.
  std::vector<const Node *> traps;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_MOVELEGALITY_H
