// Narrow floats are computed in f32 and rounded after each op. For the IEEE
// operations that equals rounding once, as f32 has over twice their precision.

#include "prefold/jit/lowering/NarrowFloats.h"
#include "prefold/jit/lowering/Transforms.h"
#include "prefold/jit/lowering/WideFloats.h"

#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;
using IntTest = Emitter::IntTest;
using FloatTest = Emitter::FloatTest;

static Value widen(Emitter &e, Value value) {
  return isNarrowFloat(value.getType()) ? decodeFloat(e, value) : value;
}

static Value convert(Emitter &e, Value value, Type type,
                     RoundingMode mode = RoundingMode::to_nearest_even) {
  value = widen(e, value);
  if (value.getType() == type)
    return value;
  if (type.isF64())
    return e.emit<ExtFOp>(type, value);
  if (type.isF32() && mode == RoundingMode::to_nearest_even)
    return e.emit<TruncFOp>(type, value);
  return encodeFloat(e, value, cast<FloatType>(type), mode);
}

/// Bits that f64 cannot hold become one sticky bit, so that a later rounding to
/// a narrow type is the only one that counts.
static Value convertIntegerToOdd(Emitter &e, Value value, bool isSigned) {
  constexpr int64_t precision = 53;
  Type type = value.getType();
  Value magnitude = isSigned ? e.emit<math::AbsIOp>(value) : value;
  Value excess = e.with<MaxSIOp>(
      e.emit<SubIOp>(e.integer(type, type.getIntOrFloatBitWidth() - precision),
                     e.emit<math::CountLeadingZerosOp>(magnitude)),
      0);
  Value kept = e.emit<ShLIOp>(e.emit<ShRUIOp>(magnitude, excess), excess);
  Value sticky = e.either(kept, e.emit<ShLIOp>(e.integer(type, 1), excess));
  Value result = e.emit<UIToFPOp>(
      e.getF64Type(),
      e.select(e.test(IntTest::eq, kept, magnitude), kept, sticky));
  if (!isSigned)
    return result;
  return e.select(e.test(IntTest::slt, value, 0), e.emit<NegFOp>(result),
                  result);
}

static Value convertInteger(Emitter &e, Value value, bool isSigned, Type type) {
  unsigned width = value.getType().getIntOrFloatBitWidth();
  if (width > 53)
    return convert(e, convertIntegerToOdd(e, value, isSigned), type);
  Type exact = width <= 24 ? Type(e.getF32Type()) : Type(e.getF64Type());
  return convert(e,
                 isSigned ? e.emit<SIToFPOp>(exact, value)
                          : e.emit<UIToFPOp>(exact, value),
                 type);
}

/// The product is exact in f64. The sum is rounded to odd, by its exact error.
static Value buildNarrowFma(Emitter &e, ValueRange operands, Type type) {
  auto wide = llvm::map_to_vector(
      operands, [&](Value value) { return convert(e, value, e.getF64Type()); });
  Value product = e.emit<MulFOp>(wide[0], wide[1]);
  Value sum = e.emit<AddFOp>(product, wide[2]);
  Value error = buildSumError(e, product, wide[2], sum);
  Value bits = e.toBits(sum);
  Value isTooLarge =
      e.test(IntTest::slt, e.emit<XOrIOp>(bits, e.toBits(error)), 0);
  Value odd =
      e.with<OrIOp>(e.select(isTooLarge, e.with<SubIOp>(bits, 1), bits), 1);
  Value isInexact = e.test(FloatTest::ONE, error, 0.0);
  Value result = e.select(isInexact, e.bitcast(odd, e.getF64Type()), sum);
  return convert(e, settleNaN(e, result, wide), type);
}

static Value buildSignOp(Emitter &e, Operation *op) {
  Type type = op->getResult(0).getType();
  int64_t signBit = int64_t{1} << (type.getIntOrFloatBitWidth() - 1);
  Value bits = e.toBits(op->getOperand(0));
  if (isa<NegFOp>(op))
    return e.bitcast(e.with<XOrIOp>(bits, signBit), type);
  bits = e.with<AndIOp>(bits, signBit - 1);
  if (isa<math::CopySignOp>(op))
    bits = e.either(bits, e.with<AndIOp>(e.toBits(op->getOperand(1)), signBit));
  return e.bitcast(bits, type);
}

