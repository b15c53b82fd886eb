// Gives the operands of a linalg convolution of any layout with their channels
// last.

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_CONVOLUTION_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_CONVOLUTION_H

#include "prefold/hoisting/rewrites/layers/Product.h"

namespace prefold {

/// Why the rewrites of convolutions cannot take `layer`, or empty.
std::string findWhyNoConvolution(Operation *op, const Layer &layer);

/// A transpose that may sink until it meets another.
Value changeLayout(Emitter &b, Value tensor, ArrayRef<int64_t> permutation);

/// A layer that has at most one loop of each kind besides its windows.
struct Convolution : Layer {
  explicit Convolution(const Layer &layer);

  /// Batch, windows, group and channel, as far as it has them.
  Value buildImage(Emitter &b) const;
  /// Pads or cuts that image at its high ends.
  static Value resizeImage(Emitter &b, Value image, ArrayRef<int64_t> shape);
  /// The loops of the result in that order, and their extents.
  Loops getResultLoops() const;
  SmallVector<int64_t> getResultShape() const;
  Sizes getResultSizes(Emitter &b) const;
  /// Adds the init to `sums`, which are in that order and started from zero,
  /// and puts them back into the layout of the op.
  Value finish(Emitter &b, Value sums) const;

  /// The loops over images and over the input channels of one group, if any.
  /// `batch` runs over the groups, and `n` over the output channels of one.
  Loops images, inputs;
  /// The loops over the images and the windows.
  Loops positions;
};

/// The dimension of `operand` that each of `loops` indexes.
SmallVector<int64_t> getAllDims(const Access &operand,
                                ArrayRef<unsigned> loops);

template <typename... Parts>
Layer::Loops joinLoops(const Parts &...parts) {
  Layer::Loops all;
  (llvm::append_range(all, parts), ...);
  return all;
}

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_CONVOLUTION_H
