#include "prefold/hoisting/policy/Plan.h"

#include "prefold/hoisting/policy/Sharing.h"
#include "prefold/interfaces/OpModel.h"

using namespace mlir;
using namespace prefold;

uint64_t prefold::getDefaultBudget(const ConstantGraph &graph) {
  return (1 << 20) + graph.getInventory().getTotalBytes() / 50;
}

static uint64_t getBudgetFor(const ConstantGraph &graph) {
  const Options &options = graph.getInput().options;
  if (options.foldAll)
    return kUnlimited;
  return options.maxGrowth.value_or(
      getDefaultBudget(graph) + ReservedGrowth::of(graph.getModule()).byTarget);
}

Plan::Plan(const ConstantGraph &graph)
    : graph(graph), storability(graph), liveness(graph),
      budget(getBudgetFor(graph)), demands(graph.getTerms().size()) {
  for (const RuntimeUse &use : graph.getRuntimeUses())
    demand(*use.term, use.user, use.isHoistable, nullptr);
  for (const Node &node : graph.getNodes())
    if (node.isForPrepare() && !node.source && liveness.isLive(node))
      demandInputs(node, nullptr, /*fromPrepare=*/true);

  // From here on a forced value counts as a source, which a consumer can free.
  for (const Term &term : graph.getTerms())
    if (storability.isForced(term))
      liveness.store(&term);
  std::vector<const Term *> hoisted;
  for (const Term &term : graph.getTerms())
    if (storability.wasHoisted(term))
      hoisted.push_back(&term);
  budgetUsed = std::min(
      budget, llvm::SaturatingAdd(liveness.store(hoisted).getGrowth(),
                                  ReservedGrowth::of(graph.getModule()).total));
  budgetWanted = llvm::SaturatingAdd(budgetUsed, graph.getInput().openedGrowth);

  while (!pending.empty())
    weigh(collectCandidates(), /*mayDefer=*/true);
  llvm::sort(deferred, [](const Term *lhs, const Term *rhs) {
    return lhs->id < rhs->id;
  });
  weigh(std::exchange(deferred, {}), /*mayDefer=*/false);
  // Refusing the deferred values has put their inputs in demand. None of those
  // can be stored, but each needs a reason for the report.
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
  if (node.isVaryingSource()) {
    for (const Term *input : node.inputs)
      demand(*input, op, Verdict::yes(), nullptr);
    return;
  }
  OpModel model(op);
  for (auto [index, input] : llvm::enumerate(node.inputs))
    if (!fromPrepare || !input->node->needsArguments)
      demand(*input, op,
             index < op->getNumOperands()
                 ? model.isOperandHoistable(op->getOpOperand(index))
                 : Verdict::yes(),
             origin);
}

void Plan::reject(const Term &term, Rejection rejection) {
  const Term *origin = demands[term.id].origin;
  if (rejection.obstacle.reason == Reason::SizeGrowth)
    origin = rejection.onBehalfOf ? rejection.onBehalfOf : &term;
  else if (demands[term.id].usesForOrigin != liveness.getUseCount(term))
    origin = nullptr;
  if (rejections.try_emplace(term.node, std::move(rejection)).second)
    demandInputs(*term.node, origin, /*fromPrepare=*/false);
}

/// Are all inputs of `term` sources or empty tensors? Then refusing it makes no
/// new candidate.
static bool readsOnlySources(const Term &term) {
  return llvm::all_of(term.node->inputs, [](const Term *input) {
    return (input->node->source && !input->node->variation) ||
           input->isUndefined();
  });
}

