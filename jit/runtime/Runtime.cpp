#include "prefold/jit/runtime/Runtime.h"

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Elementwise.h"

#include "llvm/ADT/DynamicAPInt.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// Longer chains would no longer fit the cache, tile by tile.
static constexpr size_t kMaxPendingOps = 32;
/// How often the work on a huge tensor may be done, as for each field of a
/// word.
static constexpr uint64_t kMaxRepeats = 16;
/// What a view reads beyond its twin faults in by itself.
static constexpr int64_t kMaxInterleavedBytes = 64 << 10;
/// The bytes that one task writes.
static constexpr int64_t kMinShare = 128 << 10;
static constexpr int64_t kMaxShare = 4 << 20;

Expected<Tensor> Runtime::allocate(Type elementType, ArrayRef<int64_t> shape) {
  Expected<BufferRef> buffer =
      allocator.allocate(llvm::SaturatingMultiply<uint64_t>(
          getElementCount(shape), getElementStride(elementType)));
  if (!buffer)
    return buffer.takeError();
  return Tensor::dense(std::move(*buffer), elementType, shape);
}

Expected<Tensor> Runtime::allocateScratch(Type elementType,
                                          ArrayRef<int64_t> shape) {
  Expected<BufferRef> buffer = allocator.allocateScratch(
      getElementCount(shape) * getElementStride(elementType));
  if (!buffer)
    return buffer.takeError();
  return Tensor::dense(std::move(*buffer), elementType, shape);
}

Expected<Tensor> Runtime::makeZeros(Type elementType, ArrayRef<int64_t> shape) {
  Expected<Tensor> zeros = allocate(elementType, shape);
  if (zeros)
    llvm::fill(zeros->getData(), 0);
  return zeros;
}

static Error copyToFreshBuffer(Runtime &runtime, Tensor &tensor) {
  Expected<Tensor> copy = runtime.allocate(tensor.elementType, tensor.shape);
  if (!copy)
    return copy.takeError();
  if (Error error = runtime.write(std::move(tensor), copy->views[0]))
    return error;
  tensor = std::move(*copy);
  return Error::success();
}

Error Runtime::makeDense(Tensor &tensor) {
  return tensor.isDense() ? Error::success() : copyToFreshBuffer(*this, tensor);
}

Error Runtime::makeWritable(Tensor &tensor) {
  return tensor.isWritable() ? Error::success()
                             : copyToFreshBuffer(*this, tensor);
}

Error Runtime::settle(Tensor &tensor) {
  if (tensor.pending.empty() && tensor.views[0].buffer)
    return Error::success();
  if (!tensor.isSplat())
    return makeDense(tensor);
  Tensor element = tensor.getFirst();
  if (Error error = makeDense(element))
    return error;
  tensor = Tensor::splat(element, tensor.shape);
  return Error::success();
}

static bool isInBounds(const Subscript &subscript, int64_t extent,
                       ArrayRef<int64_t> loops) {
  llvm::DynamicAPInt low(subscript.offset);
  llvm::DynamicAPInt high(subscript.offset);
  for (auto [loop, scale] : subscript.terms)
    (scale < 0 ? low : high) += llvm::DynamicAPInt(scale) * (loops[loop] - 1);
  return low >= 0 && high < llvm::DynamicAPInt(extent) * subscript.divisor;
}

Expected<Tensor> Runtime::reindex(Tensor tensor, ArrayRef<Subscript> subscripts,
                                  ArrayRef<int64_t> loops,
                                  bool othersReadTheRest) {
  uint64_t count = getElementCount(loops);
  // Repeating pending work would waste time, and skipping some could hide a
  // trap.
  auto own = static_cast<uint64_t>(tensor.getCount());
  bool mayRepeat = isHuge(tensor.getBytes()) && count / kMaxRepeats <= own &&
                   !tensor.isSplat();
  if (count > own && tensor.isPending() && !mayRepeat)
    if (Error error = settle(tensor))
      return error;
  Shape moving(loops.size(), 1);
  for (const Subscript &subscript : subscripts)
    for (auto [loop, scale] : subscript.terms)
      moving[loop] = loops[loop];
  bool skips = std::min(count, getElementCount(moving)) < own;
  if (Error error =
          skips && !othersReadTheRest ? runChecks(tensor) : Error::success())
    return error;
  if (count == 0)
    return allocate(tensor.elementType, loops);
  for (auto [subscript, extent] : llvm::zip_equal(subscripts, tensor.shape))
    if (!isInBounds(subscript, extent, loops))
      return refuseBounds();

  std::optional<Tensor> result = tensor.reindex(subscripts, loops);
  if (!result) {
    if (Error error = count > own && !mayRepeat ? makeDense(tensor)
                                                : makeContiguous(tensor))
      return error;
    result = tensor.reindex(subscripts, loops);
  }
  if (!result)
    return refuse(Reason::NoLowering, "Strides cannot express its indexing.");
  return std::move(*result);
}

