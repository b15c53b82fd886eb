// Computes a tensor one box of its loop nest at a time. Each view is gathered
// into a dense tile, unless it is one already, and each pending op's kernel
// runs over tiles that stay in the cache. So kernels know nothing of shapes or
// strides.

#ifndef PREFOLD_JIT_RUNTIME_TILEPROGRAM_H
#define PREFOLD_JIT_RUNTIME_TILEPROGRAM_H

#include "prefold/jit/runtime/StridedCopy.h"
#include "prefold/jit/runtime/Tensor.h"
#include "prefold/jit/runtime/Workers.h"

#include <atomic>

namespace prefold::jit {

/// A box in a loop nest.
struct Tile {
  Shape origin;
  Shape extents;

  int64_t getCount() const;
  int64_t getOffset(ArrayRef<int64_t> strides) const;
};

/// Cuts a loop nest into boxes, which are numbered in row-major order.
struct Grid {
  Shape sizes;
  Shape tileSizes;

  /// The number of boxes across the axes from `first` on.
  int64_t getCount(size_t first = 0) const;
  Tile getTile(int64_t index) const;
  /// Sets the tile sizes from `end` back to `begin`, so that each tile is a
  /// consecutive run of at most `capacity` of their points.
  void takeInnermost(size_t begin, size_t end, int64_t capacity);
};

class TileProgram {
public:
  /// `sizes` are common axes of `tensor`. Tiles are laid out in `order`,
  /// outermost first.
  TileProgram(const Tensor &tensor, ArrayRef<int64_t> sizes,
              ArrayRef<unsigned> order);

  /// The scratch memory that one element of a tile takes.
  static int64_t getBytesPerElement(const Tensor &tensor);
  /// The strides of the view that has most memory to read.
  static Shape getMainStrides(const Tensor &tensor, ArrayRef<int64_t> sizes);

  /// Runs the program on consecutive tiles, on one thread.
  class Cursor {
  public:
    /// No tile has more than `capacity` elements.
    Cursor(TileProgram &program, Scratch &scratch, int64_t capacity);

    /// The elements of `input` in `tile`, after `run`.
    char *get(PendingOp::Input input) const;
    /// If there is a `destination`, the last pending op writes there.
    void run(const Tile &tile, char *destination = nullptr);
    /// Runs the kernel of `pendingOp`, which is number `index`, on the current
    /// tile. `extents` are the number of results and of terms.
    void call(size_t index, const PendingOp &pendingOp,
              std::array<int64_t, 2> extents, ArrayRef<char *> outputs);

  private:
    char *gather(unsigned view, const Tile &tile);
    void prefetchUpcoming(size_t part, size_t parts) const;

    TileProgram &program;
    /// Views, then pending ops.
    SmallVector<char *> slots, results;
    /// What each view's slot holds, so that a broadcast is gathered once.
    SmallVector<std::pair<int64_t, Shape>> gathered;
    /// What the next tile is likely to read of large buffers.
    SmallVector<ArrayRef<char>, 2> upcoming;
  };

  /// Pairs the strides of a dense tile with `strides`, as `from` and `to`.
  CopyAxes getCopyAxes(const Tile &tile, ArrayRef<int64_t> strides) const;

  /// `last` is the pending op after the tensor's own, if the caller runs one.
  Error takeRefusal(const PendingOp *last = nullptr) const;

private:
  /// Notes a failed check. Later pending ops see garbage then, so the earliest
  /// counts.
  void noteStatus(size_t pendingOp, uint32_t status);

  const Tensor &tensor;
  SmallVector<unsigned> order;
  SmallVector<Shape> viewStrides;
  std::atomic<uint64_t> firstFailure = UINT64_MAX;
};

/// Do both sides of the copy have the same layout?
bool isSameLayout(const CopyAxes &axes);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_TILEPROGRAM_H
