#include "prefold/hoisting/rewrites/layers/RangeCheck.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "llvm/Support/FormatVariadic.h"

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

Value prefold::buildLargestWeights(OpBuilder &builder, Location loc,
                                   Value weight, std::optional<Access> factor,
                                   AffineMap toChannels,
                                   ArrayRef<int64_t> channels) {
  Type type = factor ? builder.getF64Type()
                     : getScalingType(getElementTypeOrSelf(weight));
  Value zeros =
      buildZeroFill(builder, loc, buildEmpty(builder, loc, channels, type));
  SmallVector<Access> reads = {readWhole(weight)};
  if (factor)
    reads.push_back(*factor);
  return buildReduction(
      builder, loc, reads, {zeros, toChannels},
      [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
        Value value = convertFloat(inner, loc, scalars[0], type);
        if (factor)
          value = MulFOp::create(inner, loc, value, scalars[1]);
        return {MaximumFOp::create(inner, loc, scalars.back(),
                                   math::AbsFOp::create(inner, loc, value))};
      });
}

Operation *prefold::buildRangeCheck(OpBuilder &builder, Location loc, Line line,
                                    Value largestWeights, Value ownShift,
                                    FloatType weightType, FloatType shiftType) {
  ArrayRef<int64_t> channels = getShapeOf(line.scale);
  SmallVector<Access> reads = {readWhole(line.scale), readWhole(line.shift)};
  if (largestWeights)
    reads.push_back(readWhole(largestWeights));
  if (ownShift)
    reads.push_back(readWhole(ownShift));

  auto buildBody = [&](OpBuilder &inner,
                       ValueRange scalars) -> SmallVector<Value> {
    ImplicitLocOpBuilder b(loc, inner);
    auto compare = [&](CmpFPredicate predicate, Value value,
                       double bound) -> Value {
      return CmpFOp::create(b, predicate, value,
                            ConstantOp::create(b, b.getF64FloatAttr(bound)));
    };
    auto either = [&](Value lhs, Value rhs) -> Value {
      return OrIOp::create(b, lhs, rhs);
    };
    auto require = [&](Value holds, StringRef fault, Type range) {
      cf::AssertOp::create(
          b, holds,
          llvm::formatv("--fold-batchnorm would make {0} {1}", fault, range)
              .str());
    };
    double least = getLeastNormal(weightType);
    double largest = getLargest(weightType);
    double leastScale = getLeastNormal(getScalingType(weightType));
    double largestScale = getLargest(getScalingType(weightType));
    Value scale = math::AbsFOp::create(b, scalars[0]);
    Value shift = math::AbsFOp::create(b, scalars[1]);
    require(compare(CmpFPredicate::OLE, scale, largestScale),
            "a scale that is not finite in", getScalingType(weightType));
    // An infinite shift, such as a mask, decides the result wherever it is
    // added.
    require(either(compare(CmpFPredicate::OLE, shift, getLargest(shiftType)),
                   compare(CmpFPredicate::UEQ, shift, HUGE_VAL)),
            "a shift that is not finite in", shiftType);
    if (largestWeights) {
      Value scaled = MulFOp::create(
          b, convertFloat(b, loc, scalars[2], b.getF64Type()), scale);
      require(compare(CmpFPredicate::OLE, scaled, largest), "a weight overflow",
              weightType);
      Value isNormal =
          AndIOp::create(b, compare(CmpFPredicate::OGE, scaled, least),
                         compare(CmpFPredicate::OGE, scale, leastScale));
      // Below the first bound not even the largest input gives a normal
      // product.
      Value isNegligible =
          either(compare(CmpFPredicate::OLE, scaled, least / largest),
                 compare(CmpFPredicate::OGE, shift, getDominantShift(least)));
      require(either(isNormal, isNegligible),
              "all weights of a channel underflow", weightType);
      if (ownShift) {
        // An input that is shifted so far is probably as far from zero, and its
        // sum would lose half of its digits to the shift.
        Value moved =
            math::AbsFOp::create(b, SubFOp::create(b, scalars[1], scalars[3]));
        double bound = std::exp2(Precision::of(shiftType).digits / 2.0);
        require(either(compare(CmpFPredicate::ULE, moved, bound),
                       compare(CmpFPredicate::ULE,
                               DivFOp::create(b, moved, scaled), bound)),
                "a large shift of the input cancel in", shiftType);
      }
    }
    return {scalars[0], scalars[1]};
  };
  Type f64 = builder.getF64Type();
  return buildPointwise(builder, loc, channels,
                        llvm::to_vector(llvm::seq<int64_t>(channels.size())),
                        reads, {f64, f64}, buildBody)
      .front()
      .getDefiningOp();
}
