#include "prefold/hoisting/analysis/OpFacts.h"

#include "prefold/hoisting/analysis/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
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

bool prefold::picksElements(Operation *op) {
  return isa<tensor::ExtractOp, tensor::ExtractSliceOp, tensor::GatherOp,
             tosa::GatherOp, tosa::SliceOp>(op);
}

OpOperand *prefold::getOperandOfEqualSize(OpResult result) {
  Operation *op = result.getOwner();
  if (auto destinations = dyn_cast<DestinationStyleOpInterface>(op))
    return destinations.getTiedOpOperand(result);
  if (getReshapedOperand(op))
    return &op->getOpOperand(0);
  if (OpTrait::hasElementwiseMappableTraits(op))
    for (OpOperand &operand : op->getOpOperands())
      if (isa<ShapedType>(operand.get().getType()))
        return &operand;
  return nullptr;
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

/// MLIR calls some ops speculatable that trap, so this names those that do not.
static bool isTotal(Operation *op) {
  if (isa<arith::CeilDivSIOp, arith::CeilDivUIOp, arith::DivSIOp,
          arith::DivUIOp, arith::FloorDivSIOp, arith::RemSIOp, arith::RemUIOp,
          math::IPowIOp, tensor::ExtractOp, tensor::GatherOp, tensor::InsertOp,
          tensor::ScatterOp, tosa::GatherOp, tosa::IntDivOp, tosa::ScatterOp,
          tosa::WhileOp>(op))
    return false;
  if (auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op))
    return slice.getOffsets().empty() && slice.getSizes().empty() &&
           slice.getStrides().empty();
  return isa_and_nonnull<arith::ArithDialect, linalg::LinalgDialect,
                         math::MathDialect, tensor::TensorDialect,
                         tosa::TosaDialect>(op->getDialect()) &&
         llvm::all_of(op->getOperandTypes(),
                      [](Type type) { return getElementCount(type); });
}

bool prefold::mayTrap(Operation *op) {
  return op
      ->walk([](Operation *nested) {
        return isTotal(nested) ? WalkResult::advance()
                               : WalkResult::interrupt();
      })
      .wasInterrupted();
}
