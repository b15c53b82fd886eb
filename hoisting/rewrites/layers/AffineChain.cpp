#include "prefold/hoisting/rewrites/layers/AffineChain.h"

#include "prefold/hoisting/rewrites/Positions.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;

static bool isConversion(Operation *step) {
  return isa<ExtFOp, TruncFOp>(step);
}

std::optional<Link> Link::match(RewriteContext &context, Operation *op) {
  std::optional<Pointwise> pointwise = Pointwise::match(op);
  if (!pointwise || !context.mayChange(op) ||
      !isa<FloatType>(getElementTypeOrSelf(op->getResult(0))))
    return std::nullopt;
  Link link(op, std::move(*pointwise));
  auto isFoldable = [&](Value value) {
    return matchPattern(value, m_Constant()) ||
           context.findWhyNotFoldable(value).empty();
  };
  for (auto [read, argument] :
       llvm::zip_equal(link.pointwise.reads, link.pointwise.arguments))
    if (isFoldable(read.value))
      link.constants.insert(argument);
  for (Value captured : llvm::drop_begin(getInputs(op), op->getNumOperands()))
    if (isFoldable(captured))
      link.constants.insert(captured);
  // Work on the constants must fold, or the weights would be scaled at run
  // time.
  SymbolTableCollection symbols;
  Hoistability hoistability(symbols, context.getOptions().exact);
  for (Operation *nested : link.pointwise.ops)
    if (nested->getNumRegions() == 0 && findHazard(nested) == Hazard::None &&
        !hoistability.findObstacle(nested) &&
        llvm::all_of(nested->getOperands(), [&](Value value) {
          return link.constants.contains(value);
        }))
      link.constants.insert_range(nested->getResults());
  return link;
}

OpOperand *Link::getVarying(Operation *step) const {
  if (!llvm::is_contained(pointwise.ops, step) ||
      !(isa<AddFOp, DivFOp, MulFOp, NegFOp, SubFOp, math::FmaOp>(step) ||
        isConversion(step)) ||
      Precision::of(step->getResult(0).getType()).isQuantized())
    return nullptr;
  OpOperand *varying = nullptr;
  for (OpOperand &operand : step->getOpOperands())
    if (!constants.contains(operand.get()) && std::exchange(varying, &operand))
      return nullptr;
  if (varying && (getElementBits(varying->get().getType()) > 64 ||
                  (isa<DivFOp>(step) && varying->getOperandNumber() != 0)))
    return nullptr;
  return varying;
}

SmallVector<unsigned> Link::getConstantReads(Operation *step) const {
  SetVector<Value> needed;
  for (Value operand : step->getOperands())
    if (constants.contains(operand))
      needed.insert(operand);
  SmallVector<unsigned> reads;
  for (size_t next = 0; next < needed.size(); ++next) {
    if (const auto *argument = llvm::find(pointwise.arguments, needed[next]);
        argument != pointwise.arguments.end())
      reads.push_back(argument - pointwise.arguments.begin());
    else if (Operation *producer = needed[next].getDefiningOp();
             llvm::is_contained(pointwise.ops, producer))
      needed.insert_range(producer->getOperands());
  }
  return reads;
}

bool Link::variesOnlyAlong(Operation *step, ArrayRef<int64_t> dims) const {
  return llvm::all_of(getConstantReads(step), [&](unsigned index) {
    return bool(restrictTo(
        composePositions(pointwise.reads[index].map, position), dims));
  });
}

bool Link::followFrom(Value value, ArrayRef<int64_t> channels) {
  auto readsValue = [&](const Access &read) { return read.value == value; };
  const Access *read = llvm::find_if(pointwise.reads, readsValue);
  AffineMap toResult = llvm::count_if(pointwise.reads, readsValue) == 1
                           ? invertRead(read->map, getShapeOf(op->getResult(0)))
                           : AffineMap();
  // The body could also capture it, and extract other elements.
  if (!toResult ||
      llvm::is_contained(llvm::drop_begin(getInputs(op), op->getNumOperands()),
                         value))
    return false;
  position = composePositions(toResult, position);

  Value scalar = pointwise.arguments[read - pointwise.reads.begin()];
  while (scalar != pointwise.result) {
    Operation *step = pointwise.ops.empty() ? nullptr : pointwise.ops.front();
    if (step != op)
      step = scalar.hasOneUse() ? *scalar.user_begin() : nullptr;
    if (!step || !getVarying(step) || !variesOnlyAlong(step, channels))
      return false;
    steps.push_back(step);
    scalar = step->getResult(0);
  }
  return scalar.getDefiningOp() == op || scalar.hasOneUse();
}

