// Reading and writing rectangular parts of tensors, with their bounds checked.

#ifndef PREFOLD_JIT_OPS_SLICES_H
#define PREFOLD_JIT_OPS_SLICES_H

#include "prefold/jit/runtime/Runtime.h"

namespace prefold::jit {

/// Are the users of `value` a few slices that read each element exactly once?
/// Each can then take its part of the tensor's pending work along: no element
/// is computed twice, and no check is skipped.
bool isPartitioned(Value value);

struct Slice {
  Shape offsets, sizes, strides;
  /// See `isPartitioned`.
  bool isPart = false;

  static Slice at(Shape offsets, Shape sizes) {
    return {std::move(offsets), sizes, Shape(sizes.size(), 1)};
  }
};

Expected<Tensor> extractSlice(Runtime &runtime, Tensor tensor,
                              const Slice &slice);

/// `whole` with `part` in it. That reuses its memory, if nothing else does.
Expected<Tensor> insertSlice(Runtime &runtime, Tensor part, Tensor whole,
                             const Slice &slice);

/// Surrounds `source` with `value`, writing each element once.
Expected<Tensor> padTensor(Runtime &runtime, Tensor source, Tensor value,
                           const Shape &low, const Shape &shape);

/// It takes the `parts`.
Expected<Tensor> concatenate(Runtime &runtime,
                             llvm::MutableArrayRef<Tensor> parts, size_t dim);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_SLICES_H
