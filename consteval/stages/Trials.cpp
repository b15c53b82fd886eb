// The stages that look for failures ahead of time. Most ops cannot fail, so on
// most programs they evaluate nothing.

#include "prefold/consteval/stages/Stages.h"

#include "prefold/consteval/evaluation/Trial.h"

using namespace mlir;
using namespace prefold;

/// Marks each node that evaluation might refuse, itself or for what feeds it.
static std::vector<bool> findFallibleNodes(const ConstantGraph &graph) {
  std::vector<bool> isFallible;
  for (const Node &node : graph.getNodes())
    isFallible.push_back(
        llvm::any_of(
            node.inputs,
            [&](const Term *input) { return isFallible[input->node->id]; }) ||
        (!node.source && !node.largestWeight && jit::mayRefuse(node.getOp())));
  return isFallible;
}

static bool needsWeight(const ConstantGraph &graph, Value value) {
  return graph.lookup(value)->node->largestWeight != nullptr;
}

static Findings
tryNodes(const Plan &plan, Tried &tried, const Services &services,
         function_ref<bool(const Node &, bool isFallible)> isWanted) {
  const ConstantGraph &graph = plan.getGraph();
  std::vector<bool> isFallible = findFallibleNodes(graph);
  SmallVector<Operation *> ops;
  for (const Node &node : graph.getNodes())
    if (!node.source && isWanted(node, isFallible[node.id]) &&
        tried.insert(node.getOp()).second)
      ops.push_back(node.getOp());

  TimingScope timing = services.timing.nest("Try");
  auto compileTiming = services.evaluator.timeUnder(timing);
  auto isWeight = [&](Value value) { return needsWeight(graph, value); };
  Findings findings;
  for (const jit::Refusal &refusal :
       runTrial(services.evaluator, graph, ops, isWeight).refusals)
    // The zeros that stand in for a weight may take more memory than it would.
    if (const Node &node = *graph.lookup(refusal.op);
        !node.largestWeight || refusal.reason != Reason::CostLimit)
      addFailure(findings, node, refusal);
  return findings;
}

Findings prefold::tryStoredTerms(const Plan &plan, Tried &tried,
                                 const Services &services) {
  return tryNodes(plan, tried, services,
                  [&](const Node &node, bool isFallible) {
                    return isFallible && node.isEvaluableNow() &&
                           llvm::any_of(node.results, [&](const Term *term) {
                             return plan.isStored(*term);
                           });
                  });
}

Findings prefold::tryRunnersUp(const Plan &plan, Tried &tried,
                               const Services &services) {
  return tryNodes(plan, tried, services,
                  [&](const Node &node, bool isFallible) {
                    const Plan::Rejection *rejection = plan.getRejection(node);
                    return isFallible && node.isEvaluableNow() && rejection &&
                           rejection->obstacle.reason == Reason::SizeGrowth &&
                           rejection->growth <= plan.getBudget();
                  });
}

Findings prefold::tryWithoutWeights(const Plan &plan, Tried &tried,
                                    const Services &services) {
  const ConstantGraph &graph = plan.getGraph();
  // These are the nodes of the recipe that need a weight, and their inputs.
  std::vector<bool> isInRecipe(graph.getNodes().size());
  for (const Term *term : plan.getStoredTerms())
    if (term->node->largestWeight)
      isInRecipe[term->node->id] = true;
  for (const Node &node : llvm::reverse(graph.getNodes()))
    if (isInRecipe[node.id] && node.largestWeight)
      for (const Term *input : node.inputs)
        isInRecipe[input->node->id] =
            isInRecipe[input->node->id] || input->contents == Contents::Defined;

  auto isWeight = [&](Value value) { return needsWeight(graph, value); };
  return tryNodes(plan, tried, services,
                  [&](const Node &node, bool isFallible) {
                    if (!isInRecipe[node.id] || !node.largestWeight)
                      return isInRecipe[node.id] && isFallible;
                    return jit::mayRefuse(node.getOp()) &&
                           !mayFailOn(node.getOp(), isWeight);
                  });
}
