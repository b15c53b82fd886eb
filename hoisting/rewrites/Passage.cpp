#include "prefold/hoisting/rewrites/Passage.h"

#include "prefold/hoisting/analysis/OpModel.h"
#include "prefold/hoisting/rewrites/Pointwise.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;

static ArrayRef<int64_t> getShapeOf(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getShape();
}

/// Could it give a value, such as 0 / 0, that its float type has no place for?
static bool mayLeaveItsType(Operation *op) {
  return !isa<arith::BitcastOp, arith::ConstantOp, arith::SelectOp>(op) &&
         !isa<linalg::LinalgOp>(op) &&
         llvm::any_of(op->getResultTypes(), [](Type type) {
           auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type));
           return real &&
                  !(APFloat::semanticsHasNaN(real.getFloatSemantics()) &&
                    APFloat::semanticsHasSignedRepr(real.getFloatSemantics()));
         });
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
                arith::RemUIOp, math::IPowIOp>(op) &&
           !mayLeaveItsType(op);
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
  bool passes = isa<linalg::LinalgOp>(op) ? passage.findForLinalg()
                                          : passage.findForElementwise();
  return passes ? std::optional(passage) : std::nullopt;
}

bool Passage::findForElementwise() {
  ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
  bool broadcasts = op->hasTrait<OpTrait::ResultsBroadcastableShape>() ||
                    isa<tosa::TosaOp>(op);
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
      if (own != 1 || !broadcasts)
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
              arith::ConstantIndexOp::create(builder, loc, piece.size)),
          inner);
    index = inner;
  }
  return index;
}

static Value buildCopy(OpBuilder &builder, Location loc, Value tensor) {
  auto type = cast<ShapedType>(tensor.getType());
  return buildPointwise(
             builder, loc, type.getShape(),
             llvm::to_vector(llvm::seq(type.getRank())),
             Access{tensor, builder.getMultiDimIdentityMap(type.getRank())},
             type.getElementType(),
             [](OpBuilder &, ValueRange scalars) {
               return SmallVector<Value>(scalars);
             })
      .front();
}

Value Passage::buildGeneric(OpBuilder &builder, ValueRange newOperands) const {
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
  return generic.getResult(0);
}

Value Passage::buildUnmasked(OpBuilder &builder, ValueRange newOperands) const {
  if (isa<tensor::ExpandShapeOp, tensor::CollapseShapeOp>(op))
    return buildReshape(builder, op->getLoc(), newOperands[0],
                        result.getShape());

  if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
    // The inner transpose has dissolved into the layout of its operand.
    if (isTranspose(op))
      return newOperands[0];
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

Value Passage::build(OpBuilder &builder, ValueRange newOperands,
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
        arith::ConstantIndexOp::create(inner, loc, extent));
    yield->setOperand(0,
                      arith::SelectOp::create(inner, loc, isInside,
                                              yield->getOperand(0), padding));
  }
  return masked;
}
