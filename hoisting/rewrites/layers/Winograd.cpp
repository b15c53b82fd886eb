// Turns a 3x3 convolution into upstream's Winograd ops, with the transform of
// its filter marked to be stored:
//
//   %u = linalg.winograd_filter_transform %filter
//   %v = linalg.winograd_input_transform %image
//   %y = linalg.winograd_output_transform (linalg.batch_matmul %v, %u)
//
// They take f32, channels last and whole tiles.

#include "prefold/hoisting/rewrites/layers/Convolution.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace prefold;

static Value transformFilter(RewriteContext &context, Emitter &b,
                             const Convolution &conv, int64_t side,
                             linalg::WinogradConv2DFmr kind) {
  auto order = llvm::map_to_vector(std::array{*conv.output, conv.windows[0].tap,
                                              conv.windows[1].tap, *conv.input},
                                   [&](unsigned loop) -> int64_t {
                                     return *conv.filter.map.getResultPosition(
                                         b.getAffineDimExpr(loop));
                                   });
  Value destination = buildEmpty(
      b, b.getLoc(),
      {side, side, conv.getExtent(conv.input), conv.getExtent(conv.output)},
      b.getF32Type());
  Operation *transform = linalg::WinogradFilterTransformOp::create(
      b, destination.getType(), buildTranspose(b, conv.filter.value, order),
      destination, kind);
  context.request(transform, StorageRequest::Store);
  return buildCollapse(b, transform->getResult(0), {2, 1, 1});
}

static Value rewrite(RewriteContext &context, const Convolution &conv,
                     int64_t tile) {
  Emitter b(conv.op->getLoc(), conv.op);
  Type f32 = b.getF32Type();
  auto kind = tile == 2 ? linalg::WinogradConv2DFmr::F_2_3
                        : linalg::WinogradConv2DFmr::F_4_3;
  Sizes sizes = conv.getResultSizes(b);
  int64_t side = tile + 2;
  int64_t height = conv.extents[conv.windows[0].output];
  int64_t width = conv.extents[conv.windows[1].output];
  int64_t down = llvm::divideCeilSigned(height, tile);
  int64_t across = llvm::divideCeilSigned(width, tile);
  constexpr int64_t kSame = ShapedType::kDynamic;

  Value image = conv.buildImage(context, b);
  if (Value padded = buildResize(
          b, image, {kSame, down * tile + 2, across * tile + 2, kSame});
      padded != image)
    context.markLayoutChange((image = padded).getDefiningOp());
  Sizes tiled =
      getAsIndexOpFoldResult(b.getContext(), {side, side, down, across, 1,
                                              conv.getExtent(conv.input)});
  tiled[4] = sizes[0];
  Value destination = buildEmpty(b, tiled, f32);
  Value inputs =
      buildCollapse(b,
                    linalg::WinogradInputTransformOp::create(
                        b, destination.getType(), image, destination, kind),
                    {2, 3, 1});

  tiled[5] = sizes[3];
  Value zeros = buildZeroFill(
      b, b.getLoc(), buildCollapse(b, buildEmpty(b, tiled, f32), {2, 3, 1}));
  Value products =
      linalg::BatchMatmulOp::create(
          b, ValueRange{inputs, transformFilter(context, b, conv, side, kind)},
          zeros)
          .getResult(0);

  sizes[1] = b.getIndexAttr(down * tile);
  sizes[2] = b.getIndexAttr(across * tile);
  zeros = buildZeroFill(b, b.getLoc(), buildEmpty(b, sizes, f32));
  Operation *last = linalg::WinogradOutputTransformOp::create(
      b, zeros.getType(), buildExpand(b, products, {2, 3, 1}, tiled), zeros,
      kind);
  inheritAttributes(conv.op, last);
  Value result =
      buildResize(b, last->getResult(0), {kSame, height, width, kSame});
  return conv.restoreResult(context, b, conv.addInit(context, b, result));
}

namespace prefold {

void convertToWinograd(RewriteContext &context) {
  const Options &options = context.getOptions();
  std::optional<CostModel> model = CostModel::get(options.optimizeFor);
  // Under the cost model alone, `--pack-conv` gives the reasons for the rest.
  bool isChosen = options.winograd == 0;
  if (isChosen && (!model || options.packConv))
    return;
  if (!isChosen)
    context.refuseForeignLayers(LayerKind::Convolution);

  for (Operation *op : context.collect(isConvolution)) {
    if (context.lookup(op->getResult(0)))
      continue;
    std::optional<Convolution> conv =
        Convolution::match(cast<linalg::LinalgOp>(op));
    unsigned tile = options.winograd;
    std::string numbers;
    if (isChosen) {
      if (!conv)
        continue;
      ConvolutionChoice choice(context, *conv, *model, /*allowsWinograd=*/true);
      if (choice.form != ConvolutionChoice::Winograd ||
          (options.maxGrowth && !context.reserve(choice.growth)))
        continue;
      tile = choice.winogradTile;
      numbers = choice.numbers;
    } else if (std::string why = conv ? findWhyNotWinograd(context, *conv, tile)
                                      : kWhyNoConvolution.str();
               !why.empty()) {
      context.refuse(op, why);
      continue;
    }
    context.accept(
        op, llvm::formatv(
                "It becomes F({0},3), with its filter transform stored.{1}",
                tile, numbers));
    context.replace(op, rewrite(context, *conv, tile));
  }
}

} // namespace prefold
