// Small convolutional networks, for the rewrites that keep a layout from one
// layer to the next. Activations have their channels first, as exports do.

#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

/// The batch of `shape` may be dynamic, and is then that of `x`.
static Value makeEmpty(Program &p, Value x, ArrayRef<int64_t> shape) {
  SmallVector<Value> batch;
  if (ShapedType::isDynamic(shape[0]))
    batch.push_back(tensor::DimOp::create(p, x, 0));
  return tensor::EmptyOp::create(p, shape, p.getF32Type(), batch);
}

static Value makeInit(Program &p, Value x, ArrayRef<int64_t> shape) {
  Value empty = makeEmpty(p, x, shape);
  if (!p.oneIn(3))
    return linalg::FillOp::create(p, p.scalar(p.getF32Type()), empty)
        .getResult(0);
  Shape added = llvm::to_vector(llvm::seq<int64_t>(shape.size()));
  llvm::erase(added, 1);
  return linalg::BroadcastOp::create(p, p.constant(shape[1], p.getF32Type()),
                                     empty, added)
      ->getResult(0);
}

/// Applies `name` to `x` and `other`, whose dimensions are the `dims` of `x`.
static Value combine(Program &p, StringRef name, Value x, Value other,
                     ArrayRef<unsigned> dims) {
  Shape shape = getShape(x);
  AffineMap all = p.getMultiDimIdentityMap(shape.size());
  return linalg::GenericOp::create(
             p, x.getType(), {x, other}, makeEmpty(p, x, shape),
             {all, all.getSubMap(dims), all},
             SmallVector(shape.size(), utils::IteratorType::parallel),
             [&](OpBuilder &, Location, ValueRange scalars) {
               linalg::YieldOp::create(
                   p, p.make(name, scalars.take_front(2), p.getF32Type())
                          ->getResults());
             })
      .getResult(0);
}

namespace {
struct Window {
  Shape sizes, strides, dilations;
  /// The shape of the result, with the channels of the input.
  Shape output;
};
} // namespace

static Window pickWindow(Program &p, Value x) {
  Window window;
  window.output = getShape(x);
  bool isPlain3x3 = p.oneIn(2);
  for (int64_t &extent : MutableArrayRef(window.output).drop_front(2)) {
    int64_t size = std::min(extent, isPlain3x3 ? 3 : p.between(1, 4));
    int64_t stride = !isPlain3x3 && p.oneIn(3) ? 2 : 1;
    int64_t dilation = !isPlain3x3 && extent >= 2 * size && p.oneIn(3) ? 2 : 1;
    window.sizes.push_back(size);
    window.strides.push_back(stride);
    window.dilations.push_back(dilation);
    extent = (extent - (size - 1) * dilation - 1) / stride + 1;
  }
  return window;
}

template <typename Op>
static Value slide(Program &p, Value x, Value filter, Value init,
                   const Window &window) {
  return p.vary(Op::create(p, init.getType(), ValueRange{x, filter}, init,
                           p.getI64TensorAttr(window.strides),
                           p.getI64TensorAttr(window.dilations)));
}

/// Now and then the filter is no constant, which no rewrite may overlook.
static Value pickFilter(Program &p, Shape shape, const Window &window) {
  shape.append(window.sizes);
  return p.oneIn(12) ? p.argument(shape, p.getF32Type())
                     : p.constant(shape, p.getF32Type());
}

static Value addDense(Program &p, Value x) {
  Window window = pickWindow(p, x);
  int64_t channels = std::exchange(window.output[1], p.between(1, 4));
  Value filter = pickFilter(p, {window.output[1], channels}, window);
  return (window.sizes.size() == 1
              ? slide<linalg::Conv1DNcwFcwOp>
              : slide<linalg::Conv2DNchwFchwOp>)(p, x, filter,
                                                 makeInit(p, x, window.output),
                                                 window);
}

static Value addDepthwise(Program &p, Value x) {
  Window window = pickWindow(p, x);
  Value filter = pickFilter(p, {window.output[1]}, window);
  return (
      window.sizes.size() == 1
          ? slide<linalg::DepthwiseConv1DNcwCwOp>
          : slide<linalg::DepthwiseConv2DNchwChwOp>)(p, x, filter,
                                                     makeInit(p, x,
                                                              window.output),
                                                     window);
}

static Value addGrouped(Program &p, Value x) {
  Window window = pickWindow(p, x);
  int64_t channels = window.output[1];
  if (window.sizes.size() != 2 || channels % 2 != 0)
    return addDense(p, x);
  SmallVector<ReassociationIndices> groups = {{0}, {1, 2}, {3}, {4}};
  auto split = [&](Value whole) {
    Shape shape = getShape(whole);
    shape[1] /= 2;
    shape.insert(shape.begin() + 1, 2);
    return tensor::ExpandShapeOp::create(
        p, RankedTensorType::get(shape, p.getF32Type()), whole, groups);
  };
  int64_t filters = p.between(1, 3);
  window.output[1] = 2 * filters;
  Value filter = pickFilter(p, {2, filters, channels / 2}, window);
  Value image = split(x);
  return tensor::CollapseShapeOp::create(
      p,
      slide<linalg::Conv2DNgchwGfchwOp>(
          p, image, filter, split(makeInit(p, x, window.output)), window),
      groups);
}

