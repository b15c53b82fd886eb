// Checks that scaling a weight keeps it within its type's range.
//
// A program may multiply small inputs by large weights and then by a large
// scale, and stay finite throughout, although weight times scale overflows. The
// same goes for underflow. Whether that happens depends on the values, so the
// check is IR: it is evaluated on the spot for weights that the module holds,
// and becomes part of the recipe for named ones.

#ifndef PREFOLD_HOISTING_REWRITES_RANGECHECK_H
#define PREFOLD_HOISTING_REWRITES_RANGECHECK_H

#include "prefold/hoisting/rewrites/layers/AffineChain.h"

namespace prefold {

/// The type in which weights of `type` are scaled, before they are rounded.
mlir::FloatType getScalingType(Type type);

/// The largest magnitude of `weight` times `factor` in each channel, or of
/// `weight` alone if that is unset. The maps are over the dimensions of
/// `weight`.
Value buildLargestWeights(Emitter &b, Value weight,
                          std::optional<Access> factor, AffineMap toChannels,
                          ArrayRef<int64_t> channels);

/// An op that yields `affine` after asserting that it takes `largestWeights`
/// neither over nor under the range of `weightType`, and that its shift fits
/// `shiftType`. Without `largestWeights`, only the shift is checked. If the
/// shift holds one of the input, `ownShift` is the rest of it.
Operation *buildRangeCheck(Emitter &b, ScaleAndShift affine,
                           Value largestWeights, Value ownShift,
                           mlir::FloatType weightType,
                           mlir::FloatType shiftType);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_RANGECHECK_H
