#include "prefold/hoisting/rewrites/context/Editor.h"

#include "prefold/hoisting/extraction/DeadCode.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Walks.h"

using namespace mlir;
using namespace prefold;

bool Editor::mayChange(Operation *op) const {
  return !isPinned(op) && !isForced(op) &&
         getRequest(op) != OpRequest::StoreMoved && !input.getFailure(op);
}

SmallVector<Operation *>
Editor::collectAny(function_ref<bool(Operation *)> matches) {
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
Editor::collect(function_ref<bool(Operation *)> matches) {
  return collectAny(
      [&](Operation *op) { return op->getNumResults() == 1 && matches(op); });
}

/// Sources stay, so that the ledger can account for them.
void Editor::eraseDiscarded() {
  for (auto [op, value] : std::exchange(replacedLayers, {}))
    op->getResult(0).replaceAllUsesWith(value);
  SymbolTableCollection symbols;
  Eraser eraser(module);
  // A check guards only its own results.
  auto isRemovable = [&](Operation *op) {
    return isCheck(op) || (mayChange(op) && !getConstantSource(op, symbols) &&
                           isMemoryEffectFree(op) && OpModel(op).isHoistable());
  };
  while (!discarded.empty()) {
    Operation *op = discarded.pop_back_val();
    if (!op->use_empty())
      continue;
    SmallVector<Value> inputs = getInputs(op);
    op->walk([&](Operation *nested) {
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

SmallVector<Operation *, 2> prefold::getReaders(Value value) {
  llvm::SmallSetVector<Operation *, 2> readers;
  for (OpOperand &use : value.getUses())
    if (mayRead(use))
      readers.insert(use.getOwner());
  return readers.takeVector();
}

void prefold::inheritAttributes(Operation *op, Operation *replacement) {
  for (NamedAttribute attr : getUserAttributes(op))
    replacement->setDiscardableAttr(attr.getName(), attr.getValue());
}

bool prefold::haveConflictingAttributes(ArrayRef<Operation *> ops) {
  llvm::SmallDenseMap<StringAttr, Attribute> values;
  for (Operation *op : ops)
    for (NamedAttribute attr : getUserAttributes(op))
      if (values.try_emplace(attr.getName(), attr.getValue()).first->second !=
          attr.getValue())
        return true;
  return false;
}

bool prefold::hasPlainTypes(Operation *op) {
  return !hasType(op, [](Type type) {
    auto tensor = dyn_cast<RankedTensorType>(type);
    return tensor ? bool(tensor.getEncoding()) : isa<ShapedType>(type);
  });
}
