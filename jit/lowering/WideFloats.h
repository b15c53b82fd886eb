// Ops on f32 and f64 where LLVM would leave some bits to the CPU.

#ifndef PREFOLD_JIT_LOWERING_WIDEFLOATS_H
#define PREFOLD_JIT_LOWERING_WIDEFLOATS_H

#include "prefold/interfaces/Emitter.h"

namespace prefold::jit {

/// Builds the arithmetic of `op` on `operands`, whose floats are f32 or f64.
/// The results have the type of the first operand.
SmallVector<Value, 1> buildWideFloatOp(Emitter &emitter, Operation *op,
                                       ValueRange operands);

/// `result`, or if that is NaN, the first NaN among `operands` made quiet, or
/// else the positive quiet NaN. This is what APFloat gives.
Value settleNaN(Emitter &emitter, Value result, ValueRange operands);

/// What rounding has dropped from `sum`, which is `lhs + rhs`. It is exact
/// (Knuth's TwoSum).
Value buildSumError(Emitter &emitter, Value lhs, Value rhs, Value sum);

/// The names of the libm functions that kernels may call, for f64.
ArrayRef<StringLiteral> getLibmFunctions();

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_WIDEFLOATS_H
