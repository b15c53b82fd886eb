// The linear layers of a transformer: products that share their input,
// low-rank adapters, a norm's gain before them, and tied or quantized weights.

#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

static Value makeZeros(Program &p, ArrayRef<int64_t> shape, Type type) {
  return p.fill(shape, arith::ConstantOp::create(p, p.getZeroAttr(type)));
}

/// A constant that varies along the columns, or now and then along the rows.
static Value makeLine(Program &p, ArrayRef<int64_t> shape) {
  int64_t dim = p.oneIn(8) ? 0 : 1;
  return linalg::BroadcastOp::create(p, p.constant(shape[dim], p.getF32Type()),
                                     p.empty(shape, p.getF32Type()),
                                     Shape{1 - dim})
      ->getResult(0);
}

static Value project(Program &p, Value x, int64_t columns) {
  Type type = p.getF32Type();
  Shape input = getShape(x);
  Shape output = {input[0], columns};
  Value weight;
  if (p.oneIn(12))
    weight = p.argument({input[1], columns}, type);
  else if (p.oneIn(2))
    weight = p.constant({input[1], columns}, type);
  else
    weight = linalg::TransposeOp::create(
                 p, p.constant({columns, input[1]}, type),
                 p.empty({input[1], columns}, type), Shape{1, 0})
                 ->getResult(0);
  // It may start from the result of an earlier product.
  for (Value earlier : p.results)
    if (getShape(earlier) == output && p.oneIn(2))
      return p.vary(linalg::MatmulOp::create(p, {x, weight}, earlier));
  Value init = p.oneIn(12)  ? p.argument(output, type)
               : p.oneIn(4) ? makeLine(p, output)
                            : makeZeros(p, output, type);
  return p.vary(linalg::MatmulOp::create(p, {x, weight}, init));
}

static Value apply(Program &p, StringRef name, Value lhs, Value rhs) {
  return p.make(name, {lhs, rhs}, lhs.getType())->getResult(0);
}

/// By an f64 that the body narrows, which now and then is no constant.
static Value scaleInBody(Program &p, Value x) {
  Value scale =
      p.oneIn(6) ? tensor::ExtractOp::create(p, p.argument({}, p.getF64Type()),
                                             ValueRange())
                 : p.scalar(p.getF64Type());
  return linalg::MapOp::create(
             p, x, p.empty(getShape(x), p.getF32Type()),
             [&](OpBuilder &, Location, ValueRange scalars) {
               Value narrow = arith::TruncFOp::create(p, p.getF32Type(), scale);
               linalg::YieldOp::create(
                   p, apply(p, "arith.mulf", scalars[0], narrow));
             })
      ->getResult(0);
}

/// Adds a low-rank branch to `base`. Some are near misses: they read another
/// input, are not linear, or are wanted for themselves.
static Value addAdapter(Program &p, Value x, Value base) {
  Shape shape = getShape(base);
  if (p.oneIn(8))
    x = p.argument(getShape(x), p.getF32Type());
  Value branch = project(p, x, p.between(1, 2));
  if (p.oneIn(8))
    branch = apply(p, "arith.maximumf", branch, makeLine(p, getShape(branch)));
  branch = project(p, branch, shape[1]);
  if (p.oneIn(2))
    branch = apply(p, "arith.mulf", branch,
                   p.oneIn(2) ? makeLine(p, shape)
                              : p.fill(shape, p.scalar(p.getF32Type())));
  else if (p.oneIn(2))
    branch = scaleInBody(p, branch);
  if (p.oneIn(10))
    p.results.push_back(p.oneIn(2) ? branch : base);
  if (p.oneIn(3))
    base = apply(p, "arith.addf", base, makeLine(p, shape));
  if (p.oneIn(2))
    std::swap(base, branch);
  return apply(p, p.oneIn(6) ? "arith.subf" : "arith.addf", base, branch);
}

/// The adapter and its weights stand in a branch, and its base before that.
static Value addAdapterInBranch(Program &p, Value x, Value base) {
  Value condition =
      tensor::ExtractOp::create(p, p.argument({}, p.getI1Type()), ValueRange());
  llvm::SaveAndRestore outside(p.results);
  return scf::IfOp::create(
             p, condition,
             [&](OpBuilder &, Location) {
               scf::YieldOp::create(p, addAdapter(p, x, base));
               p.results = outside.get();
             },
             [&](OpBuilder &, Location) {
               scf::YieldOp::create(p, makeLine(p, getShape(base)));
             })
      .getResult(0);
}

