// Float ops. APFloat cannot compute in the formats that lack an infinity, so
// those go through IEEE quad, which has bits enough to round only once.

#include "prefold/tests/differential/reference/Reference.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "llvm/ADT/APSInt.h"

#include <cmath>

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;
using llvm::fltSemantics;
using llvm::RoundingMode;

static constexpr RoundingMode kNearest = RoundingMode::NearestTiesToEven;

static const fltSemantics &getSemantics(Type type) {
  return cast<FloatType>(type).getFloatSemantics();
}

static APFloat convert(APFloat value, const fltSemantics &semantics,
                       RoundingMode mode = kNearest) {
  bool losesInfo = false;
  // APFloat would turn the NaN of f8E8M0FNU into an infinity.
  if (value.isNaN() && !APFloat::semanticsHasZero(value.getSemantics()))
    return APFloat::getQNaN(semantics);
  value.convert(semantics, mode, &losesInfo);
  return value;
}

static APFloat load(const APInt &bits, Type type) {
  APFloat value(getSemantics(type), bits);
  return APFloat::semanticsHasInf(getSemantics(type))
             ? value
             : convert(value, APFloat::IEEEquad());
}

static Element store(APFloat value, Type type, RoundingMode mode = kNearest) {
  const fltSemantics &semantics = getSemantics(type);
  if (&value.getSemantics() == &semantics)
    return {value.bitcastToAPInt()};
  bool hasSign = APFloat::semanticsHasSignedRepr(semantics);
  if ((!APFloat::semanticsHasNaN(semantics) && !value.isFinite()) ||
      (!hasSign && value.isNegative() && !value.isZero() && !value.isNaN()))
    return {APInt(getWidth(type), 0), State::Trapped};
  return {
      convert(hasSign ? value : abs(value), semantics, mode).bitcastToAPInt()};
}

double differential::toDouble(const APInt &bits, Type type) {
  return convert(load(bits, type), APFloat::IEEEdouble()).convertToDouble();
}

static std::optional<double> callLibm(StringRef name, double x, double y) {
  if (name == "powf" || name == "atan2")
    return name == "powf" ? std::pow(x, y) : std::atan2(x, y);
  using Function = double (*)(double);
  static const llvm::StringMap<Function> functions = {
      {"acos", acos},
      {"acosh", acosh},
      {"asin", asin},
      {"asinh", asinh},
      {"atan", atan},
      {"atanh", atanh},
      {"cbrt", cbrt},
      {"cos", cos},
      {"cosh", cosh},
      {"erf", erf},
      {"erfc", erfc},
      {"exp", exp},
      {"exp2", exp2},
      {"expm1", expm1},
      {"log", log},
      {"log10", log10},
      {"log1p", log1p},
      {"log2", log2},
      {"sin", sin},
      {"sinh", sinh},
      {"tan", tan},
      {"tanh", tanh},
      {"rsqrt", [](double v) { return 1 / std::sqrt(v); }}};
  Function function = functions.lookup(name);
  return function ? std::optional(function(x)) : std::nullopt;
}

/// Within four units in the last place.
static Element approximate(double exact, Type type) {
  Element result = store(APFloat(exact), type);
  int precision =
      static_cast<int>(APFloat::semanticsPrecision(getSemantics(type)));
  int exponent = std::max(std::isfinite(exact) ? std::ilogb(exact) : 0,
                          APFloat::semanticsMinExponent(getSemantics(type)));
  result.slack = std::ldexp(4.0, exponent + 1 - precision);
  return result;
}

