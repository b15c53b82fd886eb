#include "prefold/hoisting/rewrites/layers/Convolution.h"

#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace prefold;

bool prefold::isConvolution(Operation *op) {
  if (auto generic = dyn_cast<linalg::GenericOp>(op))
    return isMultiplyAdd(generic) && linalg::isaConvolutionOpInterface(generic);
  // Pooling ops have the interface too.
  return isa<linalg::ConvolutionOpInterface>(op) &&
         op->getName().getStringRef().contains("conv");
}

/// The loop and the factor of `loop * factor`.
static std::optional<std::pair<unsigned, int64_t>>
matchScaled(AffineExpr expr) {
  int64_t factor = 1;
  if (auto product = dyn_cast<AffineBinaryOpExpr>(expr);
      product && expr.getKind() == AffineExprKind::Mul &&
      isa<AffineConstantExpr>(product.getRHS())) {
    factor = cast<AffineConstantExpr>(product.getRHS()).getValue();
    expr = product.getLHS();
  }
  auto loop = dyn_cast<AffineDimExpr>(expr);
  return loop && factor > 0
             ? std::optional(std::pair(loop.getPosition(), factor))
             : std::nullopt;
}

std::optional<Convolution> Convolution::match(linalg::LinalgOp op) {
  Convolution conv;
  conv.op = op;
  conv.maps = op.getIndexingMapsArray();
  if (!isMultiplyAdd(op) || !hasPlainTypes(op) ||
      getElementTypeOrSelf(op->getResult(0)).isInteger(1) ||
      !conv.maps[1].isProjectedPermutation() ||
      !conv.maps[2].isProjectedPermutation() ||
      !llvm::all_of(
          op->getOperandTypes(),
          [](Type type) {
            return isa<RankedTensorType>(type) &&
                   getElementTypeOrSelf(type).isSignlessIntOrFloat() &&
                   !isEmptyTensor(type);
          }) ||
      !getElementCount(op->getOperand(1).getType()))
    return std::nullopt;
  conv.filter = {op->getOperand(1), conv.maps[1]};
  conv.extents = op.getStaticLoopRanges();
  auto isInFilter = [&](unsigned loop) {
    return conv.maps[1].isFunctionOfDim(loop);
  };
  auto isInResult = [&](unsigned loop) {
    return conv.maps[2].isFunctionOfDim(loop);
  };

  BitVector isSorted(op.getNumLoops());
  bool isSound = true;
  auto take = [&](unsigned loop) {
    isSound &= !isSorted[loop];
    isSorted.set(loop);
  };
  auto assign = [&](std::optional<unsigned> &role, unsigned loop) {
    isSound &= !std::exchange(role, loop);
    take(loop);
  };
  for (auto [dim, index] : llvm::enumerate(conv.maps[0].getResults())) {
    if (auto plain = dyn_cast<AffineDimExpr>(index)) {
      unsigned loop = plain.getPosition();
      isSound &= isInFilter(loop) || isInResult(loop);
      assign(!isInFilter(loop)  ? conv.batch
             : isInResult(loop) ? conv.group
                                : conv.input,
             loop);
      continue;
    }
    if (index.getKind() != AffineExprKind::Add)
      return std::nullopt;
    auto output = matchScaled(cast<AffineBinaryOpExpr>(index).getLHS());
    auto tap = matchScaled(cast<AffineBinaryOpExpr>(index).getRHS());
    if (!output || !tap)
      return std::nullopt;
    if (isInResult(tap->first))
      std::swap(output, tap);
    isSound &= isInResult(output->first) && !isInFilter(output->first) &&
               isInFilter(tap->first) && !isInResult(tap->first);
    take(output->first);
    take(tap->first);
    conv.windows.push_back({output->first, tap->first, output->second,
                            tap->second, static_cast<int64_t>(dim)});
  }
  for (unsigned loop : llvm::seq(op.getNumLoops()))
    if (!isSorted[loop] && isInFilter(loop) && isInResult(loop))
      assign(conv.output, loop);

  // Only the batch and the size of the image may be dynamic, and in every
  // operand.
  for (auto [operand, map] : llvm::zip_equal(op->getOperands(), conv.maps))
    for (auto [index, extent] :
         llvm::zip_equal(map.getResults(), getShapeOf(operand)))
      if (auto loop = dyn_cast<AffineDimExpr>(index))
        isSound &= conv.extents[loop.getPosition()] == extent;
  return isSound && isSorted.all() && !conv.windows.empty()
             ? std::optional(conv)
             : std::nullopt;
}

bool Convolution::isPointwise() const {
  return llvm::all_of(
      windows, [&](const Window &window) { return extents[window.tap] == 1; });
}

