#include "prefold/hoisting/rewrites/Rewrites.h"

#include "prefold/hoisting/analysis/OpModel.h"
#include "prefold/hoisting/explain/Sites.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Inputs.h"

#include "mlir/IR/Remarks.h"

using namespace mlir;
using namespace prefold;

/// Each round analyses the whole module, and a pack rises past one other pack.
static constexpr unsigned kMaxRounds = 8;

bool RewriteContext::mayChange(Operation *op) const {
  return !op->getDiscardableAttr(kKeepAttr) &&
         !op->getDiscardableAttr(kFoldAttr) &&
         !(input.findings && input.findings->failures.contains(op));
}

SmallVector<Operation *>
RewriteContext::collect(function_ref<bool(Operation *)> matches) {
  SmallVector<Operation *> ops;
  module->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op->getNumResults() == 1 && matches(op) && mayChange(op))
      ops.push_back(op);
    bool descends =
        op->getNumRegions() != 0 && mayChange(op) && !OpModel(op).isAtomic();
    return descends ? WalkResult::advance() : WalkResult::skip();
  });
  return ops;
}

const Plan &RewriteContext::getPlan() {
  if (!plan) {
    graph = std::make_unique<ConstantGraph>(module, input);
    plan = std::make_unique<Plan>(*graph);
    budgetLeft = plan->getBudget() - plan->getBudgetUsed();
  }
  return *plan;
}

std::string RewriteContext::findWhyNotFoldable(Value value) {
  const Term *term = lookup(value);
  if (!term)
    return ("is not constant (" +
            stringify(graph->getBlocked(value).obstacle.reason) + ")")
        .str();
  if (term->isUndefined)
    return "has undefined contents";
  return plan->getStorability().isWidened(*term)
             ? "is widened from a narrower weight"
             : "";
}

unsigned RewriteContext::countLastingUses(Value value) {
  return llvm::count_if(value.getUsers(), [&](Operation *user) {
    const Node *node = getPlan().getGraph().lookup(user);
    return !node || plan->getLiveness().isLive(*node);
  });
}

std::string RewriteContext::findPassedLimit(uint64_t work,
                                            uint64_t bytes) const {
  if (work > getOptions().maxWork)
    return "takes more than --max-work";
  return bytes > getOptions().memoryLimit.value_or(kUnlimited)
             ? "takes more than --memory-limit"
             : "";
}

uint64_t RewriteContext::getGrowthOfCopy(Value value, unsigned uses) {
  const Term *term = lookup(value);
  if (term->isSplat)
    return 0;
  const Datum *datum = term->node->datum;
  bool isShared = !llvm::hasSingleElement(term->values) ||
                  !value.hasNUses(uses) || (datum && graph->getPin(*datum));
  return isShared ? term->getBytes() : 0;
}

bool RewriteContext::spend(uint64_t growth) {
  if (growth > budgetLeft)
    return false;
  budgetLeft -= growth;
  return true;
}

void RewriteContext::replace(Operation *op, Value value) {
  op->getResult(0).replaceAllUsesWith(value);
  replaced.insert(op);
}

void RewriteContext::finish() {
  plan.reset();
  graph.reset();
  // Sources stay for the ledger to account for.
  SymbolTableCollection symbols;
  while (!replaced.empty()) {
    Operation *op = replaced.pop_back_val();
    if (!op->use_empty())
      continue;
    SmallVector<Value> inputs = getInputs(op);
    requestedPacks.erase(op);
    op->erase();
    for (Value value : inputs)
      if (Operation *producer = value.getDefiningOp();
          producer && producer->use_empty() && mayChange(producer) &&
          !getConstantSource(producer, symbols) &&
          isMemoryEffectFree(producer) && OpModel(producer).isHoistable())
        replaced.insert(producer);
  }
}

void RewriteContext::publish(Location loc, Rewrite rewrite) {
  const Rewrite &logged = log.emplace_back(std::move(rewrite));
  auto options = remark::RemarkOpts::name(logged.kind)
                     .category("prefold")
                     .function(logged.site.function);
  (logged.made ? remark::passed(loc, options) : remark::missed(loc, options))
      << remark::metric("Reason", logged.detail);
}

void RewriteContext::record(Operation *op, StringRef kind, bool made,
                            const Twine &detail) {
  Rewrite rewrite{getSite(op), kind.str(), made, detail.str()};
  if (made)
    publish(op->getLoc(), std::move(rewrite));
  else
    refusals.emplace_back(op->getLoc(), std::move(rewrite));
}

void RewriteContext::repeat(ArrayRef<void (*)(RewriteContext &)> rewrites) {
  for (unsigned round = 0; round < kMaxRounds; ++round) {
    refusals.clear();
    size_t madeBefore = log.size();
    for (auto *rewrite : rewrites)
      rewrite(*this);
    if (log.size() == madeBefore)
      break;
  }
  for (auto &[loc, rewrite] : std::exchange(refusals, {}))
    publish(loc, std::move(rewrite));
}

void RewriteContext::mark(Operation *op) {
  op->setDiscardableAttr(kFoldAttr, UnitAttr::get(op->getContext()));
  marked.push_back(op);
}

bool prefold::hasOptInRewrites(const Options &options) {
  return options.foldBatchnorm || options.winograd != 0 || options.packMatmul;
}

void prefold::exposeConstants(RewriteContext &context) {
  const Options &options = context.getOptions();
  if (options.foldBatchnorm) {
    context.repeat(foldBatchnorm);
    // The next two look for an init that is a broadcast.
    context.repeat(sinkBroadcasts);
  }
  if (options.winograd != 0)
    context.repeat(convertToWinograd);
  if (options.packMatmul)
    context.repeat(packMatmuls);
  context.repeat({simplifyFills, sinkBroadcasts, liftLayouts});
}
