#include "prefold/hoisting/analysis/IndexedSlice.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Requests.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

#include <numeric>

using namespace mlir;
using namespace prefold;

/// Index computations are short, and a longer one only loses an opportunity.
static constexpr unsigned kMaxIndexOps = 64;

/// A number that divides `index` whatever its value, or 0 if it is 0. Products
/// are taken not to wrap, as they are offsets.
static int64_t getKnownDivisor(OpFoldResult index, unsigned depth = 6) {
  if (std::optional<int64_t> value = getConstantIntValue(index))
    return *value > INT32_MIN && *value < INT32_MAX ? std::abs(*value) : 1;
  auto value = cast<Value>(index);
  auto recurse = [&](OpFoldResult part) {
    return depth == 0 ? 1 : getKnownDivisor(part, depth - 1);
  };
  Operation *op = value.getDefiningOp();
  if (!op) {
    auto loop =
        dyn_cast<LoopLikeOpInterface>(value.getParentBlock()->getParentOp());
    if (!loop || loop.getSingleInductionVar() != value ||
        !loop.getSingleLowerBound() || !loop.getSingleStep())
      return 1;
    return std::gcd(recurse(*loop.getSingleLowerBound()),
                    recurse(*loop.getSingleStep()));
  }
  IndexRule rule = OpModel(op).getIndexRule();
  if (rule.kind == IndexRule::Product) {
    int64_t product = recurse(op->getOperand(0)) * recurse(op->getOperand(1));
    return product < INT32_MAX &&
                   !(value.getType().isInteger() &&
                     value.getType().getIntOrFloatBitWidth() < 32)
               ? product
               : 1;
  }
  if (rule.kind == IndexRule::SumOrChoice)
    return std::gcd(recurse(op->getOperand(0)), recurse(op->getOperand(1)));
  return rule.kind == IndexRule::SignedCast ? recurse(op->getOperand(0))
                                            : rule.divisor;
}

static OffsetSizeAndStrideOpInterface asSlice(Operation *op) {
  auto slice = dyn_cast_if_present<OffsetSizeAndStrideOpInterface>(op);
  return slice && getMovementKind(op) == Movement::Slice ? slice : nullptr;
}

/// The slice of an argument that `callee` returns, if that is all it does.
static OffsetSizeAndStrideOpInterface
getReturnedSlice(FunctionOpInterface callee) {
  Operation *exit = getSoleReturn(callee);
  if (!exit || isPinned(callee) || exit->getNumOperands() != 1 ||
      llvm::hasNItemsOrMore(callee.front(), kMaxIndexOps) ||
      !llvm::all_of(callee.front(), [](Operation &op) {
        return isMemoryEffectFree(&op) && !isPinned(&op);
      }))
    return {};
  Operation *last = exit->getOperand(0).getDefiningOp();
  while (isReshape(last) && last->getNumOperands() == 1)
    last = last->getOperand(0).getDefiningOp();
  return asSlice(last) && isa<BlockArgument>(last->getOperand(0)) &&
                 last->getOperand(0).hasOneUse()
             ? asSlice(last)
             : nullptr;
}

std::optional<IndexedSlice>
IndexedSlice::match(Operation *op, SymbolTableCollection &symbols) {
  auto call = dyn_cast<CallOpInterface>(op);
  auto slice = call ? getReturnedSlice(getCallee(op, symbols)) : asSlice(op);
  if (!slice || op->getNumResults() != 1 || slice.getOffsets().empty() ||
      !slice.getSizes().empty() || !slice.getStrides().empty() ||
      !getElementCount(slice->getOperand(0).getType()) ||
      !getElementCount(op->getResult(0).getType()))
    return std::nullopt;
  unsigned stack =
      call ? call.getArgOperands().getBeginOperandIndex() +
                 cast<BlockArgument>(slice->getOperand(0)).getArgNumber()
           : 0;
  IndexedSlice indexed{op, &op->getOpOperand(stack), slice};
  for (auto [dim, offset, size, stride, extent] : llvm::enumerate(
           slice.getMixedOffsets(), slice.getStaticSizes(),
           slice.getStaticStrides(),
           cast<ShapedType>(slice->getOperand(0).getType()).getShape())) {
    if (getConstantIntValue(offset))
      continue;
    if (size == 0 || stride <= 0 || (extent - 1) / stride < size - 1 ||
        extent == 0)
      return std::nullopt;
    int64_t step = std::max<int64_t>(getKnownDivisor(offset), 1);
    indexed.axes.push_back({static_cast<unsigned>(dim), step,
                            (extent - 1 - (size - 1) * stride) / step + 1});
  }
  if (indexed.axes.empty())
    return std::nullopt;
  return indexed;
}

uint64_t IndexedSlice::getCount() const {
  uint64_t count = 1;
  for (const Axis &axis : axes)
    count = llvm::SaturatingMultiply<uint64_t>(count, axis.count);
  return count;
}

namespace {
/// Compares two index computations op by op, each seen from its own slice.
struct IndexComparison {
  bool areEqual(Value lhs, Value rhs) {
    lhs = leaveCallee(lhs, left);
    rhs = leaveCallee(rhs, right);
    // One op of a callee gives each call a value of its own.
    if (lhs == rhs && !isInCallee(lhs, left))
      return true;
    auto first = dyn_cast<OpResult>(lhs);
    auto second = dyn_cast<OpResult>(rhs);
    if (!first || !second ||
        first.getResultNumber() != second.getResultNumber() ||
        ++steps > 4 * kMaxIndexOps || !isMemoryEffectFree(first.getOwner()))
      return false;
    DenseMap<Value, Value> inner;
    return OperationEquivalence::isEquivalentTo(
        first.getOwner(), second.getOwner(),
        [&](Value x, Value y) {
          return success(inner.contains(x) ? inner.at(x) == y : areEqual(x, y));
        },
        [&](Value x, Value y) { inner[x] = y; },
        OperationEquivalence::IgnoreLocations);
  }

  static bool isInCallee(Value value, const IndexedSlice &of) {
    return of.op != of.slice && value.getParentBlock() == of.slice->getBlock();
  }

  static Value leaveCallee(Value value, const IndexedSlice &of) {
    auto argument = dyn_cast<BlockArgument>(value);
    return argument && isInCallee(value, of)
               ? cast<CallOpInterface>(of.op)
                     .getArgOperands()[argument.getArgNumber()]
               : value;
  }

  const IndexedSlice &left, &right;
  unsigned steps = 0;
};
} // namespace

bool IndexedSlice::picksLike(const IndexedSlice &other) const {
  IndexComparison comparison{*this, other};
  auto getOffset = [](OffsetSizeAndStrideOpInterface of, const Axis &axis) {
    return of.getDynamicOffset(axis.dim);
  };
  return llvm::equal(axes, other.axes, [&](const Axis &lhs, const Axis &rhs) {
    return lhs.step == rhs.step && lhs.count == rhs.count &&
           comparison.areEqual(getOffset(slice, lhs),
                               getOffset(other.slice, rhs));
  });
}
