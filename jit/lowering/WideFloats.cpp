#include "prefold/jit/lowering/WideFloats.h"

#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;
using Test = Emitter::FloatTest;

/// Stock lowering would turn some of these into formulas that lose digits.
static constexpr StringLiteral kLibmFunctions[] = {
    "acos",  "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt",
    "cos",   "cosh",  "erf",  "erfc",  "exp",  "exp2",  "expm1", "log",
    "log10", "log1p", "log2", "pow",   "sin",  "sinh",  "tan",   "tanh"};

ArrayRef<StringLiteral> jit::getLibmFunctions() { return kLibmFunctions; }

Value jit::settleNaN(Emitter &e, Value result, ValueRange operands) {
  auto type = cast<FloatType>(result.getType());
  Value quiet =
      e.integer(e.getIntegerType(type.getWidth()),
                APFloat::getQNaN(type.getFloatSemantics()).bitcastToAPInt());
  Value nan = quiet;
  for (Value operand : llvm::reverse(operands))
    nan = e.select(e.isNaN(operand), e.toBits(operand), nan);
  return e.select(e.isNaN(result), e.bitcast(e.either(nan, quiet), type),
                  result);
}

Value jit::buildSumError(Emitter &e, Value lhs, Value rhs, Value sum) {
  Value ofRhs = e.emit<SubFOp>(sum, lhs);
  Value fromLhs = e.emit<SubFOp>(lhs, e.emit<SubFOp>(sum, ofRhs));
  return e.emit<AddFOp>(fromLhs, e.emit<SubFOp>(rhs, ofRhs));
}

/// -0 is less than +0. With `propagatesNaN` one NaN is enough to give NaN.
static Value buildExtremum(Emitter &e, Value lhs, Value rhs, bool isMax,
                           bool propagatesNaN) {
  Value tie = isMax ? e.both(e.toBits(lhs), e.toBits(rhs))
                    : e.either(e.toBits(lhs), e.toBits(rhs));
  Value takesLeft = e.either(e.test(isMax ? Test::OGT : Test::OLT, lhs, rhs),
                             e.isNaN(propagatesNaN ? lhs : rhs));
  Value result =
      e.select(e.test(Test::OEQ, lhs, rhs), e.bitcast(tie, lhs.getType()),
               e.select(takesLeft, lhs, rhs));
  return settleNaN(e, result, result);
}

static Value callLibm(Emitter &e, StringRef name, ValueRange operands) {
  Type type = operands.front().getType();
  return callExternal(e, (name + (type.isF32() ? "f" : "")).str(), operands,
                      type)
      .front();
}

SmallVector<Value, 1> jit::buildWideFloatOp(Emitter &e, Operation *op,
                                            ValueRange operands) {
  if (isa<MaximumFOp, MinimumFOp, MaxNumFOp, MinNumFOp>(op))
    return {buildExtremum(e, operands[0], operands[1],
                          isa<MaximumFOp, MaxNumFOp>(op),
                          isa<MaximumFOp, MinimumFOp>(op))};
  if (upstream::isClamp(op))
    return {buildExtremum(
        e, buildExtremum(e, operands[0], operands[2], false, true), operands[1],
        true, true)};
  if (upstream::isSincos(op))
    return {callLibm(e, "sin", operands), callLibm(e, "cos", operands)};
  StringRef name = isa<math::PowFOp>(op) ? "pow" : op->getName().stripDialect();
  if (llvm::is_contained(kLibmFunctions, name))
    return {callLibm(e, name, operands)};

  // Built afresh, and so without its fast-math flags.
  Value result = e.create(e.getLoc(), op->getName().getIdentifier(), operands,
                          operands.front().getType())
                     ->getResult(0);
  if (isa<NegFOp, math::AbsFOp, math::CopySignOp>(op))
    return {result};
  return {settleNaN(e, result, operands)};
}
