// Reads a tensor at indices that are sums of the digits of loops.

#ifndef PREFOLD_JIT_OPS_DIGITREADS_H
#define PREFOLD_JIT_OPS_DIGITREADS_H

#include "prefold/interfaces/DigitSum.h"
#include "prefold/jit/runtime/Runtime.h"

namespace prefold::jit {

/// The element of `tensor` at `indices`, at each point of `loops`, with a
/// dimension for each of their digits. For an index that is no sum,
/// `computeIndex` gives its value at each point.
Expected<Tensor>
readByDigits(Runtime &runtime, Tensor tensor, const LoopDigits &digits,
             ArrayRef<unsigned> loops, ArrayRef<LoopDigits::Sum> indices,
             function_ref<Expected<Tensor>(unsigned dim)> computeIndex = {},
             Operation *blamed = nullptr);

/// Can `readByDigits` take `index` without `computeIndex`?
bool isCheapToRead(const LoopDigits &digits, const LoopDigits::Sum &index);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_DIGITREADS_H
