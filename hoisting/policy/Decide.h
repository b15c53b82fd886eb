// Analyses a module and makes the plan for it.

#ifndef PREFOLD_HOISTING_POLICY_DECIDE_H
#define PREFOLD_HOISTING_POLICY_DECIDE_H

#include "prefold/hoisting/policy/Plan.h"

namespace prefold {

/// A plan together with the graph that it refers to.
class Decided {
public:
  /// A constant loop, branch or call is first weighed as a whole. If it is
  /// refused, the module is analysed again with its inside open.
  Decided(Operation *module, AnalysisInput input);

  const Plan &getPlan() const { return *plan; }

private:
  std::unique_ptr<ConstantGraph> graph;
  std::unique_ptr<Plan> plan;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_POLICY_DECIDE_H
