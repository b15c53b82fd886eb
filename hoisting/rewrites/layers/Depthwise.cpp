#include "prefold/hoisting/rewrites/layers/Depthwise.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;
using Window = Convolution::Window;

/// The program grows with each tap.
static constexpr int64_t kMaxTaps = 64;

bool prefold::isNamedDepthwise(Operation *op) {
  return isa<linalg::DepthwiseConv1DNwcWcOp, linalg::DepthwiseConv2DNhwcHwcOp,
             linalg::DepthwiseConv3DNdhwcDhwcOp>(op);
}

/// How to collapse to a batch, the windows and the channels. A `channel` loop
/// within the group has the extent 1.
static SmallVector<size_t> getCounts(const Convolution &conv,
                                     std::optional<unsigned> channel) {
  SmallVector<size_t> counts(conv.windows.size() + 2, 1);
  counts.front() = conv.batch ? 1 : 0;
  counts.back() = channel ? 2 : 1;
  return counts;
}

/// Calls `compute` with the image and the result's extents, both collapsed, and
/// gives its sums the init and the layout of `conv`.
static Value buildChannelsLast(
    RewriteContext &context, const Convolution &conv,
    function_ref<Value(Emitter &, Value, const Sizes &)> compute) {
  Emitter b(conv.op->getLoc(), conv.op);
  Sizes sizes = conv.getResultSizes(b);
  Sizes collapsed = sizes;
  if (conv.output)
    collapsed.pop_back();
  if (!conv.batch)
    collapsed.insert(collapsed.begin(), b.getIndexAttr(1));
  Value image = buildCollapse(b, conv.buildImage(context, b),
                              getCounts(conv, conv.input));
  Value sums = compute(b, image, collapsed);
  inheritAttributes(conv.op, sums.getDefiningOp());
  sums = buildExpand(b, sums, getCounts(conv, conv.output), sizes);
  return conv.restoreResult(context, b, conv.addInit(context, b, sums));
}

static Value buildFilter(RewriteContext &context, Emitter &b,
                         const Convolution &conv) {
  auto order = llvm::map_to_vector(conv.windows, [&](const Window &window) {
    return conv.getFilterDim(window.tap);
  });
  for (std::optional<unsigned> loop : {conv.group, conv.input, conv.output})
    if (loop)
      order.push_back(conv.getFilterDim(*loop));
  SmallVector<size_t> counts(conv.windows.size(), 1);
  counts.push_back(order.size() - conv.windows.size());
  Value filter =
      buildCollapse(b, buildTranspose(b, conv.filter.value, order), counts);
  if (filter != conv.filter.value)
    requestPacked(context, conv.filter.value, filter);
  return filter;
}

Value prefold::buildNamedDepthwise(RewriteContext &context,
                                   const Convolution &conv) {
  auto compute = [&](Emitter &b, Value image, const Sizes &sizes) {
    Value filter = buildFilter(context, b, conv);
    Value zeros = buildZeroFill(
        b, b.getLoc(),
        buildEmpty(b, sizes, getElementTypeOrSelf(conv.op->getResult(0))));
    auto getSteps = [&](int64_t Window::*step) {
      return b.getI64TensorAttr(llvm::map_to_vector(
          conv.windows, [&](const Window &window) { return window.*step; }));
    };
    auto create = [&](auto kind) -> Value {
      return decltype(kind)::create(
                 b, zeros.getType(), ValueRange{image, filter}, zeros,
                 getSteps(&Window::stride), getSteps(&Window::dilation))
          ->getResult(0);
    };
    return conv.windows.size() == 1 ? create(linalg::DepthwiseConv1DNwcWcOp())
           : conv.windows.size() == 2
               ? create(linalg::DepthwiseConv2DNhwcHwcOp())
               : create(linalg::DepthwiseConv3DNdhwcDhwcOp());
  };
  return buildChannelsLast(context, conv, compute);
}

static SmallVector<int64_t> getTapExtents(const Convolution &conv) {
  return llvm::map_to_vector(conv.windows, [&](const Window &window) {
    return conv.extents[window.tap];
  });
}

bool prefold::hasFewTaps(const Convolution &conv) {
  return computeProduct(getTapExtents(conv)) <= kMaxTaps;
}

/// The elements of the collapsed `image` that meet `tap`, in the result's
/// `sizes`.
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

/// The body of `conv` for one pair of factors, with the casts that its types
/// need.
static Value multiplyAdd(Emitter &b, const Convolution &conv, Value element,
                         Value weight, Value sum) {
  Block &body = conv.op->getRegion(0).front();
  IRMapping mapping;
  mapping.map(body.getArguments(), ArrayRef<Value>{element, weight, sum});
  for (Operation &op : body.without_terminator())
    b.clone(op, mapping);
  return mapping.lookup(body.back().getOperand(0));
}

Value prefold::buildSumOfTaps(RewriteContext &context,
                              const Convolution &conv) {
  SmallVector<int64_t> extents = getTapExtents(conv);
  auto taps = llvm::map_to_vector(
      llvm::seq(computeProduct(extents)), [&](int64_t index) {
        return delinearize(index, computeStrides(extents));
      });
  Type type = getElementTypeOrSelf(conv.op->getResult(0));
  auto compute = [&](Emitter &b, Value image, const Sizes &sizes) {
    Value filter = buildFilter(context, b, conv);
    auto slices = llvm::map_to_vector(taps, [&](ArrayRef<int64_t> tap) {
      return readWhole(sliceImage(b, conv, image, sizes, tap));
    });
    // The body reads the filter itself. Slices of it would each be stored, and
    // IREE binds at most 32 buffers to a kernel.
    auto body = [&](OpBuilder &builder, ValueRange elements) {
      Emitter inner(b.getLoc(), builder);
      Value channel = linalg::IndexOp::create(inner, sizes.size() - 1);
      Value sum = arith::ConstantOp::create(inner, inner.getZeroAttr(type));
      for (auto [tap, element] : llvm::zip_equal(taps, elements)) {
        auto indices = llvm::map_to_vector(tap, [&](int64_t at) -> Value {
          return arith::ConstantOp::create(inner, inner.getIndexAttr(at));
        });
        indices.push_back(channel);
        sum =
            multiplyAdd(inner, conv, element,
                        tensor::ExtractOp::create(inner, filter, indices), sum);
      }
      return SmallVector<Value>{sum};
    };
    return buildPointwiseInto(b, b.getLoc(), buildEmpty(b, sizes, type), slices,
                              body)
        .front();
  };
  return buildChannelsLast(context, conv, compute);
}
