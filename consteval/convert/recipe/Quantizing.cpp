// The arithmetic of rounding a weight to the nearest level.

#include "prefold/consteval/convert/recipe/StepBuilder.h"

#include "prefold/consteval/convert/recipe/ConversionRecipe.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::convert;

/// One scale for each group. It is rounded up, so that no value is clipped by
/// more than half a step.
Value StepBuilder::findScales(Value groups, Type type) {
  unsigned width = type.getIntOrFloatBitWidth();
  Type bits = b.getIntegerType(width);
  // Magnitudes are ordered as their bits are, with NaN above infinity.
  Value largest = generic(
      {{groups, {i, j, k}}}, getShapeOf(groups), {i, j}, bits,
      [&](ValueRange x) {
        Value raw = b.toBits(convertScalar(x[0], type));
        return b.emit<MaxUIOp>(x[1], b.with<AndIOp>(raw, llvm::maxIntN(width)));
      })[0];
  double range = plan.quantization == Quantization::Fp8    ? 448
                 : plan.quantization == Quantization::Int8 ? 127.5
                                                           : 7.5;
  return generic(
      {{largest, {i, j}}}, getShapeOf(largest), {i, j}, type,
      [&](ValueRange x) {
        Type f64 = b.getF64Type();
        Value peak = convertScalar(b.bitcast(x[0], type), f64);
        cf::AssertOp::create(b, b.test(CmpFPredicate::OLT, peak, HUGE_VAL),
                             "a NaN or an infinity cannot be quantized");
        Value exact = b.emit<DivFOp>(peak, b.real(f64, range));
        Value scale = convertScalar(exact, type);
        Value isLow =
            b.test(CmpFPredicate::OLT, convertScalar(scale, f64), exact);
        Value raw = b.toBits(scale);
        scale =
            b.bitcast(b.emit<AddIOp>(raw, b.emit<ExtUIOp>(bits, isLow)), type);
        Value isZero = b.test(CmpIPredicate::eq, x[0], 0);
        return b.select(isZero, b.real(type, 1), scale);
      })[0];
}

/// Adding this to a small f32 rounds it to the nearest integer, ties to even,
/// and leaves that integer in the low bits.
static constexpr double kRoundingOffset = 0x1.8p23;

/// The nearest level: an f8, or an integer plus `kRoundingOffset`.
Value StepBuilder::quantizeScalar(Value value, Value scale) {
  value = convertScalar(value, f32);
  Value ratio = b.emit<DivFOp>(value, convertScalar(scale, f32));
  if (plan.quantization == Quantization::Fp8)
    return convertScalar(ratio, b.getType<Float8E4M3FNType>());
  // The lowest level is beyond every ratio, and the highest is not.
  Value top = b.real(f32, plan.quantization == Quantization::Int8 ? 127 : 7);
  Value isOver = b.test(CmpFPredicate::OGT, ratio, top);
  ratio = b.select(isOver, top, ratio);
  return b.emit<AddFOp>(ratio, b.real(f32, kRoundingOffset));
}

Value StepBuilder::encodeScalar(Value value, Value scale) {
  return b.emit<TruncIOp>(b.getI8Type(),
                          b.toBits(quantizeScalar(value, scale)));
}

/// The errors are only shown, so a sample of the rows serves.
void StepBuilder::measureErrors(Value groups, Value scales,
                                const std::string &name) {
  constexpr int64_t maxRows = 256;
  int64_t stride = llvm::divideCeilSigned(getShapeOf(groups)[0], maxRows);
  int64_t rows = llvm::divideCeilSigned(getShapeOf(groups)[0], stride);
  groups = slice(groups, 0, 0, rows, stride);
  scales = slice(scales, 0, 0, rows, stride);
  ResultRange sums =
      generic({{groups, {i, j, k}}, {scales, {i, j}}}, getShapeOf(groups),
              {j, k}, {f32, f32}, [&](ValueRange x) -> Scalars {
                Value level = convertScalar(quantizeScalar(x[0], x[1]), f32);
                if (plan.quantization != Quantization::Fp8)
                  level = b.emit<SubFOp>(level, b.real(f32, kRoundingOffset));
                Value value = convertScalar(x[0], f32);
                Value error = b.emit<SubFOp>(
                    value, b.emit<MulFOp>(level, convertScalar(x[1], f32)));
                return {b.emit<AddFOp>(x[2], b.emit<MulFOp>(error, error)),
                        b.emit<AddFOp>(x[3], b.emit<MulFOp>(value, value))};
              });
  write(name + kErrorSuffix.str(), sums[0]);
  write(name + kNormSuffix.str(), sums[1]);
}

void StepBuilder::quantize(Value weight, const std::string &name,
                           bool measuresErrors) {
  SmallVector<WeightEntry, 3> outputs = plan.getOutputs();
  for (WeightEntry &output : outputs)
    output.name.replace(0, plan.name.size(), name);
  SmallVector<int64_t, 3> shape(outputs[1].type.getShape());
  shape.push_back(plan.groupSize);
  Value groups = reshape(weight, shape);
  Value scales = findScales(groups, outputs[1].type.getElementType());
  write(outputs[1].name, scales);

  if (measuresErrors)
    measureErrors(groups, scales, name);

  if (plan.quantization == Quantization::Fp8) {
    Value levels =
        generic({{groups, {i, j, k}}, {scales, {i, j}}}, shape, {i, j, k},
                outputs[0].type.getElementType(),
                [&](ValueRange x) { return quantizeScalar(x[0], x[1]); })[0];
    return write(outputs[0].name, reshape(levels, plan.type.getShape()));
  }
  // Each level has half its range added, and the first of two is in the low
  // bits. Words are little-endian, so they hold these bytes in order.
  Type i8 = b.getI8Type();
  bool isInt4 = plan.quantization == Quantization::Int4;
  SmallVector<Operand, 3> inputs = {{scales, {i, j}},
                                    {groups, {i, j, isInt4 ? k * 2 : k}}};
  if (isInt4) {
    inputs.push_back({groups, {i, j, k * 2 + 1}});
    shape.back() /= 2;
  }
  Value bytes = generic(inputs, shape, {i, j, k}, i8, [&](ValueRange x) {
    Value byte = encodeScalar(x[1], x[0]);
    if (isInt4)
      byte = b.emit<AddIOp>(byte, b.with<MulIOp>(encodeScalar(x[2], x[0]), 16));
    return b.with<AddIOp>(byte, isInt4 ? 0x88 : 0x80);
  })[0];
  write(outputs[0].name, bytes, outputs[0].type);
  write(outputs[2].name,
        b.emit<ConstantOp>(b.getI64TensorAttr(plan.type.getShape())));
}