/// Refuses `term` without weighing it, if only a refused value needs it and it
/// cannot fit the budget either. It frees no more than that value would, which
/// gives a lower bound on its growth. Weighing each link of a long chain would
/// take quadratic time.
std::optional<Plan::Rejection> Plan::inheritRejection(const Term &term) const {
  const Demand &demand = demands[term.id];
  if (!demand.origin || demand.usesForOrigin != liveness.getUseCount(term) ||
      readsOnlySources(term))
    return std::nullopt;
  Rejection rejection = rejections.at(demand.origin->node);
  rejection.onBehalfOf = demand.origin;
  uint64_t own = getStoredBytes(term);
  uint64_t refused = getStoredBytes(*demand.origin);
  if (own >= refused)
    return rejection;
  rejection.growth -= std::min(rejection.growth, refused - own);
  if (rejection.sharesSources || rejection.growth <= budget - budgetUsed)
    return std::nullopt;
  return rejection;
}

std::vector<const Term *> Plan::collectCandidates() {
  std::vector<const Term *> candidates;
  while (!pending.empty()) {
    const Term &term = graph.getTerms()[pending.top()];
    pending.pop();
    const Demand &demand = demands[term.id];
    if (term.node->isVaryingSource())
      demandInputs(*term.node, nullptr, /*fromPrepare=*/false);
    if (term.node->source || liveness.isStored(term) ||
        rejections.contains(term.node))
      continue;

    std::optional<Obstacle> obstacle = storability.findObstacle(term);
    const Options *policy = storability.getPolicy(term);
    if (!demand.isHoistable && !(policy && policy->foldAll))
      keepFirstListed(obstacle, Obstacle{Reason::OperandNotHoistable,
                                         demand.isHoistable.getDetail().str(),
                                         demand.isHoistable.getRemedy()});
    if (!obstacle && !policy) {
      obstacle = {Reason::NotHoistable,
                  "It is in no initializer, so prefold-evaluate leaves it.",
                  "Run prefold-hoist after the pass that made it, or with a "
                  "larger budget."};
    }
    if (obstacle) {
      Rejection rejection{std::move(*obstacle)};
      if (rejection.obstacle.reason == Reason::OperandNotHoistable)
        rejection.user = demand.user;
      reject(term, std::move(rejection));
      continue;
    }

    if (std::optional<Rejection> inherited = inheritRejection(term))
      reject(term, std::move(*inherited));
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
    if (!llvm::all_of(bid.terms, [&](const Term *term) {
          return neededBudgets.contains(term);
        }))
      budgetWanted = llvm::SaturatingAdd(budgetWanted, growth);
    for (const Term *term : bid.terms)
      neededBudgets.try_emplace(term, budgetWanted);
    if (growth <= budget - budgetUsed) {
      budgetUsed += growth;
      liveness.store(bid.terms);
    }
  }

  dropStored();
  for (const Term *term : candidates) {
    Rejection rejection;
    rejection.obstacle.reason = Reason::SizeGrowth;
    rejection.growth = liveness.preview(term).getGrowth();
    rejection.sharesSources = sharers.contains(term);
    rejection.neededBudget = neededBudgets.lookup(term);
    // Storing other values since its bid may have brought its growth to zero.
    if (rejection.growth == 0)
      liveness.store(term);
    else if (mayDefer && readsOnlySources(*term))
      deferred.push_back(term);
    else
      reject(*term, std::move(rejection));
  }
}

std::vector<const Term *> Plan::getStoredTerms() const {
  std::vector<const Term *> stored;
  for (const Term &term : graph.getTerms())
    if (isStored(term))
      stored.push_back(&term);
  return stored;
}

const Plan::Rejection *Plan::getRejection(const Node &node) const {
  auto found = rejections.find(&node);
  return found == rejections.end() ? nullptr : &found->second;
}

void Plan::print(raw_ostream &os) const {
  os << "budget: " << formatBytes(budgetUsed) << " of " << formatBytes(budget)
     << " used\n";
  for (const Term &term : graph.getTerms()) {
    if (isStored(term))
      os << '%' << term.id << " is stored in "
         << formatBytes(getStoredBytes(term)) << '\n';
    else if (const Rejection *rejection = getRejection(*term.node))
      os << '%' << term.id
         << " stays: " << stringify(rejection->obstacle.reason) << '\n';
  }
}

void Plan::dump() const {
  graph.dump();
  print(llvm::errs());
}
