// Hands out the bytes of a tensor without ever holding all of them. Each window
// is computed in slabs, and each slab goes out while it is still in the cache.

#include "prefold/jit/runtime/Elementwise.h"
#include "prefold/jit/runtime/Runtime.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;
using Consumer = function_ref<Error(uint64_t, ArrayRef<char>)>;

static constexpr int64_t kTaskBytes = 512 << 10;
static constexpr int64_t kMaxSlabBytes = 8 << 20;
/// Shorter writes to a file cost more in system calls than in copying.
static constexpr uint64_t kMinRunBytes = 32 << 10;

/// For a window whose parts cannot be computed in the order of its bytes.
static Error streamThroughMemory(Runtime &runtime, const Tensor &window,
                                 Consumer consume) {
  Expected<Tensor> whole =
      runtime.allocateScratch(window.elementType, window.shape);
  if (Error error =
          whole ? runtime.write(window, whole->views[0]) : whole.takeError())
    return error;
  return consume(0, whole->getData());
}

static Error streamWindow(Runtime &runtime, Tensor window, Consumer consume) {
  if (Error error = runtime.makeResident(window))
    return error;
  if (window.isDense())
    return consume(0, window.getData());
  ElementwiseNest nest(window);
  int64_t slabBytes = nest.getOffset(nest.getTilesPerSlab());
  if (slabBytes > kMaxSlabBytes)
    return streamThroughMemory(runtime, window, consume);

  int64_t perTask =
      nest.getTilesPerSlab() * std::max<int64_t>(kTaskBytes / slabBytes, 1);
  int64_t tiles = nest.getTileCount();
  Error error = runtime.workers.tryRun(
      llvm::divideCeilSigned(tiles, perTask), window.getBytes(),
      [&](int64_t task, Scratch &scratch) {
        int64_t last = std::min(tiles, (task + 1) * perTask);
        int64_t offset = nest.getOffset(task * perTask);
        auto bytes = static_cast<size_t>(nest.getOffset(last) - offset);
        char *slab = scratch.get(Scratch::Slab, bytes);
        nest.run(task * perTask, last, slab, offset, scratch);
        return consume(offset, {slab, bytes});
      });
  return error ? std::move(error) : nest.takeRefusal();
}

/// Passes on `data`, which starts `offset` bytes into the dense `window`, as
/// the runs that it makes in the whole tensor.
static Error scatter(const Windows &windows, const Tile &window,
                     int64_t elementBytes, int64_t offset, ArrayRef<char> data,
                     Consumer consume) {
  SmallVector<int64_t> inner = computeSuffixProduct(window.extents);
  SmallVector<int64_t> outer = computeSuffixProduct(windows.grid.sizes);
  int64_t runBytes = windows.getRun(window.extents) * elementBytes;
  while (!data.empty()) {
    ArrayRef<char> run = data.take_front(runBytes - offset % runBytes);
    int64_t position =
        window.getOffset(outer) +
        linearize(delinearize(offset / elementBytes, inner), outer);
    if (Error error = consume(position * elementBytes, run))
      return error;
    offset += static_cast<int64_t>(run.size());
    data = data.drop_front(run.size());
  }
  return Error::success();
}

Error Runtime::stream(Tensor tensor, Consumer consume) {
  if (tensor.getCount() <= 1 || (tensor.isDense() && !needsWindows(tensor))) {
    if (Error error = makeDense(tensor))
      return error;
    return consume(0, tensor.getData());
  }

  View whole =
      View::dense(nullptr, tensor.getElementBytes(), tensor.getCount());
  Windows windows = Windows::cut(tensor, *tensor.findCommonAxes(&whole), limits,
                                 std::min(kMinRunBytes, limits.small));
  return workers.tryRun(
      windows.grid.getCount(), windows.areSmall ? tensor.getBytes() : 0,
      [&](int64_t index, Scratch &) {
        Tile window = windows.grid.getTile(index);
        auto consumePart = [&](uint64_t offset, ArrayRef<char> data) {
          return scatter(windows, window, tensor.getElementBytes(), offset,
                         data, consume);
        };
        Tensor part = getWindow(tensor, windows.grid.sizes, window);
        return windows.areCompact || !needsWindows(part)
                   ? streamWindow(*this, std::move(part), consumePart)
                   : streamThroughMemory(*this, part, consumePart);
      });
}