/// IEEE arithmetic on operands that are not NaN.
static APFloat calculate(StringRef name, ArrayRef<APFloat> x) {
  APFloat result = x[0];
  if (name == "addf")
    return x[0] + x[1];
  if (name == "subf")
    return x[0] - x[1];
  if (name == "mulf")
    return x[0] * x[1];
  if (name == "divf")
    return x[0] / x[1];
  if (name == "maximumf" || name == "maxnumf")
    return maximum(x[0], x[1]);
  if (name == "minimumf" || name == "minnumf")
    return minimum(x[0], x[1]);
  if (name == "sqrt")
    return APFloat(
        std::sqrt(convert(x[0], APFloat::IEEEdouble()).convertToDouble()));
  if (name == "fma") {
    result.fusedMultiplyAdd(x[1], x[2], kNearest);
    return result;
  }
  // In f8E3M4, APFloat's way of rounding to an integer overflows.
  result = convert(result, APFloat::IEEEquad());
  if (name == "remf")
    result.mod(convert(x[1], APFloat::IEEEquad()));
  else
    result.roundToIntegral(
        choose<RoundingMode>(name, {{"floor", RoundingMode::TowardNegative},
                                    {"ceil", RoundingMode::TowardPositive},
                                    {"trunc", RoundingMode::TowardZero},
                                    {"round", RoundingMode::NearestTiesToAway},
                                    {"roundeven", kNearest}}));
  return result;
}

static RoundingMode getRounding(Operation *op) {
  auto truncate = dyn_cast<arith::TruncFOp>(op);
  if (!truncate || !truncate.getRoundingmodeAttr())
    return kNearest;
  constexpr RoundingMode modes[] = {
      kNearest, RoundingMode::TowardNegative, RoundingMode::TowardPositive,
      RoundingMode::TowardZero, RoundingMode::NearestTiesToAway};
  return modes[static_cast<int>(truncate.getRoundingmodeAttr().getValue())];
}

Element differential::computeFloat(StringRef name, Operation *op,
                                   ArrayRef<Element> operands, Type from,
                                   Type to) {
  if (name == "sitofp" || name == "uitofp") {
    // Rounded to odd, as 128 bits do not fit.
    APFloat wide(APFloat::IEEEquad());
    bool isInexact = wide.convertFromAPInt(operands[0].bits, name == "sitofp",
                                           RoundingMode::TowardZero);
    return store(
        APFloat(APFloat::IEEEquad(), wide.bitcastToAPInt() | isInexact), to);
  }
  auto x = llvm::map_to_vector<3>(operands, [&](const Element &element) {
    return load(element.bits, from);
  });
  if (name == "extf" || name == "truncf")
    return store(x[0], to, getRounding(op));
  if (name == "fptosi" || name == "fptoui") {
    llvm::APSInt result(getWidth(to), name == "fptoui");
    bool isExact = false;
    bool fits = x[0].convertToInteger(result, RoundingMode::TowardZero,
                                      &isExact) != APFloat::opInvalidOp;
    return {result, fits ? State::Defined : State::Poison};
  }
  if (name == "cmpf")
    return {APInt(1, arith::applyCmpPredicate(
                         cast<arith::CmpFOp>(op).getPredicate(), x[0], x[1]))};
  if (name.starts_with("is")) {
    APFloat own(getSemantics(from), operands[0].bits);
    return {APInt(1, choose<bool>(name, {{"isnan", own.isNaN()},
                                         {"isinf", own.isInfinity()},
                                         {"isfinite", own.isFinite()},
                                         {"isnormal", own.isNormal()}}))};
  }
  if (name == "negf" || name == "absf")
    return store(name == "negf" ? neg(x[0]) : abs(x[0]), to);
  if (name == "copysign")
    return store(APFloat::copySign(x[0], x[1]), to);
  // C leaves open whether a signalling NaN to the power of zero is one.
  if (name == "powf" && (x[0].isSignaling() || x[1].isSignaling()))
    return {operands[0].bits, State::Defined, HUGE_VAL};
  if (!name.ends_with("f") || name == "powf" || name == "erf")
    if (std::optional<double> exact =
            callLibm(name, toDouble(operands.front().bits, from),
                     toDouble(operands.back().bits, from)))
      return approximate(*exact, to);

  if (name.ends_with("numf") && x[0].isNaN() != x[1].isNaN())
    return store(x[x[0].isNaN() ? 1 : 0], to);
  for (const APFloat &operand : x)
    if (operand.isNaN())
      return store(operand.makeQuiet(), to);
  APFloat result = calculate(name, x);
  return store(
      result.isNaN() ? APFloat::getQNaN(result.getSemantics()) : result, to);
}
