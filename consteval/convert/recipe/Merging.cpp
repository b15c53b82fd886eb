// The arithmetic of merging adapters. It is in f32, and rounds once.

#include "prefold/consteval/convert/recipe/StepBuilder.h"

#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::convert;

static Value insertRows(Emitter &b, Value rows, Value into, int64_t first) {
  return tensor::InsertSliceOp::create(b, rows, into, toSizes(b, {first, 0}),
                                       toSizes(b, getShapeOf(rows)),
                                       toSizes(b, {1, 1}));
}

Value StepBuilder::replaceRows(Value weight, const TrainedRows &rows) {
  Value values = round(read(rows.tensor), getElementTypeOrSelf(weight));
  ArrayRef<int64_t> indices = rows.indices;
  auto count = static_cast<int64_t>(indices.size());
  for (int64_t start = 0, end = 0; start < count; start = end) {
    while (end < count && indices[end] - indices[start] == end - start)
      ++end;
    weight = insertRows(b, slice(values, 0, start, end - start), weight,
                        indices[start]);
  }
  return weight;
}

/// B times A, in f32. For experts, PEFT's A is [expert, rank, input] and its B
/// is [output, rank, expert].
Value StepBuilder::multiplyFactors(const Update &update) {
  Value down = read(update.down), up = read(update.up);
  int64_t experts = std::max<int64_t>(update.experts, 1);
  int64_t rank = getShapeOf(down)[0] / experts, outputs = getShapeOf(up)[0];
  auto inputs =
      static_cast<int64_t>(getElementCount(getShapeOf(down).drop_front()));
  AffineExpr in = update.isTransposed ? i : j,
             out = update.isTransposed ? j : i;
  auto multiplyAdd = [&](ValueRange x) {
    return b.emit<AddFOp>(x[2], b.emit<MulFOp>(x[0], x[1]));
  };
  auto getLoops = [&] {
    return update.isTransposed ? SmallVector<int64_t>{inputs, outputs, rank}
                               : SmallVector<int64_t>{outputs, inputs, rank};
  };

  std::optional<int64_t> expert =
      plan.slice ? plan.slice->expert : update.expert;
  if (update.experts != 0) {
    down = reshape(down, {experts, rank, inputs});
    up = reshape(up, {outputs, rank, experts});
    if (!expert) {
      AffineExpr e = b.getAffineDimExpr(3);
      SmallVector<int64_t> loops = getLoops();
      loops.push_back(experts);
      return generic(
          {{round(up, f32), {out, k, e}}, {round(down, f32), {e, k, in}}},
          loops, {e, i, j}, f32, multiplyAdd)[0];
    }
    down = slice(down, 0, *expert, 1);
    up = takeRows(slice(up, 2, *expert, 1), update.ofProduct);
    outputs = getShapeOf(up)[0];
  }
  return generic({{round(reshape(up, {outputs, rank}), f32), {out, k}},
                  {round(reshape(down, {rank, inputs}), f32), {k, in}}},
                 getLoops(), {i, j}, f32, multiplyAdd)[0];
}

/// What `update` adds to a weight of `shape`, before its scale.
Value StepBuilder::buildChange(const Update &update, ArrayRef<int64_t> shape) {
  int64_t rows = shape[0] / update.ofWeight.count;
  Value change =
      reshape(update.down.empty() ? read(update.bias) : multiplyFactors(update),
              {rows, shape[1]});
  if (update.ofWeight.count == 1)
    return change;
  Value zeros = b.zero(cast<ShapedType>(change.getType()).clone(shape));
  return insertRows(b, change, zeros, update.ofWeight.index * rows);
}

Value StepBuilder::addChange(Value weight, Value change, double scale,
                             Type type) {
  return generic({{weight, {i, j}}, {change, {i, j}}}, getShapeOf(weight),
                 {i, j}, type, [&](ValueRange x) {
                   Value base = convertScalar(x[0], f32);
                   Value scaled = b.emit<MulFOp>(convertScalar(x[1], f32),
                                                 b.real(f32, scale));
                   return roundScalar(b.emit<AddFOp>(base, scaled), type);
                 })[0];
}

/// DoRA gives the weights of each output a length of their own, in place of
/// that which they have in `direction`.
Value StepBuilder::applyMagnitude(Value weight, Value direction,
                                  const Update &update, Type type) {
  ArrayRef<int64_t> shape = getShapeOf(weight);
  AffineExpr out = update.isTransposed ? j : i;
  Type f64 = b.getF64Type();
  Value squares =
      generic({{direction, {i, j}}}, shape, out, f64, [&](ValueRange x) {
        Value wide = convertScalar(x[0], f64);
        return b.emit<AddFOp>(x[1], b.emit<MulFOp>(wide, wide));
      })[0];
  ArrayRef<int64_t> outputs = getShapeOf(squares);
  Value factors =
      generic({{reshape(read(update.magnitude), outputs), {i}}, {squares, {i}}},
              outputs, i, f32, [&](ValueRange x) {
                Value length = convertScalar(x[0], f64);
                return convertScalar(
                    b.emit<DivFOp>(length, math::SqrtOp::create(b, x[1])), f32);
              })[0];
  return generic({{weight, {i, j}}, {factors, {out}}}, shape, {i, j}, type,
                 [&](ValueRange x) {
                   return roundScalar(b.emit<MulFOp>(x[0], x[1]), type);
                 })[0];
}

Value StepBuilder::merge(Value weight) {
  ArrayRef<int64_t> whole = getShapeOf(weight);
  std::array shape = {
      whole[0], static_cast<int64_t>(getElementCount(whole.drop_front()))};
  weight = reshape(weight, shape);
  // Only the last op rounds to the output's type.
  if (!plan.trainedRows.empty())
    weight = round(weight, plan.updates.empty() ? plan.elementType : f32);
  for (const TrainedRows &rows : plan.trainedRows)
    weight = replaceRows(weight, rows);
  Value base = weight;
  for (const Update &update : plan.updates) {
    Type type = &update == &plan.updates.back() ? plan.elementType : f32;
    Value change = buildChange(update, shape);
    bool isFirst = weight == base;
    weight = addChange(weight, change, update.scale,
                       update.magnitude.empty() ? type : f32);
    // PEFT takes the lengths from the base with this adapter alone.
    if (!update.magnitude.empty())
      weight = applyMagnitude(
          weight, isFirst ? weight : addChange(base, change, update.scale, f32),
          update, type);
  }
  return reshape(weight, whole);
}
