#include "prefold/hoisting/rewrites/layers/Product.h"

#include "prefold/hoisting/rewrites/layers/TiedLookups.h"
#include "prefold/hoisting/rewrites/narrow/Draft.h"
#include "prefold/hoisting/rewrites/narrow/StoredWeight.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;
using Loops = Layer::Loops;
using Origin = Layer::Origin;

/// A transposed table is packed straight from the table, which a lookup may
/// read.
static Access lookThroughTranspose(RewriteContext &context, Access access) {
  Operation *producer = access.value.getDefiningOp();
  if (!producer || !isTranspose(producer) ||
      !context.editor.mayChange(producer) || !hasPlainTypes(producer))
    return access;
  const Term *source = context.constants.lookup(producer->getOperand(0));
  if (!source || !source->node->source)
    return access;
  SmallVector<int64_t> back =
      invertPermutationVector(*OpModel(producer).getMovement().dims);
  return {producer->getOperand(0), selectResults(access.map, back)};
}

Layer prefold::matchLayer(RewriteContext &context, Operation *op) {
  Layer layer = *OpModel(op).getLayer();
  // PyTorch broadcasts a weight over the batch.
  for (Access Layer::*side : {&Layer::lhs, &Layer::rhs}) {
    Access direct = layer.*side, plain = lookThroughBroadcasts(direct);
    if (layer.isConvolution() || layer.tiles ||
        !context.constants.isWeight(plain.value))
      continue;
    for (const Access &read : {plain, direct}) {
      Layer changed = layer;
      changed.*side = lookThroughTranspose(context, read);
      std::optional<Layer> other = Layer::infer(
          changed.lhs, changed.rhs, changed.init, changed.arithmetic);
      if (other && other->isRegular) {
        layer = *other;
        break;
      }
    }
  }
  auto getOrigin = [&](Value factor) {
    return !context.constants.isWeight(factor)    ? Origin::RunTime
           : context.constants.isFoldable(factor) ? Origin::Stored
                                                  : Origin::Widened;
  };
  layer.lhsOrigin = getOrigin(layer.lhs.value);
  layer.rhsOrigin = getOrigin(layer.rhs.value);
  for (int side = 0; side < 2 && context.input.target; ++side) {
    layer.swapFactors();
    if (layer.rhsOrigin == Origin::RunTime ||
        (layer.isConvolution() && side == 0))
      continue;
    Draft draft(op->getLoc());
    if (std::optional<StoredWeight> weight =
            StoredWeight::read(context, draft.b, layer))
      layer.rhsStorage = weight->storage;
  }
  Value init = layer.init.value;
  layer.hasBias =
      !getFillValue(init) && lookThroughBroadcasts(init).value != init;
  return layer;
}

Layout prefold::getMatrixLayout(const Layer &layer, const Access &operand,
                                ArrayRef<Loops> groups) {
  Layout::Shape shape(getShapeOf(operand.value));
  for (auto [extent, index] : llvm::zip_equal(shape, operand.map.getResults()))
    if (auto loop = dyn_cast<AffineDimExpr>(index); loop && extent != 1)
      extent = layer.extents[loop.getPosition()];
  return Layout::join(shape,
                      llvm::map_to_vector(groups, [&](const Loops &loops) {
                        return layer.getDims(operand, loops);
                      }));
}

Value prefold::restoreResult(Emitter &b, const Layer &layer,
                             const Layout &toMatrix, Value matrix) {
  Value result = toMatrix.inverse().build(
      b, matrix, {/*prefersPack=*/false, getSizes(b, layer.init.value)});
  return buildShapeCast(b, result, getShapeOf(layer.init.value));
}

std::pair<Layout, Layout> PackedProduct::findWay(const Access &operand,
                                                 const Loops &outer,
                                                 const Loops &inner,
                                                 const Layout &tiled) const {
  SmallVector<Loops, 3> groups = {outer, inner};
  if (layer.getExtent(layer.batch) != 1)
    groups.insert(groups.begin(), layer.batch);
  // A pack can put the groups in order, so they need only be whole. Those of
  // extent 1 stay where they are.
  auto order = llvm::to_vector(llvm::seq<int64_t>(groups.size()));
  auto isLong = [&](int64_t group) {
    return layer.getExtent(groups[group]) != 1;
  };
  auto sorted = llvm::filter_to_vector(order, isLong);
  llvm::sort(sorted, [&](int64_t lhs, int64_t rhs) {
    return layer.getDims(operand, groups[lhs])[0] <
           layer.getDims(operand, groups[rhs])[0];
  });
  const int64_t *next = sorted.begin();
  for (int64_t &group : order)
    group = isLong(group) ? *next++ : group;
  Layout toMatrix =
      getMatrixLayout(layer, operand, applyPermutation(groups, order));
  if (toMatrix.movesData())
    return {getMatrixLayout(layer, operand, groups), tiled};
  return {toMatrix, *Layout::transpose(toMatrix.getShape(),
                                       invertPermutationVector(order))
                         .then(tiled)};
}

