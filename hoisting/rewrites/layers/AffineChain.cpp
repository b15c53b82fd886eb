#include "prefold/hoisting/rewrites/layers/AffineChain.h"

#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;

static bool isConversion(Operation *step) {
  return isa<ExtFOp, TruncFOp>(step);
}

std::optional<AffineSteps> AffineSteps::match(RewriteContext &context,
                                              Operation *op) {
  std::optional<Pointwise> pointwise = Pointwise::match(op);
  if (!pointwise || !context.editor.mayChange(op) ||
      !isa<FloatType>(getElementTypeOrSelf(op->getResult(0))))
    return std::nullopt;
  AffineSteps part(op, std::move(*pointwise));
  for (auto [read, argument] :
       llvm::zip_equal(part.pointwise.reads, part.pointwise.arguments))
    if (context.constants.isLiteralOrFoldable(read.value))
      part.constants.insert(argument);
  for (Value captured : getCaptures(op))
    if (context.constants.isLiteralOrFoldable(captured))
      part.constants.insert(captured);
  // Work on the constants must fold, or the weights would be scaled at run
  // time.
  for (Operation *nested : part.pointwise.ops)
    if (nested->getNumRegions() == 0 && findHazard(nested) == Hazard::None &&
        !context.constants.getGraph().getSummaries().findObstacle(nested) &&
        llvm::all_of(nested->getOperands(), [&](Value value) {
          return part.constants.contains(value);
        }))
      part.constants.insert_range(nested->getResults());
  return part;
}