ProductShape Convolution::getShape() const {
  // A dynamic batch is most often small.
  int64_t rows = ShapedType::isDynamic(getExtent(batch)) ? 1 : getExtent(batch);
  int64_t sums = getExtent(input);
  for (const Window &window : windows) {
    rows *= CostModel::getTypical(extents[window.output]);
    sums *= extents[window.tap];
  }
  return {getExtent(group),
          rows,
          getExtent(output),
          sums,
          getElementTypeOrSelf(op->getOperand(0)),
          getElementTypeOrSelf(filter.value),
          getElementTypeOrSelf(op->getResult(0))};
}

static int64_t getDim(AffineMap map, unsigned loop) {
  return *map.getResultPosition(getAffineDimExpr(loop, map.getContext()));
}

int64_t Convolution::getFilterDim(unsigned loop) const {
  return getDim(filter.map, loop);
}

SmallVector<int64_t> Convolution::getImageOrder() const {
  auto order = llvm::map_to_vector(
      windows, [](const Window &window) { return window.imageDim; });
  if (batch)
    order.insert(order.begin(), getDim(maps[0], *batch));
  for (std::optional<unsigned> loop : {group, input})
    if (loop)
      order.push_back(getDim(maps[0], *loop));
  return order;
}

Product::Loops Convolution::getResultLoops() const {
  auto loops = llvm::map_to_vector<2>(
      windows, [](const Window &window) { return window.output; });
  if (batch)
    loops.insert(loops.begin(), *batch);
  for (std::optional<unsigned> loop : {group, output})
    if (loop)
      loops.push_back(*loop);
  return loops;
}

SmallVector<int64_t> Convolution::getResultOrder() const {
  return llvm::map_to_vector(
      getResultLoops(), [&](unsigned loop) { return getDim(maps[2], loop); });
}

static Value changeLayout(RewriteContext &context, Emitter &b, Value tensor,
                          ArrayRef<int64_t> order) {
  Value transposed = buildTranspose(b, tensor, order);
  if (transposed != tensor)
    context.markLayoutChange(transposed.getDefiningOp());
  return transposed;
}

Value Convolution::buildImage(RewriteContext &context, Emitter &b) const {
  return changeLayout(context, b, op->getOperand(0), getImageOrder());
}

Sizes Convolution::getResultSizes(Emitter &b) const {
  return applyPermutation(getSizes(b, op->getOperand(2)), getResultOrder());
}

Access Convolution::getInit(RewriteContext &context, Emitter &b) const {
  Value init = op->getOperand(2);
  Access access = lookThroughBroadcasts(init);
  if (access.value == init)
    return readWhole(changeLayout(context, b, init, getResultOrder()));
  return {access.value,
          access.map.compose(inversePermutation(AffineMap::getPermutationMap(
              ArrayRef(getResultOrder()), b.getContext())))};
}

Value Convolution::addInit(RewriteContext &context, Emitter &b,
                           Value sums) const {
  return isZeroFill(op->getOperand(2)) ? sums
                                       : buildSum(b, sums, getInit(context, b));
}

Value Convolution::restoreResult(RewriteContext &context, Emitter &b,
                                 Value result) const {
  return changeLayout(context, b, result,
                      invertPermutationVector(getResultOrder()));
}

std::string prefold::findWhyNotWinograd(RewriteContext &context,
                                        const Convolution &conv,
                                        unsigned tile) {
  if (conv.windows.size() != 2 || !conv.batch || conv.group || !conv.input ||
      !conv.output)
    return "It is not a convolution of images without groups.";
  if (!llvm::all_of(conv.op->getOperands(), [](Value operand) {
        return getElementTypeOrSelf(operand).isF32();
      }))
    return "It is not in f32.";
  int64_t height = conv.extents[conv.windows[0].tap];
  int64_t width = conv.extents[conv.windows[1].tap];
  if (height != 3 || width != 3)
    return llvm::formatv("Its filter is {0}x{1}, not 3x3.", height, width);
  for (const Convolution::Window &window : conv.windows) {
    if (window.stride != 1 || window.dilation != 1)
      return window.stride != 1 ? "Its strides are not 1."
                                : "Its dilations are not 1.";
    if (ShapedType::isDynamic(conv.extents[window.output]) ||
        ShapedType::isDynamic(
            getShapeOf(conv.op->getOperand(0))[window.imageDim]))
      return "The size of its image is dynamic.";
  }
  if (context.getOptions().exact)
    return "Its filter transform is not exact, so --exact would not fold it.";

  // Two products with three taps, for each transformed element.
  uint64_t side = tile + 2;
  uint64_t count =
      side * side * conv.getExtent(conv.input) * conv.getExtent(conv.output);
  if (std::string limit =
          context.findPassedLimit(12 * count, sizeof(float) * count);
      !limit.empty())
    return "Its filter transform " + limit + ".";
  std::string why = context.findWhyNotFoldable(conv.filter.value);
  return why.empty() ? why : "Its filter " + why + ".";
}

