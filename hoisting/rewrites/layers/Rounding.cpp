#include "prefold/hoisting/rewrites/layers/Rounding.h"
#include "prefold/hoisting/rewrites/Pointwise.h"

using namespace mlir;
using namespace prefold;

Precision Precision::of(Type type) {
  auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  if (!real)
    return {0, 0};
  return {APFloat::semanticsPrecision(real.getFloatSemantics()),
          APFloat::semanticsMaxExponent(real.getFloatSemantics())};
}

bool prefold::isPlainConversion(Operation *op) {
  return isa_and_nonnull<arith::ExtFOp, arith::TruncFOp>(op) &&
         !Precision::of(op->getResult(0).getType()).isQuantized();
}

std::string prefold::findWhyNotRoundable(Type stored, Value input,
                                         linalg::LinalgOp product,
                                         Precision shifted) {
  Type sums = getElementTypeOrSelf(product->getResult(0));
  Precision weight = Precision::of(stored);
  Precision others = Precision::of(sums);
  if (others.isQuantized())
    return formatv("Its sums are quantized to {0}.", sums);
  if (weight.isQuantized())
    return formatv(
        "Its weight is quantized to {0}, which would round the change away.",
        stored);
  if (isa<FloatType>(getElementTypeOrSelf(input)))
    others = others.meet(Precision::of(input.getType()));
  if (weight.digits < others.digits)
    return formatv("Its weight is {0}, which would round the change more "
                   "coarsely than its input and its sums are rounded.",
                   stored);
  // A bias or a shift may cancel most of the sum, and leave the error of the
  // weight.
  if (Value init = product.getDpsInits()[0]; !isZeroFill(init))
    shifted.digits = std::max(shifted.digits, Precision::of(sums).digits);
  if (weight.digits < shifted.digits)
    return "Its result is shifted in a more precise type than its weight has, "
           "which could magnify the rounding of a changed weight.";
  return "";
}

static double toDouble(APFloat value) {
  bool losesInfo = false;
  value.convert(APFloat::IEEEdouble(), APFloat::rmTowardZero, &losesInfo);
  return value.convertToDouble();
}

double prefold::getLargest(FloatType type) {
  return toDouble(APFloat::getLargest(type.getFloatSemantics()));
}

double prefold::getLeastNormal(FloatType type) {
  return toDouble(APFloat::getSmallestNormalized(type.getFloatSemantics()));
}
