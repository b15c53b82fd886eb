#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace prefold;

/// The index from which the operands of `op` are shifts, multipliers, zero
/// points, tables or padding values.
static unsigned getFirstLiteralOperand(Operation *op) {
  using namespace tosa;
  return TypeSwitch<Operation *, unsigned>(op)
      .Case<AvgPool2dOp, NegateOp, PadOp, RescaleOp, TableOp>(
          [](auto) { return 1; })
      .Case<MatMulOp, MulOp>([](auto) { return 2; })
      .Case<Conv2DOp, Conv3DOp, DepthwiseConv2DOp, TransposeConv2DOp>(
          [](auto) { return 3; })
      .Default([](Operation *other) { return other->getNumOperands(); });
}

namespace {
struct TosaModel : HoistableDialectInterface {
  using HoistableDialectInterface::HoistableDialectInterface;

  Verdict isHoistable(Operation *op) const override {
    if (isa<tosa::CustomOp>(op))
      return Verdict::no(Reason::NotHoistable,
                         "Only its back end knows what it computes.");
    return requireNoEffects(op);
  }

  Verdict isLeaf(OpResult result) const override {
    auto tile = dyn_cast<tosa::TileOp>(result.getOwner());
    return tile ? models::broadcastIsNoLeaf() : Verdict::yes();
  }

  Verdict isOperandHoistable(OpOperand &operand) const override {
    if (operand.getOperandNumber() < getFirstLiteralOperand(operand.getOwner()))
      return Verdict::yes();
    return Verdict::no(Reason::OperandNotHoistable,
                       "A back end must see this operand as it is written.");
  }

  bool isAtomic(Operation *op) const override { return false; }

  bool isLayoutTransparent(Operation *op) const override {
    return op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>() ||
           isa<tosa::CastOp, tosa::MulOp, tosa::NegateOp>(op);
  }

  bool isExact(Operation *op) const override {
    using namespace tosa;
    return llvm::none_of(op->getResultTypes(), models::hasFloatElements) ||
           !isa<AvgPool2dOp, Conv2DOp, Conv3DOp, CosOp, DepthwiseConv2DOp,
                ErfOp, ExpOp, FFT2dOp, LogOp, MatMulOp, PowOp, ReduceProductOp,
                ReduceSumOp, ResizeOp, RFFT2dOp, RsqrtOp, SigmoidOp, SinOp,
                TanhOp, TransposeConv2DOp>(op);
  }

  Value buildConstant(OpBuilder &builder, Location loc,
                      TypedAttr value) const override {
    auto elements = dyn_cast<ElementsAttr>(value);
    if (!elements || !elements.getElementType().isIntOrFloat() ||
        elements.empty())
      return {};
    return tosa::ConstOp::create(builder, loc, value.getType(), elements);
  }
};
} // namespace

void models::registerTosa(DialectRegistry &registry) {
  addDialectModel<tosa::TosaDialect, TosaModel>(registry);
}
