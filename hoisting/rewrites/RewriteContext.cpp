#include "prefold/hoisting/rewrites/RewriteContext.h"

#include "prefold/hoisting/explain/Sites.h"
#include "prefold/hoisting/extraction/DeadCode.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/upstream/Versions.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;

RewriteContext::RewriteContext(Operation *module, RewriteInput given)
    : module(module), input(std::move(given)) {
  if (input.analysis.requests)
    output.requests = *input.analysis.requests;
  input.analysis.requests = &output.requests;
  input.analysis.storesVarying = true;
}

bool RewriteContext::run(StringRef newKind, void (*rewrite)(RewriteContext &)) {
  kind = newKind;
  hasChanged = false;
  functions = {};
  refusals[kind].clear();
  rewrite(*this);
  if (hasChanged || !discarded.empty()) {
    dropPlan();
    eraseDiscarded();
  }
  return hasChanged;
}

RewriteOutput RewriteContext::takeOutput() {
  for (auto &[refusedKind, entries] : refusals)
    for (auto &[loc, rewrite] : entries)
      publish(loc, std::move(rewrite));
  return std::move(output);
}

bool RewriteContext::mayChange(Operation *op) const {
  return !op->getDiscardableAttr(kKeepAttr) &&
         !op->getDiscardableAttr(kFoldAttr) && !forcesStorage(getRequest(op)) &&
         getRequest(op) != StorageRequest::StoreMoved &&
         !input.analysis.getFailure(op);
}

SmallVector<Operation *>
RewriteContext::collectAny(function_ref<bool(Operation *)> matches) {
  SmallVector<Operation *> ops;
  module->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (matches(op) && mayChange(op))
      ops.push_back(op);
    bool descends = op->getNumRegions() != 0 && mayChange(op) &&
                    (!OpModel(op).isAtomic() || OpModel(op).isUnknown());
    return descends ? WalkResult::advance() : WalkResult::skip();
  });
  return ops;
}

SmallVector<Operation *>
RewriteContext::collect(function_ref<bool(Operation *)> matches) {
  return collectAny(
      [&](Operation *op) { return op->getNumResults() == 1 && matches(op); });
}

const Plan &RewriteContext::getPlan() {
  if (!decided) {
    const Plan &plan = decided.emplace(module, input.analysis).getPlan();
    budgetLeft = plan.getBudget() - plan.getBudgetUsed();
  }
  return decided->getPlan();
}

bool RewriteContext::isAtHand(Value value) {
  const Term *term = lookup(value);
  return term && term->node->isAtHand() && term->contents == Contents::Defined;
}

std::string RewriteContext::findWhyNotFoldable(Value value) {
  const Term *term = lookup(value);
  if (!term)
    return ("is not constant (" +
            stringify(getGraph().getBlocked(value).obstacle.reason) + ")")
        .str();
  if (term->isUndefined())
    return "has undefined contents";
  if (term->node->variation && getMobility().findObstacle(term->node))
    return "cannot be computed ahead for each caller or slice";
  return getPlan().getStorability().isWidened(*term)
             ? "is widened from a narrower weight"
             : "";
}