bool prefold::gathersIntoTiles(const Convolution &conv, Tiles tiles) {
  int64_t width = conv.extents[conv.windows.back().output];
  if (conv.isPointwise() || tiles[2] != 1 ||
      llvm::any_of(conv.windows,
                   [&](const Convolution::Window &window) {
                     return ShapedType::isDynamic(conv.extents[window.output]);
                   }) ||
      ShapedType::isDynamic(
          getShapeOf(conv.op->getOperand(0))[conv.windows.back().imageDim]))
    return false;
  // The pass that it saves is worth about a seventh of the product.
  int64_t rows = conv.getShape().rows;
  return 7 * (rows / width) * llvm::alignTo(width, tiles[0]) <=
         8 * llvm::alignTo(rows, tiles[0]);
}

static Estimate estimatePacked(const Convolution &conv, const CostModel &model,
                               Tiles tiles) {
  ProductShape shape = conv.getShape();
  double gathered =
      conv.isPointwise() || gathersIntoTiles(conv, tiles)
          ? 0
          : static_cast<double>(shape.batch * shape.rows * shape.sums);
  if (int64_t width = conv.extents[conv.windows.back().output];
      gathersIntoTiles(conv, tiles))
    shape.rows = shape.rows / width *
                 static_cast<int64_t>(llvm::alignTo(width, tiles[0]));
  return {model.timePacked(shape, tiles) +
          model.timeMoving(gathered, shape.lhs)};
}

/// Each of the two transforms is a product with a small matrix.
static Estimate estimateWinograd(const Convolution &conv,
                                 const CostModel &model, int64_t tile) {
  ProductShape whole = conv.getShape();
  int64_t points = (tile + 2) * (tile + 2);
  int64_t channels = conv.getExtent(conv.input);
  int64_t count = whole.rows;
  for (const Convolution::Window &window : conv.windows)
    count = count / conv.extents[window.output] *
            llvm::divideCeilSigned(conv.extents[window.output], tile);
  Type f32 = whole.result;
  Estimate estimate{
      model.timeMoving(static_cast<double>(2 * points * count * channels), f32),
      getByteSize(f32, (points - 9) * channels * whole.columns)};
  for (const ProductShape &shape :
       {ProductShape{1, points, count * channels, points, f32, f32, f32},
        ProductShape{points, count, whole.columns, channels, f32, f32, f32},
        ProductShape{1, tile * tile, count * whole.columns, points, f32, f32,
                     f32}})
    estimate.milliseconds += model.timePacked(shape, *model.chooseTiles(shape));
  return estimate;
}

ConvolutionChoice::ConvolutionChoice(RewriteContext &context,
                                     const Convolution &conv,
                                     const CostModel &model,
                                     bool allowsWinograd) {
  Estimate best{model.timeConvolution(conv.getShape())};
  numbers = " Estimates: as it is " + best.describe();
  // An explicit budget takes the place of the price of growth.
  auto isBetter = [&](const Estimate &other) {
    return context.getOptions().maxGrowth
               ? other.milliseconds < best.milliseconds &&
                     other.growth <= context.getBudgetLeft()
               : other.getScore() < best.getScore();
  };

  SmallVector<Tiles> all = model.getTiles(conv.getShape());
  const Tiles *fastest = llvm::min_element(all, [&](Tiles lhs, Tiles rhs) {
    return estimatePacked(conv, model, lhs).milliseconds <
           estimatePacked(conv, model, rhs).milliseconds;
  });
  if (fastest != all.end()) {
    Estimate packed = estimatePacked(conv, model, tiles = *fastest);
    numbers += ", packed " + packed.describe();
    // A small layer follows its neighbours, whose channels are last.
    form = Packed;
    best = packed;
  }
  for (unsigned tile : {2, 4}) {
    if (!allowsWinograd || !findWhyNotWinograd(context, conv, tile).empty())
      continue;
    Estimate estimate = estimateWinograd(conv, model, tile);
    numbers += llvm::formatv(", F({0},3) {1}", tile, estimate.describe());
    if (!isBetter(estimate))
      continue;
    form = Winograd;
    winogradTile = tile;
    best = estimate;
  }
  growth = best.growth;
  numbers += ".";
}