Value PackedProduct::pack(const Access &operand, const Loops &outer,
                          const Loops &inner, const Layout &tiled) {
  auto [toMatrix, toTiles] = findWay(operand, outer, inner, tiled);
  return toTiles.build(b, toMatrix.build(b, operand.value, {}),
                       {/*prefersPack=*/true});
}

Value PackedProduct::packFactor(Access factor, Origin origin,
                                const Loops &outer, const Layout &tiled) {
  if (!form.packsAtRunTime(factor.value, origin)) {
    Value packed = pack(factor, outer, layer.k, tiled);
    if (origin != Origin::RunTime && packed != factor.value)
      requestStored(origin, packed);
    if (origin == Origin::Stored)
      redirectLookups(context, factor.value, packed);
    return packed;
  }
  // A weight is stored in the order that suits that pass best.
  bool isWeight = origin != Origin::RunTime;
  Loops order;
  for (unsigned loop : llvm::concat<const unsigned>(
           layer.batch, isWeight ? layer.k : outer, isWeight ? outer : layer.k))
    if (layer.extents[loop] != 1)
      order.push_back(loop);
  auto groups =
      llvm::map_to_vector(order, [](unsigned loop) { return Loops{loop}; });
  factor = {buildConversion(b, buildMatrix(b, layer, factor, groups),
                            form.factorType),
            AffineMap::getMultiDimMapWithTargets(layer.extents.size(), order,
                                                 b.getContext())};
  Value packed = pack(factor, outer, layer.k, tiled);
  if (isWeight && packed.getDefiningOp<linalg::PackOp>())
    setRequest(packed.getDefiningOp(), OpRequest::PackAtRunTime);
  return packed;
}

Value PackedProduct::multiply(Value lhs, Value rhs, Value init) {
  // The padding of the sums is dropped again, so a fill may as well cover it.
  if (!isa<ShapedType>(init.getType())) {
    Sizes sizes = getSizes(b, lhs);
    Sizes right = getSizes(b, rhs);
    sizes.back() = right.end()[-2];
    sizes.end()[-3] = right.end()[-4];
    init = buildFill(b, init, buildEmpty(b, sizes, init.getType()));
  }
  return getShapeOf(lhs).size() == 4
             ? b.emit<linalg::Mmt4DOp>(init.getType(), ValueRange{lhs, rhs},
                                       init)
             : b.emit<linalg::BatchMmt4DOp>(init.getType(),
                                            ValueRange{lhs, rhs}, init);
}

Value PackedProduct::unpack(Value sums) {
  Layout toMatrix, toTiles;
  std::tie(toMatrix, toTiles) =
      findWay(layer.init, layer.m, layer.n, layouts.result);
  // Each extent of the matrix is the product of those that it joins.
  Sizes plain = getSizes(b, layer.init.value);
  Sizes sizes =
      llvm::map_to_vector(toMatrix.getResult(), [&](const Layout::Dim &joined) {
        AffineExpr all = b.getAffineConstantExpr(1);
        for (auto [index, dim] : llvm::enumerate(toMatrix.getSource()))
          for (unsigned digit : dim.digits)
            if (int64_t radix = toMatrix.getRadices()[digit];
                llvm::is_contained(joined.digits, digit))
              all = ShapedType::isDynamic(radix)
                        ? all * b.getAffineSymbolExpr(index)
                        : all * radix;
        return affine::makeComposedFoldedAffineApply(
            b, b.getLoc(), AffineMap::get(0, plain.size(), all), plain);
      });
  return restoreResult(
      b, layer, toMatrix,
      toTiles.inverse().build(b, sums, {/*prefersPack=*/true, sizes}));
}
