// Turns a 3x3 convolution into upstream's Winograd ops, with the transform of
// its filter marked to be stored:
//
//   %u = linalg.winograd_filter_transform %filter
//   %v = linalg.winograd_input_transform %image
//   %y = linalg.winograd_output_transform (linalg.batch_matmul %v, %u)
//
// They take f32, channels last and whole tiles.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layers/Convolution.h"
#include "prefold/hoisting/rewrites/layers/Forms.h"

using namespace mlir;
using namespace prefold;

static Value transformFilter(Emitter &b, const Convolution &conv, int64_t side,
                             linalg::WinogradConv2DFmr kind) {
  Value destination = buildEmpty(
      b, {side, side, conv.getExtent(conv.inputs), conv.getExtent(conv.n)},
      b.getF32Type());
  Value filter = buildTranspose(
      b, conv.rhs.value,
      getAllDims(conv.rhs, joinLoops(conv.n, conv.getTaps(), conv.inputs)));
  filter = b.emit<linalg::WinogradFilterTransformOp>(destination.getType(),
                                                     filter, destination, kind);
  setRequest(filter.getDefiningOp(), OpRequest::Store);
  return Layout::join(getShapeOf(filter), {{0, 1}, {2}, {3}})
      .build(b, filter, {});
}

static Value rewrite(Operation *op, const Convolution &conv, int64_t tile) {
  Emitter b(op);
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
  // (i, j, tileH, tileW, n, c) -> (point, tile, c)
  auto getBatched = [](Value tiles) {
    return Layout::join(getShapeOf(tiles), {{0, 1}, {2, 3, 4}, {5}});
  };

  Value image = Convolution::resizeImage(
      b, conv.buildImage(b),
      {kSame, down * tile + 2, across * tile + 2, kSame});
  Sizes tiled =
      toSizes(b, {side, side, down, across, 1, conv.getExtent(conv.inputs)});
  tiled[4] = sizes[0];
  Value inputs = buildEmpty(b, tiled, f32);
  inputs = b.emit<linalg::WinogradInputTransformOp>(inputs.getType(), image,
                                                    inputs, kind);
  inputs = getBatched(inputs).build(b, inputs, {});

  tiled[5] = sizes[3];
  Value products = buildEmpty(b, tiled, f32);
  Layout batched = getBatched(products);
  products = batched.build(b, products, {});
  products = buildFill(b, b.zero(f32), products);
  products = b.emit<linalg::BatchMatmulOp>(
      ValueRange{inputs, transformFilter(b, conv, side, kind)}, products);

  sizes[1] = b.getIndexAttr(down * tile);
  sizes[2] = b.getIndexAttr(across * tile);
  Value result = buildZeros(b, sizes, f32);
  result = b.emit<linalg::WinogradOutputTransformOp>(
      result.getType(),
      batched.inverse().build(b, products, {/*prefersPack=*/false, tiled}),
      result, kind);
  inheritAttributes(op, result.getDefiningOp());
  return conv.finish(b, buildResize(b, result, {kSame, height, width, kSame}));
}

void prefold::convertToWinograd(RewriteContext &context) {
  for (Choice &choice : chooseForms(context, /*takesWinograd=*/true)) {
    int64_t tile = choice.form.outputTile;
    if (choice.form.kind == Form::Winograd &&
        isa<linalg::LinalgOp>(choice.op)) {
      // The products that it makes are packed later, and charged then.
      choice.charge -= std::min(choice.charge, choice.form.laterGrowth);
      choice.commit(
          context,
          formatv("It becomes F({0},3), with its filter transform stored.",
                  tile),
          rewrite(choice.op, Convolution(choice.layer), tile));
    } else if (tile == 0 && context.options.winograd != 0 &&
               choice.layer.isConvolution()) {
      // Without the flag, `pack-conv` gives the reasons.
      context.log.refuse(
          choice.op,
          findWhyNotInForm(
              context, choice.op, choice.layer,
              Form::winograd(choice.layer, context.options.winograd)));
    }
  }
}
