#include "prefold/hoisting/rewrites/Rewrites.h"

#include "prefold/hoisting/analysis/OpModel.h"
#include "prefold/hoisting/explain/Sites.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Inputs.h"

#include "mlir/IR/Remarks.h"

using namespace mlir;
using namespace prefold;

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

uint64_t RewriteContext::getGrowthOfCopy(Value value) {
  const Term *term = lookup(value);
  if (term->isSplat)
    return 0;
  const Datum *datum = term->node->datum;
  bool isShared = !llvm::hasSingleElement(term->values) || !value.hasOneUse() ||
                  (datum && graph->getPin(*datum));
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
    op->erase();
    for (Value value : inputs)
      if (Operation *producer = value.getDefiningOp();
          producer && producer->use_empty() && mayChange(producer) &&
          !getConstantSource(producer, symbols) &&
          isMemoryEffectFree(producer) && OpModel(producer).isHoistable())
        replaced.insert(producer);
  }
}

void RewriteContext::record(Operation *op, StringRef kind, bool made,
                            const Twine &detail) {
  log.push_back({getSite(op), kind.str(), made, detail.str()});
  auto options = remark::RemarkOpts::name(kind).category("prefold").function(
      log.back().site.function);
  (made ? remark::passed(op->getLoc(), options)
        : remark::missed(op->getLoc(), options))
      << remark::metric("Reason", log.back().detail);
}

bool prefold::hasOptInRewrites(const Options &options) {
  return options.foldBatchnorm || options.winograd != 0 || options.packMatmul;
}

void prefold::exposeConstants(RewriteContext &context) {
  const Options &options = context.getOptions();
  if (options.foldBatchnorm) {
    foldBatchnorm(context);
    // The next two look for an init that is a broadcast.
    sinkBroadcasts(context);
  }
  if (options.winograd != 0)
    convertToWinograd(context);
  if (options.packMatmul)
    packMatmuls(context);
  simplifyFills(context);
  sinkBroadcasts(context);
  liftLayouts(context);
}
