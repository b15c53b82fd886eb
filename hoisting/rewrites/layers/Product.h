// Builds a layer as a product of matrices, plain or in tiles. Each kind of loop
// becomes one dimension, so this serves matmul, vecmat, a batch of products and
// any generic that multiplies and adds.

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_PRODUCT_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_PRODUCT_H

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteContext.h"

namespace prefold {

/// What the layer `op` says of itself, with the origins of its factors. The
/// weights of a product are read through broadcasts and transposes.
Layer matchLayer(RewriteContext &context, Operation *op);

/// From `operand` to a matrix with one dimension for each of `groups`.
Layout getMatrixLayout(const Layer &layer, const Access &operand,
                       ArrayRef<Layer::Loops> groups);

inline Value buildMatrix(Emitter &b, const Layer &layer, const Access &operand,
                         ArrayRef<Layer::Loops> groups) {
  return getMatrixLayout(layer, operand, groups).build(b, operand.value, {});
}

/// Gives `matrix` the shape of the layer's result. `toMatrix` is its layout.
Value restoreResult(Emitter &b, const Layer &layer, const Layout &toMatrix,
                    Value matrix);

/// Builds the operands and the result of an mmt4d for a layer in a packed form.
class PackedProduct {
public:
  PackedProduct(RewriteContext &context, Emitter &b, const Layer &layer,
                const Form &form)
      : context(context), b(b), layer(layer), form(form),
        layouts(form.getLayouts(layer)) {}

  /// The packs of weights are marked to be stored.
  Value packLhs() {
    return packFactor(layer.lhs, layer.lhsOrigin, layer.m, layouts.lhs);
  }
  Value packRhs() {
    return packFactor(layer.rhs, layer.rhsOrigin, layer.n, layouts.rhs);
  }
  Value packInit() {
    return pack(layer.init, layer.m, layer.n, layouts.result);
  }
  /// `init` is packed, or is a scalar.
  Value multiply(Value lhs, Value rhs, Value init);
  Value unpack(Value sums);

private:
  /// The way from `operand` to a matrix, and from that to `tiled`.
  std::pair<Layout, Layout> findWay(const Access &operand,
                                    const Layer::Loops &outer,
                                    const Layer::Loops &inner,
                                    const Layout &tiled) const;
  Value pack(const Access &operand, const Layer::Loops &outer,
             const Layer::Loops &inner, const Layout &tiled);
  Value packFactor(Access factor, Layer::Origin origin,
                   const Layer::Loops &outer, const Layout &tiled);

  RewriteContext &context;
  Emitter &b;
  const Layer &layer;
  const Form &form;
  Form::Layouts layouts;
};

/// Asks to store `laidOut`, which was made from a weight.
inline void requestStored(Layer::Origin origin, Value laidOut) {
  // The layout of a widened weight must first rise to the narrow one.
  setRequest(laidOut.getDefiningOp(), origin == Layer::Origin::Stored
                                          ? OpRequest::Store
                                          : OpRequest::StoreOnceLifted);
}

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_PRODUCT_H
