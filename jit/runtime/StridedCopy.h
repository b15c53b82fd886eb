// Copies a block of elements from one layout to another. Every change of layout
// ends up here, a cache-sized block at a time.

#ifndef PREFOLD_JIT_RUNTIME_STRIDEDCOPY_H
#define PREFOLD_JIT_RUNTIME_STRIDEDCOPY_H

#include "prefold/interfaces/LLVM.h"

namespace prefold::jit {

struct CopyAxis {
  int64_t size;
  /// Strides in elements.
  int64_t from;
  int64_t to;
};
using CopyAxes = SmallVector<CopyAxis, 6>;

/// The order of `axes` does not matter. The two blocks must not overlap.
void copyStrided(char *to, const char *from, CopyAxes axes,
                 int64_t elementBytes);

/// Writes `start` plus the position that the `from` strides give. The block at
/// `to` is dense.
void writePositions(char *to, int64_t start, CopyAxes axes,
                    int64_t elementBytes);

/// Asks for `bytes` at `from` to be brought into the cache. They need not
/// exist.
void prefetch(const char *from, int64_t bytes);
/// The same for all that `copyStrided` would read. The hardware cannot foresee
/// short runs that lie far apart, and would wait for each in turn.
void prefetchStrided(const char *from, CopyAxes axes, int64_t elementBytes);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_STRIDEDCOPY_H
