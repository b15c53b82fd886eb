// A batch of matrix products as a deferred source. Neither the product nor a
// large factor is held whole. With a short sum, such as a low-rank update has,
// that is also faster than to store the product and read it back.

#ifndef PREFOLD_JIT_OPS_ORDEREDPRODUCT_H
#define PREFOLD_JIT_OPS_ORDEREDPRODUCT_H

#include "prefold/jit/runtime/Deferred.h"

namespace prefold::jit {

/// `init + lhs * rhs` for tensors of f32 or f64 with a batch dimension. Without
/// an `init`, the sums start from zero. The terms are added in their order, so
/// that unless `mayFuse`, the result has the bits of the program's own loops.
/// With `mayFuse`, the runs of a long sum are added in the wide form.
Expected<Tensor> deferProduct(Runtime &runtime, Tensor lhs, Tensor rhs,
                              std::optional<Tensor> init, bool mayFuse);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_ORDEREDPRODUCT_H