Expected<Tensor> Runtime::transpose(Tensor tensor,
                                    ArrayRef<int64_t> permutation) {
  SmallVector<Subscript> subscripts(permutation.size());
  Shape loops;
  for (auto [loop, dim] : llvm::enumerate(permutation)) {
    subscripts[dim] = Subscript::ofLoop(loop);
    loops.push_back(tensor.shape[dim]);
  }
  return reindex(std::move(tensor), subscripts, loops);
}

Expected<Tensor> Runtime::join(MutableArrayRef<Tensor> operands,
                               PendingOp &pendingOp, const View *also) {
  Tensor joined;

  for (Tensor &operand : operands) {

    if (joined.pending.size() + operand.pending.size() >= kMaxPendingOps)
      if (Error error = settle(operand))
        return error;
    SmallVector<const View *> all(llvm::make_pointer_range(joined.views));
    llvm::append_range(all, llvm::make_pointer_range(operand.views));
    if (also)
      all.push_back(also);
    if (!findCommonAxes(all))
      if (Error error = makeContiguous(operand))
        return error;
    pendingOp.inputs.push_back(joined.absorb(std::move(operand)));
  }
  return joined;
}

/// Threads that write to the same fresh huge page would both clear it, so each
/// task takes a long run of the `count` parts of `bytes`.
static int64_t getPartsPerTask(int64_t count, uint64_t bytes) {
  int64_t share = std::clamp<int64_t>(bytes / 16, kMinShare, kMaxShare);
  return llvm::divideCeilSigned(count,
                                std::clamp<int64_t>(bytes / share, 1, count));
}

static Error writeResident(Workers &workers, const Tensor &tensor,
                           const View &destination) {
  ElementwiseNest nest(tensor, destination);
  int64_t tiles = nest.getTileCount();
  int64_t perTask = getPartsPerTask(tiles, tensor.getBytes());
  workers.run(llvm::divideCeilSigned(tiles, perTask), tensor.getBytes(),
              [&](int64_t task, Scratch &scratch) {
                nest.run(task * perTask, std::min(tiles, (task + 1) * perTask),
                         destination.getData(), 0, scratch);
              });
  return nest.takeRefusal();
}

Error Runtime::write(Tensor tensor, const View &destination) {
  if (tensor.getCount() == 0)
    return Error::success();
  if (tensor.getCount() > 1 && tensor.isSplat())
    if (Error error = settle(tensor))
      return error;
  if (!tensor.findCommonAxes(&destination))
    if (Error error = makeContiguous(tensor))
      return error;
  if (!needsWindows(tensor))
    return writeResident(workers, tensor, destination);

  Windows windows =
      Windows::cut(tensor, *tensor.findCommonAxes(&destination), limits);
  const Grid &grid = windows.grid;
  int64_t count = grid.getCount();
  int64_t perTask =
      windows.areSmall ? getPartsPerTask(count, tensor.getBytes()) : count;
  return workers.tryRun(
      llvm::divideCeilSigned(count, perTask), tensor.getBytes(),
      [&](int64_t task, Scratch &) -> Error {
        for (int64_t index :
             llvm::seq(task * perTask, std::min(count, (task + 1) * perTask))) {
          Tile window = grid.getTile(index);
          Tensor part = getWindow(tensor, grid.sizes, window);
          if (Error error = makeResident(part))
            return error;
          if (Error error = writeResident(
                  workers, part, getWindow(destination, grid.sizes, window)))
            return error;
        }
        return Error::success();
      });
}

Error Runtime::makeResident(View &window, bool isMostlyRead) {
  if (std::shared_ptr<ElementSource> source = window.deferred)
    if (Error error = source->load(*this, window).moveInto(window))
      return error;
  if (View::Span span = window.getSpan(); window.buffer)
    residency.admit(
        window.buffer,
        ArrayRef<char>(window.buffer->data + span.first * window.elementBytes,
                       span.count * window.elementBytes),
        isMostlyRead);
  return Error::success();
}

/// Do they cover nearly the same pages, as the even and the odd rows do?
static bool areInterleaved(const View &lhs, const View &rhs) {
  return lhs.buffer && lhs.buffer == rhs.buffer &&
         lhs.elementBytes == rhs.elementBytes &&
         lhs.getSpan().count == rhs.getSpan().count &&
         std::abs(lhs.getSpan().first - rhs.getSpan().first) *
                 lhs.elementBytes <=
             kMaxInterleavedBytes;
}

Error Runtime::makeResident(Tensor &window) {
  for (View &view : window.views) {
    if (std::any_of(window.views.begin(), &view, [&](const View &earlier) {
          return areInterleaved(earlier, view);
        }))
      continue;
    if (Error error = makeResident(view, view.getSpan().isMostlyRead))
      return error;
  }
  return Error::success();
}
