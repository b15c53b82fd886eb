#include "prefold/hoisting/rewrites/layers/Depthwise.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;
using Window = Layer::Window;

bool prefold::hasChannelsLast(const Convolution &conv) {
  Layer::Loops loops = conv.getResultLoops();
  return conv.n.empty() && conv.inputs.empty() && !conv.images.empty() &&
         isIdentityPermutation(getAllDims(conv.lhs, loops)) &&
         isIdentityPermutation(getAllDims(conv.init, loops)) &&
         isIdentityPermutation(
             getAllDims(conv.rhs, joinLoops(conv.getTaps(), conv.batch)));
}

/// To a batch, the windows and the channels, from an image or a result of
/// `shape` with its channels last.
static Layout getPlainLayout(const Convolution &conv, ArrayRef<int64_t> shape) {
  SmallVector<Layout::Dims> groups(conv.images.empty() ? 1 : 0);
  for (int64_t dim : llvm::seq<int64_t>(conv.positions.size() + 1))
    groups.push_back({dim});
  return Layout::join(shape, groups);
}

static Value buildNamed(Emitter &b, const Convolution &conv, Value image,
                        Value filter, Value zeros) {
  auto getSteps = [&](int64_t Window::*step) {
    return b.getI64TensorAttr(
        llvm::map_to_vector(conv.windows, std::mem_fn(step)));
  };
  auto create = [&](auto kind) {
    return b.emit<decltype(kind)>(zeros.getType(), ValueRange{image, filter},
                                  zeros, getSteps(&Window::stride),
                                  getSteps(&Window::dilation));
  };
  return conv.windows.size() == 1 ? create(linalg::DepthwiseConv1DNwcWcOp())
         : conv.windows.size() == 2
             ? create(linalg::DepthwiseConv2DNhwcHwcOp())
             : create(linalg::DepthwiseConv3DNdhwcDhwcOp());
}

/// The elements of `image` that meet `tap`, in the result's `sizes`.
static Value sliceImage(Emitter &b, const Convolution &conv, Value image,
                        const Sizes &sizes, ArrayRef<int64_t> tap) {
  Sizes offsets(sizes.size(), b.getIndexAttr(0));
  Sizes strides(sizes.size(), b.getIndexAttr(1));
  for (auto [index, window] : llvm::enumerate(conv.windows)) {
    offsets[index + 1] = b.getIndexAttr(tap[index] * window.dilation);
    strides[index + 1] = b.getIndexAttr(window.stride);
  }
  return tensor::ExtractSliceOp::create(b, image, offsets, sizes, strides);
}

static Value buildSumOfTaps(Emitter &b, Block &multiplyAdd,
                            const Convolution &conv, Value image, Value filter,
                            const Sizes &sizes) {
  ArrayRef<int64_t> extents = getShapeOf(filter).drop_back();
  auto taps = llvm::map_to_vector(
      llvm::seq(computeProduct(extents)), [&](int64_t index) {
        return delinearize(index, computeStrides(extents));
      });
  auto slices = llvm::map_to_vector(taps, [&](ArrayRef<int64_t> tap) {
    return readWhole(sliceImage(b, conv, image, sizes, tap));
  });
  Type type = getElementTypeOrSelf(conv.init.value);
  // The body reads the filter itself. Slices of it would each be stored, and
  // each take a buffer of the kernel.
  return buildPointwise(
      b, buildEmpty(b, sizes, type), slices, [&](ValueRange elements) {
        Value channel = linalg::IndexOp::create(b, sizes.size() - 1);
        Value sum = b.zero(type);
        for (auto [tap, element] : llvm::zip(taps, elements)) {
          auto indices =
              llvm::map_to_vector(tap, [&](int64_t at) { return b.index(at); });
          indices.push_back(channel);
          // The op's own body has the casts that its types need.
          sum = cloneBlock(
              b, multiplyAdd,
              {element, b.emit<tensor::ExtractOp>(filter, indices), sum});
        }
        return sum;
      });
}

Value prefold::buildDepthwise(Operation *op, const Convolution &conv,
                              Form::Kind kind) {
  Emitter b(op);
  Sizes resultSizes = conv.getResultSizes(b);
  Sizes sizes(conv.images.empty() ? 1 : 0, b.getIndexAttr(1));
  llvm::append_range(
      sizes, ArrayRef(resultSizes).take_front(conv.positions.size() + 1));
  Value image = conv.buildImage(b);
  image = getPlainLayout(conv, getShapeOf(image)).build(b, image, {});

  auto groups =
      llvm::map_to_vector(joinLoops(conv.getTaps(), conv.batch),
                          [](unsigned loop) { return Layer::Loops{loop}; });
  Value filter = buildMatrix(b, conv, conv.rhs, groups);
  if (filter != conv.rhs.value)
    requestStored(conv.rhsOrigin, filter);

  Value sums =
      kind == Form::SumOfTaps
          ? buildSumOfTaps(b, op->getRegion(0).front(), conv, image, filter,
                           sizes)
          : buildNamed(
                b, conv, image, filter,
                buildZeros(b, sizes, getElementTypeOrSelf(conv.init.value)));
  inheritAttributes(op, sums.getDefiningOp());
  Layout toPlain = getPlainLayout(conv, conv.getResultShape());
  return conv.finish(b, toPlain.inverse().build(
                            b, sums, {/*prefersPack=*/false, resultSizes}));
}
