#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Utils/ConversionUtils.h"
#include "mlir/IR/Matchers.h"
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

static std::array<AffineMap, 3> getProductMaps(Operation *op) {
  auto select = [&](ArrayRef<unsigned> loops) {
    return AffineMap::getMultiDimMapWithTargets(4, loops, op->getContext());
  };
  return {select({0, 1, 3}), select({0, 3, 2}), select({0, 1, 2})};
}

/// The loops are the batch, the input and the output channels, and then a
/// position and a tap for each window. Padding is left out.
static std::array<AffineMap, 3> getConvolutionMaps(Operation *op) {
  Builder b(op);
  auto loop = [&](size_t position) { return b.getAffineDimExpr(position); };
  auto dilations = op->getAttrOfType<DenseI64ArrayAttr>("dilation");
  SmallVector<AffineExpr> windows = {loop(0)}, filter, positions = {loop(0)};
  for (auto [dim, stride] : llvm::enumerate(
           op->getAttrOfType<DenseI64ArrayAttr>("stride").asArrayRef())) {
    positions.push_back(loop(3 + 2 * dim));
    filter.push_back(loop(4 + 2 * dim));
    windows.push_back(positions.back() * stride +
                      filter.back() * (dilations ? dilations[dim] : 1));
  }
  // A transposed convolution has its windows in the result.
  SmallVector<AffineExpr> image = windows, result = positions;
  if (isa<tosa::TransposeConv2DOp>(op))
    std::swap(image, result);
  bool isDepthwise = isa<tosa::DepthwiseConv2DOp>(op);
  image.push_back(loop(1));
  result.push_back(loop(isDepthwise ? 1 : 2));
  filter.push_back(loop(1));
  filter.insert(isDepthwise ? filter.end() : filter.begin(), loop(2));
  auto toMap = [&](ArrayRef<AffineExpr> indices) {
    return AffineMap::get(2 * positions.size() + 1, 0, indices, b.getContext());
  };
  return {toMap(image), toMap(filter), toMap(result)};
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

  Movement getMovement(Operation *op) const override {
    using namespace tosa;
    // An op that changes the scale of a quantized type is no plain copy.
    if (op->getNumOperands() == 0 || getElementTypeOrSelf(op->getOperand(0)) !=
                                         getElementTypeOrSelf(op->getResult(0)))
      return {};
    return TypeSwitch<Operation *, Movement>(op)
        .Case<IdentityOp, ReshapeOp>([](auto) { return Movement::Reshape; })
        .Case([](TransposeOp op) {
          return Movement::transpose(SmallVector<int64_t>(op.getPerms()));
        })
        .Case([](SliceOp op) -> Movement {
          SmallVector<int64_t> start;
          if (getConstShapeValues(op.getStart().getDefiningOp(), start))
            return Movement::slice(start);
          return Movement::Slice;
        })
        .Case([](ConcatOp op) { return Movement::concat(op.getAxis()); })
        .Case([](GatherOp) { return Movement::Gather; })
        .Case([](ReverseOp) { return Movement::Shuffle; })
        .Case([](TileOp op) -> Movement {
          auto from = cast<ShapedType>(op.getInput1().getType());
          auto to = cast<ShapedType>(op.getType());
          if (!from.hasStaticShape() || !to.hasStaticShape())
            return Movement::Broadcast;
          for (auto [before, after] :
               llvm::zip_equal(from.getShape(), to.getShape()))
            if (before != 1 && before != after)
              return Movement::Broadcast;
          return Movement::broadcast(
              llvm::to_vector(llvm::seq(from.getRank())));
        })
        .Case<PadOp, ScatterOp>([](auto) { return Movement::Insert; })
        .Default([](Operation *) { return Movement::None; });
  }

  // The specification sets conditions on most integer ops.
  Hazard getHazard(Operation *op) const override {
    bool isTotal = isa<tosa::ReverseOp, tosa::TileOp, tosa::PadOp>(op) ||
                   (isLayoutTransparent(op) &&
                    !isa<tosa::LogOp, tosa::PowOp, tosa::RsqrtOp>(op) &&
                    models::hasFloatElements(op->getResult(0).getType()));
    return isTotal && !models::hasDynamicShapes(op) ? Hazard::None
                                                    : Hazard::Trap;
  }

  OperandUse getOperandUse(OpOperand &operand) const override {
    Operation *op = operand.getOwner();
    if (isa<tosa::PadOp, tosa::ScatterOp>(op) &&
        operand.getOperandNumber() == 2)
      return OperandUse::Moved;
    return op->getNumRegions() != 0 || OpModel(op).getMovement()
               ? OperandUse::MayRead
               : OperandUse::Read;
  }

  Widening getWidening(Operation *op) const override {
    using namespace tosa;
    if (isa<ArithmeticRightShiftOp, BitwiseAndOp, LogicalLeftShiftOp,
            LogicalRightShiftOp>(op))
      return Widening::Decodes;
    return isa<CastOp>(op) ? Widening::Converts : Widening::ByType;
  }

  std::optional<Layer> getLayer(Operation *op) const override {
    using namespace tosa;
    if (!isa<Conv2DOp, Conv3DOp, DepthwiseConv2DOp, MatMulOp,
             TransposeConv2DOp>(op))
      return std::nullopt;
    bool isPlain =
        llvm::all_of(op->getOperands().take_back(2), [](Value point) {
          return matchPattern(point, m_Zero()) ||
                 matchPattern(point, m_AnyZeroFloat());
        });
    auto [lhs, rhs, result] =
        isa<MatMulOp>(op) ? getProductMaps(op) : getConvolutionMaps(op);
    return Layer::infer({op->getOperand(0), lhs}, {op->getOperand(1), rhs},
                        {op->getResult(0), result},
                        isPlain ? Layer::Arithmetic::Plain
                                : Layer::Arithmetic::ZeroPoints);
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

  Value buildTypedConstant(OpBuilder &builder, Location loc,
                           ElementsAttr stored, Type type) const override {
    if (!isa<quant::QuantizedType>(getElementTypeOrSelf(type)) ||
        cast<ShapedType>(type).getShape() != stored.getShapedType().getShape())
      return {};
    return tosa::ConstOp::create(builder, loc, type, stored);
  }

  Value buildMovement(OpBuilder &builder, Location loc,
                      const Movement &movement, Value source,
                      Type type) const override {
    if (movement.kind == Movement::Transpose)
      return tosa::TransposeOp::create(
          builder, loc, type, source,
          SmallVector<int32_t>(ArrayRef(*movement.dims)));
    ImplicitLocOpBuilder here(loc, builder);
    return tosa::ReshapeOp::create(
        builder, loc, type, source,
        tosa::getTosaConstShape(here, cast<ShapedType>(type).getShape()));
  }
};
} // namespace

void models::registerTosa(DialectRegistry &registry) {
  addDialectModel<tosa::TosaDialect, TosaModel>(registry);
}