static Value addPooling(Program &p, Value x) {
  Window window = pickWindow(p, x);
  Value shape = p.empty(window.sizes, p.getF32Type());
  return (window.sizes.size() == 1 ? slide<linalg::PoolingNcwMaxOp>
          : p.oneIn(2)
              ? slide<linalg::PoolingNchwMaxOp>
              : slide<linalg::PoolingNchwSumOp>)(p, x, shape,
                                                 makeInit(p, x, window.output),
                                                 window);
}

static Value addGlobalPooling(Program &p, Value x) {
  Shape shape = getShape(x);
  Shape dims = llvm::to_vector(llvm::seq<int64_t>(2, shape.size()));
  for (int64_t dim : dims)
    shape[dim] = p.oneIn(8) ? 2 : 1;
  return reduceKeepingRank(p, x, makeInit(p, x, shape), dims,
                           [&](Value sum, Value term) -> Value {
                             return arith::AddFOp::create(p, sum, term);
                           });
}

static Value addPadding(Program &p, Value x) {
  SmallVector<OpFoldResult> low, high;
  for (size_t dim : llvm::seq(getShape(x).size())) {
    bool isPadded = dim >= 2 || (dim == 1 && p.oneIn(8));
    low.push_back(p.getIndexAttr(isPadded ? p.between(0, 1) : 0));
    high.push_back(p.getIndexAttr(isPadded ? p.between(0, 2) : 0));
  }
  return tensor::PadOp::create(p, Type(), x, low, high,
                               p.scalar(p.getF32Type()));
}

/// A scale or a shift, mostly by channel, or a rectifier.
static Value addPointwise(Program &p, Value x) {
  Shape shape = getShape(x);
  unsigned dim = p.oneIn(6) ? shape.size() - 1 : 1;
  return combine(
      p, p.pick<StringRef>({"arith.mulf", "arith.addf", "arith.maximumf"}), x,
      p.constant(shape[dim], p.getF32Type()), dim);
}

/// The sum with an earlier activation, which may be read transposed.
static Value addResidual(Program &p, Value x) {
  Shape shape = getShape(x);
  SmallVector<unsigned> dims =
      llvm::to_vector(llvm::seq<unsigned>(shape.size()));
  if (shape[1] == shape.back() && p.oneIn(2))
    std::swap(dims[1], dims.back());
  for (Value earlier : p.pool)
    if (earlier.getType() == x.getType())
      return combine(p, "arith.addf", x, earlier, dims);
  return addPointwise(p, x);
}

static std::string pickFlags(Program &p, bool isDynamic) {
  std::string flags = p.oneIn(2) ? "fold-batchnorm " : "";
  if (p.oneIn(5))
    return flags + "optimize-for=" + p.pick({"avx2", "avx512", "neon"});
  if (p.oneIn(3)) {
    flags += p.oneIn(2) ? "winograd=2 " : "winograd=4 ";
    // Nothing here can run upstream's transforms on a dynamic batch.
    flags += !isDynamic && p.oneIn(4) ? "" : "expand-winograd ";
    flags += p.oneIn(2) ? "" : "pack-matmul=" + pickTiles(p) + " ";
  }
  return flags + "pack-conv=" + pickTiles(p);
}

Value differential::buildNetwork(Program &p, std::string &flags) {
  p.isTame = true;
  p.getModule()->setAttr(kToleranceAttr, p.getF64FloatAttr(1e-3));
  bool isDynamic = p.oneIn(5);
  flags = pickFlags(p, isDynamic);
  int64_t batch = p.between(1, 2);
  Shape shape = {batch, p.between(1, 4), p.between(2, 6)};
  if (!p.oneIn(5))
    shape.push_back(p.between(2, 6));
  Value x = p.argument(shape, p.getF32Type());
  if (isDynamic) {
    shape[0] = ShapedType::kDynamic;
    x = tensor::CastOp::create(p, RankedTensorType::get(shape, p.getF32Type()),
                               x);
  }
  for (int64_t layers = p.between(1, 3); layers > 0; --layers) {
    p.pool.push_back(x);
    x = p.pick({addDense, addDense, addDense, addGrouped, addDepthwise})(p, x);
    for (int64_t left = p.between(0, 3); left > 0; --left) {
      if (p.oneIn(16))
        p.results.push_back(x);
      p.pool.push_back(x);
      x = p.pick({addPointwise, addPointwise, addResidual, addPadding,
                  addPooling, addGlobalPooling})(p, x);
    }
  }
  // The ops that may follow expect static shapes.
  p.pool.clear();
  shape = getShape(x);
  shape[0] = batch;
  return p.createOrFold<tensor::CastOp>(
      RankedTensorType::get(shape, p.getF32Type()), x);
}
