#include "prefold/consteval/convert/recipe/StepBuilder.h"

#include "prefold/consteval/convert/recipe/ConversionRecipe.h"
#include "prefold/consteval/weights/Recipe.h"
#include "prefold/hoisting/rewrites/layers/Rounding.h"
#include "prefold/interfaces/Dialect.h"

#include "mlir/Dialect/Math/IR/Math.h"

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
  cf::AssertOp::create(
      b,
      b.either(b.test(arith::CmpFPredicate::ULT, magnitude, limit),
               b.test(arith::CmpFPredicate::OEQ, magnitude, HUGE_VAL)),
      formatv("a finite value would become infinite in {0}; choose a "
              "wider type, or leave the tensor with --skip",
              type)
          .str());
  return convertScalar(value, type);
}

Value StepBuilder::round(Value tensor, Type type) {
  if (getElementTypeOrSelf(tensor) == type)
    return tensor;
  return buildMap(b, tensor, type,
                  [&](ValueRange x) { return roundScalar(x[0], type); });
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
  Sizes sizes = getSizes(b, tensor);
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
                                 TypeRange types, BodyBuilder body) {
  auto toMap = [&](ArrayRef<AffineExpr> indices) {
    return AffineMap::get(loops.size(), 0, indices, b.getContext());
  };
  auto reads = llvm::map_to_vector(inputs, [&](const Operand &input) {
    return Access{input.tensor, toMap(input.indices)};
  });
  AffineMap output = toMap(outputIndices);
  auto inits = llvm::map_to_vector(types, [&](Type type) {
    SmallVector<int64_t> shape = output.compose(loops);
    return Access{shape.size() == loops.size()
                      ? buildEmpty(b, shape, type)
                      : b.zero(RankedTensorType::get(shape, type)),
                  output};
  });
  return buildGeneric(b, reads, inits, body)->getResults();
}

void StepBuilder::build(size_t number, bool measuresErrors) {
  b.setInsertionPointToEnd(recipe.getBody());
  step =
      func::FuncOp::create(b, getStepName(number), b.getFunctionType({}, {}));
  b.setInsertionPointToEnd(step.addEntryBlock());

  Value weight = read(plan.source);
  if (plan.dequantization)
    weight = dequantize(weight);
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
