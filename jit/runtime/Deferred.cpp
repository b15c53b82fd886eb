#include "prefold/jit/runtime/Deferred.h"

#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// Bounds both the depth of nesting and the work that is repeated.
static constexpr unsigned kMaxPasses = 8;

Tensor DeferredSource::toTensor(std::shared_ptr<DeferredSource> source) {
  Tensor tensor = Tensor::dense(nullptr, source->elementType, source->shape);
  tensor.views[0].deferred = std::move(source);
  return tensor;
}

/// Cuts a range of a row-major array into the fewest boxes, in order.
static SmallVector<Tile> splitIntoBoxes(ArrayRef<int64_t> shape, int64_t first,
                                        int64_t count) {
  SmallVector<int64_t> strides = computeSuffixProduct(shape);
  SmallVector<Tile> boxes;
  while (count != 0) {
    Tile box{Shape(delinearize(first, strides)), Shape(shape)};
    size_t dim = 0;
    for (; first % strides[dim] != 0 || strides[dim] > count; ++dim)
      box.extents[dim] = 1;
    box.extents[dim] =
        std::min(count / strides[dim], shape[dim] - box.origin[dim]);
    first += box.getCount();
    count -= box.getCount();
    boxes.push_back(std::move(box));
  }
  return boxes;
}

Expected<View> DeferredSource::load(Runtime &runtime,
                                    const View &window) const {
  View::Span span = window.getSpan();
  Expected<View> range = loadRange(runtime, span.first, span.count);
  if (range) {
    range->offset += window.offset - span.first;
    range->axes = window.axes;
  }
  return range;
}

Expected<View> DeferredSource::loadRange(Runtime &runtime, int64_t first,
                                         int64_t count) const {
  SmallVector<Tile> boxes = splitIntoBoxes(shape, first, count);
  if (std::optional<Tensor> found =
          boxes.size() == 1 ? find(boxes[0]) : std::nullopt)
    return found->views[0];
  Expected<BufferRef> buffer =
      runtime.allocator.allocateScratch(count * getElementStride(elementType));
  if (!buffer)
    return buffer.takeError();
  int64_t done = 0;
  for (const Tile &box : boxes) {
    Tensor to = Tensor::dense(*buffer, elementType, box.extents);
    to.views[0].offset = std::exchange(done, done + box.getCount());
    if (Error error = produce(runtime, box, to))
      return error;
  }
  return View::dense(std::move(*buffer), getElementStride(elementType), count);
}

Tensor jit::getBox(const Tensor &tensor, const Tile &box) {
  SmallVector<Subscript> subscripts;
  for (auto [dim, origin] : llvm::enumerate(box.origin)) {
    subscripts.push_back(Subscript::ofLoop(dim));
    subscripts.back().offset = origin;
  }
  return *tensor.reindex(subscripts, box.extents);
}

Expected<Tensor> jit::fetch(Runtime &runtime, const Tensor &tensor,
                            const Tile &box) {
  Tensor part = getBox(tensor, box);
  const View &view = part.views[0];
  if (part.pending.empty() && view.isContiguous() &&
      (view.buffer || view.deferred)) {
    if (Error error = runtime.makeResident(part))
      return error;
    return part;
  }
  Expected<Tensor> copy = runtime.allocateScratch(part.elementType, part.shape);
  if (Error error = copy ? runtime.write(std::move(part), copy->views[0])
                         : Error::success())
    return error;
  return copy;
}

Tensor jit::dropRepeats(const Tensor &tensor) {
  Tile box{Shape(tensor.shape.size(), 0), tensor.shape};
  for (auto [dim, extent] : llvm::enumerate(box.extents))
    extent = tensor.repeatsAlong(dim) ? 1 : extent;
  return getBox(tensor, box);
}

static unsigned countPasses(const Tensor &tensor) {
  unsigned passes = 0;
  for (const View &view : tensor.views)
    passes += view.deferred ? view.deferred->passes : 0;
  return passes;
}

