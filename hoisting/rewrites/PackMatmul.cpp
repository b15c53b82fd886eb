// Tiles a matmul with a constant operand, so that the pack of that one folds:
//
//   %y = linalg.matmul ins(%x, %w) outs(%c)
// =>
//   %y = unpack(linalg.mmt4d ins(pack %x, pack %w) outs(pack %c))

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/Relayout.h"
#include "prefold/hoisting/rewrites/Rewrites.h"
#include "prefold/interfaces/Dialect.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;

namespace {
/// One side of the product, as a matrix.
struct Factor {
  Value value;
  /// Once reshaped to this. A batch is merged into the rows.
  SmallVector<int64_t, 2> shape;
  /// Is the dimension that is summed over the first?
  bool sumsFirst = false;
};
} // namespace

static ArrayRef<int64_t> getShapeOf(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getShape();
}

/// `access` is over the loops, of which the last is the sum. Nothing unless it
/// reads a matrix of loop `outer` and the sum, with at most units or the
/// `batch` before them.
static std::optional<Factor> getFactor(const Access &access, unsigned outer,
                                       bool takesBatch) {
  ArrayRef<AffineExpr> exprs = access.map.getResults();
  if (exprs.size() < 2)
    return std::nullopt;
  ArrayRef<int64_t> shape = getShapeOf(access.value);
  MLIRContext *context = access.value.getContext();
  auto isLoop = [&](size_t fromEnd, unsigned loop) {
    return exprs[exprs.size() - fromEnd] == getAffineDimExpr(loop, context);
  };
  unsigned sum = access.map.getNumDims() - 1;
  Factor factor{access.value, SmallVector<int64_t, 2>(shape.take_back(2)),
                isLoop(2, sum) && isLoop(1, outer)};
  if (!factor.sumsFirst && !(isLoop(2, outer) && isLoop(1, sum)))
    return std::nullopt;
  int64_t batch = llvm::product_of(shape.drop_back(2));
  if (batch != 1 && (!takesBatch || factor.sumsFirst))
    return std::nullopt;
  factor.shape[0] *= batch;
  return factor;
}

static Value pack(OpBuilder &builder, Location loc, const Factor &factor,
                  int64_t outerTile, int64_t sumTile) {
  Value matrix = buildReshape(builder, loc, factor.value, factor.shape);
  unsigned sum = factor.sumsFirst ? 0 : 1;
  Relayout relayout;
  relayout.dims.resize(2);
  relayout.dims[1 - sum] = {
      {llvm::divideCeilSigned(factor.shape[1 - sum], outerTile), 0},
      {outerTile, 2}};
  relayout.dims[sum] = {{llvm::divideCeilSigned(factor.shape[sum], sumTile), 1},
                        {sumTile, 3}};
  return relayout.build(builder, loc, matrix);
}

/// The padding of the sums is dropped again, so a fill may just as well fill
/// that.
static Value packInit(OpBuilder &builder, Location loc, const Factor &init,
                      int64_t m, int64_t n) {
  Value filled = getFillValue(init.value);
  if (!filled)
    return pack(builder, loc, init, m, n);
  Value destination =
      buildEmpty(builder, loc,
                 {llvm::divideCeilSigned(init.shape[0], m),
                  llvm::divideCeilSigned(init.shape[1], n), m, n},
                 filled.getType());
  return linalg::FillOp::create(builder, loc, makeVisible(builder, filled),
                                destination)
      .getResult(0);
}

static bool isWorthPacking(RewriteContext &context, Value value) {
  const Term *term = context.lookup(value);
  return term && !term->isSplat && !term->isUndefined;
}

/// Returns why not, or else nothing.
static std::string rewrite(RewriteContext &context, linalg::LinalgOp op,
                           std::array<int64_t, 3> tiles) {
  for (Type type : op->getOperandTypes())
    if (auto tensor = cast<RankedTensorType>(type);
        !tensor.hasStaticShape() || tensor.getNumElements() == 0 ||
        tensor.getEncoding() || !tensor.getElementType().isSignlessIntOrFloat())
      return "Its shapes are dynamic, empty or encoded, or its elements are "
             "complex.";
  if (llvm::any_of(
          op.getBlock()->getOperations(),
          llvm::IsaPred<arith::ExtUIOp, arith::UIToFPOp, arith::FPToUIOp>))
    return "It converts unsigned integers, which mmt4d cannot.";

  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  unsigned rows = op.getNumLoops() - 3;
  std::optional<Factor> lhs =
      getFactor({op->getOperand(0), maps[0]}, rows, /*takesBatch=*/true);
  std::optional<Factor> rhs =
      getFactor({op->getOperand(1), maps[1]}, rows + 1, false);
  // PyTorch broadcasts the weight over the batch.
  if (std::optional<Factor> weight = getFactor(
          lookThroughBroadcasts({op->getOperand(1), maps[1]}), rows + 1, false))
    rhs = weight;
  if (!isWorthPacking(context, op->getOperand(0)) &&
      !isWorthPacking(context, op->getOperand(1)))
    return "Neither operand is a constant weight.";
  ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
  Factor init{op->getOperand(2),
              {llvm::product_of(shape.drop_back()), shape.back()}};
  if (!lhs || !rhs || lhs->shape[lhs->sumsFirst ? 1 : 0] != init.shape[0] ||
      maps[2] !=
          AffineMap::getMultiDimIdentityMap(op.getNumLoops(), op.getContext())
              .dropResult(rows + 2))
    return "It is not one product of two matrices.";

  OpBuilder builder(op);
  Location loc = op.getLoc();
  auto [m, n, k] = tiles;
  SmallVector<Value> packed = {pack(builder, loc, *lhs, m, k),
                               pack(builder, loc, *rhs, n, k)};
  for (auto [value, original] : llvm::zip(packed, op->getOperands()))
    // A widened weight is not marked: its pack rises to the narrow one.
    if (isWorthPacking(context, original) &&
        context.findWhyNotFoldable(original).empty())
      value.getDefiningOp()->setDiscardableAttr(kFoldAttr,
                                                builder.getUnitAttr());
  Value sums = packInit(builder, loc, init, m, n);
  sums = linalg::Mmt4DOp::create(builder, loc, sums.getType(), packed, sums)
             .getResult(0);
  Value result =
      linalg::UnPackOp::create(
          builder, loc, sums,
          buildEmpty(builder, loc, init.shape, getElementTypeOrSelf(sums)),
          {0, 1}, getAsIndexOpFoldResult(op.getContext(), {m, n}))
          ->getResult(0);
  context.replace(op, buildReshape(builder, loc, result, shape));
  return "";
}

void prefold::packMatmuls(RewriteContext &context) {
  std::array<int64_t, 3> tiles =
      context.getOptions().packMatmul.value_or(std::array<int64_t, 3>{1, 1, 1});
  SmallVector<Operation *> ops =
      context.collect(llvm::IsaPred<linalg::MatmulOp, linalg::BatchMatmulOp>);
  for (Operation *op : ops) {
    if (context.lookup(op->getResult(0)))
      continue;
    std::string why = rewrite(context, cast<linalg::LinalgOp>(op), tiles);
    context.record(op, "pack-matmul", why.empty(),
                   why.empty() ? "It becomes an mmt4d of packed operands."
                               : why);
  }
  context.finish();
}
