#include "prefold/hoisting/rewrites/context/ConstantQueries.h"

#include "prefold/interfaces/GenericForm.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/OpModel.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;

bool ConstantQueries::isEvaluableNow(Value value) {
  const Term *term = lookup(value);
  return term && term->node->isEvaluableNow() &&
         term->contents == Contents::Defined;
}

bool ConstantQueries::isWeight(Value value) {
  const Term *term = lookup(value);
  return term && !term->isUndefined() && (!term->isSplat || term->node->source);
}

bool ConstantQueries::isWidened(Value value) {
  const Term *term = lookup(value);
  return term && getPlan().getStorability().isWidened(*term);
}

bool ConstantQueries::isDequantized(Value value) {
  const Term *wanted = lookup(value);
  if (!wanted)
    return false;
  const Storability &storability = getPlan().getStorability();
  if (dequantized.empty())
    for (const Term &term : getGraph().getTerms()) {
      Operation *op = term.node->source ? nullptr : term.node->getOp();
      auto structured = dyn_cast_if_present<linalg::LinalgOp>(op);
      dequantized.push_back(
          storability.isWidened(term) ||
          (op &&
           llvm::any_of(
               term.node->inputs,
               [&](const Term *input) { return dequantized[input->id]; }) &&
           !storability.isForced(term) &&
           (structured ? structured.getNumReductionLoops() == 0
                       : hasGenericForm(op) || OpModel(op).getMovement() ||
                             OpModel(op).isLayoutTransparent())));
    }
  return dequantized[wanted->id];
}

uint64_t ConstantQueries::getFreedByStoring(Value value) {
  if (!liveness)
    liveness = getPlan().getLiveness();
  return liveness->preview(lookup(value)).freed;
}

bool ConstantQueries::willBeHeld(Value value) {
  const Term *term = lookup(value);
  return term && (term->node->source || getPlan().isStored(*term));
}

std::string ConstantQueries::findWhyNotFoldable(Value value) {
  const Term *term = lookup(value);
  if (!term)
    return ("is not constant (" +
            stringify(getGraph().getBlocked(value).obstacle.reason) + ")")
        .str();
  if (term->isUndefined())
    return "has undefined contents";
  if (term->node->variation && getMoveLegality().findObstacle(term->node))
    return "cannot be computed ahead for each caller or slice";
  return isWidened(value) ? "is widened from a narrower weight" : "";
}

SmallVector<const Node *> ConstantQueries::findInputs(ValueRange values) {
  SmallVector<const Node *> nodes;
  SetVector<Value> pending(llvm::from_range, values);
  for (size_t next = 0; next < pending.size(); ++next) {
    if (const Term *term = lookup(pending[next]))
      nodes.push_back(term->node);
    else
      pending.insert_range(getInputs(pending[next].getDefiningOp()));
  }
  return nodes;
}

std::string ConstantQueries::findWhyNotReachable(ValueRange change,
                                                 Value weight, Operation *op) {
  const Term *own = weight ? lookup(weight) : nullptr;
  SmallVector<const Node *> inputs = findInputs(change);
  if (getMoveLegality().findObstacle(inputs) ||
      (own && llvm::any_of(inputs, [&](const Node *node) {
         return node->copies > own->node->copies;
       })))
    return "varies by caller or by slice in another way than the weight";
  return getMotion().canMoveAbove(change, op)
             ? ""
             : "is not known yet where the weight is read";
}

bool ConstantQueries::isFoldedAway(Operation *op) {
  const Node *node = getGraph().lookup(op);
  return node && !getPlan().getLiveness().isLive(*node);
}

unsigned ConstantQueries::countLastingUses(Value value) {
  return llvm::count_if(value.getUsers(),
                        [&](Operation *user) { return !isFoldedAway(user); });
}

uint64_t ConstantQueries::getGrowthOfCopy(Value value, unsigned uses) {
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
