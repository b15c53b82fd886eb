#include "prefold/hoisting/policy/Decide.h"

#include "prefold/interfaces/OpModel.h"

#include "mlir/Interfaces/CallInterfaces.h"

using namespace mlir;
using namespace prefold;

/// Each round opens one level of a nest, and analyses the whole module.
static constexpr unsigned kMaxRounds = 4;

/// Returns whether it has added any op to `input.opened`.
static bool openRefused(const Plan &plan, AnalysisInput &input) {
  // An op that a stored value is computed from must stay constant.
  SetVector<const Node *> feedStored = findAncestors(plan.getStoredTerms());

  size_t before = input.opened.size();
  for (const Node &node : llvm::reverse(plan.getGraph().getNodes())) {
    if (feedStored.contains(&node))
      continue;
    const Plan::Rejection *rejection = plan.getRejection(node);
    Operation *op = node.getOp();
    if (!rejection || !(isa<CallOpInterface>(op) ||
                        (op->getNumRegions() != 0 && !OpModel(op).isAtomic())))
      continue;
    Obstacle obstacle = rejection->obstacle;
    if (obstacle.reason == Reason::SizeGrowth) {
      obstacle.detail = "Storing it whole would grow the module by " +
                        formatBytes(rejection->growth) + ".";
      obstacle.remedy = "Raise --max-growth, or mark it prefold.fold.";
      input.openedGrowth =
          llvm::SaturatingAdd(input.openedGrowth, rejection->growth);
    }
    for (Operation *equal : node.ops)
      input.opened[equal] = obstacle;
  }
  return input.opened.size() != before;
}

Decided::Decided(Operation *module, AnalysisInput input) {
  unsigned round = 0;
  do {
    plan.reset();
    graph = std::make_unique<ConstantGraph>(module, input);
    plan = std::make_unique<Plan>(*graph);
  } while (++round < kMaxRounds && openRefused(*plan, input));
}