void Link::followBack() {
  ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
  position = readWhole(op->getResult(0)).map;
  SmallVector<int64_t> dims;
  for (auto [dim, extent] : llvm::enumerate(shape))
    if (extent > 0)
      dims.push_back(static_cast<int64_t>(dim));
  for (Value scalar = pointwise.result;
       Operation *step = scalar.getDefiningOp();) {
    OpOperand *varying = getVarying(step);
    if (!varying || (step != op && !scalar.hasOneUse()) ||
        !variesOnlyAlong(step, dims))
      break;
    steps.insert(steps.begin(), step);
    scalar = varying->get();
  }
  Operation **start = llvm::find_if(steps, llvm::IsaPred<DivFOp, MulFOp>);
  while (start != steps.begin() &&
         (isConversion(start[-1]) || isa<NegFOp>(start[-1])))
    --start;
  steps.erase(steps.begin(), llvm::any_of(steps, llvm::IsaPred<DivFOp, MulFOp>)
                                 ? start
                                 : steps.end());
}

bool Link::scales() const {
  return llvm::any_of(steps, [&](Operation *step) {
    unsigned operand = getVarying(step)->getOperandNumber();
    return isa<DivFOp, MulFOp, NegFOp>(step) ||
           (isa<SubFOp>(step) && operand == 1) ||
           (isa<math::FmaOp>(step) && operand != 2);
  });
}

bool Link::shifts() const {
  return llvm::any_of(steps, llvm::IsaPred<AddFOp, SubFOp, math::FmaOp>);
}

Precision Link::getFirstPrecision() const {
  Precision first;
  for (Operation *step : steps) {
    first = first.meet(Precision::of(getVarying(step)->get().getType()));
    if (!isConversion(step))
      break;
  }
  return first;
}

Precision Link::getLeastPrecision() const {
  Precision least = getFirstPrecision();
  for (Operation *step : steps)
    least = least.meet(Precision::of(step->getResult(0).getType()));
  return least;
}

Value prefold::cloneSlice(OpBuilder &builder, const Pointwise &pointwise,
                          Value value, IRMapping &mapping) {
  DenseSet<Value> needed = {value};
  SmallVector<Operation *> slice;
  for (Operation *op : llvm::reverse(pointwise.ops)) {
    if (llvm::any_of(op->getResults(), [&](Value result) {
          return needed.contains(result) && !mapping.contains(result);
        })) {
      slice.push_back(op);
      needed.insert_range(getInputs(op));
    }
  }
  for (Operation *op : llvm::reverse(slice))
    Pointwise::cloneScalar(builder, op, mapping);
  return mapping.lookupOrDefault(value);
}

void Link::removeSteps(RewriteContext &context, Operation *heir) const {
  if (llvm::all_of(steps, isConversion))
    return;
  if (steps.front() == op) {
    if (heir)
      inheritAttributes(op, heir);
    return context.replace(op, getVarying(op)->get());
  }
  for (Operation *step : steps)
    if (!isConversion(step))
      step->getResult(0).replaceAllUsesWith(getVarying(step)->get());
  for (Operation *nested : llvm::reverse(pointwise.ops))
    if (isOpTriviallyDead(nested))
      nested->erase();

  // The op is built anew, so that it no longer holds on to the constants.
  Pointwise rest = *Pointwise::match(op);
  Value result = op->getResult(0);
  if (rest.ops.empty() && rest.reads.size() == 1 &&
      rest.result == rest.arguments[0] &&
      rest.reads[0].value.getType() == result.getType() &&
      rest.reads[0].map == lookThroughBroadcasts(rest.reads[0].value).map) {
    if (heir)
      inheritAttributes(op, heir);
    return context.replace(op, rest.reads[0].value);
  }
  OpBuilder builder(op);
  ValueRange rebuilt = buildPointwiseInto(
      builder, op->getLoc(), op->getOperands().back(), rest.reads,
      [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
        IRMapping mapping;
        mapping.map(rest.arguments, scalars);
        for (Operation *nested : rest.ops)
          inner.clone(*nested, mapping);
        return {mapping.lookupOrDefault(rest.result)};
      });
  inheritAttributes(op, rebuilt.front().getDefiningOp());
  context.replace(op, rebuilt);
}

