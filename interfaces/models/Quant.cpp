// Quantized types are stored as their integers. The casts have a lowering of
// their own, since upstream's truncates and does not saturate.

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using namespace mlir;
using namespace mlir::arith;
using namespace mlir::quant;
using namespace prefold;

namespace {
/// The scales and zero points of a type, in a grid that `indices` select from.
struct Parameters {
  SmallVector<int64_t> shape;
  SmallVector<AffineExpr> indices;
  SmallVector<double> scales;
  SmallVector<int64_t> zeroPoints;
};
} // namespace

static std::optional<Parameters> getParameters(QuantizedType type) {
  MLIRContext *context = type.getContext();
  if (auto uniform = dyn_cast<UniformQuantizedType>(type))
    return Parameters{{}, {}, {uniform.getScale()}, {uniform.getZeroPoint()}};
  if (auto axis = dyn_cast<UniformQuantizedPerAxisType>(type))
    return Parameters{{static_cast<int64_t>(axis.getScales().size())},
                      {getAffineDimExpr(axis.getQuantizedDimension(), context)},
                      llvm::to_vector(axis.getScales()),
                      llvm::to_vector(axis.getZeroPoints())};
  auto blocks = dyn_cast<UniformQuantizedSubChannelType>(type);
  if (!blocks)
    return std::nullopt;
  Parameters grid{llvm::to_vector(blocks.getScales().getType().getShape())};
  grid.indices.assign(grid.shape.size(), getAffineConstantExpr(0, context));
  for (auto [dim, size] : blocks.getBlockSizeInfo())
    grid.indices[dim] = getAffineDimExpr(dim, context).floorDiv(size);
  for (const APFloat &scale : blocks.getScales().getValues<APFloat>())
    grid.scales.push_back(scale.convertToDouble());
  for (const APInt &zeroPoint : blocks.getZeroPoints().getValues<APInt>())
    grid.zeroPoints.push_back(
        type.isSigned() ? zeroPoint.getSExtValue()
                        : static_cast<int64_t>(zeroPoint.getZExtValue()));
  return grid;
}

/// Ties go to even, as in PyTorch and ONNX. The sum and the bounds are exact in
/// f64, whatever the expressed type.
static Value quantize(Emitter &b, QuantizedType type, Value x, Value scale,
                      Value zeroPoint) {
  Type f64 = b.getF64Type();
  auto bound = [&](int64_t n) { return b.real(f64, static_cast<double>(n)); };
  Value steps = convertScalarToDtype(b, b.getLoc(), DivFOp::create(b, x, scale),
                                     f64, /*isUnsignedCast=*/false);
  steps = math::RoundEvenOp::create(b, steps);
  Value sum = AddFOp::create(b, steps, zeroPoint);
  sum = MaximumFOp::create(b, sum, bound(type.getStorageTypeMin()));
  sum = MinimumFOp::create(b, sum, bound(type.getStorageTypeMax()));
  return TruncIOp::create(b, type.getStorageType(),
                          FPToSIOp::create(b, b.getI64Type(), sum));
}

static Value dequantize(Emitter &b, QuantizedType type, Value stored,
                        Value scale, Value zeroPoint) {
  Value real = convertScalarToDtype(b, b.getLoc(), stored, scale.getType(),
                                    !type.isSigned());
  return MulFOp::create(b, SubFOp::create(b, real, zeroPoint), scale);
}

namespace {
template <typename T>
struct TypeModel : HoistableTypeInterface::ExternalModel<TypeModel<T>, T> {
  Type getStorageType(Type type) const {
    return cast<QuantizedType>(type).getStorageType();
  }

  Value buildFromStorage(Type type, OpBuilder &builder, Location loc,
                         Value stored) const {
    auto tensor = dyn_cast<RankedTensorType>(stored.getType());
    return StorageCastOp::create(builder, loc,
                                 tensor ? tensor.clone(type) : type, stored);
  }

