#include "prefold/hoisting/policy/Plan.h"

#include "prefold/hoisting/analysis/OpModel.h"
#include "prefold/hoisting/policy/Sharing.h"

using namespace mlir;
using namespace prefold;

static uint64_t getBudgetFor(const ConstantGraph &graph) {
  const Options &options = graph.getInput().options;
  if (options.foldAll)
    return kUnlimited;
  return options.maxGrowth.value_or((1 << 20) +
                                    graph.getInventory().getTotalBytes() / 50);
}

Plan::Plan(const ConstantGraph &graph)
    : graph(graph), storability(graph), liveness(graph),
      budget(getBudgetFor(graph)), demands(graph.getTerms().size()) {
  for (const RuntimeUse &use : graph.getRuntimeUses())
    demand(*use.term, use.user, use.isHoistable, nullptr);
  for (const Node &node : graph.getNodes())
    if (node.needsArguments && !node.source && liveness.isLive(node))
      demandInputs(node, nullptr, /*fromPrepare=*/true);

  // From here on a forced value counts as a source, which a consumer can free.
  for (const Term &term : graph.getTerms())
    if (storability.isForced(term))
      liveness.store(&term);

  while (!pending.empty())
    weigh(collectCandidates(), /*mayDefer=*/true);
  llvm::sort(deferred, [](const Term *lhs, const Term *rhs) {
    return lhs->id < rhs->id;
  });
  weigh(std::exchange(deferred, {}), /*mayDefer=*/false);
  // What they alone needed has nothing to store, but needs its reason.
  while (!pending.empty())
    weigh(collectCandidates(), /*mayDefer=*/false);
}

void Plan::demand(const Term &term, Operation *user, Verdict isHoistable,
                  const Term *origin) {
  Demand &demand = demands[term.id];
  if (!isHoistable && demand.isHoistable) {
    demand.isHoistable = isHoistable;
    demand.user = user;
  }
  if (!demand.isDemanded) {
    demand.isDemanded = true;
    demand.origin = origin;
    pending.push(term.id);
  }
  if (origin && origin == demand.origin)
    ++demand.usesForOrigin;
}

void Plan::demandInputs(const Node &node, const Term *origin,
                        bool fromPrepare) {
  Operation *op = node.getOp();
  OpModel model(op);
  for (auto [index, input] : llvm::enumerate(node.inputs))
    if (!fromPrepare || !input->node->needsArguments)
      demand(*input, op,
             index < op->getNumOperands()
                 ? model.isOperandHoistable(op->getOpOperand(index))
                 : Verdict::yes(),
             origin);
}

void Plan::refuse(const Term &term, Refusal refusal) {
  const Term *origin = demands[term.id].origin;
  if (refusal.obstacle.reason == Reason::SizeGrowth)
    origin = refusal.onBehalfOf ? refusal.onBehalfOf : &term;
  else if (demands[term.id].usesForOrigin != liveness.getUseCount(term))
    origin = nullptr;
  if (refusals.try_emplace(term.node, std::move(refusal)).second)
    demandInputs(*term.node, origin, /*fromPrepare=*/false);
}

/// Would refusing `term` bring no other value into question?
static bool readsOnlySources(const Term &term) {
  return llvm::all_of(term.node->inputs, [](const Term *input) {
    return input->node->source || input->isUndefined;
  });
}

/// A value frees no more than the refused one that alone needs it, which bounds
/// its growth from below. To weigh it anyway would be quadratic on a chain.
std::optional<Plan::Refusal> Plan::inheritRefusal(const Term &term) const {
  const Demand &demand = demands[term.id];
  if (!demand.origin || demand.usesForOrigin != liveness.getUseCount(term) ||
      readsOnlySources(term))
    return std::nullopt;
  Refusal refusal = refusals.at(demand.origin->node);
  refusal.onBehalfOf = demand.origin;
  uint64_t own = getStoredBytes(term);
  uint64_t refused = getStoredBytes(*demand.origin);
  if (own >= refused)
    return refusal;
  refusal.growth -= std::min(refusal.growth, refused - own);
  if (refusal.sharesSources || refusal.growth <= budget - budgetUsed)
    return std::nullopt;
  return refusal;
}

