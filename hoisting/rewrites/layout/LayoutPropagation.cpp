#include "prefold/hoisting/rewrites/layout/LayoutPropagation.h"

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteContext.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;

/// Padding is zeros, and the result is then masked by a select.
static bool isSafeOnPadding(Operation *op) {
  return !mayTrap(op) && llvm::all_of(op->getOperandTypes(), [](Type type) {
    return getElementTypeOrSelf(type).isSignlessIntOrIndexOrFloat();
  });
}

std::optional<LayoutPropagation>
LayoutPropagation::find(Operation *op, const Relayout &result) {
  LayoutPropagation propagation(op, result);
  propagation.operands.resize(op->getNumOperands());
  // No piece of a layout may be empty. A result with elements can still read
  // an empty tensor, in a reduction.
  if (!hasPlainTypes(op) || llvm::any_of(op->getOperandTypes(), isEmptyTensor))
    return std::nullopt;
  if (isReshape(op)) {
    propagation.operands[0] = passReshape(op, result);
    return propagation.operands[0] ? std::optional(propagation) : std::nullopt;
  }

  OpModel model(op);
  if (Movement movement = model.getMovement();
      movement.kind == Movement::Transpose && movement.dims &&
      !isa<linalg::LinalgOp>(op) &&
      !ShapedType::isDynamicShape(getShapeOf(op->getOperand(0)))) {
    Relayout &source = propagation.operands[0].emplace(result);
    for (auto [pieces, dim] : llvm::zip_equal(result.dims, *movement.dims))
      source.dims[dim] = pieces;
    return propagation;
  }
  if (op->getNumResults() != 1 || !model.isLayoutTransparent() ||
      !model.isHoistable())
    return std::nullopt;
  ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
  if (result.pads(shape) && !isSafeOnPadding(op))
    return std::nullopt;
  bool passes = isa<linalg::LinalgOp>(op) ? propagation.findForLinalg()
                                          : propagation.findForElementwise();
  return passes ? std::optional(propagation) : std::nullopt;
}

bool LayoutPropagation::findForElementwise() {
  ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
  for (auto [operand, relayout] :
       llvm::zip_equal(op->getOpOperands(), operands)) {
    auto type = dyn_cast<ShapedType>(operand.get().getType());
    // Such as the shift of a tosa.mul.
    bool isParameter = type && type.hasStaticShape() &&
                       type.getNumElements() == 1 &&
                       !OpModel(op).isOperandHoistable(operand);
    if (!type || isParameter)
      continue;
    if (!isa<RankedTensorType>(type) || type.getShape().size() != shape.size())
      return false;
    relayout = result;
    for (auto [own, extent, pieces] :
         llvm::zip_equal(type.getShape(), shape, relayout->dims)) {
      if (own == extent)
        continue;
      // An op that takes an extent of 1 beside a longer one must broadcast it.
      if (own != 1)
        return false;
      for (Relayout::Piece &piece : pieces)
        piece.size = 1;
    }
  }
  return true;
}

/// The layout that makes an operand follow the new loops, and the map to read
/// it by. A dimension that is neither one loop nor a unit stays whole, and is
/// read as `inPlace` says. Nothing if `mayStayWhole` refuses that.
static std::optional<Relayout>
follow(const Relayout &loops, unsigned numParallel, AffineMap map,
       AffineMap inPlace, ArrayRef<int64_t> shape,
       function_ref<bool(AffineExpr)> mayStayWhole,
       SmallVectorImpl<AffineExpr> &exprs) {
  MLIRContext *context = map.getContext();
  Relayout relayout;
  SmallVector<Relayout::Piece *> parallel;
  relayout.dims.resize(shape.size());
  for (auto [expr, extent, pieces] :
       llvm::zip_equal(map.getResults(), shape, relayout.dims)) {
    auto loop = dyn_cast<AffineDimExpr>(expr);
    if (loop ? llvm::count(map.getResults(), expr) != 1
             : extent != 1 && !mayStayWhole(expr))
      return std::nullopt;
    pieces = loop ? loops.dims[loop.getPosition()]
                  : Relayout::Pieces{{extent, UINT_MAX}};
  }

  // Reductions and whole dimensions keep their places. The parallel pieces
  // share the others, in the order of the result.
  SmallVector<unsigned> places;
  for (auto [pieces, whole] :
       llvm::zip_equal(relayout.dims, inPlace.getResults())) {
    for (Relayout::Piece &piece : pieces) {
      auto place = static_cast<unsigned>(exprs.size());
      if (piece.position != UINT_MAX)
        exprs.push_back(getAffineDimExpr(piece.position, context));
      else
        exprs.push_back(piece.size == 1 ? getAffineConstantExpr(0, context)
                                        : whole);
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

bool LayoutPropagation::findForLinalg() {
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

  // Only padding is a reason to move an operand such as a scale for each group.
  bool pads = result.pads(getShapeOf(op->getResult(0)));
  SmallVector<int64_t> extents = structured.getStaticLoopRanges();
  auto mayStayWhole = [&](AffineExpr expr) {
    return pads && llvm::none_of(llvm::seq(extents.size()), [&](size_t loop) {
             return expr.isFunctionOfDim(loop) &&
                    loops.getExtent(loop) != extents[loop];
           });
  };

  for (auto [operand, map, relayout] :
       llvm::zip_equal(op->getOpOperands(), oldMaps, operands)) {
    SmallVector<AffineExpr> exprs;
    AffineMap inPlace =
        simplifyAffineMap(map.replaceDimsAndSymbols(indices, {}, numLoops, 0));
    if (map.getNumResults() != 0)
      relayout = follow(loops, numParallel, map, inPlace,
                        getShapeOf(operand.get()), mayStayWhole, exprs);
    if (relayout) {
      maps.push_back(AffineMap::get(numLoops, 0, exprs, op->getContext()));
      continue;
    }
    // It is read where it is, which padding would overrun.
    if (map.getNumResults() != 0 && pads)
      return false;
    maps.push_back(inPlace);
  }
  return bool(inversePermutation(concatAffineMaps(maps, op->getContext())));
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
              arith::ConstantOp::create(builder, loc,
                                        builder.getIndexAttr(piece.size))),
          inner);
    index = inner;
  }
  return index;
}

