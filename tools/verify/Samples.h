// The inputs of `verify`: seeded, or from NumPy files.

#ifndef PREFOLD_TOOLS_VERIFY_SAMPLES_H
#define PREFOLD_TOOLS_VERIFY_SAMPLES_H

#include "prefold/jit/runtime/Runtime.h"

#include "mlir/IR/BuiltinTypes.h"

namespace prefold::verification {

/// How the shapes and the elements of samples are chosen.
struct SampleKind {
  /// The value of each dynamic extent.
  int64_t extent;
  /// If set, the integers of each row rise to it, as in [0, 0, 1, 1, 2, 2],
  /// which is also a mask that is padded on the left. Otherwise they are drawn
  /// from 0 to 2.
  std::optional<uint64_t> risesTo;
  /// If set, floats are drawn from [0, 1], where roots and logarithms have a
  /// value. Otherwise they are drawn from [-2, 2].
  bool hasFractions = false;
};

/// The kinds to try in turn on arguments of `types`, without those that would
/// give the same samples again. There is at least one.
SmallVector<SampleKind> getSampleKinds(ArrayRef<Type> types);

Expected<jit::Tensor> makeSample(jit::Runtime &runtime, Type type,
                                 SampleKind kind, uint64_t seed);

Expected<jit::Tensor> readNpy(jit::Runtime &runtime, StringRef path, Type type);

} // namespace prefold::verification

#endif // PREFOLD_TOOLS_VERIFY_SAMPLES_H
