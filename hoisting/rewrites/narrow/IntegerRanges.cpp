#include "prefold/hoisting/rewrites/narrow/IntegerRanges.h"

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/upstream/IntegerRanges.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

IntegerRanges::Range IntegerRanges::get(Value value) const {
  if (auto found = ranges.find(value); found != ranges.end())
    return found->second;
  APInt literal;
  return matchPattern(value, m_ConstantInt(&literal))
             ? Range::constant(literal)
             : Range::maxRange(Range::getStorageBitwidth(value.getType()));
}

bool IntegerRanges::mayWrap(Operation *op) const {
  if (!isa<arith::AddIOp, arith::SubIOp>(op))
    return true;
  Range lhs = get(op->getOperand(0)), rhs = get(op->getOperand(1));
  auto wraps = [&](const APInt &left, const APInt &right) {
    bool overflows = false;
    (void)(isa<arith::SubIOp>(op) ? left.ssub_ov(right, overflows)
                                  : left.sadd_ov(right, overflows));
    return overflows;
  };
  return wraps(lhs.smin(), rhs.smin()) || wraps(lhs.smin(), rhs.smax()) ||
         wraps(lhs.smax(), rhs.smin()) || wraps(lhs.smax(), rhs.smax());
}

void IntegerRanges::visit(Operation *op) {
  auto inferable = dyn_cast<InferIntRangeInterface>(op);
  auto isInteger = [](Type type) { return type.isSignlessIntOrIndex(); };
  // An overflow flag would let upstream assume that there is no poison.
  auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
  if (!inferable || infersWrongRanges(op) ||
      !llvm::all_of(op->getOperandTypes(), isInteger) ||
      !llvm::all_of(op->getResultTypes(), isInteger) ||
      (flags &&
       (flags.hasNoUnsignedWrap() || (flags.hasNoSignedWrap() && mayWrap(op)))))
    return;
  inferable.inferResultRangesFromOptional(
      llvm::map_to_vector<0>(
          op->getOperands(),
          [&](Value operand) { return IntegerValueRange(get(operand)); }),
      [&](Value result, const IntegerValueRange &range) {
        if (!range.isUninitialized())
          set(result, range.getValue());
      });
}

bool IntegerRanges::mayTrap(Operation *op) const {
  auto extract = dyn_cast<tensor::ExtractOp>(op);
  if (!extract)
    return prefold::mayTrap(op);
  return llvm::any_of(
      llvm::zip_equal(extract.getIndices(), getShapeOf(extract.getTensor())),
      [&](auto pair) {
        auto [index, extent] = pair;
        return extent < 0 || get(index).umax().uge(extent);
      });
}