static Value buildCopy(OpBuilder &builder, Location loc, Value tensor) {
  return buildPointwiseInto(builder, loc,
                            buildEmpty(builder, loc, getShapeOf(tensor),
                                       getElementTypeOrSelf(tensor)),
                            readWhole(tensor))
      .front();
}

Value LayoutPropagation::buildGeneric(OpBuilder &builder,
                                      ValueRange newOperands) const {
  Location loc = op->getLoc();
  SmallVector<utils::IteratorType> iterators(maps.back().getNumResults(),
                                             utils::IteratorType::parallel);
  iterators.resize(maps.back().getNumDims(), utils::IteratorType::reduction);
  auto generic = linalg::GenericOp::create(
      builder, loc, newOperands.back().getType(), newOperands.drop_back(),
      newOperands.back(), maps, iterators);
  IRMapping mapping;
  op->getRegion(0).cloneInto(&generic.getRegion(), mapping);
  inheritAttributes(op, generic);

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
  return generic.getResult(0);
}

Value LayoutPropagation::buildUnmasked(OpBuilder &builder,
                                       ValueRange newOperands) const {
  if (isReshape(op))
    return buildReshape(builder, op->getLoc(), newOperands[0],
                        result.getShape(), op->getDialect());
  // An inner transpose has dissolved into the layout of its operand.
  if (isTranspose(op))
    return newOperands[0];

  if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
    bool keepsName = !structured.hasIndexSemantics() &&
                     !op->getInherentAttr("indexing_maps") &&
                     !isa<linalg::BroadcastOp, linalg::ReduceOp>(op) &&
                     llvm::all_of(maps, [](AffineMap map) {
                       return map.isIdentity() || map.getNumResults() == 0;
                     });
    if (!keepsName)
      return buildGeneric(builder, newOperands);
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

Value LayoutPropagation::build(OpBuilder &builder, ValueRange newOperands,
                               Value padding) const {
  if (!padding)
    return buildUnmasked(builder, newOperands);

  // The select goes into the last body that was rebuilt, or else into a copy
  // after it.
  Location loc = op->getLoc();
  Value masked = isa<linalg::LinalgOp>(op) && !isTranspose(op)
                     ? buildGeneric(builder, newOperands)
                     : buildUnmasked(builder, newOperands);
  if (auto generic = masked.getDefiningOp<linalg::GenericOp>();
      !generic || !generic.getIndexingMapsArray().back().isIdentity())
    masked = buildCopy(builder, loc, masked);
  Operation *yield =
      &masked.getDefiningOp<linalg::GenericOp>().getBlock()->back();
  OpBuilder inner(yield);
  for (auto [dim, extent] : llvm::enumerate(getShapeOf(op->getResult(0)))) {
    if (result.getExtent(dim) == extent)
      continue;
    Value index = buildIndex(inner, loc, result.dims[dim]);
    Value isInside = arith::CmpIOp::create(
        inner, loc, arith::CmpIPredicate::ult, index,
        arith::ConstantOp::create(inner, loc, inner.getIndexAttr(extent)));
    yield->setOperand(0,
                      arith::SelectOp::create(inner, loc, isInside,
                                              yield->getOperand(0), padding));
  }
  return masked;
}
