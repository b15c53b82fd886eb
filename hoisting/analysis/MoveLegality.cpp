#include "prefold/hoisting/analysis/MoveLegality.h"

using namespace mlir;
using namespace prefold;

MoveLegality::MoveLegality(const ConstantGraph &graph) : graph(graph) {
  for (const Node &node : graph.getNodes()) {
    const Node *trap = nullptr;
    if (node.variation && !node.source &&
        (node.variation->getOp() || llvm::none_of(node.ops, alwaysRuns)) &&
        llvm::any_of(node.ops, [&](Operation *op) {
          return graph.getSummaries().mayTrap(op);
        }))
      trap = &node;
    for (const Term *input : node.inputs)
      trap = trap ? trap : traps[input->node->id];
    traps.push_back(trap);
  }
}

/// The varying sources that `nodes` descend from, with no other between.
static std::set<const Node *> findSources(ArrayRef<const Node *> nodes) {
  std::set<const Node *> sources;
  for (const Node *node : findAncestors(nodes, [](const Node &each) {
         return each.variation && !each.source;
       }))
    if (node->isVaryingSource())
      sources.insert(node);
  return sources;
}

static Value getValue(const Node *source) {
  return source->results[0]->values[0];
}

static bool haveOneIndex(const std::set<const Node *> &sources) {
  llvm::SmallPtrSet<const Node *, 2> indices;
  for (const Node *source : sources)
    if (source->getOp())
      indices.insert(source->variation);
  return indices.size() <= 1;
}

SmallVector<MoveLegality::Sources, 0>
MoveLegality::moveOut(const Sources &sources) const {
  // Work leaves the innermost function first, and a loop before its function.
  auto getRank = [&](const Node *source) {
    return std::pair(graph.getCallSites().getDepthAt(getValue(source)),
                     source->getOp() != nullptr);
  };
  const Node *first =
      *llvm::max_element(sources, [&](const Node *lhs, const Node *rhs) {
        return getRank(lhs) < getRank(rhs);
      });
  auto replace = [&](function_ref<const Term *(const Node *)> getOuter) {
    return findSources(
        llvm::map_to_vector(sources, [&](const Node *source) -> const Node * {
          return getRank(source) == getRank(first) ? getOuter(source)->node
                                                   : source;
        }));
  };
  if (first->getOp())
    return {replace([](const Node *slice) { return slice->inputs[0]; })};
  return llvm::map_to_vector<0>(
      graph.getCallSites().get(graph.getFunctions().get(getValue(first))),
      [&](CallOpInterface call) {
        return replace([&](const Node *parameter) {
          auto argument = cast<BlockArgument>(getValue(parameter));
          return graph.lookup(call.getArgOperands()[argument.getArgNumber()]);
        });
      });
}

bool MoveLegality::arePickedAlike(ArrayRef<const Node *> nodes) const {
  if (!graph.hasSlices())
    return true;
  Sources asked = findSources(nodes);
  // Many chains of calls may lead to one function.
  std::set<Sources> seen;
  for (SmallVector<Sources, 0> pending = {asked}; !pending.empty();) {
    Sources sources = pending.pop_back_val();
    auto known = answers.find(sources);
    if (known != answers.end() ? !known->second : !haveOneIndex(sources))
      return answers[asked] = false;
    if (known == answers.end() && !sources.empty() &&
        seen.insert(sources).second)
      pending.append(moveOut(sources));
  }
  for (const Sources &sources : seen)
    answers[sources] = true;
  return true;
}

std::optional<Obstacle>
MoveLegality::findObstacle(ArrayRef<const Node *> nodes) const {
  for (const Node *node : nodes)
    if (const Node *trap = traps[node->id])
      return trap->variation->getOp()
                 ? Obstacle{Reason::Boundary,
                            "It could trap on a slice that the program never "
                            "picks.",
                            "Do the work before the slice is taken."}
                 : Obstacle{
                       Reason::Boundary,
                       "It could trap in a caller for which it would never "
                       "have run.",
                       "Do the work in the callers, or inline the function."};
  if (!arePickedAlike(nodes))
    return describeUnlikeSlices();
  return std::nullopt;
}
