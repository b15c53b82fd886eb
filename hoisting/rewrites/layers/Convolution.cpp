#include "prefold/hoisting/rewrites/layers/Convolution.h"

#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;

Convolution::Convolution(const Layer &layer)
    : Layer(layer), images(m), inputs(k) {
  for (const Window &window : windows) {
    llvm::erase(images, window.output);
    llvm::erase(inputs, window.tap);
    positions.push_back(window.output);
  }
  positions = joinLoops(images, positions);
}

std::string prefold::findWhyNoConvolution(Operation *op, const Layer &layer) {
  Convolution conv(layer);
  bool isSound = layer.isRegular &&
                 layer.arithmetic == Layer::Arithmetic::Plain &&
                 !getElementTypeOrSelf(layer.init.value).isInteger(1) &&
                 getElementCount(layer.rhs.value.getType()) &&
                 std::max({conv.images.size(), conv.inputs.size(),
                           conv.batch.size(), conv.n.size()}) <= 1;
  // The op of another dialect is asked again once it has been lowered.
  if (isSound && isa<linalg::LinalgOp>(op))
    isSound =
        getShapeOf(conv.lhs.value).size() ==
            conv.positions.size() + conv.batch.size() + conv.inputs.size() &&
        getShapeOf(conv.rhs.value).size() ==
            conv.batch.size() + conv.n.size() + conv.k.size() &&
        getShapeOf(conv.init.value).size() == conv.getResultLoops().size();
  // Only the batch and the size of the image may be dynamic, and in every
  // operand.
  for (const Access &operand : {layer.lhs, layer.rhs, layer.init})
    for (auto [index, extent] :
         llvm::zip_equal(operand.map.getResults(), getShapeOf(operand.value)))
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        isSound &= layer.extents[loop.getPosition()] == extent;
  return isSound ? ""
                 : "It has zero points, a dynamic filter or dynamic channels, "
                   "or is no plain convolution.";
}

SmallVector<int64_t> prefold::getAllDims(const Access &operand,
                                         ArrayRef<unsigned> loops) {
  return llvm::map_to_vector(loops, [&](unsigned loop) -> int64_t {
    return llvm::find_if(
               operand.map.getResults(),
               [&](AffineExpr index) { return index.isFunctionOfDim(loop); }) -
           operand.map.getResults().begin();
  });
}

static Value markIfChanged(Value changed, Value tensor) {
  if (changed != tensor)
    setRequest(changed.getDefiningOp(), OpRequest::ChangeLayout);
  return changed;
}

Value prefold::changeLayout(Emitter &b, Value tensor,
                            ArrayRef<int64_t> permutation) {
  return markIfChanged(buildTranspose(b, tensor, permutation), tensor);
}

Value Convolution::buildImage(Emitter &b) const {
  return changeLayout(b, lhs.value,
                      getAllDims(lhs, joinLoops(positions, batch, inputs)));
}

Value Convolution::resizeImage(Emitter &b, Value image,
                               ArrayRef<int64_t> shape) {
  return markIfChanged(buildResize(b, image, shape), image);
}

Layer::Loops Convolution::getResultLoops() const {
  return joinLoops(positions, batch, n);
}

SmallVector<int64_t> Convolution::getResultShape() const {
  return llvm::map_to_vector(getResultLoops(),
                             [&](unsigned loop) { return extents[loop]; });
}

Sizes Convolution::getResultSizes(Emitter &b) const {
  return applyPermutation(getSizes(b, init.value),
                          getAllDims(init, getResultLoops()));
}

Value Convolution::finish(Emitter &b, Value sums) const {
  SmallVector<int64_t> order = getAllDims(init, getResultLoops());
  if (!isZeroFill(init.value)) {
    Access bias = lookThroughBroadcasts(init.value);
    bias.map = bias.map.compose(inversePermutation(
        AffineMap::getPermutationMap(ArrayRef(order), b.getContext())));
    sums = buildSum(b, sums,
                    bias.value == init.value
                        ? readWhole(changeLayout(b, init.value, order))
                        : bias);
  }
  return changeLayout(b, sums, invertPermutationVector(order));
}
