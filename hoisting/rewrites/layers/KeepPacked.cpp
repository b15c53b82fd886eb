// Leaves the scores of attention in tiles, from one product to the next:
//
//   mmt4d(pack(softmax(unpack(mmt4d(%q, %k)))), %v)
// =>
//   mmt4d(softmax in tiles(mmt4d(%k, %q)), %v)
//
// With its factors swapped, the first product has a query in each vector lane,
// which is how the second reads them. Each query meets its keys in the same
// order as before, so no sum changes.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layers/ScoreOps.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;
using namespace prefold;

namespace {
class TiledBuilder {
public:
  explicit TiledBuilder(const ScoreOps &scores)
      : scores(scores), tile(scores.tile),
        rowTiles(llvm::divideCeilSigned(scores.rows, tile)),
        keyTiles(llvm::divideCeilSigned(scores.keys, tile)) {}

  void build(RewriteContext &context);

private:
  struct Tiled {
    /// [batch..., row tiles, key tiles, keys, rows], or [batch..., row tiles,
    /// rows] for one value in each row.
    Value value;
    /// The first two of those four are swapped in the product itself.
    bool isProduct = false;
  };

  /// The new loops have `extents`, and are in the order of those dimensions.
  Access read(Emitter &b, const ScoreOps::Read &read,
              const ScoreOps::Step &step, ArrayRef<int64_t> extents) const;
  Value buildStep(const ScoreOps::Step &step) const;
  /// `inside` for a key that exists, and `outside` in the padding of a tile.
  Value mask(Emitter &b, unsigned keyTileLoop, Value inside,
             Value outside) const;
  /// Makes `next`, the new value of a reduction, pass over the padding.
  Value skipPadding(Emitter &b, unsigned keyTileLoop, Value next,
                    Value carried) const;

  const ScoreOps &scores;
  int64_t tile, rowTiles, keyTiles;
  DenseMap<Value, Tiled> tiled;
};
} // namespace

Access TiledBuilder::read(Emitter &b, const ScoreOps::Read &read,
                          const ScoreOps::Step &step,
                          ArrayRef<int64_t> extents) const {
  auto rowLoop = static_cast<int64_t>(step.batch.size()),
       rank = static_cast<int64_t>(extents.size());
  SmallVector<int64_t> outer, inner, shape, cut;
  for (unsigned loop : read.loops)
    outer.push_back(loop == step.row ? rowLoop
                    : loop == step.key
                        ? rowLoop + 1
                        : llvm::find(step.batch, loop) - step.batch.begin());
  for (auto [loop, within] :
       {std::pair(rowLoop + 1, rowLoop + 2), {rowLoop, rank - 1}})
    if (const int64_t *dim = llvm::find(outer, loop); dim != outer.end()) {
      cut.push_back(dim - outer.begin());
      inner.push_back(within);
    }

  Tiled own = tiled.lookup(read.value);
  if (own.isProduct)
    std::swap(outer.end()[-2], outer.end()[-1]);
  llvm::append_range(outer, inner);
  for (int64_t loop : outer)
    shape.push_back(extents[loop]);
  if (own.value)
    return readAlong(buildReshape(b, own.value, shape), outer, rank);
  if (!isa<TensorType>(read.value.getType()))
    return readAlong(read.value, {}, rank);
  Layout::Shape plain = dropUnitExtents(getShapeOf(read.value));
  Value value = buildReshape(b, read.value, plain);
  // IREE cannot pad a pack of i1.
  if (!cut.empty())
    value =
        Layout::pack(plain, cut, Layout::Shape(cut.size(), tile))
            .build(b, value,
                   {/*prefersPack=*/!getElementTypeOrSelf(value).isInteger(1)});
  return readAlong(value, outer, rank);
}

Value TiledBuilder::mask(Emitter &b, unsigned keyTileLoop, Value inside,
                         Value outside) const {
  Value key = b.emit<affine::AffineApplyOp>(
      b.getAffineDimExpr(0) * tile + b.getAffineDimExpr(1),
      ValueRange{linalg::IndexOp::create(b, keyTileLoop),
                 linalg::IndexOp::create(b, keyTileLoop + 1)});
  return b.select(b.test(Emitter::IntTest::ult, key, scores.keys), inside,
                  outside);
}