OpOperand *AffineSteps::getVarying(Operation *step) const {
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

llvm::MapVector<Value, Access>
AffineSteps::getConstantReads(ArrayRef<Operation *> some) const {
  llvm::MapVector<Value, Access> reads;
  for (Operation *step : some) {
    SetVector<Value> needed;
    for (Value operand : step->getOperands())
      if (constants.contains(operand))
        needed.insert(operand);
    for (size_t next = 0; next < needed.size(); ++next) {
      if (const Access *read = pointwise.getRead(needed[next]))
        reads[needed[next]] = {read->value,
                               composeIndices(read->map, position)};
      else if (Operation *producer = needed[next].getDefiningOp();
               llvm::is_contained(pointwise.ops, producer))
        needed.insert_range(producer->getOperands());
    }
  }
  return reads;
}

bool AffineSteps::variesOnlyAlong(Operation *step,
                                  ArrayRef<int64_t> dims) const {
  return llvm::all_of(getConstantReads(step), [&](const auto &entry) {
    return bool(restrictTo(entry.second.map, dims));
  });
}

bool AffineSteps::followFrom(Value value, ArrayRef<int64_t> channels) {
  auto readsValue = [&](const Access &read) { return read.value == value; };
  const Access *read = llvm::find_if(pointwise.reads, readsValue);
  AffineMap toResult = llvm::count_if(pointwise.reads, readsValue) == 1
                           ? invertRead(read->map, getShapeOf(op->getResult(0)))
                           : AffineMap();
  // The body could also capture it, and extract other elements.
  if (!toResult || llvm::is_contained(getCaptures(op), value))
    return false;
  position = composeIndices(toResult, position);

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

SmallVector<int64_t> AffineSteps::getStaticDims() const {
  ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
  return llvm::filter_to_vector(llvm::seq<int64_t>(shape.size()),
                                [&](int64_t dim) { return shape[dim] > 0; });
}

void AffineSteps::followBack() {
  position = readWhole(op->getResult(0)).map;
  SmallVector<int64_t> dims = getStaticDims();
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
  while (start != steps.begin() && start != steps.end() &&
         (isConversion(start[-1]) || isa<NegFOp>(start[-1])))
    --start;
  steps.erase(steps.begin(), start);
}

bool AffineSteps::scales() const {
  return llvm::any_of(steps, [&](Operation *step) {
    unsigned operand = getVarying(step)->getOperandNumber();
    return isa<DivFOp, MulFOp, NegFOp>(step) ||
           (isa<SubFOp>(step) && operand == 1) ||
           (isa<math::FmaOp>(step) && operand != 2);
  });
}

bool AffineSteps::shifts() const {
  return llvm::any_of(steps, llvm::IsaPred<AddFOp, SubFOp, math::FmaOp>);
}

Precision AffineSteps::getFirstPrecision() const {
  Precision first;
  for (Operation *step : steps) {
    first = first.meet(Precision::of(getVarying(step)->get().getType()));
    if (!isConversion(step))
      break;
  }
  return first;
}

Precision AffineSteps::getLeastPrecision() const {
  Precision least = getFirstPrecision();
  for (Operation *step : steps)
    least = least.meet(Precision::of(step->getResult(0).getType()));
  return least;
}

void AffineSteps::removeSteps(RewriteContext &context,
                              Operation *replacement) const {
  if (llvm::all_of(steps, isConversion))
    return;
  auto bypass = [&](Value input) {
    if (replacement)
      inheritAttributes(op, replacement);
    context.editor.replace(op, input);
  };
  if (steps.front() == op)
    return bypass(getVarying(op)->get());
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
      rest.reads[0].map == lookThroughBroadcasts(rest.reads[0].value).map)
    return bypass(rest.reads[0].value);
  Emitter b(op);
  Value rebuilt =
      buildPointwise(b, op->getOperands().back(), rest.reads,
                     [&](ValueRange x) { return rest.cloneBody(b, x); });
  inheritAttributes(op, rebuilt.getDefiningOp());
  context.editor.replace(op, rebuilt);
}

Value prefold::convertFloat(Emitter &b, Value value, Type type) {
  unsigned from = value.getType().getIntOrFloatBitWidth();
  if (value.getType() == type)
    return value;
  if (from == type.getIntOrFloatBitWidth())
    return convertFloat(b, ExtFOp::create(b, b.getF64Type(), value), type);
  return from < type.getIntOrFloatBitWidth()
             ? Value(ExtFOp::create(b, type, value))
             : TruncFOp::create(b, type, value);
}

void ScaleAndShift::apply(Emitter &b, const AffineSteps &part,
                          IRMapping &mapping) {
  for (Operation *step : part.steps) {
    unsigned varying = part.getVarying(step)->getOperandNumber();
    auto getConstant = [&](unsigned index) {
      return convertFloat(
          b, part.pointwise.cloneSlice(b, step->getOperand(index), mapping),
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

SmallVector<int64_t> ScaleAndShift::getDims(ArrayRef<AffineSteps> chain) {
  SmallVector<Access> reads;
  for (const AffineSteps &part : chain)
    for (auto [argument, read] : part.getConstantReads(part.steps))
      reads.push_back(read);
  return getUsedDims(reads, chain.front().position.getNumDims());
}

ScaleAndShift ScaleAndShift::build(Emitter &b, ArrayRef<int64_t> shape,
                                   ArrayRef<int64_t> dims,
                                   ArrayRef<AffineSteps> chain,
                                   std::optional<Access> offset) {
  SmallVector<Access> reads;
  for (const AffineSteps &part : chain)
    for (auto [argument, read] : part.getConstantReads(part.steps))
      reads.push_back({read.value, restrictTo(read.map, dims)});
  if (offset)
    reads.push_back(*offset);

  Type f64 = b.getF64Type();
  ValueRange parts = buildAlong(
      b, shape, dims, reads, {f64, f64}, [&](ValueRange scalars) -> Scalars {
        ScaleAndShift affine{
            b.real(f64, 1),
            offset ? convertFloat(b, scalars[reads.size() - 1], f64)
                   : b.real(f64, 0)};
        size_t next = 0;
        for (const AffineSteps &part : chain) {
          IRMapping mapping;
          for (auto [argument, read] : part.getConstantReads(part.steps))
            mapping.map(argument, scalars[next++]);
          affine.apply(b, part, mapping);
        }
        return {affine.scale, affine.shift};
      });
  return {parts[0], parts[1]};
}
