#include "prefold/jit/runtime/TileProgram.h"

#include "prefold/interfaces/upstream/Ranges.h"

#include <numeric>

using namespace llvm;
using namespace prefold::jit;

/// A smaller buffer is likely to be in the cache already.
static constexpr size_t kMaxCachedBytes = 256 << 10;

int64_t Tile::getCount() const { return product_of(extents); }

int64_t Tile::getOffset(ArrayRef<int64_t> strides) const {
  return std::inner_product(origin.begin(), origin.end(), strides.begin(),
                            int64_t{0});
}

int64_t Grid::getCount(size_t first) const {
  int64_t count = 1;
  for (size_t axis = first; axis < sizes.size(); ++axis)
    count *= divideCeilSigned(sizes[axis], tileSizes[axis]);
  return count;
}

Tile Grid::getTile(int64_t index) const {
  Tile tile{sizes, sizes};
  for (size_t axis = sizes.size(); axis-- > 0;) {
    int64_t count = divideCeilSigned(sizes[axis], tileSizes[axis]);
    tile.origin[axis] = index % count * tileSizes[axis];
    tile.extents[axis] =
        std::min(tileSizes[axis], sizes[axis] - tile.origin[axis]);
    index /= count;
  }
  return tile;
}

void Grid::takeInnermost(size_t begin, size_t end, int64_t capacity) {
  for (size_t axis = end; axis-- > begin;) {
    tileSizes[axis] = std::clamp<int64_t>(capacity, 1, sizes[axis]);
    capacity /= sizes[axis];
  }
}

bool prefold::jit::isSameLayout(const CopyAxes &axes) {
  return all_of(axes,
                [](const CopyAxis &axis) { return axis.from == axis.to; });
}

TileProgram::TileProgram(const Tensor &tensor, ArrayRef<int64_t> sizes,
                         ArrayRef<unsigned> order)
    : tensor(tensor), order(order) {
  for (const View &view : tensor.views)
    viewStrides.push_back(view.getStrides(sizes));
}

int64_t TileProgram::getBytesPerElement(const Tensor &tensor) {
  int64_t bytes = 0;
  for (const View &view : tensor.views)
    bytes += view.elementBytes;
  for (const PendingOp &pendingOp : tensor.pending)
    bytes += pendingOp.elementBytes;
  return bytes;
}

Shape TileProgram::getMainStrides(const Tensor &tensor,
                                  ArrayRef<int64_t> sizes) {
  Shape strides(sizes.size(), 0);
  uint64_t most = 0;
  for (const View &view : tensor.views) {
    uint64_t bytes = view.buffer ? view.elementBytes : 0;
    for (Axis axis : view.axes)
      bytes *= axis.stride == 0 ? 1 : axis.size;
    if (bytes > most) {
      most = bytes;
      strides = view.getStrides(sizes);
    }
  }
  return strides;
}

/// The bytes of each slot. A line between slots keeps them from competing for
/// the same cache sets.
static SmallVector<size_t> getSlotBytes(const Tensor &tensor,
                                        int64_t capacity) {
  SmallVector<size_t> bytes;
  auto add = [&](unsigned elementBytes) {
    bytes.push_back(alignTo(capacity * elementBytes, kBufferAlignment) +
                    kBufferAlignment);
  };
  for (const View &view : tensor.views)
    add(view.elementBytes);
  for (const PendingOp &pendingOp : tensor.pending)
    add(pendingOp.elementBytes);
  return bytes;
}

CopyAxes TileProgram::getCopyAxes(const Tile &tile,
                                  ArrayRef<int64_t> strides) const {
  CopyAxes axes;
  int64_t dense = 1;
  for (unsigned axis : reverse(order)) {
    if (tile.extents[axis] != 1)
      axes.push_back({tile.extents[axis], dense, strides[axis]});
    dense *= tile.extents[axis];
  }
  return axes;
}

void TileProgram::noteStatus(size_t pendingOp, uint32_t status) {
  uint64_t failure = status == 0 ? UINT64_MAX : (pendingOp << 32) | status;
  uint64_t seen = firstFailure.load(std::memory_order_relaxed);
  while (failure < seen && !firstFailure.compare_exchange_weak(seen, failure)) {
  }
}

