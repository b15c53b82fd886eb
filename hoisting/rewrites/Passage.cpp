#include "prefold/hoisting/rewrites/Passage.h"

#include "prefold/hoisting/analysis/OpModel.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;

static ArrayRef<int64_t> getShapeOf(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getShape();
}

/// MLIR calls some ops speculatable that trap, so this names the ones that do
/// not.
static bool isSafeOnPadding(Operation *root) {
  auto isSafe = [](Operation *op) {
    if (!llvm::all_of(op->getOperandTypes(), [](Type type) {
          return getElementTypeOrSelf(type).isSignlessIntOrIndexOrFloat();
        }))
      return false;
    return isa<arith::ArithDialect, math::MathDialect, linalg::LinalgDialect>(
               op->getDialect()) &&
           !isa<arith::CeilDivSIOp, arith::CeilDivUIOp, arith::DivSIOp,
                arith::DivUIOp, arith::FloorDivSIOp, arith::RemSIOp,
                arith::RemUIOp, math::IPowIOp>(op);
  };
  return !root->walk([&](Operation *op) {
                return isSafe(op) ? WalkResult::advance()
                                  : WalkResult::interrupt();
              })
              .wasInterrupted();
}

std::optional<Passage> Passage::find(Operation *op, const Relayout &result) {
  Passage passage(op, result);
  passage.operands.resize(op->getNumOperands());
  if (isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(op)) {
    passage.operands[0] = passReshape(op, result);
    return passage.operands[0] ? std::optional(passage) : std::nullopt;
  }

  OpModel model(op);
  if (op->getNumResults() != 1 || !model.isLayoutTransparent() ||
      !model.isHoistable())
    return std::nullopt;
  ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
  if (result.pads(shape) && !isSafeOnPadding(op))
    return std::nullopt;
  if (isa<linalg::LinalgOp>(op))
    return passage.findForLinalg() ? std::optional(passage) : std::nullopt;

  for (auto [operand, relayout] :
       llvm::zip_equal(op->getOperands(), passage.operands)) {
    auto type = dyn_cast<ShapedType>(operand.getType());
    if (type && (!isa<RankedTensorType>(type) || type.getShape() != shape))
      return std::nullopt;
    if (type)
      relayout = result;
  }
  return passage;
}

/// The layout that makes an operand follow the new loops, and the map to read
/// it by. Nothing unless each of its dimensions is one loop, or a unit.
static std::optional<Relayout> follow(const Relayout &loops,
                                      unsigned numParallel, AffineMap map,
                                      ArrayRef<int64_t> shape,
                                      SmallVectorImpl<AffineExpr> &exprs) {
  MLIRContext *context = map.getContext();
  if (!map.isProjectedPermutation(/*allowZeroInResults=*/true) &&
      !llvm::all_of(shape, [](int64_t n) { return n == 1; }))
    return std::nullopt;
  Relayout relayout;
  SmallVector<Relayout::Piece *> parallel;
  relayout.dims.resize(shape.size());
  for (auto [expr, extent, pieces] :
       llvm::zip_equal(map.getResults(), shape, relayout.dims)) {
    auto loop = dyn_cast<AffineDimExpr>(expr);
    if (!loop && extent != 1)
      return std::nullopt;
    pieces =
        loop ? loops.dims[loop.getPosition()] : Relayout::Pieces{{1, UINT_MAX}};
  }

  // Reductions and units keep their places. The parallel pieces share the
  // others, in the order of the result.
  SmallVector<unsigned> places;
  for (Relayout::Pieces &pieces : relayout.dims) {
    for (Relayout::Piece &piece : pieces) {
      auto place = static_cast<unsigned>(exprs.size());
      exprs.push_back(piece.position == UINT_MAX
                          ? getAffineConstantExpr(0, context)
                          : getAffineDimExpr(piece.position, context));
      if (piece.position >= numParallel) {
        piece.position = place;
        continue;
      }
      parallel.push_back(&piece);
      places.push_back(place);
    }
  }
  llvm::sort(parallel, [](auto *lhs, auto *rhs) {
    return lhs->position < rhs->position;
  });
  for (auto [piece, place] : llvm::zip_equal(parallel, places)) {
    exprs[place] = getAffineDimExpr(piece->position, context);
    piece->position = place;
  }
  return relayout;
}