static Value buildClassTest(Emitter &e, Operation *op) {
  auto type = cast<FloatType>(op->getOperand(0).getType());
  Value magnitude = e.emit<math::AbsFOp>(widen(e, op->getOperand(0)));
  Value infinity = e.real(magnitude.getType(), HUGE_VAL);
  if (isa<math::IsNaNOp>(op))
    return e.isNaN(magnitude);
  if (isa<math::IsInfOp>(op))
    return e.test(FloatTest::OEQ, magnitude, infinity);
  Value isFinite = e.test(FloatTest::OLT, magnitude, infinity);
  if (isa<math::IsFiniteOp>(op))
    return isFinite;
  double least =
      std::ldexp(1.0, APFloat::semanticsMinExponent(type.getFloatSemantics()));
  return e.both(isFinite, e.test(FloatTest::OGE, magnitude, least));
}

/// What replaces `op`. Empty if it is right as it is.
static SmallVector<Value, 1> legalize(Emitter &e, Operation *op) {
  Type type = op->getResult(0).getType();
  if (isa<ExtFOp>(op))
    return {convert(e, op->getOperand(0), type)};
  if (auto truncate = dyn_cast<TruncFOp>(op))
    return {convert(
        e, truncate.getIn(), type,
        truncate.getRoundingmode().value_or(RoundingMode::to_nearest_even))};
  if (isa<SIToFPOp, UIToFPOp>(op)) {
    if (!isNarrowFloat(type))
      return {};
    return {convertInteger(e, op->getOperand(0), isa<SIToFPOp>(op), type)};
  }
  if (isa<FPToSIOp, FPToUIOp>(op)) {
    op->setOperand(0, widen(e, op->getOperand(0)));
    return {};
  }
  if (auto compare = dyn_cast<CmpFOp>(op))
    return {e.test(compare.getPredicate(), widen(e, compare.getLhs()),
                   widen(e, compare.getRhs()))};
  if (isa<math::IsNaNOp, math::IsInfOp, math::IsFiniteOp, math::IsNormalOp>(op))
    return {buildClassTest(e, op)};
  if (isNarrowFloat(type) && isa<math::FmaOp>(op))
    return {buildNarrowFma(e, op->getOperands(), type)};
  if (isNarrowFloat(type) && hasPlainSignBit(cast<FloatType>(type)) &&
      isa<NegFOp, math::AbsFOp, math::CopySignOp>(op))
    return {buildSignOp(e, op)};

  SmallVector<Value, 1> results = buildWideFloatOp(
      e, op, llvm::map_to_vector(op->getOperands(), [&](Value v) {
        return widen(e, v);
      }));
  for (Value &result : results)
    result = convert(e, result, type);
  return results;
}

Error jit::legalizeFloats(ModuleOp module) {
  for (Operation *op : collectOps(module)) {
    if (!isa<ArithDialect, math::MathDialect>(op->getDialect()) ||
        isa<BitcastOp, SelectOp>(op))
      continue;
    SmallVector<Type> types(op->getOperandTypes());
    llvm::append_range(types, op->getResultTypes());
    if (llvm::none_of(types, llvm::IsaPred<FloatType>))
      continue;

    Emitter e(op);
    if (auto constant = dyn_cast<ConstantOp>(op)) {
      if (constant.getType().isF32() || constant.getType().isF64())
        continue;
      APInt bits =
          cast<FloatAttr>(constant.getValue()).getValue().bitcastToAPInt();
      replaceOp(op,
                e.bitcast(e.integer(e.getIntegerType(bits.getBitWidth()), bits),
                          constant.getType()));
      continue;
    }
    for (Type type : types)
      if (type.isIntOrFloat() &&
          type.getIntOrFloatBitWidth() > (isa<FloatType>(type) ? 64U : 128U))
        return refuse(
            Reason::NoLowering,
            "Arithmetic takes floats of at most 64 bits, and converts "
            "them with integers of at most 128.");
    if (SmallVector<Value, 1> results = legalize(e, op); !results.empty())
      replaceOp(op, results);
  }
  return Error::success();
}
