// Corrects what upstream's patterns make of TOSA ops. The patterns give each op
// that they build the location of the op that it comes from, so a name in that
// location says which correction applies.

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/models/TosaSpecification.h"
#include "prefold/interfaces/upstream/Versions.h"

#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;

static void require(Emitter &b, Value condition, StringRef what) {
  cf::AssertOp::create(b, condition, ("TOSA requires that " + what).str());
}

/// Is `value` a signed integer of `bits` bits?
static Value fitsIn(Emitter &b, Value value, Value bits) {
  Value high = ShRSIOp::create(b, value, b.with<SubIOp>(bits, 1));
  return b.test(CmpIPredicate::ule, b.with<AddIOp>(high, 1), 1);
}

/// Checks `holds` at each point of a loop nest over `reads`.
static void requireOfElements(Emitter &b, ArrayRef<Access> reads,
                              StringRef what,
                              function_ref<Value(ValueRange)> holds) {
  Value init = ConstantOp::create(
      b,
      DenseElementsAttr::get(RankedTensorType::get({}, b.getI1Type()), true));
  buildGeneric(b, reads, readAlong(init, {}, reads[0].map.getNumDims()),
               [&](ValueRange scalars) {
                 require(b, holds(scalars), what);
                 return scalars.back();
               });
}

void models::prepareTosaCorrection(Operation *op) {
  bool ignoresNaN = upstream::hasMode(op, "nan_mode", "IGNORE");
  auto rescale = dyn_cast<tosa::RescaleOp>(op);
  StringRef variant = ignoresNaN                        ? " ignore"
                      : rescale && rescale.getScale32() ? " scale32"
                                                        : "";
  op->setLoc(NameLoc::get(StringAttr::get(
      op->getContext(), op->getName().getStringRef() + variant)));
  if (op->getNumOperands() == 0 || op->getNumResults() != 1)
    return;

  Type from = getElementTypeOrSelf(op->getOperand(0));
  Type to = getElementTypeOrSelf(op->getResult(0));
  Emitter b(op);
  auto requireOfInput = [&](StringRef what, function_ref<Value(Value)> holds) {
    requireOfElements(b, readWhole(op->getOperand(0)), what,
                      [&](ValueRange x) { return holds(x[0]); });
  };
  if (isa<tosa::CastOp>(op) && isa<FloatType>(from) && to.isInteger() &&
      !to.isInteger(1))
    requireOfInput("no NaN becomes an integer",
                   [&](Value x) { return b.test(CmpFPredicate::ORD, x, x); });
  if (isa<tosa::AbsOp, tosa::NegateOp>(op) && from.isInteger() &&
      (isa<tosa::AbsOp>(op) || from.getIntOrFloatBitWidth() >= 32))
    requireOfInput("no integer overflows", [&](Value x) {
      APInt least = APInt::getSignedMinValue(from.getIntOrFloatBitWidth());
      return b.test(CmpIPredicate::ne, x, b.integer(from, least));
    });
  // Upstream pads the filter with zeros, whose products with infinity are NaN.
  if (auto conv = dyn_cast<tosa::TransposeConv2DOp>(op);
      conv && isa<FloatType>(from) &&
      !llvm::equal(conv.getStride(), std::array{1, 1}))
    requireOfInput("an infinity or a NaN reaches only the outputs that read it",
                   [&](Value x) { return math::IsFiniteOp::create(b, x); });
  if (auto scatter = dyn_cast<tosa::ScatterOp>(op))
    requireOfElements(b,
                      {readAlong(scatter.getIndices(), {0, 1}, 3),
                       readAlong(scatter.getIndices(), {0, 2}, 3)},
                      "no index is repeated", [&](ValueRange x) {
                        return b.either(b.test(CmpIPredicate::ne, x[0], x[1]),
                                        b.test(CmpIPredicate::eq,
                                               b.emit<linalg::IndexOp>(1),
                                               b.emit<linalg::IndexOp>(2)));
                      });
}

/// The specification floors the source position, and upstream truncates it.
static void correctResize(Emitter &b, Operation *op) {
  if (!isa<DivSIOp, RemSIOp>(op))
    return;
  Value lhs = op->getOperand(0), rhs = op->getOperand(1);
  Value quotient = FloorDivSIOp::create(b, lhs, rhs);
  replaceOp(op, isa<DivSIOp>(op)
                    ? quotient
                    : b.emit<SubIOp>(lhs, b.emit<MulIOp>(quotient, rhs)));
}

