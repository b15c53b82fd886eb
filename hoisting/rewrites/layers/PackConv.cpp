// Turns a convolution with a constant filter into a product with a packed
// filter:
//
//   %y = linalg.conv_2d_nchw_fchw ins(%x, %w)
// =>
//   %rows = the windows of (%x with its channels last), one in each row
//   %y = unpack(linalg.mmt4d ins(pack %rows, pack %w)), with its channels first
//
// Groups become the batch of the product.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layers/Depthwise.h"
#include "prefold/hoisting/rewrites/layers/Forms.h"

using namespace mlir;
using namespace prefold;
using Loops = Layer::Loops;
using Window = Layer::Window;

namespace {
class ConvPacker {
public:
  ConvPacker(RewriteContext &context, const Choice &choice)
      : context(context), op(choice.op), conv(choice.layer), form(choice.form),
        b(op), sizes(conv.getResultSizes(b)),
        loopSizes(toSizes(b, conv.extents)) {
    for (auto [loop, size] : llvm::zip_equal(conv.getResultLoops(), sizes))
      loopSizes[loop] = size;
    // With the channels last, the taps come before them in each row.
    conv.m = conv.positions;
    conv.k = joinLoops(conv.getTaps(), conv.inputs);
  }
  Value build();

private:
  Access read(Value tensor, const Loops &loops) {
    return readAlong(tensor, SmallVector<int64_t>(ArrayRef(loops)),
                     conv.extents.size());
  }
  /// A tensor over `loops` of the image's elements. With a `tile`, the last
  /// position counts tiles, and a further dimension runs within each.
  Value gather(Value image, ArrayRef<unsigned> loops, int64_t tile = 0);
  Value gatherIntoTiles(Value image);
  Value unpackRows(Value sums);
  Value subsample(Value image);

  RewriteContext &context;
  Operation *op;
  Convolution conv;
  const Form &form;
  Emitter b;
  /// Of the result with its channels last, and of each loop.
  Sizes sizes, loopSizes;
};
} // namespace

static Layout::Dims span(size_t first, size_t count) {
  return llvm::to_vector<2>(llvm::seq<int64_t>(first, first + count));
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

  for (const Window &window : conv.windows)
    at[window.output] =
        at[window.output] * window.stride + at[window.tap] * window.dilation;
  auto indices =
      llvm::map_to_vector(joinLoops(conv.positions, conv.batch, conv.inputs),
                          [&](unsigned loop) { return at[loop]; });
  return buildPointwise(b, buildEmpty(b, extents, getElementTypeOrSelf(image)),
                        Access{image, AffineMap::get(extents.size(), 0, indices,
                                                     b.getContext())});
}

Value ConvPacker::gatherIntoTiles(Value image) {
  const Window &last = conv.windows.back();
  int64_t tile = form.tiles[0];
  size_t groups = conv.batch.size(), positions = conv.positions.size();
  int64_t needed =
      (static_cast<int64_t>(llvm::alignTo(conv.extents[last.output], tile)) -
       1) *
          last.stride +
      (conv.extents[last.tap] - 1) * last.dilation + 1;
  SmallVector<int64_t> shape(getShapeOf(image));
  shape[positions - 1] = std::max(shape[positions - 1], needed);
  Value tiles = gather(Convolution::resizeImage(b, image, shape),
                       joinLoops(conv.batch, conv.positions, conv.k), tile);
  // (group, positions..., k..., tile) -> (group, rows, k, tile, 1)
  SmallVector<Layout::Dims> joined = {span(groups, positions),
                                      span(groups + positions, conv.k.size()),
                                      span(getShapeOf(tiles).size() - 1, 1),
                                      {}};
  if (conv.getExtent(conv.batch) != 1)
    joined.insert(joined.begin(), span(0, 1));
  return Layout::join(getShapeOf(tiles), joined).build(b, tiles, {});
}

