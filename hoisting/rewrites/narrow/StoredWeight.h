// The weight of a layer as the program holds it: its elements, its scales and
// its zero points, each as a matrix of k x n.

#ifndef PREFOLD_HOISTING_REWRITES_NARROW_STOREDWEIGHT_H
#define PREFOLD_HOISTING_REWRITES_NARROW_STOREDWEIGHT_H

#include "prefold/hoisting/rewrites/RewriteContext.h"
#include "prefold/hoisting/rewrites/narrow/Chain.h"

namespace prefold {

/// A conversion to a float of fewer bits is no mere rounding.
inline bool isWideFloat(Type type) {
  return llvm::isa<mlir::FloatType>(type) && type.getIntOrFloatBitWidth() >= 16;
}

struct StoredWeight {
  enum class Role : uint8_t { None, Elements, Scales, ZeroPoints };

  /// For the right factor of `layer`. `b` should be a draft's.
  static std::optional<StoredWeight> read(RewriteContext &context, Emitter &b,
                                          const Layer &layer);

  /// From the factor to its batch, the taps of a convolution, k and n.
  Layout toMatrix;
  /// In that order.
  Chain chain;
  /// Of each node. Only a leaf that varies has one.
  SmallVector<Role> roles;
  int elements = 0;
  Layer::Storage storage;
  /// In f32, if the decoded element is multiplied by a scale, and if a linear
  /// storage subtracts a zero point.
  std::optional<Chain> scale, zeroPoint;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_NARROW_STOREDWEIGHT_H