static Value buildSiblings(Program &p) {
  Shape shape = {p.between(1, 5), p.between(1, 6)};
  Value x = p.argument(shape, p.getF32Type());
  for (StringRef name : {"arith.mulf", "arith.addf"})
    if (p.oneIn(3))
      x = apply(p, name, x, makeLine(p, shape));
  if (p.oneIn(10))
    p.results.push_back(x);
  for (int64_t left = p.between(1, 3); left > 0; --left) {
    Value y = project(p, x, p.between(1, 6));
    p.results.push_back(p.oneIn(8)   ? addAdapterInBranch(p, x, y)
                        : p.oneIn(2) ? addAdapter(p, x, y)
                                     : y);
  }
  return p.results.pop_back_val();
}

static Value buildVectorProduct(Program &p) {
  Type type = p.getF32Type();
  int64_t sums = p.pickExtent();
  int64_t results = p.pickExtent();
  Value vector = p.argument(sums, type);
  Value init = p.operand(results, type);
  return p.vary(
      p.oneIn(2) ? linalg::VecmatOp::create(
                       p, {vector, p.constant({sums, results}, type)}, init)
                       .getOperation()
                 : linalg::MatvecOp::create(
                       p, {p.constant({results, sums}, type), vector}, init));
}

static Value buildQuantizedProduct(Program &p) {
  p.isTame = false;
  Shape extents = {p.between(1, 5), p.between(1, 5), p.between(1, 5)};
  auto pickZeroPoint = [&]() -> Value {
    if (p.oneIn(8))
      return p.operand({}, p.getI32Type());
    if (p.oneIn(8))
      return tensor::ExtractOp::create(p, p.argument({}, p.getI32Type()),
                                       ValueRange());
    return arith::ConstantOp::create(
        p, p.getI32IntegerAttr(p.oneIn(3) ? 0 : p.between(-128, 127)));
  };
  return linalg::QuantizedMatmulOp::create(
             p,
             {p.argument({extents[0], extents[2]}, p.getI8Type()),
              p.constant({extents[2], extents[1]}, p.getI8Type()),
              pickZeroPoint(), pickZeroPoint()},
             p.operand({extents[0], extents[1]}, p.getI32Type()))
      .getResult(0);
}

/// Looks up rows of a table, and multiplies them by that table's transpose.
static Value buildTiedEmbedding(Program &p) {
  Type type = p.getF32Type();
  Shape shape = {p.between(1, 9), p.between(1, 5)};
  Value table = p.constant(shape, type);
  int64_t count = p.between(1, 4);
  SmallVector<int64_t> tokens(count);
  for (int64_t &token : tokens)
    token = p.between(0, shape[0] - 1);
  Value rows = p.empty({count, shape[1]}, type);
  AffineMap all = p.getMultiDimIdentityMap(2);
  rows = linalg::GenericOp::create(
             p, rows.getType(), p.argument(p.getIndexTensorAttr(tokens)), rows,
             {all.getSubMap(0), all},
             SmallVector(2, utils::IteratorType::parallel),
             [&](OpBuilder &, Location, ValueRange scalars) {
               Value element = tensor::ExtractOp::create(
                   p, table, {scalars[0], linalg::IndexOp::create(p, 1)});
               linalg::YieldOp::create(p, element);
             })
             .getResult(0);
  Value head = linalg::TransposeOp::create(
                   p, table, p.empty({shape[1], shape[0]}, type), Shape{1, 0})
                   ->getResult(0);
  return linalg::MatmulOp::create(p, {rows, head},
                                  makeZeros(p, {count, shape[0]}, type))
      .getResult(0);
}

Value differential::buildProjections(Program &p, std::string &flags) {
  p.isTame = true;
  p.getModule()->setAttr(kToleranceAttr, p.getF64FloatAttr(1e-4));
  flags = p.oneIn(4) ? std::string("optimize-for=") +
                           p.pick({"avx2", "avx512", "neon"})
                     : "pack-matmul=" + pickTiles(p);
  if (p.oneIn(3))
    return p.pick(
        {buildVectorProduct, buildQuantizedProduct, buildTiedEmbedding})(p);
  if (p.oneIn(2))
    flags.clear();
  flags += p.pick({" merge-matmuls", " merge-matmuls", " fold-batchnorm",
                   " merge-matmuls fold-batchnorm"});
  return buildSiblings(p);
}
