#include "prefold/jit/lowering/NarrowFloats.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;
using Test = Emitter::IntTest;

namespace {
struct Format {
  explicit Format(FloatType type)
      : semantics(type.getFloatSemantics()), width(type.getWidth()),
        mantissa(APFloat::semanticsPrecision(semantics) - 1),
        minExponent(APFloat::semanticsMinExponent(semantics)),
        hasInf(APFloat::semanticsHasInf(semantics)),
        hasNaN(APFloat::semanticsHasNaN(semantics)),
        isScale(!APFloat::semanticsHasZero(semantics)) {}

  static int64_t getBits(const APFloat &value) {
    return static_cast<int64_t>(value.bitcastToAPInt().getZExtValue());
  }
  int64_t getSignBit() const { return int64_t{1} << (width - 1); }
  int64_t getMagnitudeMask() const {
    return static_cast<int64_t>(llvm::maskTrailingOnes<uint64_t>(width - 1));
  }
  int64_t getLargest() const { return getBits(APFloat::getLargest(semantics)); }
  int64_t getNaN() const { return getBits(APFloat::getQNaN(semantics)); }
  int64_t getBias() const { return 1 - minExponent; }
  /// The FNUZ formats spend negative zero on their one NaN.
  bool hasNegativeZero() const {
    return !isScale && !(hasNaN && getNaN() == getSignBit());
  }

  const llvm::fltSemantics &semantics;
  unsigned width;
  int64_t mantissa, minExponent;
  bool hasInf, hasNaN;
  /// f8E8M0FNU: an exponent alone, with no sign and no zero.
  bool isScale;
};
} // namespace

bool prefold::jit::isNarrowFloat(Type type) {
  return isa<FloatType>(type) && type.getIntOrFloatBitWidth() < 32;
}

bool prefold::jit::hasPlainSignBit(FloatType type) {
  return Format(type).hasNegativeZero();
}

Value prefold::jit::decodeFloat(Emitter &e, Value value) {
  Format format(cast<FloatType>(value.getType()));
  Format single(e.getF32Type());
  Value bits = e.resize(e.toBits(value), 32, /*isSigned=*/false);
  auto literal = [&](int64_t n) { return e.integer(bits.getType(), n); };
  Value nan = literal(single.getNaN());
  if (format.isScale) {
    // Its least value, 2^-127, is a denormal f32.
    Value power = e.with<MaxUIOp>(e.with<ShLIOp>(bits, single.mantissa),
                                  int64_t{1} << (single.mantissa - 1));
    return e.bitcast(
        e.select(e.test(Test::eq, bits, format.getNaN()), nan, power),
        e.getF32Type());
  }

  Value magnitude = e.with<AndIOp>(bits, format.getMagnitudeMask());
  Value aligned = e.with<ShLIOp>(magnitude, single.mantissa - format.mantissa);
  Value result = aligned;
  if (format.minExponent != single.minExponent) {
    Value normal = e.with<AddIOp>(aligned, (single.getBias() - format.getBias())
                                               << single.mantissa);
    Value unit = e.real(e.getF32Type(),
                        std::ldexp(1.0, static_cast<int>(format.minExponent -
                                                         format.mantissa)));
    Value denormal = e.toBits(
        e.emit<MulFOp>(e.emit<SIToFPOp>(e.getF32Type(), magnitude), unit));
    result =
        e.select(e.test(Test::ult, magnitude, int64_t{1} << format.mantissa),
                 denormal, normal);
    if (format.hasInf)
      result = e.select(e.test(Test::ugt, magnitude, format.getLargest()),
                        literal(single.getLargest() + 1), result);
  }
  if (format.hasNaN && format.hasNegativeZero())
    result = e.select(e.test(Test::ugt, magnitude,
                             format.getLargest() + (format.hasInf ? 1 : 0)),
                      e.either(aligned, nan), result);
  result =
      e.either(result, e.with<ShLIOp>(e.with<AndIOp>(bits, format.getSignBit()),
                                      32 - format.width));
  if (!format.hasNegativeZero())
    result = e.select(e.test(Test::eq, bits, format.getNaN()), nan, result);
  return e.bitcast(result, e.getF32Type());
}

/// Whether `mode` moves this value away from zero. Null for rounding to
/// nearest.
static Value roundsOutward(Emitter &e, RoundingMode mode, Value isNegative) {
  switch (mode) {
  case RoundingMode::downward:
    return isNegative;
  case RoundingMode::upward:
    return e.negate(isNegative);
  case RoundingMode::toward_zero:
    return e.integer(e.getI1Type(), 0);
  default:
    return {};
  }
}

