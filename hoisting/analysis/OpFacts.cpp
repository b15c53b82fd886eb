#include "prefold/hoisting/analysis/OpFacts.h"

#include "prefold/hoisting/analysis/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace prefold;

Value prefold::getReshapedOperand(Operation *op) {
  if (isa<tensor::CastOp, tensor::CollapseShapeOp, tensor::ExpandShapeOp,
          tensor::ReshapeOp, tosa::IdentityOp, tosa::ReshapeOp>(op))
    return op->getOperand(0);
  return {};
}

Value prefold::getViewedOperand(Operation *op) {
  if (isa<tensor::ExtractSliceOp, tosa::SliceOp>(op))
    return op->getOperand(0);
  return getReshapedOperand(op);
}

bool prefold::mayRead(OpOperand &operand) {
  Operation *op = operand.getOwner();
  if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
    // An init shows through wherever the loops do not reach.
    if (structured.isDpsInit(&operand) &&
        !structured.getMatchingIndexingMap(&operand).isProjectedPermutation())
      return true;
    return operand.getOperandNumber() <
               structured.getBlock()->getNumArguments() &&
           structured.payloadUsesValueFromOperand(&operand);
  }
  if (isa<linalg::PackOp, linalg::UnPackOp, linalg::SoftmaxOp,
          linalg::WinogradFilterTransformOp, linalg::WinogradInputTransformOp>(
          op))
    return operand.getOperandNumber() != 1;
  return !isa<tensor::DimOp, tensor::RankOp>(op);
}

bool prefold::mustRead(OpOperand &operand) {
  Operation *op = operand.getOwner();
  if (!mayRead(operand) || getViewedOperand(op))
    return false;
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return structured.payloadUsesValueFromOperand(&operand);
  if (isa<tensor::ExtractOp, linalg::PackOp, linalg::UnPackOp,
          linalg::SoftmaxOp, linalg::WinogradOutputTransformOp>(op))
    return true;
  return OpModel(op).isLayoutTransparent() ||
         (isa<tosa::TosaOp>(op) && op->getNumRegions() == 0);
}

bool prefold::preservesSplats(Operation *op) {
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return !structured.hasIndexSemantics() &&
           llvm::all_of(structured.getDpsInitsMutable(), [&](OpOperand &init) {
             return structured.getMatchingIndexingMap(&init)
                 .isProjectedPermutation();
           });
  if (auto pack = dyn_cast<linalg::PackOp>(op))
    return !pack.getPaddingValue();
  return getViewedOperand(op) ||
         isa<linalg::UnPackOp, tensor::SplatOp, tosa::ReverseOp, tosa::TileOp,
             tosa::TransposeOp>(op) ||
         OpModel(op).isLayoutTransparent();
}

bool prefold::widens(OpOperand &operand, Type result) {
  Type from = getStorageType(operand.get().getType());
  Type to = getStorageType(result);
  if (!from || !to || getElementBits(from) >= getElementBits(to))
    return false;
  if (getElementBits(from) != 1)
    return true;

  // A mask that selects between wider values is not widened.
  auto isConversion = [](Operation *op) {
    return isa<CastOpInterface, tosa::CastOp>(op);
  };
  auto structured = dyn_cast<linalg::LinalgOp>(operand.getOwner());
  if (!structured)
    return isConversion(operand.getOwner());
  return llvm::any_of(structured.getMatchingBlockArgument(&operand).getUsers(),
                      isConversion);
}
