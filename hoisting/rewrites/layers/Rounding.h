// When a rewrite may round a change into a stored weight, or move work across a
// conversion. Every rewrite that computes a new weight asks here.
//
// A rewrite may round where the program did not, but only as finely as the
// program rounds the values of that layer anyway. Types with fewer digits than
// bf16 are quantized: rounding to one is part of what the model computes, so
// nothing is rounded into one, and nothing crosses a conversion to one.

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_ROUNDING_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_ROUNDING_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace prefold {

/// What a float type can hold. As it is made, it stands for no rounding at all.
struct Precision {
  /// Of the elements of `type`. Other types than floats have no digits.
  static Precision of(Type type);

  bool isQuantized() const { return digits < 8; }
  /// Is each value that `other` can hold one that it can hold?
  bool covers(Precision other) const {
    return digits >= other.digits && maxExponent >= other.maxExponent;
  }
  /// What is left after rounding to both.
  Precision meet(Precision other) const {
    return {std::min(digits, other.digits),
            std::min(maxExponent, other.maxExponent)};
  }

  unsigned digits = UINT_MAX;
  int maxExponent = INT_MAX;
};

/// Is it a conversion between floats that work may move across?
bool isPlainConversion(Operation *op);

/// Why a change may not be rounded into `stored`, the type of a weight by which
/// `product` multiplies `input`, or empty. `shifted` is the precision in which
/// a shift is added to its result, if one is.
std::string findWhyNotRoundable(Type stored, Value input,
                                mlir::linalg::LinalgOp product,
                                Precision shifted = {0, 0});

/// The largest finite value and the least normal one.
double getLargest(mlir::FloatType type);
double getLeastNormal(mlir::FloatType type);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_ROUNDING_H
