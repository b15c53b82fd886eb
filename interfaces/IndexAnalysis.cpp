#include "prefold/interfaces/IndexAnalysis.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using Sum = IndexAnalysis::Sum;

static bool fitsIn(LoopDigits::Range range, unsigned bits) {
  return llvm::isIntN(bits, range.least) && llvm::isIntN(bits, range.most);
}

IndexAnalysis::IndexAnalysis(linalg::LinalgOp op, ArrayRef<int64_t> extents,
                             unsigned indexBits, ReadTable readTable)
    : op(op), indexBits(indexBits), readTable(readTable), digits(extents) {
  do
    analyze();
  while (digits.refine());
}

unsigned IndexAnalysis::getBits(Type type) const {
  return type.isIndex() ? indexBits : type.getIntOrFloatBitWidth();
}

Sum IndexAnalysis::evaluate(AffineExpr expr, ArrayRef<Sum> operands,
                            unsigned numDims) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return llvm::isIntN(indexBits, constant.getValue())
               ? digits.add(0, constant.getValue())
               : std::nullopt;
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return operands[dim.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return operands[numDims + symbol.getPosition()];
  auto binary = cast<AffineBinaryOpExpr>(expr);
  Sum lhs = evaluate(binary.getLHS(), operands, numDims);
  Sum rhs = evaluate(binary.getRHS(), operands, numDims);
  Sum sum =
      expr.getKind() == AffineExprKind::Add   ? digits.add(lhs, rhs)
      : expr.getKind() == AffineExprKind::Mul ? digits.multiply(lhs, rhs)
      : expr.getKind() == AffineExprKind::Mod ? digits.takeRemainder(lhs, rhs)
      : expr.getKind() == AffineExprKind::FloorDiv ? digits.divide(lhs, rhs)
      : rhs && rhs->isConstant()
          ? digits.divide(digits.add(lhs, rhs->offset - 1), rhs)
          : std::nullopt;
  return sum && fitsIn(digits.getRange(*sum), indexBits) ? sum : std::nullopt;
}

Sum IndexAnalysis::read(Value tensor, ArrayRef<Sum> position) {
  Type element = getElementTypeOrSelf(tensor);
  if (!element.isSignlessIntOrIndex() || getBits(element) == 1 ||
      getBits(element) > 64 ||
      !llvm::all_of(position, std::mem_fn(&Sum::has_value)))
    return std::nullopt;
  auto [entry, isNew] = tables.try_emplace(tensor);
  if (isNew)
    entry->second = readTable(tensor);
  const std::optional<Table> &table = entry->second;
  if (!table)
    return std::nullopt;
  Sum flat = 0;
  for (auto [index, extent] : llvm::zip_equal(position, table->shape)) {
    if (!isIndexInto(index, extent))
      return std::nullopt;
    flat = digits.add(index, flat, extent);
  }
  Sum sum =
      digits.lookUp(table->elements, table->elements.size() == 1 ? 0 : flat);
  // A table of indices holds 64 bits, of which the target may keep fewer.
  return sum && fitsIn(digits.getRange(*sum), getBits(element)) ? sum
                                                                : std::nullopt;
}

Sum IndexAnalysis::get(Value value) {
  if (auto found = sums.find(value); found != sums.end())
    return found->second;
  Sum sum;
  APInt literal;
  auto argument = dyn_cast<BlockArgument>(value);
  if (!value.getType().isSignlessIntOrIndex())
    return sum;
  if (matchPattern(value, m_ConstantInt(&literal))) {
    if (literal.isSignedIntN(std::min(getBits(value.getType()), 52U)))
      sum = literal.getBitWidth() == 1 ? literal.getZExtValue()
                                       : literal.getSExtValue();
  } else if (value.getParentBlock() != op.getBlock()) {
    sum = read(value, {});
  } else if (argument && argument.getArgNumber() < op.getNumDpsInputs()) {
    sum = read(op->getOperand(argument.getArgNumber()),
               indices[argument.getArgNumber()]);
  }
  return sums[value] = sum;
}

/// True is 1 here, so an i1 takes part only as a condition.
Sum IndexAnalysis::compare(Operation *nested) {
  Sum lhs = get(nested->getOperand(0)), rhs = get(nested->getOperand(1));
  Sum difference = digits.add(lhs, rhs, -1);
  CmpIPredicate predicate = cast<CmpIOp>(nested).getPredicate();
  if (!difference || getBits(nested->getOperand(0).getType()) == 1 ||
      (predicate >= CmpIPredicate::ult &&
       std::min(digits.getRange(*lhs).least, digits.getRange(*rhs).least) < 0))
    return std::nullopt;
  // The answer must be the same for each sign that the difference can have.
  auto [least, most] = digits.getRange(*difference);
  auto holds = [&](int64_t value) {
    return applyCmpPredicate(predicate,
                             APInt(8, 1 + std::clamp<int64_t>(value, -1, 1)),
                             APInt(8, 1));
  };
  bool answer = holds(least);
  return answer == holds(most) &&
                 answer == holds(std::clamp<int64_t>(0, least, most))
             ? Sum(answer ? 1 : 0)
             : std::nullopt;
}

