// Conversions of the floats narrower than f32, in integer ops that vectorize
// and give APFloat's bits. Every fact about a format is read from its
// semantics.

#ifndef PREFOLD_JIT_LOWERING_NARROWFLOATS_H
#define PREFOLD_JIT_LOWERING_NARROWFLOATS_H

#include "prefold/interfaces/Emitter.h"

namespace prefold::jit {

bool isNarrowFloat(Type type);

/// Does flipping the top bit negate every value?
bool hasPlainSignBit(mlir::FloatType type);

/// The f32 that a narrow `value` stands for.
Value decodeFloat(Emitter &emitter, Value value);

/// Rounds an f32 or f64 `value` to the narrower `type`.
Value encodeFloat(Emitter &emitter, Value value, mlir::FloatType type,
                  mlir::arith::RoundingMode mode);

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_NARROWFLOATS_H
