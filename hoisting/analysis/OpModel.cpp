#include "prefold/hoisting/analysis/OpModel.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

using namespace mlir;
using namespace prefold;

OpModel::OpModel(Operation *op)
    : op(op), own(dyn_cast<HoistableOpInterface>(op)),
      dialect(
          dyn_cast_if_present<HoistableDialectInterface>(op->getDialect())) {}

Verdict OpModel::isHoistable() {
  if (own)
    return own.isHoistable();
  if (dialect && op->isRegistered())
    return dialect->isHoistable(op);
  if (auto effects = dyn_cast<MemoryEffectOpInterface>(op);
      effects && !effects.hasNoEffect())
    return requireNoEffects(op);
  return Verdict::no(Reason::NotHoistable,
                     "Neither the op nor its dialect opts in to hoisting.");
}

Verdict OpModel::isLeaf(OpResult result) {
  if (own)
    return own.isLeaf(result);
  return dialect ? dialect->isLeaf(result) : Verdict::yes();
}

Verdict OpModel::isOperandHoistable(OpOperand &operand) {
  if (own)
    return own.isOperandHoistable(operand);
  return dialect ? dialect->isOperandHoistable(operand) : Verdict::yes();
}

bool OpModel::isAtomic() {
  if (own)
    return own.isAtomic();
  if (isa<FunctionOpInterface>(op) || op->hasTrait<OpTrait::SymbolTable>())
    return false;
  return !dialect || dialect->isAtomic(op);
}

bool OpModel::isLayoutTransparent() {
  if (own)
    return own.isLayoutTransparent();
  return dialect && dialect->isLayoutTransparent(op);
}

bool OpModel::isExact() {
  if (own)
    return own.isExact();
  return dialect && dialect->isExact(op);
}
