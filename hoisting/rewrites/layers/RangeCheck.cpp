#include "prefold/hoisting/rewrites/layers/RangeCheck.h"

#include "mlir/Dialect/Math/IR/Math.h"

#include <cmath>

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;

/// Trained models have dead channels, whose weights underflow and whose output
/// is their shift. Such a channel passes if its shift is at least this. What it
/// loses is then below the shift's rounding, for inputs whose sum is up to
/// about the root of the type's largest number.
static double getDominantShift(double leastNormal) {
  return std::sqrt(leastNormal) / 2;
}

FloatType prefold::getScalingType(Type type) {
  return type.getIntOrFloatBitWidth() < 32 ? Float32Type::get(type.getContext())
                                           : cast<FloatType>(type);
}

Value prefold::buildLargestWeights(Emitter &b, Value weight,
                                   std::optional<Access> factor,
                                   AffineMap toChannels,
                                   ArrayRef<int64_t> channels) {
  Type type =
      factor ? b.getF64Type() : getScalingType(getElementTypeOrSelf(weight));
  SmallVector<Access> reads = {readWhole(weight)};
  if (factor)
    reads.push_back(*factor);
  auto keepLargest = [&](ValueRange scalars) {
    Value value = convertFloat(b, scalars[0], type);
    if (factor)
      value = MulFOp::create(b, value, scalars[1]);
    return b.emit<MaximumFOp>(scalars.back(), b.emit<math::AbsFOp>(value));
  };
  return buildGeneric(b, reads,
                      Access{buildZeros(b, channels, type), toChannels},
                      keepLargest)
      .getResult(0);
}

Operation *prefold::buildRangeCheck(Emitter &b, ScaleAndShift affine,
                                    Value largestWeights, Value ownShift,
                                    FloatType weightType, FloatType shiftType) {
  ArrayRef<int64_t> channels = getShapeOf(affine.scale);
  SmallVector<Access> reads = {readWhole(affine.scale),
                               readWhole(affine.shift)};
  if (largestWeights)
    reads.push_back(readWhole(largestWeights));
  if (ownShift)
    reads.push_back(readWhole(ownShift));

  auto buildBody = [&](ValueRange scalars) -> Scalars {
    auto require = [&](Value holds, StringRef fault, Type range) {
      cf::AssertOp::create(
          b, holds,
          formatv("--fold-batchnorm would make {0} {1}", fault, range).str());
    };
    double least = getLeastNormal(weightType);
    double largest = getLargest(weightType);
    double leastScale = getLeastNormal(getScalingType(weightType));
    double largestScale = getLargest(getScalingType(weightType));
    Value scale = math::AbsFOp::create(b, scalars[0]);
    Value shift = math::AbsFOp::create(b, scalars[1]);
    require(b.test(CmpFPredicate::OLE, scale, largestScale),
            "a scale that is not finite in", getScalingType(weightType));
    // An infinite shift, such as a mask, decides the result wherever it is
    // added.
    require(b.either(b.test(CmpFPredicate::OLE, shift, getLargest(shiftType)),
                     b.test(CmpFPredicate::UEQ, shift, HUGE_VAL)),
            "a shift that is not finite in", shiftType);
    if (largestWeights) {
      Value scaled =
          MulFOp::create(b, convertFloat(b, scalars[2], b.getF64Type()), scale);
      require(b.test(CmpFPredicate::OLE, scaled, largest), "a weight overflow",
              weightType);
      Value isNormal = b.both(b.test(CmpFPredicate::OGE, scaled, least),
                              b.test(CmpFPredicate::OGE, scale, leastScale));
      // Below the first bound not even the largest input gives a normal
      // product.
      Value isNegligible =
          b.either(b.test(CmpFPredicate::OLE, scaled, least / largest),
                   b.test(CmpFPredicate::OGE, shift, getDominantShift(least)));
      require(b.either(isNormal, isNegligible),
              "all weights of a channel underflow", weightType);
      if (ownShift) {
        // An input that is shifted so far is probably as far from zero, and its
        // sum would lose half of its digits to the shift.
        Value moved =
            math::AbsFOp::create(b, SubFOp::create(b, scalars[1], scalars[3]));
        double bound = std::exp2(Precision::of(shiftType).digits / 2.0);
        require(b.either(b.test(CmpFPredicate::ULE, moved, bound),
                         b.test(CmpFPredicate::ULE,
                                DivFOp::create(b, moved, scaled), bound)),
                "a large shift of the input cancel in", shiftType);
      }
    }
    return {scalars[0], scalars[1]};
  };
  Type f64 = b.getF64Type();
  return buildAlong(b, channels,
                    llvm::to_vector(llvm::seq<int64_t>(channels.size())), reads,
                    {f64, f64}, buildBody)[0]
      .getDefiningOp();
}