std::vector<const Term *> Plan::collectCandidates() {
  std::vector<const Term *> candidates;
  while (!pending.empty()) {
    const Term &term = graph.getTerms()[pending.top()];
    pending.pop();
    const Demand &demand = demands[term.id];
    if (term.node->source || liveness.isStored(term) ||
        refusals.contains(term.node))
      continue;

    Refusal refusal;
    std::optional<Obstacle> obstacle = storability.findObstacle(term);
    if (!demand.isHoistable && !graph.getInput().options.foldAll)
      keepFirstListed(obstacle, Obstacle{Reason::OperandNotHoistable,
                                         demand.isHoistable.getDetail().str()});
    if (obstacle) {
      refusal.obstacle = std::move(*obstacle);
      if (refusal.obstacle.reason == Reason::OperandNotHoistable)
        refusal.user = demand.user;
      refuse(term, std::move(refusal));
      continue;
    }

    if (std::optional<Refusal> inherited = inheritRefusal(term))
      refuse(term, std::move(*inherited));
    else
      candidates.push_back(&term);
  }
  std::reverse(candidates.begin(), candidates.end());
  return candidates;
}

void Plan::weigh(std::vector<const Term *> candidates, bool mayDefer) {
  struct Bid {
    SmallVector<const Term *, 1> terms;
    double savedPerByte;
  };
  std::vector<Bid> bids;
  auto storeOrBid = [&](ArrayRef<const Term *> terms) {
    Effect effect = liveness.preview(terms);
    if (effect.getGrowth() == 0 || budget == kUnlimited) {
      budgetUsed = llvm::SaturatingAdd(budgetUsed, effect.getGrowth());
      liveness.store(terms);
    } else {
      bids.push_back({SmallVector<const Term *, 1>(terms),
                      static_cast<double>(effect.saved) /
                          static_cast<double>(effect.getGrowth())});
    }
  };
  auto dropStored = [&] {
    llvm::erase_if(candidates,
                   [&](const Term *term) { return liveness.isStored(*term); });
  };

  for (const Term *term : candidates)
    storeOrBid(term);
  DenseSet<const Term *> sharers;
  for (auto findGroups : {groupByLargestSource, groupBySharedSources}) {
    dropStored();
    for (const CandidateGroup &group : findGroups(candidates, liveness)) {
      sharers.insert_range(group);
      storeOrBid(group);
    }
  }

  llvm::sort(bids, [](const Bid &lhs, const Bid &rhs) {
    if (lhs.savedPerByte != rhs.savedPerByte)
      return lhs.savedPerByte > rhs.savedPerByte;
    return std::pair(lhs.terms.front()->id, rhs.terms.size()) <
           std::pair(rhs.terms.front()->id, lhs.terms.size());
  });
  for (const Bid &bid : bids) {
    uint64_t growth = liveness.preview(bid.terms).getGrowth();
    if (growth <= budget - budgetUsed) {
      budgetUsed += growth;
      liveness.store(bid.terms);
    }
  }

  dropStored();
  for (const Term *term : candidates) {
    Refusal refusal;
    refusal.obstacle.reason = Reason::SizeGrowth;
    refusal.growth = liveness.preview(term).getGrowth();
    refusal.sharesSources = sharers.contains(term);
    // A value that was stored after its bid may have made it free.
    if (refusal.growth == 0)
      liveness.store(term);
    else if (mayDefer && readsOnlySources(*term))
      deferred.push_back(term);
    else
      refuse(*term, std::move(refusal));
  }
}

std::vector<const Term *> Plan::getStoredTerms() const {
  std::vector<const Term *> stored;
  for (const Term &term : graph.getTerms())
    if (isStored(term))
      stored.push_back(&term);
  return stored;
}

const Plan::Refusal *Plan::getRefusal(const Node &node) const {
  auto found = refusals.find(&node);
  return found == refusals.end() ? nullptr : &found->second;
}
