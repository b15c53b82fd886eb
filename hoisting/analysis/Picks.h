// Foresees whether work on several slices can be done ahead. One index must
// pick them all. The same must then hold for the stacks that they are taken
// from, and for what each caller passes.

#ifndef PREFOLD_HOISTING_ANALYSIS_PICKS_H
#define PREFOLD_HOISTING_ANALYSIS_PICKS_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

#include <map>
#include <set>

namespace prefold {

class Picks {
public:
  explicit Picks(const ConstantGraph &graph) : graph(graph) {}

  /// Could work that joins `nodes` be moved to where it is constant?
  bool areAlike(llvm::ArrayRef<const Node *> nodes) const;
  /// The reason for work that cannot.
  static Obstacle getObstacle();

private:
  using Sources = std::set<const Node *>;

  /// What the work reads after its next move, for each place that it moves to.
  llvm::SmallVector<Sources, 0> moveOut(const Sources &sources) const;

  const ConstantGraph &graph;
  mutable std::map<Sources, bool> answers;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_PICKS_H
