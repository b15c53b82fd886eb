// Writes the Winograd transforms of the input and the output as ordinary ops,
// since few back ends know upstream's own.
//
// A transform multiplies each tile by a small matrix from both sides. With the
// tile as one long column, that is one product with the Kronecker square of the
// matrix. It takes more arithmetic than two small steps, but runs at the speed
// of a matmul, which the small steps do not.

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"

using namespace mlir;
using namespace prefold;
using linalg::WinogradConv2DFmr;

// These go with the matrices of upstream's filter transform, which evaluate the
// filter at 0, -1, 1, -2, 2 and infinity, with factors of their own.
// clang-format off
static constexpr std::array<float, 16> kInput2 = {
    -1,  0, 1, 0,
     0, -1, 1, 0,
     0,  1, 1, 0,
     0, -1, 0, 1};
static constexpr std::array<float, 8> kOutput2 = {
    1,  1, 1, 0,
    0, -1, 1, 1};
static constexpr std::array<float, 36> kInput4 = {
    1,  0, -1.25,    0, 0.25, 0,
    0,  2,    -2, -0.5,  0.5, 0,
    0, -2,    -2,  0.5,  0.5, 0,
    0,  1,  -0.5,   -1,  0.5, 0,
    0, -1,  -0.5,    1,  0.5, 0,
    0,  4,     0,   -5,    0, 1};
static constexpr std::array<float, 24> kOutput4 = {
    1,  1, 1,  1, 1, 0,
    0, -1, 1, -2, 2, 0,
    0,  1, 1,  4, 4, 0,
    0, -1, 1, -8, 8, 1};
// clang-format on

/// Multiplies the first two dimensions of `tiles` by `matrix`, each.
static Value transform(Emitter &b, Value tiles, ArrayRef<float> matrix) {
  int64_t columns = getShapeOf(tiles)[0];
  int64_t rows = static_cast<int64_t>(matrix.size()) / columns;
  SmallVector<float> square;
  for (int64_t row : llvm::seq(rows * rows))
    for (int64_t column : llvm::seq(columns * columns))
      square.push_back(matrix[row / rows * columns + column / columns] *
                       matrix[row % rows * columns + column % columns]);
  Value factor = arith::ConstantOp::create(
      b, DenseElementsAttr::get(
             RankedTensorType::get({rows * rows, columns * columns},
                                   b.getF32Type()),
             ArrayRef(square)));

  Sizes sizes = getSizes(b, tiles);
  sizes[0] = sizes[1] = b.getIndexAttr(rows);
  auto toMatrix = [](Value tensor) {
    return Layout::join(getShapeOf(tensor), {{0, 1}, {2, 3, 4, 5}});
  };
  Value product = buildEmpty(b, sizes, b.getF32Type());
  Layout layout = toMatrix(product);
  product = layout.build(b, product, {});
  product = buildFill(b, b.zero(b.getF32Type()), product);
  product = b.emit<linalg::MatmulOp>(
      ValueRange{factor, toMatrix(tiles).build(b, tiles, {})}, product);
  return layout.inverse().build(b, product, {/*prefersPack=*/false, sizes});
}

/// The dimensions of a tensor of tiles are the two within a tile, the two that
/// count tiles, the batch and the channels.
static Value expandInput(Emitter &b, Operation *op, int64_t tile) {
  auto dim = [&](unsigned position) { return b.getAffineDimExpr(position); };
  Access windows{op->getOperand(0),
                 AffineMap::get(6, 0,
                                {dim(4), dim(2) * tile + dim(0),
                                 dim(3) * tile + dim(1), dim(5)},
                                b.getContext())};
  Value tiles = buildPointwise(b, op->getOperand(1), windows);
  return transform(b, tiles, tile == 2 ? ArrayRef<float>(kInput2) : kInput4);
}

static Value expandOutput(Emitter &b, Operation *op, int64_t tile) {
  Value tiles = transform(b, op->getOperand(0),
                          tile == 2 ? ArrayRef<float>(kOutput2) : kOutput4);
  // (i, j, tileH, tileW, n, c) -> (n, tileH * tile + i, tileW * tile + j, c)
  Value image = Layout::join(getShapeOf(tiles), {{4}, {2, 0}, {3, 1}, {5}})
                    .build(b, tiles, {});
  Value init = op->getOperand(1);
  return isZeroFill(init) ? image
                          : buildSum(b, image, lookThroughBroadcasts(init));
}

static bool isExpandable(Operation *op, WinogradConv2DFmr kind, int64_t tile) {
  bool isInput = isa<linalg::WinogradInputTransformOp>(op);
  ArrayRef<int64_t> image = getShapeOf(op->getOperand(isInput ? 0 : 1));
  ArrayRef<int64_t> tiles = getShapeOf(op->getOperand(isInput ? 1 : 0));
  int64_t border = isInput ? 2 : 0;
  return kind != WinogradConv2DFmr::F_2_5 && hasPlainTypes(op) &&
         llvm::all_of(op->getOperands(),
                      [](Value operand) {
                        return getElementTypeOrSelf(operand).isF32();
                      }) &&
         tiles[0] == tile + 2 && tiles[1] == tile + 2 &&
         !ShapedType::isDynamicShape(tiles.take_front(4)) &&
         image.equals({tiles[4], tiles[2] * tile + border,
                       tiles[3] * tile + border, tiles[5]});
}

void prefold::expandWinograd(RewriteContext &context) {
  for (Operation *op : llvm::concat<Operation *>(
           context.editor.collect(
               llvm::IsaPred<linalg::WinogradInputTransformOp>),
           context.editor.collect(
               llvm::IsaPred<linalg::WinogradOutputTransformOp>))) {
    auto input = dyn_cast<linalg::WinogradInputTransformOp>(op);
    WinogradConv2DFmr kind =
        input ? input.getFmr()
              : cast<linalg::WinogradOutputTransformOp>(op).getFmr();
    int64_t tile = kind == WinogradConv2DFmr::F_2_3 ? 2 : 4;
    if (!isExpandable(op, kind, tile)) {
      context.log.refuse(op,
                         "It is not for a 3x3 filter in f32, on whole tiles of "
                         "an image of static size.");
      continue;
    }
    Emitter b(op);
    Value result = input ? expandInput(b, op, tile) : expandOutput(b, op, tile);
    inheritAttributes(op, result.getDefiningOp());
    context.log.accept(op, "It becomes a matmul with a small constant matrix.");
    context.editor.replace(op, result);
  }
}
