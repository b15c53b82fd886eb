#include "prefold/consteval/convert/recipe/StepBuilder.h"

#include "prefold/consteval/convert/recipe/ConversionRecipe.h"
#include "prefold/consteval/weights/Recipe.h"
#include "prefold/hoisting/rewrites/layers/Rounding.h"
#include "prefold/interfaces/Dialect.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;

StepBuilder::StepBuilder(const TensorPlan &plan, const WeightSource &source,
                         ModuleOp recipe)
    : plan(plan), source(source), recipe(recipe),
      b(NameLoc::get(StringAttr::get(recipe.getContext(), plan.name)),
        recipe.getContext()),
      f32(b.getF32Type()), i(b.getAffineDimExpr(0)), j(b.getAffineDimExpr(1)),
      k(b.getAffineDimExpr(2)) {}

Value StepBuilder::read(StringRef name) {
  argumentAttrs.push_back(
      b.getDictionaryAttr({{kWeightAttr, b.getStringAttr(name)}}));
  return step.front().addArgument(source.getType(name, b.getContext()),
                                  b.getLoc());
}

void StepBuilder::write(StringRef name, Value tensor, Type storedAs) {
  NamedAttrList attrs;
  attrs.append(kWeightAttr, b.getStringAttr(name));
  if (storedAs)
    attrs.append(kStoredAsAttr, TypeAttr::get(storedAs));
  resultAttrs.push_back(attrs.getDictionary(b.getContext()));
  results.push_back(tensor);
}

Value StepBuilder::real(double value, Type type) {
  return arith::ConstantOp::create(b, b.getFloatAttr(type ? type : f32, value));
}

Value StepBuilder::integer(int64_t value, Type type) {
  return arith::ConstantOp::create(b, b.getIntegerAttr(type, value));
}

/// PyTorch goes through f32 between any two other types, and so does this.
Value StepBuilder::convertScalar(Value value, Type type) {
  if (value.getType() == type)
    return value;
  for (Type next : {f32, type})
    if (value.getType() != next)
      value =
          next.getIntOrFloatBitWidth() > value.getType().getIntOrFloatBitWidth()
              ? Value(arith::ExtFOp::create(b, next, value))
              : Value(arith::TruncFOp::create(b, next, value));
  return value;
}

Value StepBuilder::roundScalar(Value value, Type type) {
  Precision from = Precision::of(value.getType());
  Precision to = Precision::of(type);
  if (to.covers(from) || to.maxExponent > from.maxExponent)
    return convertScalar(value, type);
  if (value.getType() != f32 && type != f32)
    return roundScalar(roundScalar(value, f32), type);
  // From half a step above the largest number on, all rounds to infinity.
  double limit = getLargest(cast<FloatType>(type)) +
                 std::ldexp(1, to.maxExponent - static_cast<int>(to.digits));
  Value magnitude = math::AbsFOp::create(b, value);
  auto compare = [&](arith::CmpFPredicate predicate, double bound) {
    return arith::CmpFOp::create(b, predicate, magnitude,
                                 real(bound, value.getType()));
  };
  cf::AssertOp::create(
      b,
      arith::OrIOp::create(b, compare(arith::CmpFPredicate::ULT, limit),
                           compare(arith::CmpFPredicate::OEQ, HUGE_VAL)),
      llvm::formatv("a finite value would become infinite in {0}; choose a "
                    "wider type, or leave the tensor with --skip",
                    type)
          .str());
  return convertScalar(value, type);
}

Value StepBuilder::round(Value tensor, Type type) {
  if (getElementTypeOrSelf(tensor) == type)
    return tensor;
  ArrayRef<int64_t> shape = getShapeOf(tensor);
  SmallVector<AffineExpr, 3> all(
      b.getMultiDimIdentityMap(shape.size()).getResults());
  return generic(
      {{tensor, all}}, shape, all, type,
      [&](ValueRange x) -> Scalars { return {roundScalar(x[0], type)}; })[0];
}