bool Passage::findForLinalg() {
  auto structured = cast<linalg::LinalgOp>(op);
  SmallVector<AffineMap> oldMaps = structured.getIndexingMapsArray();
  if (structured.hasDynamicShape() ||
      !oldMaps.back().isProjectedPermutation() ||
      structured.getBlock()->getNumArguments() != op->getNumOperands())
    return false;
  loops.dims.resize(structured.getNumLoops());
  for (auto [dim, pieces] : llvm::enumerate(result.dims))
    loops.dims[oldMaps.back().getDimPosition(dim)] = pieces;
  auto numParallel = static_cast<unsigned>(result.getShape().size());
  unsigned numLoops = numParallel;
  for (auto [pieces, extent] :
       llvm::zip_equal(loops.dims, structured.getStaticLoopRanges()))
    if (pieces.empty())
      pieces.push_back({extent, numLoops++});
  auto indices = llvm::map_to_vector(
      llvm::seq(structured.getNumLoops()),
      [&](unsigned loop) { return loops.getIndex(loop, op->getContext()); });

  for (auto [operand, map, relayout] :
       llvm::zip_equal(op->getOpOperands(), oldMaps, operands)) {
    SmallVector<AffineExpr> exprs;
    if (map.getNumResults() != 0)
      relayout =
          follow(loops, numParallel, map, getShapeOf(operand.get()), exprs);
    if (relayout) {
      maps.push_back(AffineMap::get(numLoops, 0, exprs, op->getContext()));
      continue;
    }
    // It is read where it is, which padding would overrun.
    if (map.getNumResults() != 0 && result.pads(getShapeOf(op->getResult(0))))
      return false;
    maps.push_back(
        simplifyAffineMap(map.replaceDimsAndSymbols(indices, {}, numLoops, 0)));
  }
  return bool(inversePermutation(concatAffineMaps(maps, op->getContext())));
}

bool Passage::canMask() const {
  return !maps.empty() && maps.back().isIdentity();
}

static Value buildIndex(OpBuilder &builder, Location loc,
                        const Relayout::Pieces &pieces) {
  Value index;
  for (Relayout::Piece piece : pieces) {
    Value inner = linalg::IndexOp::create(builder, loc, piece.position);
    if (index)
      inner = arith::AddIOp::create(
          builder, loc,
          arith::MulIOp::create(
              builder, loc, index,
              arith::ConstantIndexOp::create(builder, loc, piece.size)),
          inner);
    index = inner;
  }
  return index;
}

Value Passage::buildGeneric(OpBuilder &builder, ValueRange newOperands,
                            Value padding) const {
  Location loc = op->getLoc();
  SmallVector<utils::IteratorType> iterators(maps.back().getNumResults(),
                                             utils::IteratorType::parallel);
  iterators.resize(maps.back().getNumDims(), utils::IteratorType::reduction);
  auto generic = linalg::GenericOp::create(
      builder, loc, newOperands.back().getType(), newOperands.drop_back(),
      newOperands.back(), maps, iterators);
  IRMapping mapping;
  op->getRegion(0).cloneInto(&generic.getRegion(), mapping);

  SmallVector<linalg::IndexOp> indices;
  generic.walk([&](linalg::IndexOp index) {
    if (index->getParentOfType<linalg::LinalgOp>() == generic)
      indices.push_back(index);
  });
  for (linalg::IndexOp index : indices) {
    OpBuilder inner(index);
    index.replaceAllUsesWith(
        buildIndex(inner, loc, loops.dims[index.getDim()]));
    index.erase();
  }

  Operation *yield = generic.getBlock()->getTerminator();
  OpBuilder inner(yield);
  for (auto [dim, extent] : llvm::enumerate(getShapeOf(op->getResult(0)))) {
    if (!padding || result.getExtent(dim) == extent)
      continue;
    Value index = buildIndex(inner, loc, result.dims[dim]);
    Value isInside = arith::CmpIOp::create(
        inner, loc, arith::CmpIPredicate::ult, index,
        arith::ConstantIndexOp::create(inner, loc, extent));
    yield->setOperand(0,
                      arith::SelectOp::create(inner, loc, isInside,
                                              yield->getOperand(0), padding));
  }
  return generic.getResult(0);
}

Value Passage::build(OpBuilder &builder, ValueRange newOperands,
                     Value padding) const {
  if (isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(op))
    return buildReshape(builder, op->getLoc(), newOperands[0],
                        result.getShape());

  if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
    // The inner transpose has dissolved into the layout of its operand.
    if (isa<linalg::TransposeOp>(op) && !padding)
      return newOperands[0];
    bool keepsName = !padding && !structured.hasIndexSemantics() &&
                     !op->getInherentAttr("indexing_maps") &&
                     !isa<linalg::BroadcastOp, linalg::ReduceOp>(op) &&
                     llvm::all_of(maps, [](AffineMap map) {
                       return map.isIdentity() || map.getNumResults() == 0;
                     });
    if (!keepsName)
      return buildGeneric(builder, newOperands, padding);
  }
  Operation *copy = builder.clone(*op);
  copy->setOperands(newOperands);
  copy->removeDiscardableAttr(
      linalg::LinalgDialect::kMemoizedIndexingMapsAttrName);
  Value value = copy->getResult(0);
  value.setType(
      cast<RankedTensorType>(value.getType()).clone(result.getShape()));
  return value;
}
