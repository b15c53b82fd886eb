// Evaluates an op while poison is tracked element by element.
//
// Poison is harmless until it is used, and a select or a slice may drop it. T5
// computes its position buckets that way. The interpreter first assumes that
// there is none, which costs nothing. Only if an op does yield poison, it runs
// the block again, and each tensor then carries a mask of its poison elements.

#ifndef PREFOLD_JIT_OPS_POISONTRACKING_H
#define PREFOLD_JIT_OPS_POISONTRACKING_H

#include "prefold/jit/ops/EvaluationContext.h"

namespace prefold::jit {

/// Asks the interpreter to run one op.
using RunOp = function_ref<Error(Invocation &)>;

/// Returns false if the op neither reads nor makes poison. Refuses the ops that
/// made it, if it reaches an op that it cannot be followed through.
/// Neither `runBlock` nor `runOp` may track poison.
Expected<bool> runTrackingPoison(EvaluationContext &context, Invocation &call,
                                 RunRegion runBlock, RunOp runOp);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_POISONTRACKING_H
