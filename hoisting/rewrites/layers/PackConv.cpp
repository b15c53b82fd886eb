// Turns a convolution with a constant filter into a product with a packed
// filter:
//
//   %y = linalg.conv_2d_nchw_fchw ins(%x, %w)
// =>
//   %rows = the windows of (%x with its channels last), one in each row
//   %y = unpack(linalg.mmt4d ins(pack %rows, pack %w)), with its channels first
//
// Groups become the batch of the product.

#include "prefold/hoisting/rewrites/Relayout.h"
#include "prefold/hoisting/rewrites/layers/Depthwise.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace prefold;
using Loops = Product::Loops;
using Window = Convolution::Window;

namespace {
class ConvPacker {
public:
  ConvPacker(RewriteContext &context, const Convolution &conv)
      : context(context), conv(conv), b(conv.op->getLoc(), conv.op),
        sizes(conv.getResultSizes(b)) {
    for (int64_t extent : conv.extents)
      loopSizes.push_back(b.getIndexAttr(extent));
    for (auto [loop, size] : llvm::zip_equal(conv.getResultLoops(), sizes))
      loopSizes[loop] = size;
  }
  Value buildProduct(Tiles tiles, Type kernelType);

private:
  /// `loops` without those that the convolution lacks.
  static Loops present(ArrayRef<std::optional<unsigned>> loops);
  Loops getTaps() const {
    return llvm::map_to_vector<2>(
        conv.windows, [](const Window &window) { return window.tap; });
  }
  Loops getPositions() const;
  AffineMap select(ArrayRef<unsigned> loops) {
    return AffineMap::getMultiDimMapWithTargets(conv.extents.size(), loops,
                                                b.getContext());
  }
  /// A tensor over `loops` of the image's elements. With a `tile`, the last
  /// position counts tiles, and a further dimension runs within each.
  Value gather(Value image, ArrayRef<unsigned> loops, int64_t tile = 0);
  Value gatherIntoTiles(Value image, int64_t tile);
  Value unpackRows(Value sums, int64_t tile);
  Value subsample(Value image);

  RewriteContext &context;
  const Convolution &conv;
  Emitter b;
  /// Of the result with its channels last, and of each loop.
  Sizes sizes, loopSizes;
};
} // namespace

Loops ConvPacker::present(ArrayRef<std::optional<unsigned>> loops) {
  Loops found;
  for (std::optional<unsigned> loop : loops)
    if (loop)
      found.push_back(*loop);
  return found;
}

Loops ConvPacker::getPositions() const {
  Loops loops = present(conv.batch);
  for (const Window &window : conv.windows)
    loops.push_back(window.output);
  return loops;
}

static Loops join(std::initializer_list<Loops> parts) {
  Loops all;
  for (const Loops &part : parts)
    llvm::append_range(all, part);
  return all;
}

Value ConvPacker::gather(Value image, ArrayRef<unsigned> loops, int64_t tile) {
  SmallVector<AffineExpr> at(conv.extents.size());
  Sizes extents;
  for (auto [dim, loop] : llvm::enumerate(loops)) {
    at[loop] = b.getAffineDimExpr(dim);
    extents.push_back(loopSizes[loop]);
    if (tile == 0 || loop != conv.windows.back().output)
      continue;
    at[loop] = at[loop] * tile + b.getAffineDimExpr(loops.size());
    extents.back() =
        b.getIndexAttr(llvm::divideCeilSigned(conv.extents[loop], tile));
  }
  if (tile != 0)
    extents.push_back(b.getIndexAttr(tile));

  SmallVector<AffineExpr> indices;
  for (unsigned loop : present(conv.batch))
    indices.push_back(at[loop]);
  for (const Window &window : conv.windows)
    indices.push_back(at[window.output] * window.stride +
                      at[window.tap] * window.dilation);
  for (unsigned loop : present({conv.group, conv.input}))
    indices.push_back(at[loop]);
  Access windows{image,
                 AffineMap::get(extents.size(), 0, indices, b.getContext())};
  return buildPointwiseInto(b, b.getLoc(),
                            buildEmpty(b, extents, getElementTypeOrSelf(image)),
                            windows)
      .front();
}