Sum IndexAnalysis::computeBinary(Operation *nested) {
  Sum lhs = get(nested->getOperand(0)), rhs = get(nested->getOperand(1));
  if (!lhs || !rhs)
    return std::nullopt;
  Sum power;
  if (rhs->isConstant() && rhs->offset >= 0 &&
      rhs->offset < std::min(getBits(nested->getResult(0).getType()), 52U))
    power = int64_t{1} << rhs->offset;
  // Signed and unsigned ops agree where nothing is negative.
  Sum natural = digits.getRange(*lhs).least < 0 ? std::nullopt : lhs;
  if (nested->hasAttr("isExact")) {
    Sum rest = digits.takeRemainder(
        natural, isa<ShRSIOp, ShRUIOp>(nested) ? power : rhs);
    if (!rest || !rest->isConstant() || rest->offset != 0)
      return std::nullopt;
  }
  if (isa<MinUIOp, MaxUIOp>(nested) &&
      (!natural || digits.getRange(*rhs).least < 0))
    return std::nullopt;
  Sum difference = digits.add(lhs, rhs, -1);
  auto choose = [&](const Sum &ifLess, const Sum &ifMore) {
    return !difference                               ? std::nullopt
           : digits.getRange(*difference).most <= 0  ? ifLess
           : digits.getRange(*difference).least >= 0 ? ifMore
                                                     : std::nullopt;
  };
  return TypeSwitch<Operation *, Sum>(nested)
      .Case<AddIOp, index::AddOp>([&](auto) { return digits.add(lhs, rhs); })
      .Case<SubIOp, index::SubOp>([&](auto) { return difference; })
      .Case<MulIOp, index::MulOp>(
          [&](auto) { return digits.multiply(lhs, rhs); })
      .Case<ShLIOp, index::ShlOp>(
          [&](auto) { return digits.multiply(lhs, power); })
      .Case<ShRSIOp, ShRUIOp, index::ShrSOp, index::ShrUOp>(
          [&](auto) { return digits.divide(natural, power); })
      .Case<DivSIOp, DivUIOp, FloorDivSIOp, index::DivSOp, index::DivUOp,
            index::FloorDivSOp>(
          [&](auto) { return digits.divide(natural, rhs); })
      .Case<RemSIOp, RemUIOp, index::RemSOp, index::RemUOp>(
          [&](auto) { return digits.takeRemainder(natural, rhs); })
      .Case<AndIOp, index::AndOp>([&](auto) {
        // A negative mask clears some low bits.
        return rhs->isConstant() && rhs->offset < 0
                   ? digits.add(lhs, digits.bitAnd(lhs, ~rhs->offset), -1)
                   : digits.bitAnd(lhs, rhs);
      })
      .Case<OrIOp, index::OrOp>([&](auto) { return digits.bitOr(lhs, rhs); })
      .Case<XOrIOp, index::XOrOp>([&](auto) { return digits.bitXor(lhs, rhs); })
      .Case<MinSIOp, MinUIOp>([&](auto) { return choose(lhs, rhs); })
      .Case<MaxSIOp, MaxUIOp>([&](auto) { return choose(rhs, lhs); })
      .Default([](Operation *) { return std::nullopt; });
}

bool IndexAnalysis::isIndexInto(const Sum &sum, int64_t extent) const {
  return sum && digits.getRange(*sum).least >= 0 &&
         digits.getRange(*sum).most < extent;
}

/// The radix of each of `count` indices, or none if they are not all known or
/// their product wraps. The outermost may be left out, and then bounds nothing.
static SmallVector<int64_t> getRadices(ArrayRef<int64_t> basis, size_t count,
                                       unsigned indexBits) {
  int64_t product = 1;
  for (int64_t radix : basis)
    if (radix <= 0 || llvm::MulOverflow(product, radix, product) ||
        !llvm::isIntN(indexBits, product))
      return {};
  SmallVector<int64_t> radices(count - basis.size(), INT64_MAX);
  llvm::append_range(radices, basis);
  return radices;
}

Sum IndexAnalysis::linearize(Operation *nested) {
  auto join = cast<affine::AffineLinearizeIndexOp>(nested);
  Sum flat;
  SmallVector<int64_t> radices =
      getRadices(join.getStaticBasis(), join.getMultiIndex().size(), indexBits);
  for (auto [value, radix] : llvm::zip(join.getMultiIndex(), radices)) {
    Sum index = get(value);
    if (!isIndexInto(index, radix) ||
        !(flat = flat ? digits.add(index, flat, radix) : index))
      return std::nullopt;
  }
  return flat;
}