unsigned RewriteContext::countLastingUses(Value value) {
  return llvm::count_if(value.getUsers(), [&](Operation *user) {
    const Node *node = getPlan().getGraph().lookup(user);
    return !node || getPlan().getLiveness().isLive(*node);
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
                  !value.hasNUses(uses) || (datum && getGraph().getPin(*datum));
  return isShared
             ? llvm::SaturatingMultiply(term->getBytes(), term->node->copies)
             : 0;
}

bool RewriteContext::spend(uint64_t growth) {
  if (growth > budgetLeft)
    return false;
  budgetLeft -= growth;
  return true;
}

bool RewriteContext::reserve(uint64_t growth) {
  if (!spend(growth))
    return false;
  input.analysis.reservedGrowth = output.reservedGrowth += growth;
  return true;
}

std::optional<Tiles>
RewriteContext::chooseTiles(Operation *op, std::optional<Tiles> usual) const {
  std::optional<Tiles> tiles =
      input.chooseTiles ? input.chooseTiles(op) : std::nullopt;
  if (!tiles)
    return usual;
  return areValid(*tiles) ? tiles : std::nullopt;
}

void RewriteContext::replace(Operation *op, ValueRange values) {
  op->replaceAllUsesWith(values);
  discard(op);
}

void RewriteContext::copyRequests(const IRMapping &mapping) {
  for (auto [original, copy] : mapping.getOperationMap())
    if (StorageRequest wanted = getRequest(original);
        wanted != StorageRequest::None)
      request(copy, wanted);
}

/// Sources stay, so that the ledger can account for them.
void RewriteContext::eraseDiscarded() {
  SymbolTableCollection symbols;
  Eraser eraser(module);
  // A check guards only its own results.
  auto isRemovable = [&](Operation *op) {
    return isCheck(getRequest(op)) ||
           (mayChange(op) && !getConstantSource(op, symbols) &&
            isMemoryEffectFree(op) && OpModel(op).isHoistable());
  };
  while (!discarded.empty()) {
    Operation *op = discarded.pop_back_val();
    if (!op->use_empty())
      continue;
    SmallVector<Value> inputs = getInputs(op);
    op->walk([&](Operation *nested) {
      output.requests.erase(nested);
      layoutChanges.erase(nested);
      if (nested != op)
        discarded.remove(nested);
    });
    eraser.erase(op);
    for (Value value : inputs)
      if (Operation *producer = value.getDefiningOp();
          producer && producer->use_empty() && isRemovable(producer))
        discarded.insert(producer);
  }
  eraser.eraseDeadSymbols();
}

void RewriteContext::publish(Location loc, Rewrite rewrite) {
  const Rewrite &logged = output.log.emplace_back(std::move(rewrite));
  upstream::emitRemark(loc, logged.made, logged.kind, logged.site.function,
                       {{"Reason", logged.detail}});
}

void RewriteContext::accept(Operation *op, const Twine &detail) {
  hasChanged = true;
  publish(op->getLoc(),
          {getSite(op, functions), kind.str(), true, detail.str()});
}

void RewriteContext::refuse(Operation *op, const Twine &why) {
  refusals[kind].emplace_back(
      op->getLoc(),
      Rewrite{getSite(op, functions), kind.str(), false, why.str()});
}

void RewriteContext::passOver(Operation *op, const Twine &why) {
  refuse(op, why);
  refusals[kind].back().second.wasCandidate = false;
}

static auto getUserAttrs(Operation *op) {
  return llvm::make_filter_range(
      op->getDiscardableAttrs(), [](NamedAttribute attr) {
        return attr.getName() !=
               linalg::LinalgDialect::kMemoizedIndexingMapsAttrName;
      });
}

void prefold::inheritAttributes(Operation *from, Operation *heir) {
  for (NamedAttribute attr : getUserAttrs(from))
    heir->setDiscardableAttr(attr.getName(), attr.getValue());
}

bool prefold::haveConflictingAttributes(ArrayRef<Operation *> ops) {
  llvm::SmallDenseMap<StringAttr, Attribute> values;
  for (Operation *op : ops)
    for (NamedAttribute attr : getUserAttrs(op))
      if (values.try_emplace(attr.getName(), attr.getValue()).first->second !=
          attr.getValue())
        return true;
  return false;
}

bool prefold::hasPlainTypes(Operation *op) {
  auto isPlain = [](Type type) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    return tensor ? !tensor.getEncoding() : !isa<ShapedType>(type);
  };
  return llvm::all_of(op->getOperandTypes(), isPlain) &&
         llvm::all_of(op->getResultTypes(), isPlain);
}

void RewriteContext::refuseForeignLayers(ArrayRef<LayerKind> kinds) {
  for (Operation *op : collect([&](Operation *op) {
         return llvm::is_contained(kinds, OpModel(op).getLayerKind());
       }))
    if (!lookup(op->getResult(0)))
      refuse(op, "It is not a linalg op, and Prefold leaves other dialects as "
                 "they are. Lower it to linalg first.");
}

SmallVector<Operation *, 2> prefold::getReaders(Value value) {
  llvm::SmallSetVector<Operation *, 2> readers;
  for (OpOperand &use : value.getUses())
    if (mayRead(use))
      readers.insert(use.getOwner());
  return readers.takeVector();
}