bool jit::isTooDeep(const Tensor &tensor) {
  return countPasses(tensor) >= kMaxPasses;
}

Error DeferredSource::adopt(Runtime &runtime, Tensor &operand) {
  if (!operand.hasPlainStrides())
    if (Error error = runtime.makeContiguous(operand))
      return error;
  if (operand.isSplat() || isTooDeep(operand))
    if (Error error = runtime.settle(operand))
      return error;
  noteReading(runtime, operand);
  return Error::success();
}

void DeferredSource::noteReading(const Runtime &runtime,
                                 const Tensor &operand) {
  passes = std::max(passes, countPasses(operand) + 1);
  mayTrap |= operand.mayTrap();
  isCrosswise |=
      !Windows::cut(operand, *operand.findCommonAxes(), runtime.limits)
           .areSmall;
}

namespace {

/// Any tensor, with the common axes of its views as its shape.
class Flattened : public DeferredSource {
public:
  explicit Flattened(const Tensor &given)
      : DeferredSource(*given.findCommonAxes(), given.elementType),
        tensor(given) {
    tensor.shape = shape;
    holdsNibbles = tensor.pending.empty() && tensor.views[0].deferred &&
                   tensor.views[0].deferred->holdsNibbles;
  }
  Error prepare(Runtime &runtime) { return adopt(runtime, tensor); }

private:
  Error produce(Runtime &runtime, const Tile &box,
                const Tensor &to) const override {
    return runtime.write(getBox(tensor, box), to.views[0]);
  }

  Tensor tensor;
};

class Copied : public DeferredSource {
public:
  Copied(BufferRef blob, Type elementType, int64_t count)
      : DeferredSource({count}, elementType), blob(std::move(blob)) {}

private:
  Error produce(Runtime &runtime, const Tile &box,
                const Tensor &to) const override {
    ArrayRef<char> bytes(blob->data + box.origin[0] * to.getElementBytes(),
                         to.getBytes());
    runtime.residency.admit(blob, bytes, /*readsAll=*/true);
    char *out = to.getData().data();
    unsigned bits = getElementBits(elementType);
    // Any byte but zero is true in a file, while kernels take only the low bit.
    if (bits == 1)
      llvm::transform(bytes, out, [](char byte) { return byte != 0; });
    else if (bits < 8)
      llvm::transform(bytes, out,
                      [&](char byte) { return byte & ((1 << bits) - 1); });
    else
      llvm::copy(bytes, out);
    return Error::success();
  }

  BufferRef blob;
};

} // namespace

Error Runtime::makeContiguous(Tensor &tensor) {
  if (tensor.isDense() || tensor.getCount() <= 1 || !isLarge(tensor.getBytes()))
    return makeDense(tensor);
  if (std::optional<Tensor> bytes = tensor.getUnextended()) {
    Error error = makeContiguous(*bytes);
    tensor.views = bytes->views;
    return error;
  }
  if (tensor.pending.empty() && tensor.views[0].deferred &&
      tensor.views[0].isContiguous())
    return Error::success();
  auto source = std::make_shared<Flattened>(tensor);
  if (Error error = source->prepare(*this))
    return error;
  tensor.views = DeferredSource::toTensor(std::move(source)).views;
  tensor.pending.clear();
  return Error::success();
}

Error Runtime::runChecks(Tensor &tensor) {
  if (!tensor.mayTrap())
    return Error::success();
  if (!isLarge(tensor.getBytes()) || tensor.isSplat())
    return settle(tensor);
  Tensor distinct = tensor;
  distinct.shape = *tensor.findCommonAxes();
  return stream(dropRepeats(distinct),
                [](uint64_t, ArrayRef<char>) { return Error::success(); });
}

Tensor jit::deferCopy(BufferRef blob, Type elementType,
                      ArrayRef<int64_t> shape) {
  Tensor tensor = DeferredSource::toTensor(std::make_shared<Copied>(
      std::move(blob), elementType, getElementCount(shape)));
  tensor.shape = Shape(shape);
  return tensor;
}