void IndexAnalysis::delinearize(Operation *nested) {
  auto split = cast<affine::AffineDelinearizeIndexOp>(nested);
  SmallVector<int64_t> radices =
      getRadices(split.getStaticBasis(), split.getNumResults(), indexBits);
  Sum rest = get(split.getLinearIndex());
  if (radices.empty() || !isIndexInto(rest, INT64_MAX))
    return;
  SmallVector<Sum, 0> parts;
  for (int64_t radix : llvm::reverse(llvm::drop_begin(radices))) {
    parts.push_back(digits.takeRemainder(rest, radix));
    rest = digits.divide(rest, radix);
  }
  parts.push_back(rest);
  if (isIndexInto(rest, radices.front()))
    for (auto [result, part] :
         llvm::zip_equal(split.getResults(), llvm::reverse(parts)))
      sums[result] = part;
}

Sum IndexAnalysis::compute(Operation *nested) {
  auto getAll = [&](ValueRange values) {
    return llvm::map_to_vector<0>(values,
                                  [&](Value value) { return get(value); });
  };
  if (isa<CmpIOp>(nested))
    return compare(nested);
  if (getBits(nested->getResult(0).getType()) == 1 &&
      !isa<AndIOp, OrIOp>(nested))
    return std::nullopt;
  return TypeSwitch<Operation *, Sum>(nested)
      .Case([&](linalg::IndexOp index) {
        return digits.getIndex(index.getDim());
      })
      .Case([&](affine::AffineApplyOp apply) {
        return evaluate(apply.getMap().getResult(0),
                        getAll(apply.getOperands()),
                        apply.getMap().getNumDims());
      })
      .Case(
          [&](affine::AffineLinearizeIndexOp join) { return linearize(join); })
      .Case([&](tensor::ExtractOp extract) {
        return extract.getTensor().getParentBlock() == op.getBlock()
                   ? std::nullopt
                   : read(extract.getTensor(), getAll(extract.getIndices()));
      })
      .Case([&](SelectOp select) -> Sum {
        Sum condition = get(select.getCondition());
        return condition ? get(select->getOperand(2 - condition->offset))
                         : std::nullopt;
      })
      .Case<ExtSIOp, ExtUIOp, IndexCastOp, IndexCastUIOp, TruncIOp,
            index::CastSOp, index::CastUOp>([&](Operation *) -> Sum {
        Value operand = nested->getOperand(0);
        // Truncating and then extending with zeros is a mask.
        auto cut = operand.getDefiningOp<TruncIOp>();
        if (unsigned bits = getBits(operand.getType());
            cut && isa<ExtUIOp, IndexCastUIOp>(nested) && bits < 52 &&
            cut->getBlock() == op.getBlock() && !cut.hasNoSignedWrap() &&
            !cut.hasNoUnsignedWrap() && !cut.getIn().getType().isInteger(1))
          return digits.bitAnd(get(cut.getIn()), (int64_t{1} << bits) - 1);
        Sum sum = get(operand);
        return sum && getBits(operand.getType()) != 1 &&
                       digits.getRange(*sum).least >= 0
                   ? sum
                   : std::nullopt;
      })
      .Default([&](Operation *) {
        return nested->getNumOperands() == 2 ? computeBinary(nested)
                                             : std::nullopt;
      });
}

void IndexAnalysis::analyze() {
  sums.clear();
  indices.clear();
  SmallVector<Sum, 0> loops;
  for (unsigned loop : llvm::seq(op.getNumLoops()))
    loops.emplace_back(digits.getIndex(loop));
  for (AffineMap map : op.getIndexingMapsArray())
    indices.push_back(
        llvm::map_to_vector<0>(map.getResults(), [&](AffineExpr expr) {
          return evaluate(expr, loops, loops.size());
        }));

  for (Operation &nested : *op.getBlock()) {
    if (digits.wantsCut())
      return;
    if (isa<cf::AssertOp, tensor::ExtractOp>(nested))
      for (Value operand : nested.getOperands())
        get(operand);
    if (isa<affine::AffineDelinearizeIndexOp>(nested)) {
      delinearize(&nested);
      continue;
    }
    if (nested.getNumResults() != 1 ||
        !nested.getResult(0).getType().isSignlessIntOrIndex())
      continue;
    Value result = nested.getResult(0);
    Sum sum =
        matchPattern(result, m_Constant()) ? get(result) : compute(&nested);
    auto isNegative = [&](const Sum &each) {
      return each && digits.getRange(*each).least < 0;
    };
    auto flags = dyn_cast<ArithIntegerOverflowFlagsInterface>(nested);
    unsigned bits = getBits(result.getType());
    // What wraps is unknown, and so is what would under an unsigned flag.
    bool wraps = sum && bits != 1 && !fitsIn(digits.getRange(*sum), bits);
    if (flags && flags.hasNoUnsignedWrap())
      wraps |= isNegative(sum) ||
               llvm::any_of(nested.getOperands(), [&](Value operand) {
                 return isNegative(get(operand));
               });
    sums[result] = wraps ? std::nullopt : sum;
  }
}

bool IndexAnalysis::isKnown(Operation *nested) const {
  if (auto check = dyn_cast<cf::AssertOp>(nested)) {
    Sum holds = lookup(check.getArg());
    return holds && holds->offset == 1;
  }
  return nested->getNumResults() != 0 &&
         llvm::all_of(nested->getResults(),
                      [&](Value result) { return lookup(result).has_value(); });
}