  Value buildToStorage(Type type, OpBuilder &builder, Location loc,
                       Value tensor) const {
    return buildFromStorage(getStorageType(type), builder, loc, tensor);
  }
};

template <typename Op>
struct CastLowering
    : EvaluableOpInterface::ExternalModel<CastLowering<Op>, Op> {
  FailureOr<SmallVector<Value>> lower(Operation *op, OpBuilder &builder,
                                      ValueRange operands) const {
    if (isa<StorageCastOp>(op))
      return SmallVector<Value>(operands);
    bool quantizes = isa<QuantizeCastOp>(op);
    auto type = cast<QuantizedType>(
        getElementTypeOrSelf(quantizes ? op->getResult(0) : op->getOperand(0)));
    std::optional<Parameters> grid = getParameters(type);
    if (!grid || !type.getStorageType().isSignlessInteger())
      return failure();

    Emitter b(op->getLoc(), builder);
    auto buildGrid = [&](auto values, Type element) -> Value {
      auto attrs = llvm::map_to_vector(values, [&](auto value) -> Attribute {
        return b.getFloatAttr(element, static_cast<double>(value));
      });
      return ConstantOp::create(
          b, DenseElementsAttr::get(RankedTensorType::get(grid->shape, element),
                                    attrs));
    };
    Value scales = buildGrid(grid->scales, type.getExpressedType());
    Value zeroPoints = buildGrid(
        grid->zeroPoints, quantizes ? b.getF64Type() : type.getExpressedType());

    bool isScalar = !isa<TensorType>(operands[0].getType());
    Value input = operands[0];
    if (isScalar)
      input = tensor::FromElementsOp::create(
          b, RankedTensorType::get({}, input.getType()), input);
    Value empty =
        buildEmpty(b, getSizes(b, input),
                   quantizes ? type.getStorageType() : type.getExpressedType());
    AffineMap toGrid = AffineMap::get(getShapeOf(input).size(), 0,
                                      grid->indices, b.getContext());
    Value result = buildPointwise(
        b, empty, {readWhole(input), {scales, toGrid}, {zeroPoints, toGrid}},
        [&](ValueRange x) {
          return (quantizes ? quantize : dequantize)(b, type, x[0], x[1], x[2]);
        });
    if (isScalar)
      result = tensor::ExtractOp::create(b, result, ValueRange());
    return SmallVector<Value>{result};
  }
};

struct QuantModel : HoistableDialectInterface {
  using HoistableDialectInterface::HoistableDialectInterface;

  Verdict isLeaf(OpResult result) const override {
    if (isa<StorageCastOp>(result.getOwner()) &&
        isa<QuantizedType>(getElementTypeOrSelf(result)))
      return Verdict::no(Reason::NotLeaf,
                         "It only gives the integers their quantized type.");
    return Verdict::yes();
  }

  // The dialect leaves the rounding of qcast to the back end.
  bool isExact(Operation *op) const override {
    return !isa<QuantizeCastOp>(op);
  }

  // A NaN has no quantized value.
  Hazard getHazard(Operation *op) const override {
    if (models::hasDynamicShapes(op))
      return Hazard::Trap;
    return isa<QuantizeCastOp>(op) ? Hazard::Poison : Hazard::None;
  }

  OperandUse getOperandUse(OpOperand &) const override {
    return OperandUse::Read;
  }

  Widening getWidening(Operation *) const override {
    return Widening::Converts;
  }
};
} // namespace

void models::registerQuant(DialectRegistry &registry) {
  addDialectModel<QuantDialect, QuantModel>(registry);
  addModels<QuantDialect, TypeModel, AnyQuantizedType, UniformQuantizedType,
            UniformQuantizedPerAxisType, UniformQuantizedSubChannelType>(
      registry);
  addModels<QuantDialect, CastLowering, DequantizeCastOp, QuantizeCastOp,
            StorageCastOp>(registry);
}