Error TileProgram::takeRefusal(const PendingOp *last) const {
  uint64_t failure = firstFailure;
  if (failure == UINT64_MAX)
    return Error::success();
  size_t index = failure >> 32;
  const PendingOp &pendingOp =
      index < tensor.pending.size() ? tensor.pending[index] : *last;
  return pendingOp.kernel->getRefusal(static_cast<uint32_t>(failure),
                                      pendingOp.op);
}

TileProgram::Cursor::Cursor(TileProgram &program, Scratch &scratch,
                            int64_t capacity)
    : program(program), gathered(program.tensor.views.size(), {-1, {}}) {
  SmallVector<size_t> slotBytes = getSlotBytes(program.tensor, capacity);
  char *next = scratch.get(Scratch::Tiles, sum_of(slotBytes));
  for (size_t bytes : slotBytes)
    slots.push_back(std::exchange(next, next + bytes));
  results = slots;
}

char *TileProgram::Cursor::get(PendingOp::Input input) const {
  return results[input.index + (input.isComputed ? gathered.size() : 0)];
}

char *TileProgram::Cursor::gather(unsigned index, const Tile &tile) {
  const View &view = program.tensor.views[index];
  int64_t offset = view.offset + tile.getOffset(program.viewStrides[index]);
  if (gathered[index].first == offset && gathered[index].second == tile.extents)
    return slots[index];

  CopyAxes axes = program.getCopyAxes(tile, program.viewStrides[index]);
  char *source =
      view.buffer ? view.buffer->data + offset * view.elementBytes : nullptr;
  if (source && isSameLayout(axes)) {
    // A tile is too short for the hardware to get ahead of its reader.
    int64_t bytes = tile.getCount() * view.elementBytes;
    if (view.buffer->size > kMaxCachedBytes)
      upcoming.emplace_back(source + bytes, bytes);
    return source;
  }
  for (CopyAxis &axis : axes)
    std::swap(axis.from, axis.to);
  if (source && view.buffer->isMapped)
    prefetchStrided(source, axes, view.elementBytes);
  if (source)
    copyStrided(slots[index], source, axes, view.elementBytes);
  else
    writePositions(slots[index], offset, axes, view.elementBytes);
  gathered[index] = {offset, tile.extents};
  return slots[index];
}

void TileProgram::Cursor::prefetchUpcoming(size_t part, size_t parts) const {
  for (ArrayRef<char> range : upcoming) {
    size_t bytes = divideCeil(range.size(), parts);
    prefetch(range.data() + part * bytes, static_cast<int64_t>(bytes));
    // One line of a later page has its address translated in time.
    prefetch(range.end() + range.size() + part * bytes, 1);
  }
}

void TileProgram::Cursor::run(const Tile &tile, char *destination) {
  upcoming.clear();
  size_t numViews = gathered.size();
  for (unsigned view = 0; view < numViews; ++view)
    results[view] = gather(view, tile);
  ArrayRef<PendingOp> pending = program.tensor.pending;
  if (pending.empty())
    return prefetchUpcoming(0, 1);
  results.back() = destination ? destination : slots.back();

  std::array<int64_t, 2> extents = {tile.getCount(), 1};
  for (auto [index, pendingOp] : enumerate(pending)) {
    // The processor drops most of a long burst of prefetches.
    prefetchUpcoming(index, pending.size());
    call(index, pendingOp, extents, results[numViews + index]);
  }
}

void TileProgram::Cursor::call(size_t index, const PendingOp &pendingOp,
                               std::array<int64_t, 2> extents,
                               ArrayRef<char *> outputs) {
  SmallVector<void *, 12> arguments = {extents.data()};
  for (PendingOp::Input input : pendingOp.inputs)
    arguments.push_back(get(input));
  append_range(arguments, outputs);
  pendingOp.uniforms.appendPointers(arguments);
  program.noteStatus(index, pendingOp.kernel->run(arguments.data()));
}
