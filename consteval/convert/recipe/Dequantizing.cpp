// The arithmetic of turning levels and scales back into a weight.

#include "prefold/consteval/convert/recipe/StepBuilder.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::convert;

using Levels = Dequantization::Levels;

/// A byte for each field of `words`, joined with their last dimension.
Value StepBuilder::unpack(Value words, unsigned bits) {
  SmallVector<int64_t> shape(getShapeOf(words));
  unsigned width = getElementTypeOrSelf(words).getIntOrFloatBitWidth();
  shape.back() *= width / bits;
  words = buildBitcast(b, words, b.getIntegerType(width));
  return reshape(buildFields(b, words, bits, b.getI8Type()), shape);
}

/// The exact value of a stored level, in f32.
Value StepBuilder::decodeLevel(Value level, Levels levels) {
  if (levels == Levels::Fp4Pairs)
    level = b.bitcast(b.resize(level, 4, /*isSigned=*/false),
                      b.getType<Float4E2M1FNType>());
  else if (levels == Levels::Fields)
    level = b.with<SubIOp>(b.resize(level, 32, /*isSigned=*/false),
                           1 << (plan.dequantization->fieldBits - 1));
  return isa<FloatType>(level.getType()) ? convertScalar(level, f32)
                                         : b.emit<SIToFPOp>(f32, level);
}

/// One scale for each block, in f32.
Value StepBuilder::readScales(ArrayRef<int64_t> grid) {
  const Dequantization &how = *plan.dequantization;
  Value scales = reshape(read(how.scales), grid);
  if (getElementTypeOrSelf(scales).isInteger(8))
    scales = buildBitcast(b, scales, b.getI8Type());
  SmallVector<Operand, 2> inputs = {{scales, {i, j, k}}};
  if (!how.globalScale.empty())
    inputs.push_back({reshape(read(how.globalScale), {}), {}});
  return generic(inputs, grid, {i, j, k}, f32, [&](ValueRange x) {
    Value scale = x[0];
    // A byte stands for 2^(byte - 127), of which the lowest is a denormal.
    if (scale.getType().isInteger()) {
      Value bits = b.with<ShLIOp>(b.resize(scale, 32, /*isSigned=*/false), 23);
      scale = b.bitcast(b.with<MaxUIOp>(bits, 1 << 22), f32);
    }
    scale = convertScalar(convertScalar(scale, how.product), f32);
    return how.globalScale.empty() ? scale : b.emit<DivFOp>(scale, x[1]);
  })[0];
}

/// One zero point for each block, in f32. Packed ones run down the rows.
Value StepBuilder::readZeroPoints(ArrayRef<int64_t> grid) {
  const Dequantization &how = *plan.dequantization;
  Value points = read(how.zeroPoints);
  bool isPacked = getElementTypeOrSelf(points).isInteger(32);
  if (isPacked) {
    points = unpack(buildTranspose(b, points, {1, 0}), how.fieldBits);
    points = buildTranspose(b, slice(points, 1, 0, grid[1]), {1, 0});
  }
  return buildMap(b, reshape(points, grid), f32, [&](ValueRange x) {
    return decodeLevel(x[0], isPacked ? Levels::Fields : Levels::Plain);
  });
}

Value StepBuilder::dequantize(Value levels) {
  const Dequantization &how = *plan.dequantization;
  int64_t rows = plan.type.getShape().take_back(2).front();
  int64_t columns = plan.type.getShape().back();
  if (how.isTransposed)
    std::swap(rows, columns);
  int64_t matrices = plan.type.getNumElements() / (rows * columns);
  int64_t height = std::min(how.block[0], rows);
  int64_t width = std::min(how.block[1], columns);
  int64_t down = llvm::divideCeilSigned(rows, height);
  int64_t across = llvm::divideCeilSigned(columns, width);
  SmallVector<int64_t> padded = {matrices, down * height, across * width};
  SmallVector<int64_t> blocks = {matrices, down, height, across, width};
  SmallVector<int64_t> grid = {matrices, down, across};

  int64_t stored = ShapedType::getNumElements(getShapeOf(levels));
  levels = reshape(levels, {matrices, rows, stored / (matrices * rows)});
  if (how.levels != Levels::Plain)
    levels = unpack(levels, how.levels == Levels::Fields ? how.fieldBits : 4);
  levels = reshape(buildResize(b, levels, padded), blocks);

  SmallVector<AffineExpr, 3> all = {i, j, k, b.getAffineDimExpr(3),
                                    b.getAffineDimExpr(4)};
  SmallVector<AffineExpr, 3> block = {all[0], all[1], all[3]};
  Value scales = readScales(grid);
  // This way the scales vary along the rows of the result, and none is repeated
  // across a vector.
  if (how.isTransposed) {
    levels = buildTranspose(b, levels, {0, 3, 4, 1, 2});
    scales = buildTranspose(b, scales, {0, 2, 1});
    blocks.assign(getShapeOf(levels).begin(), getShapeOf(levels).end());
    std::swap(padded[1], padded[2]);
    std::swap(rows, columns);
  }
  SmallVector<Operand, 3> inputs = {{levels, all}, {scales, block}};
  if (!how.zeroPoints.empty())
    inputs.push_back({readZeroPoints(grid), block});
  Value weight =
      generic(inputs, blocks, all, plan.elementType, [&](ValueRange x) {
        Value value = decodeLevel(x[0], how.levels);
        if (!how.zeroPoints.empty())
          value = convertScalar(
              convertScalar(b.emit<SubFOp>(value, x[2]), how.product), f32);
        value = b.emit<MulFOp>(value, x[1]);
        return roundScalar(convertScalar(value, how.product), plan.elementType);
      })[0];
  weight = buildResize(b, reshape(weight, padded), {matrices, rows, columns});
  return reshape(weight, plan.type.getShape());
}