Value TiledBuilder::skipPadding(Emitter &b, unsigned keyTileLoop, Value next,
                                Value carried) const {
  Operation *combiner = next.getDefiningOp();
  if (!isa_and_present<arith::AddFOp, arith::MaxNumFOp>(combiner) ||
      !next.getType().isF32() || !carried.hasOneUse() ||
      *carried.user_begin() != combiner ||
      cast<arith::ArithFastMathInterface>(combiner)
              .getFastMathFlagsAttr()
              .getValue() != arith::FastMathFlags::none)
    return mask(b, keyTileLoop, next, carried);
  // IREE vectorizes a reduction only if it ends in its combiner, and takes a
  // select of floats apart. So masks put in the bits of -0 or of a NaN, which
  // change nothing.
  OpBuilder::InsertionGuard guard(b);
  b.setInsertionPoint(combiner);
  Type word = b.getI32Type();
  int32_t neutral = isa<arith::AddFOp>(combiner) ? INT32_MIN : INT32_MAX;
  Value kept = mask(b, keyTileLoop, b.integer(word, -1), b.integer(word, 0));
  Value filler =
      b.with<arith::AndIOp>(b.with<arith::XOrIOp>(kept, -1), neutral);
  OpOperand &term =
      combiner->getOpOperand(combiner->getOperand(0) == carried ? 1 : 0);
  Value bits =
      b.emit<arith::AndIOp>(b.emit<arith::BitcastOp>(word, term.get()), kept);
  term.set(b.emit<arith::BitcastOp>(next.getType(),
                                    b.emit<arith::OrIOp>(bits, filler)));
  return next;
}

Value TiledBuilder::buildStep(const ScoreOps::Step &step) const {
  linalg::LinalgOp op = step.op;
  Emitter b(op);
  SmallVector<int64_t> old = op.getStaticLoopRanges();
  auto extents =
      llvm::map_to_vector(step.batch, [&](unsigned loop) { return old[loop]; });
  extents.push_back(rowTiles);
  if (step.key)
    extents.append({keyTiles, tile});
  extents.push_back(tile);

  auto reads = llvm::map_to_vector(step.reads, [&](const ScoreOps::Read &each) {
    return read(b, each, step, extents);
  });
  SmallVector<int64_t> written =
      llvm::to_vector(llvm::seq<int64_t>(extents.size()));
  if (step.isReduction())
    written.erase(written.end() - 3, written.end() - 1);
  Value init = buildEmpty(
      b,
      llvm::map_to_vector(written, [&](int64_t loop) { return extents[loop]; }),
      step.yielded.getType());
  if (step.isReduction())
    init = buildFill(b, step.fill, init);

  Operation *generic = buildGeneric(
      b, reads, readAlong(init, written, extents.size()), [&](ValueRange x) {
        IRMapping mapping;
        mapping.map(step.arguments, x.take_front(step.arguments.size()));
        for (Operation *scalarOp : step.body)
          b.clone(*scalarOp, mapping);
        Value result = mapping.lookupOrDefault(step.yielded);
        return step.isReduction() && scores.keys % tile != 0
                   ? skipPadding(b, step.batch.size() + 1, result, x.back())
                   : result;
      });
  inheritAttributes(op, generic);
  return generic->getResult(0);
}

void TiledBuilder::build(RewriteContext &context) {
  Operation *first = scores.first, *second = scores.second;
  Emitter b(first);
  Layout::Shape shape(getShapeOf(first->getResult(0)));
  std::swap(shape.end()[-4], shape.end()[-3]);
  Value empty = buildEmpty(b, shape, getElementTypeOrSelf(first->getResult(0)));
  Value init = buildFill(b, getFillValue(first->getOperand(2)), empty);
  Operation *swapped = b.clone(*first);
  swapped->setOperands({first->getOperand(1), first->getOperand(0), init});
  swapped->getResult(0).setType(init.getType());

  tiled[scores.unpacked] = {swapped->getResult(0), /*isProduct=*/true};
  for (const ScoreOps::Step &step : scores.steps)
    tiled[step.result] =
        step.op ? Tiled{buildStep(step)} : tiled.lookup(step.reads[0].value);

  // The second product sums over the padding too, so that must be zero.
  b = Emitter(second);
  Operation *pack = second->getOperand(0).getDefiningOp();
  Value normalized = tiled.lookup(pack->getOperand(0)).value;
  if (scores.keys % tile != 0)
    normalized = buildMap(b, normalized, getElementTypeOrSelf(normalized),
                          [&](ValueRange x) {
                            return mask(b, getShapeOf(normalized).size() - 3,
                                        x[0], b.zero(x[0].getType()));
                          });
  auto padKeys = [&](Value factor) {
    Layout::Shape padded(getShapeOf(factor));
    padded.end()[-3] = keyTiles * tile;
    return padded;
  };
  second->setOperand(0,
                     buildReshape(b, normalized, padKeys(pack->getResult(0))));
  second->setOperand(
      1, buildResize(b, second->getOperand(1), padKeys(second->getOperand(1))));
  context.log.accept(first,
                     "Its result stays in tiles up to the next product.");
  context.editor.discard(pack);
}

void prefold::keepPacked(RewriteContext &context) {
  // All are found before any op is added, which would void the order of ops.
  std::vector<ScoreOps> found;
  DenseSet<Operation *> taken;
  for (Operation *op : context.editor.collect(llvm::IsaPred<linalg::UnPackOp>))
    if (std::optional<ScoreOps> scores =
            ScoreOps::find(context, cast<linalg::UnPackOp>(op));
        scores && taken.insert(scores->second).second)
      found.push_back(std::move(*scores));
  for (const ScoreOps &scores : found)
    TiledBuilder(scores).build(context);
}
