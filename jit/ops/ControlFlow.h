// Runs loops and branches on tensors one block at a time.
//
// Most are compiled as a whole. But a deep nest is slow to compile, and a loop
// over large tensors is better served by the fast kernels than by plain loops.

#ifndef PREFOLD_JIT_OPS_CONTROLFLOW_H
#define PREFOLD_JIT_OPS_CONTROLFLOW_H

#include "prefold/jit/ops/EvaluationContext.h"

namespace prefold::jit {

/// Is it a loop or a branch that `runControlFlow` should take?
bool isRunByBlock(const EvaluationContext &context, const Invocation &call);
Error runControlFlow(EvaluationContext &context, Invocation &call,
                     RunRegion runRegion);

/// Refuses an op that is too deep to be compiled as a whole.
Error checkNesting(Operation *op);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_CONTROLFLOW_H
