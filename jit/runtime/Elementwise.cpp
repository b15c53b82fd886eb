#include "prefold/jit/runtime/Elementwise.h"

#include "prefold/interfaces/upstream/Ranges.h"
#include "llvm/ADT/Sequence.h"
#include <cmath>

using namespace llvm;
using namespace prefold::jit;

/// Working sets: a plain loop stays in L1, a transpose in L2.
static constexpr int64_t kPlainTileBytes = 48 << 10;
static constexpr int64_t kTransposedTileBytes = 256 << 10;
static constexpr int64_t kMinTileElements = 1024;
static constexpr int64_t kMaxTileElements = 64 << 10;
/// Shorter runs waste the cache lines and TLB entries that they touch.
static constexpr int64_t kRunBytes = 512;

/// The axes in the order in which memory holds them. Those that repeat an
/// element keep their places.
static SmallVector<unsigned> orderByStride(ArrayRef<int64_t> strides) {
  auto order = to_vector(seq<unsigned>(strides.size()));
  SmallVector<unsigned> moving;
  copy_if(order, std::back_inserter(moving),
          [&](unsigned axis) { return strides[axis] != 0; });
  SmallVector<unsigned> sorted = moving;
  llvm::sort(sorted, [&](unsigned lhs, unsigned rhs) {
    return std::pair(-std::abs(strides[lhs]), lhs) <
           std::pair(-std::abs(strides[rhs]), rhs);
  });
  for (auto [place, axis] : zip_equal(moving, sorted))
    order[place] = axis;
  return order;
}

/// Widens the tile, innermost axis first, until it has runs of `run` elements
/// along `order` or holds `capacity` elements.
static void widen(Grid &grid, ArrayRef<unsigned> order, int64_t run,
                  int64_t capacity) {
  for (unsigned axis : reverse(order)) {
    int64_t &step = grid.tileSizes[axis];
    int64_t wanted =
        std::min(run, capacity / (product_of(grid.tileSizes) / step));
    if (wanted >= grid.sizes[axis])
      step = grid.sizes[axis];
    else // Whole vectors, and no ragged edge on the usual sizes.
      step = std::max<int64_t>(step, bit_floor<uint64_t>(wanted));
    if (step < grid.sizes[axis])
      return;
    run = divideCeilSigned(run, step);
  }
}

ElementwiseNest::ElementwiseNest(const Tensor &tensor, const View &destination)
    : tensor(tensor), sizes(*tensor.findCommonAxes(&destination)),
      destinationStrides(destination.getStrides(sizes)),
      mainStrides(TileProgram::getMainStrides(tensor, sizes)),
      order(orderByStride(mainStrides)), isTransposing(!is_sorted(order)),
      grid{sizes, Shape(sizes.size(), 1)}, program(tensor, sizes, order) {
  bool hasCrossedView = any_of(tensor.views, [](const View &view) {
    return !view.axes.empty() && std::abs(view.axes.back().stride) > 1;
  });
  int64_t budget =
      isTransposing || hasCrossedView ? kTransposedTileBytes : kPlainTileBytes;
  int64_t capacity =
      std::clamp(budget / TileProgram::getBytesPerElement(tensor),
                 kMinTileElements, kMaxTileElements);
  int64_t run = std::clamp<int64_t>(kRunBytes / tensor.getElementBytes(), 16,
                                    static_cast<int64_t>(std::sqrt(capacity)));

  // What repeats only a few times is gathered once for all of them.
  for (auto [step, size, stride] :
       zip_equal(grid.tileSizes, sizes, mainStrides))
    if (stride == 0 && size <= 4 && product_of(grid.tileSizes) <= 4)
      step = size;
  auto written = to_vector(seq<unsigned>(sizes.size()));
  widen(grid, written, run, capacity);
  widen(grid, order, run, capacity);
  if (hasCrossedView)
    for (const View &view : tensor.views)
      widen(grid, orderByStride(view.getStrides(sizes)), 16, capacity);
  widen(grid, written, capacity, capacity);
  widen(grid, order, capacity, capacity);
}

int64_t ElementwiseNest::getTilesPerSlab() const {
  const auto *outermost =
      find_if(grid.tileSizes, [](int64_t step) { return step > 1; });
  return grid.getCount(outermost - grid.tileSizes.begin() + 1);
}

int64_t ElementwiseNest::getOffset(int64_t tile) const {
  if (tile == getTileCount())
    return static_cast<int64_t>(tensor.getBytes());
  return grid.getTile(tile).getOffset(destinationStrides) *
         tensor.getElementBytes();
}

void ElementwiseNest::run(int64_t first, int64_t last, char *data,
                          int64_t dataOffset, Scratch &scratch) {
  int64_t bytes = tensor.getElementBytes();
  TileProgram::Cursor cursor(program, scratch, product_of(grid.tileSizes));
  bool isCopy = tensor.pending.empty() && tensor.views[0].buffer;

  for (int64_t index = first; index < last; ++index) {
    Tile tile = grid.getTile(index);
    char *destination =
        data + (tile.getOffset(destinationStrides) * bytes - dataOffset);
    if (isCopy && !isTransposing) {
      CopyAxes axes;
      for (auto [size, from, to] :
           zip_equal(tile.extents, mainStrides, destinationStrides))
        axes.push_back({size, from, to});
      copyStrided(destination,
                  tensor.views[0].getData() +
                      tile.getOffset(mainStrides) * bytes,
                  axes, bytes);
      continue;
    }

    CopyAxes axes = program.getCopyAxes(tile, destinationStrides);
    bool isDirect = !tensor.pending.empty() && isSameLayout(axes);
    cursor.run(tile, isDirect ? destination : nullptr);
    if (isDirect)
      continue;
    auto numPending = static_cast<unsigned>(tensor.pending.size());
    copyStrided(destination,
                cursor.get({numPending != 0, numPending ? numPending - 1 : 0}),
                axes, bytes);
  }
}