/// `significand >> shift`, rounded. `shift` is at least 1.
static Value shiftAndRound(Emitter &e, Value significand, Value shift,
                           RoundingMode mode, Value isOutward) {
  Type type = significand.getType();
  Value mask = e.with<SubIOp>(e.emit<ShLIOp>(e.integer(type, 1), shift), 1);
  Value increment = e.with<ShRUIOp>(mask, 1);
  if (isOutward)
    increment = e.select(isOutward, mask, e.integer(type, 0));
  else if (mode == RoundingMode::to_nearest_away)
    increment = e.with<AddIOp>(increment, 1);
  else
    increment = e.emit<AddIOp>(
        increment, e.with<AndIOp>(e.emit<ShRUIOp>(significand, shift), 1));
  return e.emit<ShRUIOp>(e.emit<AddIOp>(significand, increment), shift);
}

static Value encodeScale(Emitter &e, Value value, FloatType type,
                         RoundingMode mode) {
  if (value.getType().isF32())
    value = e.emit<ExtFOp>(e.getF64Type(), value);
  e.check(e.test(Emitter::FloatTest::UGE, value, e.real(value.getType(), 0)),
          "It makes a negative scale, which f8E8M0FNU cannot hold.");
  Format format(type);
  Format source(e.getF64Type());
  Value magnitude = e.with<AndIOp>(e.toBits(value), source.getMagnitudeMask());
  // The significand is 1, so the even neighbour of a tie is the larger one.
  Value isOutward = roundsOutward(e, mode, e.integer(e.getI1Type(), 0));
  Value exponent = shiftAndRound(
      e, magnitude, e.integer(magnitude.getType(), source.mantissa),
      RoundingMode::to_nearest_away, isOutward);
  Value code = e.with<SubIOp>(exponent, source.getBias() + format.minExponent);
  code = e.with<MinSIOp>(e.with<MaxSIOp>(code, 0), format.getNaN());
  if (isOutward)
    code = e.select(
        e.either(isOutward, e.test(Test::ugt, magnitude, source.getLargest())),
        code, e.with<MinSIOp>(code, format.getLargest()));
  return e.bitcast(e.resize(code, format.width, /*isSigned=*/false), type);
}

/// The code of `magnitude`, as if the format's exponents had no upper bound.
static Value roundMagnitude(Emitter &e, Value magnitude, const Format &source,
                            const Format &format, RoundingMode mode,
                            Value isOutward) {
  int64_t dropped = source.mantissa - format.mantissa;
  if (format.minExponent == source.minExponent)
    return shiftAndRound(e, magnitude, e.integer(magnitude.getType(), dropped),
                         mode, isOutward);

  // Lowering the exponent field to the format's makes a normal number's bits
  // those of its code. A denormal keeps field 1, the implicit bit, and shifts
  // on.
  int64_t minField = format.minExponent + source.getBias();
  Value field = e.with<MaxUIOp>(e.with<ShRUIOp>(magnitude, source.mantissa), 1);
  Value clamped = e.with<MinUIOp>(field, minField);
  Value significand = e.emit<SubIOp>(
      magnitude, e.with<ShLIOp>(e.with<SubIOp>(clamped, 1), source.mantissa));
  Value shift = e.with<MinUIOp>(
      e.emit<SubIOp>(e.integer(magnitude.getType(), minField + dropped),
                     clamped),
      source.mantissa + 2);
  return shiftAndRound(e, significand, shift, mode, isOutward);
}

Value prefold::jit::encodeFloat(Emitter &e, Value value, FloatType type,
                                RoundingMode mode) {
  Format format(type);
  if (format.isScale)
    return encodeScale(e, value, type, mode);

  Format source(cast<FloatType>(value.getType()));
  Value bits = e.toBits(value);
  auto literal = [&](int64_t n) { return e.integer(bits.getType(), n); };
  Value magnitude = e.with<AndIOp>(bits, source.getMagnitudeMask());
  Value isFinite = e.test(Test::ule, magnitude, source.getLargest());
  Value isOutward = roundsOutward(e, mode, e.test(Test::slt, bits, 0));
  Value code = roundMagnitude(e, magnitude, source, format, mode, isOutward);

  // The code after the largest is infinity, or else NaN.
  Value limit = literal(format.getLargest() + (format.hasNaN ? 1 : 0));
  if (isOutward)
    limit = e.select(e.either(isOutward, e.negate(isFinite)), limit,
                     literal(format.getLargest()));
  code = e.emit<MinUIOp>(code, limit);
  if (!format.hasNaN)
    e.check(isFinite,
            "It makes an infinity or a NaN in a type that has neither.");
  if (format.hasInf) {
    Value payload = e.with<AndIOp>(
        e.with<ShRUIOp>(magnitude, source.mantissa - format.mantissa),
        (int64_t{1} << format.mantissa) - 1);
    code = e.select(e.test(Test::ugt, magnitude, source.getLargest() + 1),
                    e.with<OrIOp>(payload, format.getNaN()), code);
  }

  Value sign = e.with<AndIOp>(
      e.with<ShRUIOp>(bits, source.width - format.width), format.getSignBit());
  if (!format.hasNegativeZero())
    sign = e.select(e.test(Test::eq, code, 0), code, sign);
  return e.bitcast(e.resize(e.either(code, sign), format.width, false), type);
}
