// The inputs of `verify`: seeded, or from NumPy files.

#ifndef PREFOLD_TOOLS_VERIFY_SAMPLES_H
#define PREFOLD_TOOLS_VERIFY_SAMPLES_H

#include "prefold/jit/runtime/Runtime.h"

#include "mlir/IR/BuiltinTypes.h"

namespace prefold::verification {

/// Floats lie in [-2, 2] and integers in 0 to 2. A dynamic extent is 3.
Expected<jit::Tensor> makeSample(jit::Runtime &runtime, Type type,
                                 uint64_t seed);

Expected<jit::Tensor> readNpy(jit::Runtime &runtime, StringRef path, Type type);

} // namespace prefold::verification

#endif // PREFOLD_TOOLS_VERIFY_SAMPLES_H