Value ConvPacker::gatherIntoTiles(Value image, int64_t tile) {
  const Window &last = conv.windows.back();
  Loops positions = getPositions();
  int64_t needed =
      (static_cast<int64_t>(llvm::alignTo(conv.extents[last.output], tile)) -
       1) *
          last.stride +
      (conv.extents[last.tap] - 1) * last.dilation + 1;
  SmallVector<int64_t> shape(getShapeOf(image));
  shape[positions.size() - 1] = std::max(shape[positions.size() - 1], needed);
  Value padded = buildResize(b, image, shape);
  if (padded != image)
    context.markLayoutChange(padded.getDefiningOp());

  Loops sums = join({getTaps(), present(conv.input)});
  Value tiles =
      gather(padded, join({present(conv.group), positions, sums}), tile);
  size_t groups = conv.group ? 1 : 0;
  if (conv.getExtent(conv.group) == 1)
    return buildCollapse(b, tiles,
                         {groups + positions.size(), sums.size(), 1, 0});
  return buildCollapse(b, tiles, {1, positions.size(), sums.size(), 1, 0});
}

Value ConvPacker::unpackRows(Value sums, int64_t tile) {
  // The dimensions of `sums` become group, positions, channels and the two
  // tiles.
  size_t positions = getPositions().size();
  bool hasGroups = getShapeOf(sums).size() == 5;
  Sizes fine(sizes.begin(), sizes.begin() + positions);
  fine.back() = b.getIndexAttr(
      llvm::divideCeilSigned(conv.extents[conv.windows.back().output], tile));
  llvm::append_range(fine, getAsIndexOpFoldResult(
                               b.getContext(), getShapeOf(sums).take_back(3)));
  SmallVector<size_t> counts = {positions, 1, 1, 1};
  Sizes unpacked(sizes.begin(), sizes.begin() + positions);
  auto order = llvm::to_vector(llvm::seq<int64_t>(positions));
  if (hasGroups) {
    fine.insert(fine.begin(), loopSizes[*conv.group]);
    counts.insert(counts.begin(), 1);
    unpacked.push_back(fine.front());
    order.insert(order.begin(), static_cast<int64_t>(positions));
  }
  order.push_back(static_cast<int64_t>(unpacked.size()));
  unpacked.push_back(b.getIndexAttr(conv.getExtent(conv.output)));

  Value result =
      linalg::UnPackOp::create(
          b, buildExpand(b, sums, counts, fine),
          buildEmpty(b, unpacked, getElementTypeOrSelf(sums)),
          {static_cast<int64_t>(positions) - 1, order.back()},
          ArrayRef(fine).take_back(2), hasGroups ? order : ArrayRef<int64_t>())
          ->getResult(0);
  // A group or a channel of extent 1 may be missing, or be too much.
  counts.assign(unpacked.size(), 1);
  if (unpacked.size() == sizes.size() && conv.output)
    return result;
  counts.resize(positions);
  counts.push_back(unpacked.size() - positions);
  result = buildCollapse(b, result, counts);
  counts.back() = sizes.size() - positions;
  return buildExpand(b, result, counts, sizes);
}

Value ConvPacker::subsample(Value image) {
  Sizes taken = getSizes(b, image);
  Sizes strides(taken.size(), b.getIndexAttr(1));
  bool isWhole = true;
  for (auto [index, window] : llvm::enumerate(conv.windows)) {
    size_t dim = index + (conv.batch ? 1 : 0);
    isWhole &= window.stride == 1 &&
               getShapeOf(image)[dim] == conv.extents[window.output] &&
               !ShapedType::isDynamic(getShapeOf(image)[dim]);
    taken[dim] = loopSizes[window.output];
    strides[dim] = b.getIndexAttr(window.stride);
  }
  return isWhole ? image
                 : tensor::ExtractSliceOp::create(
                       b, image, Sizes(taken.size(), b.getIndexAttr(0)), taken,
                       strides);
}

