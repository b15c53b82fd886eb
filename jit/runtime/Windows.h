// Cuts the work on a large tensor into windows, so that memory does not depend
// on its size. A window is a box of the loop nest whose views span a bounded
// range of their sources. Only that range of a mapped file is resident, and
// only that range of a deferred source is made.
//
// Where data is read in the order in which it is written, windows are small
// enough for the cache, and each thread takes whole ones. A transpose needs
// large windows to read and write in long runs, and the threads share each.

#ifndef PREFOLD_JIT_RUNTIME_WINDOWS_H
#define PREFOLD_JIT_RUNTIME_WINDOWS_H

#include "prefold/jit/runtime/Residency.h"
#include "prefold/jit/runtime/TileProgram.h"

namespace prefold::jit {

/// In bytes.
struct WindowLimits {
  /// They shrink with a small `--memory-limit`.
  explicit WindowLimits(std::optional<uint64_t> memoryLimit);

  uint64_t small, large;
  /// From this size on, a tensor is not held whole if that can be avoided.
  uint64_t deferred;
};

struct Windows {
  /// `sizes` are common axes of `tensor`. A large window keeps runs of `minRun`
  /// bytes in row-major order, even if it then spans more than the limit.
  static Windows cut(const Tensor &tensor, Shape sizes,
                     const WindowLimits &limits, uint64_t minRun = 0);
  /// For a reduction over the axes before `firstParallel`. Each window is a
  /// range of the terms by a range of the results.
  static Windows cutReduction(const Tensor &tensor, Shape sizes,
                              const WindowLimits &limits, size_t firstParallel);

  /// The elements of `window` that are consecutive in row-major order.
  int64_t getRun(ArrayRef<int64_t> extents) const;

  Grid grid;
  bool areSmall = false;
  /// Does each span no more than the limit?
  bool areCompact = true;
  /// Do they together span the sources many times over?
  bool areWasteful = false;
};

/// Is any view of `tensor` mapped or deferred?
bool needsWindows(const Tensor &tensor);

/// The part of `view` in `window`, a box of `sizes`.
View getWindow(const View &view, ArrayRef<int64_t> sizes, const Tile &window);
Tensor getWindow(const Tensor &tensor, ArrayRef<int64_t> sizes,
                 const Tile &window);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_WINDOWS_H
