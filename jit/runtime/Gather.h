// Reads a tensor at indices that strides cannot express, a window at a time.

#ifndef PREFOLD_JIT_RUNTIME_GATHER_H
#define PREFOLD_JIT_RUNTIME_GATHER_H

#include "prefold/jit/runtime/Runtime.h"

namespace prefold::jit {

/// How one dimension is indexed at each point of a loop nest.
struct GatherIndex {
  Subscript linear;
  /// Integers of 8 bytes that are added to that, one for each point.
  std::optional<Tensor> added;
  /// Is the sum known to be in bounds? If not, `linear` is 0.
  bool isInBounds = true;
};

/// The element of `source` that `indices` select at each point of `loops`. An
/// index that is out of bounds is put down to `blamed`.
Expected<Tensor> gather(Runtime &runtime, Tensor source,
                        llvm::MutableArrayRef<GatherIndex> indices,
                        const Shape &loops, Operation *blamed);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_GATHER_H