Value ConvPacker::buildProduct(Tiles tiles, Type kernelType) {
  Type type = getElementTypeOrSelf(conv.op->getResult(0));
  Value image = conv.buildImage(context, b);
  Access filter = conv.filter;
  if (kernelType) {
    image = buildConversion(b, image, kernelType);
    filter.value = buildConversion(b, filter.value, kernelType);
  }
  Access init{buildEmpty(b, sizes, type), select(conv.getResultLoops())};
  context.discard(init.value.getDefiningOp());

  auto withoutUnits = [&](const Loops &loops) {
    return llvm::filter_to_vector<2>(
        loops, [&](unsigned loop) { return conv.extents[loop] != 1; });
  };
  Product product{{},
                  filter,
                  init,
                  conv.extents,
                  withoutUnits(present(conv.group)),
                  withoutUnits(getPositions()),
                  withoutUnits(present(conv.output)),
                  withoutUnits(join({getTaps(), present(conv.input)}))};
  bool isByRows = gathersIntoTiles(conv, tiles);
  if (conv.isPointwise()) {
    product.lhs = {
        subsample(image),
        select(join({getPositions(), present({conv.group, conv.input})}))};
  } else if (!isByRows) {
    Loops loops = join(
        {present(conv.group), getPositions(), getTaps(), present(conv.input)});
    product.lhs = {gather(image, loops), select(loops)};
  }
  Value lhs = isByRows ? gatherIntoTiles(image, tiles[0])
                       : product.buildPacked(b, product.lhs, product.rows,
                                             product.sums, tiles[0], tiles[2]);
  Value rhs = product.buildPacked(b, filter, product.columns, product.sums,
                                  tiles[1], tiles[2]);
  if (filter.value == conv.filter.value && rhs != filter.value)
    requestPacked(context, filter.value, rhs);
  Value sums = buildMmt4d(b, lhs, rhs,
                          arith::ConstantOp::create(b, b.getZeroAttr(type)));
  inheritAttributes(conv.op, sums.getDefiningOp());
  sums = isByRows ? unpackRows(sums, tiles[0]) : product.buildUnpacked(b, sums);
  return conv.restoreResult(context, b, conv.addInit(context, b, sums));
}

static void rewrite(RewriteContext &context, const Convolution &conv,
                    const std::optional<CostModel> &model) {
  Value filter = conv.filter.value;
  if (!isWeight(context, filter))
    return context.refuse(conv.op,
                          context.lookup(filter)
                              ? "Its filter is only a fill."
                              : "Its filter " +
                                    context.findWhyNotFoldable(filter) + ".");
  if (std::string limit = context.findPassedLimit(
          *getElementCount(filter.getType()), getByteSize(filter.getType()));
      !limit.empty())
    return context.refuse(conv.op, "Packing its filter " + limit + ".");
  if (conv.isDepthwise() && model && hasFewTaps(conv)) {
    context.accept(conv.op, "It is depthwise, and becomes a sum of shifted "
                            "slices with their channels last.");
    return context.replace(conv.op, buildSumOfTaps(context, conv));
  }
  if (isNamedDepthwise(conv.op))
    return context.passOver(conv.op, "Its channels are last already.");
  if (conv.isDepthwise() && conv.windows.size() <= 3) {
    context.accept(conv.op, "It is depthwise, and goes channels-last.");
    return context.replace(conv.op, buildNamedDepthwise(context, conv));
  }

  std::optional<Tiles> tiles = context.getOptions().packConv;
  std::string numbers;
  if (model && !tiles) {
    ConvolutionChoice choice(context, conv, *model, /*allowsWinograd=*/false);
    if (choice.form == ConvolutionChoice::Unchanged)
      return context.refuse(conv.op, "The CPU has no kernel for its types.");
    tiles = choice.tiles;
    numbers = ConvolutionChoice(context, conv, *model, /*allowsWinograd=*/true)
                  .numbers;
  }
  if (!(tiles = context.chooseTiles(conv.op, tiles)))
    return context.refuse(conv.op, "It has no valid tiles.");
  context.accept(conv.op,
                 llvm::formatv("It becomes an mmt4d with tiles {0},{1},{2}.{3}",
                               (*tiles)[0], (*tiles)[1], (*tiles)[2], numbers));
  context.replace(
      conv.op,
      ConvPacker(context, conv)
          .buildProduct(*tiles, model ? model->getKernelType(conv.getShape())
                                      : Type()));
}

namespace prefold {

void packConvolutions(RewriteContext &context) {
  context.refuseForeignLayers(LayerKind::Convolution);
  std::optional<CostModel> model =
      CostModel::get(context.getOptions().optimizeFor);
  for (Operation *op : context.collect(isConvolution)) {
    if (context.lookup(op->getResult(0)))
      continue;
    if (std::optional<Convolution> conv =
            Convolution::match(cast<linalg::LinalgOp>(op)))
      rewrite(context, *conv, model);
    else
      context.refuse(op, kWhyNoConvolution);
  }
}

} // namespace prefold