Value prefold::convertFloat(OpBuilder &builder, Location loc, Value value,
                            Type type) {
  unsigned from = value.getType().getIntOrFloatBitWidth();
  if (value.getType() == type)
    return value;
  if (from == type.getIntOrFloatBitWidth())
    return convertFloat(
        builder, loc, ExtFOp::create(builder, loc, builder.getF64Type(), value),
        type);
  return from < type.getIntOrFloatBitWidth()
             ? Value(ExtFOp::create(builder, loc, type, value))
             : TruncFOp::create(builder, loc, type, value);
}

void Line::apply(OpBuilder &builder, const Link &link, IRMapping &mapping) {
  for (Operation *step : link.steps) {
    ImplicitLocOpBuilder b(step->getLoc(), builder);
    unsigned varying = link.getVarying(step)->getOperandNumber();
    auto getConstant = [&](unsigned index) {
      return convertFloat(
          b, b.getLoc(),
          cloneSlice(b, link.pointwise, step->getOperand(index), mapping),
          b.getF64Type());
    };
    if (isa<NegFOp>(step) || (isa<SubFOp>(step) && varying == 1))
      *this = {NegFOp::create(b, scale), NegFOp::create(b, shift)};
    if (isa<DivFOp>(step)) {
      Value divisor = getConstant(1);
      *this = {DivFOp::create(b, scale, divisor),
               DivFOp::create(b, shift, divisor)};
    } else if (isa<MulFOp, math::FmaOp>(step) && varying != 2) {
      Value factor = getConstant(1 - varying);
      *this = {MulFOp::create(b, scale, factor),
               MulFOp::create(b, shift, factor)};
    }
    if (isa<SubFOp>(step) && varying == 0)
      shift = SubFOp::create(b, shift, getConstant(1));
    else if (isa<AddFOp, SubFOp>(step))
      shift = AddFOp::create(b, shift, getConstant(1 - varying));
    else if (isa<math::FmaOp>(step))
      shift = AddFOp::create(
          b, shift,
          varying == 2 ? MulFOp::create(b, getConstant(0), getConstant(1))
                       : getConstant(2));
  }
}

SmallVector<int64_t> Line::getDims(ArrayRef<Link> links) {
  SmallVector<Access> reads;
  for (const Link &link : links)
    for (Operation *step : link.steps)
      for (unsigned index : link.getConstantReads(step))
        reads.push_back(
            {{},
             composePositions(link.pointwise.reads[index].map, link.position)});
  return getUsedDims(reads, links.front().position.getNumDims());
}

Line Line::build(OpBuilder &builder, Location loc, ArrayRef<int64_t> shape,
                 ArrayRef<int64_t> dims, ArrayRef<Link> links,
                 std::optional<Access> offset) {
  SmallVector<Access> reads;
  SmallVector<SetVector<unsigned>> indices(links.size());
  for (auto [link, own] : llvm::zip_equal(links, indices))
    for (Operation *step : link.steps)
      for (unsigned index : link.getConstantReads(step))
        if (const Access &read = link.pointwise.reads[index]; own.insert(index))
          reads.push_back(
              {read.value,
               restrictTo(composePositions(read.map, link.position), dims)});
  if (offset)
    reads.push_back(*offset);

  Type f64 = builder.getF64Type();
  ValueRange parts = buildPointwise(
      builder, loc, shape, dims, reads, {f64, f64},
      [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
        auto literal = [&](double value) -> Value {
          return ConstantOp::create(inner, loc, inner.getF64FloatAttr(value));
        };
        Line line{literal(1),
                  offset ? convertFloat(inner, loc, scalars.back(), f64)
                         : literal(0)};
        for (auto [link, own] : llvm::zip_equal(links, indices)) {
          IRMapping mapping;
          for (auto [index, scalar] : llvm::zip(own, scalars))
            mapping.map(link.pointwise.arguments[index], scalar);
          scalars = scalars.drop_front(own.size());
          line.apply(inner, link, mapping);
        }
        return {line.scale, line.shift};
      });
  return {parts[0], parts[1]};
}