Value StepBuilder::reshape(Value tensor, ArrayRef<int64_t> shape) {
  if (getShapeOf(tensor) == shape)
    return tensor;
  return tensor::ReshapeOp::create(
      b, cast<ShapedType>(tensor.getType()).clone(shape), tensor,
      arith::ConstantOp::create(b, b.getI64TensorAttr(shape)));
}

Value StepBuilder::slice(Value tensor, unsigned dim, int64_t start,
                         int64_t count, int64_t stride) {
  if (getShapeOf(tensor)[dim] == count)
    return tensor;
  Sizes sizes = getAsIndexOpFoldResult(b.getContext(), getShapeOf(tensor));
  Sizes offsets(sizes.size(), b.getIndexAttr(0));
  Sizes strides(sizes.size(), b.getIndexAttr(1));
  offsets[dim] = b.getIndexAttr(start);
  sizes[dim] = b.getIndexAttr(count);
  strides[dim] = b.getIndexAttr(stride);
  return tensor::ExtractSliceOp::create(b, tensor, offsets, sizes, strides);
}

Value StepBuilder::takeRows(Value tensor, RowRun run) {
  int64_t rows = getShapeOf(tensor)[0] / run.count;
  return slice(tensor, 0, run.index * rows, rows);
}

ResultRange StepBuilder::generic(ArrayRef<Operand> inputs,
                                 ArrayRef<int64_t> loops,
                                 ArrayRef<AffineExpr> outputIndices,
                                 TypeRange types, Body body) {
  SmallVector<Value> tensors, inits;
  SmallVector<AffineMap> maps;
  for (const Operand &input : inputs) {
    tensors.push_back(input.tensor);
    maps.push_back(
        AffineMap::get(loops.size(), 0, input.indices, b.getContext()));
  }
  AffineMap output =
      AffineMap::get(loops.size(), 0, outputIndices, b.getContext());
  SmallVector<utils::IteratorType> iterators;
  for (unsigned loop = 0; loop < loops.size(); ++loop)
    iterators.push_back(output.isFunctionOfDim(loop)
                            ? utils::IteratorType::parallel
                            : utils::IteratorType::reduction);
  for (Type type : types) {
    auto result = RankedTensorType::get(output.compose(loops), type);
    inits.push_back(
        outputIndices.size() == loops.size()
            ? Value(tensor::EmptyOp::create(b, result.getShape(), type))
            : Value(arith::ConstantOp::create(b, b.getZeroAttr(result))));
    maps.push_back(output);
  }
  return linalg::GenericOp::create(
             b, ValueRange(inits).getTypes(), tensors, inits, maps, iterators,
             [&](OpBuilder &inner, Location, ValueRange scalars) {
               OpBuilder::InsertionGuard guard(b);
               b.setInsertionPointToEnd(inner.getBlock());
               linalg::YieldOp::create(b, body(scalars));
             })
      ->getResults();
}

void StepBuilder::build(size_t number, bool measuresErrors) {
  b.setInsertionPointToEnd(recipe.getBody());
  step =
      func::FuncOp::create(b, getStepName(number), b.getFunctionType({}, {}));
  b.setInsertionPointToEnd(step.addEntryBlock());

  Value weight = read(plan.source);
  if (plan.slice)
    weight = reshape(slice(weight, 0, plan.slice->expert, 1),
                     getShapeOf(weight).drop_front());
  weight = plan.isMerged() && plan.type.getNumElements() != 0
               ? merge(weight)
               : round(weight, plan.elementType);
  if (plan.slice)
    weight = takeRows(
        plan.slice->isTransposed ? buildTranspose(b, weight, {1, 0}) : weight,
        plan.slice->rows);
  if (!plan.isQuantized())
    write(plan.name, weight);
  else
    quantize(weight,
             measuresErrors ? (kStepMark + Twine(number)).str() : plan.name,
             measuresErrors);

  func::ReturnOp::create(b, results);
  step.setType(b.getFunctionType(step.front().getArgumentTypes(),
                                 ValueRange(results).getTypes()));
  step.setAllArgAttrs(argumentAttrs);
  step.setAllResultAttrs(resultAttrs);
}