Value ConvPacker::unpackRows(Value sums) {
  // The unpack gives the positions, the group if there are several, and the
  // channels.
  int64_t positions = static_cast<int64_t>(conv.positions.size());
  bool hasGroups = conv.getExtent(conv.batch) != 1;
  SmallVector<Layout::Dims> plain;
  for (int64_t dim : llvm::seq(positions + (hasGroups ? 1 : 0)))
    plain.push_back({dim});
  plain.push_back(span(sizes.size() - 1, conv.n.size()));
  Layout toPlain = Layout::join(conv.getResultShape(), plain);

  auto channels = static_cast<int64_t>(plain.size() - 1);
  Layout::Dims order = span(0, positions);
  if (hasGroups)
    order.insert(order.begin(), positions);
  order.push_back(channels);
  Layout toTiles = Layout::pack(toPlain.getShape(), {positions - 1, channels},
                                {form.tiles[0], form.tiles[1]}, order);
  // (group, positions..., channels, tileM, tileN) -> (group, rows, channels,
  // tileM, tileN)
  SmallVector<Layout::Dims> rows = {span(hasGroups ? 1 : 0, positions),
                                    {channels},
                                    {channels + 1},
                                    {channels + 2}};
  if (hasGroups)
    rows.insert(rows.begin(), span(0, 1));
  // Only the number of images can be dynamic here.
  Sizes images(channels + 3, sizes[0]);
  sums = Layout::join(toTiles.getShape(), rows)
             .inverse()
             .build(b, sums, {/*prefersPack=*/false, images});
  sums = toTiles.inverse().build(b, sums, {/*prefersPack=*/true, images});
  return toPlain.inverse().build(b, sums, {/*prefersPack=*/false, images});
}

Value ConvPacker::subsample(Value image) {
  Sizes taken = getSizes(b, image);
  Sizes strides(taken.size(), b.getIndexAttr(1));
  bool isWhole = true;
  for (auto [index, window] : llvm::enumerate(conv.windows)) {
    size_t dim = index + conv.images.size();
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

Value ConvPacker::build() {
  Type type = getElementTypeOrSelf(conv.init.value);
  Value image = conv.buildImage(b);
  if (form.factorType)
    image = buildConversion(b, image, form.factorType);
  // After im2col it is a plain product.
  Layer rows = conv;
  rows.lhsOrigin = Layer::Origin::RunTime;
  rows.init = read(buildEmpty(b, sizes, type), conv.getResultLoops());
  context.editor.discard(rows.init.value.getDefiningOp());
  bool isByRows = form.gathersIntoTiles(conv);
  if (conv.getExtent(conv.getTaps()) == 1)
    rows.lhs = read(subsample(image),
                    joinLoops(conv.positions, conv.batch, conv.inputs));
  else if (Loops loops = joinLoops(conv.batch, conv.m, conv.k); !isByRows)
    rows.lhs = read(gather(image, loops), loops);

  PackedProduct product(context, b, rows, form);
  Value lhs = isByRows ? gatherIntoTiles(image) : product.packLhs();
  Value rhs = product.packRhs();
  Value sums = product.multiply(lhs, rhs, b.zero(type));
  inheritAttributes(op, sums.getDefiningOp());
  return conv.finish(b, isByRows ? unpackRows(sums) : product.unpack(sums));
}

void prefold::packConvolutions(RewriteContext &context) {
  for (const Choice &choice : chooseForms(context, /*takesWinograd=*/false)) {
    Form::Kind kind = choice.form.kind;
    if (!choice.layer.isConvolution() || kind == Form::LaidOut)
      continue;
    Convolution conv(choice.layer);
    if (kind == Form::AsWritten)
      choice.refuse(context);
    else if (!isa<linalg::LinalgOp>(choice.op))
      continue;
    else if (kind == Form::ChannelsLast && hasChannelsLast(conv))
      context.log.refuse(choice.op, "Its channels are last already.",
                         /*wasCandidate=*/false);
    else if (kind == Form::Packed)
      choice.commit(context, describePacked(choice.form),
                    ConvPacker(context, choice).build());
    else
      choice.commit(context,
                    kind == Form::ChannelsLast
                        ? "It is depthwise, and goes channels-last."
                        : "It is depthwise, and becomes a sum of shifted "
                          "slices with their channels last.",
                    buildDepthwise(choice.op, conv, kind));
  }
}