/// Upstream starts an extremum from the largest finite number. It must start
/// from infinity, or where NaNs are ignored and `startsFromNaN`, from a NaN.
static void correctExtremum(Emitter &b, Operation *op, bool startsFromNaN) {
  if (auto constant = dyn_cast<ConstantFloatOp>(op);
      constant && constant.value().isLargest()) {
    const llvm::fltSemantics &semantics = constant.value().getSemantics();
    if (startsFromNaN && APFloat::semanticsHasNaN(semantics))
      constant.setValueAttr(
          FloatAttr::get(constant.getType(), APFloat::getQNaN(semantics)));
    else if (APFloat::semanticsHasInf(semantics))
      constant.setValueAttr(FloatAttr::get(
          constant.getType(),
          APFloat::getInf(semantics, constant.value().isNegative())));
  }
  if (!startsFromNaN)
    return;
  if (auto maximum = dyn_cast<MaximumFOp>(op))
    return replaceOp(op, b.emit<MaxNumFOp>(maximum.getLhs(), maximum.getRhs()));
  if (auto greater = dyn_cast<CmpFOp>(op);
      greater && greater.getPredicate() == CmpFPredicate::OGT)
    replaceOp(
        op,
        b.both(b.test(CmpFPredicate::ORD, greater.getLhs(), greater.getLhs()),
               b.test(CmpFPredicate::UGT, greater.getLhs(), greater.getRhs())));
}

/// The negation of the least integer saturates. MLIR 21 lets it wrap, where it
/// subtracts without widening first.
static void correctNegation(Emitter &b, Operation *op) {
  auto difference = dyn_cast<SubIOp>(op);
  if (!difference || !isa<BlockArgument>(difference.getRhs()) ||
      !matchPattern(difference.getLhs(), m_Zero()))
    return;
  Type type = difference.getType();
  Value least =
      b.integer(type, -APInt::getSignedMaxValue(type.getIntOrFloatBitWidth()));
  difference.getRhsMutable().assign(
      MaxSIOp::create(b, difference.getRhs(), least));
}

/// For a shift by 0, the bit that rounds is poison. MLIR 21 masks it with an
/// `and`, which passes poison on.
static void correctRoundingShift(Emitter &b, Operation *op) {
  if (auto both = dyn_cast<AndIOp>(op); both && both.getType().isInteger(1))
    replaceOp(op,
              b.select(both.getLhs(), both.getRhs(), b.zero(both.getType())));
}

static void forbidOverflow(Operation *op) {
  if (isa<AddIOp, SubIOp>(op) && !op->getResult(0).getType().isIndex())
    op->setAttr(cast<ArithIntegerOverflowFlagsInterface>(op)
                    .getIntegerOverflowAttrName(),
                IntegerOverflowFlagsAttr::get(op->getContext(),
                                              IntegerOverflowFlags::nsw));
}

static void checkScaling(Emitter &b, tosa::ApplyScaleOp op, bool isScale32) {
  Value value = b.resize(op.getValue(), 128, /*isSigned=*/true);
  Value shift = b.resize(op.getShift(), 128, /*isSigned=*/true);
  Value multiplier = b.resize(op.getMultiplier(), 128, /*isSigned=*/true);
  Value thirtyTwo = b.integer(value.getType(), 32);
  if (isScale32)
    require(b, fitsIn(b, value, MinSIOp::create(b, shift, thirtyTwo)),
            "a value is not too wide for its shift");
  Value half =
      b.with<ShRUIOp>(b.emit<ShLIOp>(b.integer(value.getType(), 1), shift), 1);
  Value scaled = b.emit<ShRSIOp>(
      b.emit<AddIOp>(b.emit<MulIOp>(value, multiplier), half), shift);
  require(b, fitsIn(b, scaled, thirtyTwo), "no integer overflows");
}

static void correct(Operation *op, StringRef origin) {
  Emitter b(UnknownLoc::get(op->getContext()), op);
  bool ignoresNaN = origin.consume_back(" ignore");
  bool isScale32 = origin.consume_back(" scale32");
  if (origin == "resize")
    return correctResize(b, op);
  if (origin == "negate")
    return correctNegation(b, op);
  if (origin == "arithmetic_right_shift")
    return correctRoundingShift(b, op);
  if (llvm::is_contained({"argmax", "max_pool2d", "reduce_max", "reduce_min"},
                         origin))
    return correctExtremum(b, op, ignoresNaN && !origin.starts_with("reduce"));
  if (auto scale = dyn_cast<tosa::ApplyScaleOp>(op))
    return checkScaling(b, scale, isScale32);
  if (origin == "table" && isa<SubIOp>(op)) {
    b.setInsertionPointAfter(op);
    Value step = op->getResult(0);
    return require(b, fitsIn(b, step, b.integer(step.getType(), 16)),
                   "a table is not too steep");
  }
  if (llvm::is_contained({"add", "avg_pool2d", "conv2d", "conv3d",
                          "depthwise_conv2d", "matmul", "reduce_sum", "rescale",
                          "sub", "transpose_conv2d"},
                         origin))
    forbidOverflow(op);
}

void models::correctLoweredTosa(Operation *root) {
  // The ops in the body of a named linalg op have no location of their own.
  SmallVector<std::pair<Operation *, StringRef>> ops;
  root->walk([&](Operation *op) {
    auto origin = dyn_cast<NameLoc>(op->getLoc());
    if (!origin && isa_and_nonnull<linalg::LinalgOp>(op->getParentOp()))
      origin = dyn_cast<NameLoc>(op->getParentOp()->getLoc());
    if (StringRef name = origin ? origin.getName().getValue() : "";
        name.consume_front("tosa."))
      ops.emplace_back(op, name);
  });
  for (auto [op, origin] : ops)
    correct(op, origin);
}
