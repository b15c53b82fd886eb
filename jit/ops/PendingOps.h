// Turns a scalar body into a pending op of a tensor, for linalg and elementwise
// ops alike.

#ifndef PREFOLD_JIT_OPS_PENDINGOPS_H
#define PREFOLD_JIT_OPS_PENDINGOPS_H

#include "prefold/jit/ops/EvaluationContext.h"

namespace prefold::jit {

/// Its kernel and uniforms. The inputs are still to be joined.
Expected<PendingOp> makePendingOp(EvaluationContext &context, Invocation &call,
                                  const ScalarBody &body, uint64_t points);

/// Charges for running `body` at `points` points.
Error chargeBody(EvaluationContext &context, const ScalarBody &body,
                 uint64_t points);

bool areSplats(ArrayRef<Tensor> tensors);

/// `inputs` match those of `body`, and have `shape`.
Expected<Tensor> applyLazily(EvaluationContext &context, Invocation &call,
                             const ScalarBody &body,
                             llvm::MutableArrayRef<Tensor> inputs,
                             const Shape &shape);

/// Truncates signless integers to `type`, or extends them with zeros.
Expected<Tensor> resizeIntegers(EvaluationContext &context, Tensor tensor,
                                Type type);

/// An elementwise op on tensors, or any op on scalars.
Expected<bool> runElementwiseOp(EvaluationContext &context, Invocation &call);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_PENDINGOPS_H
