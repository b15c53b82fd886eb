// Two packed products with a softmax between them, which can stay in tiles, and
// near misses of that.

#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::differential;

namespace {
struct Attention {
  /// Its values are positive, so that no sum cancels or is zero.
  Value makeInput(ArrayRef<int64_t> shape) {
    auto type = RankedTensorType::get(shape, p.getF32Type());
    SmallVector<float> data(type.getNumElements());
    for (float &element : data)
      element = static_cast<float>(p.between(1, 16)) / 8;
    return p.argument(DenseElementsAttr::get(type, ArrayRef(data)));
  }

  Value multiply(Value lhs, Value rhs) {
    Shape shape = getShape(lhs);
    shape[2] = getShape(rhs)[2];
    Value zero = ConstantOp::create(p, p.getF32FloatAttr(0));
    return linalg::BatchMatmulOp::create(p, {lhs, rhs}, p.fill(shape, zero))
        ->getResult(0);
  }

  Value spread(Value part, ArrayRef<int64_t> shape, ArrayRef<int64_t> dims) {
    return p.vary(linalg::BroadcastOp::create(
        p, part, p.empty(shape, p.getF32Type()), dims));
  }

  /// A bias or a scale that repeats along some dimensions.
  Value applyMask(Value x) {
    Shape shape = getShape(x), repeated = p.pickDims(shape.size()), own;
    for (auto [dim, extent] : llvm::enumerate(shape))
      if (!llvm::is_contained(repeated, dim))
        own.push_back(extent);
    Value mask = spread(makeInput(own), shape, repeated);
    Value empty = p.empty(shape, p.getF32Type());
    return p.vary(
        p.oneIn(2) ? linalg::AddOp::create(p, {x, mask}, empty).getOperation()
                   : linalg::MulOp::create(p, {mask, x}, empty));
  }

  /// Divides by a sum or a maximum, mostly over the keys.
  Value normalize(Value x) {
    Shape shape = getShape(x), kept = shape;
    auto rank = static_cast<int64_t>(shape.size());
    auto pickDim = [&] {
      return p.oneIn(8) ? p.between(0, rank - 1) : rank - 1;
    };
    int64_t dim = pickDim(), back = pickDim();
    kept.erase(kept.begin() + dim);
    Value init =
        p.oneIn(8) ? makeInput(kept)
                   : p.fill(kept, ConstantOp::create(p, p.getF32FloatAttr(1)));
    auto combiner = p.pick<StringRef>(
        {"arith.addf", "arith.addf", "arith.maximumf", "arith.maxnumf"});
    Value total = p.vary(linalg::ReduceOp::create(
        p, x, init, dim, [&](OpBuilder &b, Location loc, ValueRange pair) {
          linalg::YieldOp::create(
              b, loc,
              b.create(loc, b.getStringAttr(combiner), pair, p.getF32Type())
                  ->getResults());
        }));
    // Square scores can take the totals of their rows along their columns.
    if (back != rank - 2 || dim != rank - 1 || shape[back] != shape[dim])
      back = dim;
    return p.vary(linalg::DivOp::create(p, {x, spread(total, shape, back)},
                                        p.empty(shape, p.getF32Type())));
  }

  Program &p;
};
} // namespace

Value differential::buildAttention(Program &p, std::string &flags) {
  Attention attention{p};
  int64_t heads = p.pick({1, 2, 4}), rows = p.pick({8, 13, 16}),
          keys = p.oneIn(2) ? rows : p.pick({8, 11, 16}), width = 8;
  Value x = attention.multiply(attention.makeInput({heads, rows, width}),
                               attention.makeInput({heads, width, keys}));
  SmallVector<ReassociationIndices> groups = {{0, 1}, {2}, {3}};
  int64_t batch = p.between(0, std::min<int64_t>(heads, 2));
  if (batch != 0)
    x = tensor::ExpandShapeOp::create(
        p,
        RankedTensorType::get({batch, heads / batch, rows, keys},
                              p.getF32Type()),
        x, groups);
  for (int64_t steps = p.between(1, 3); steps > 0; --steps) {
    x = steps == 1 || p.oneIn(2) ? attention.normalize(x)
                                 : attention.applyMask(x);
    if (p.oneIn(16))
      p.results.push_back(x);
  }
  if (batch != 0)
    x = tensor::CollapseShapeOp::create(p, x, groups);
  flags =
      p.pick({"optimize-for=avx2", "optimize-for=avx2", "optimize-for=avx512"});
  p.getModule()->setAttr(kToleranceAttr, p.getF64FloatAttr(1e-5));
  return attention.multiply(x, attention.makeInput({heads, keys, width}));
}
