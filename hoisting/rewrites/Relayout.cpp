#include "prefold/hoisting/rewrites/Relayout.h"

#include "prefold/hoisting/rewrites/Pointwise.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;

static ArrayRef<int64_t> getShapeOf(Value tensor) {
  return cast<ShapedType>(tensor.getType()).getShape();
}

/// For each dimension of the result, that of the source. Empty for an op that
/// is no transpose.
static SmallVector<int64_t> getPermutation(Operation *op) {
  if (auto named = dyn_cast<linalg::TransposeOp>(op))
    return SmallVector<int64_t>(named.getPermutation());
  if (auto tosa = dyn_cast<tosa::TransposeOp>(op))
    return SmallVector<int64_t>(tosa.getPerms());
  auto generic = dyn_cast<linalg::GenericOp>(op);
  if (!generic || op->getNumOperands() != 2 || op->getNumResults() != 1 ||
      generic.getNumReductionLoops() != 0 ||
      !llvm::hasSingleElement(*generic.getBlock()) ||
      generic.getBlock()->back().getOperand(0) !=
          generic.getBlock()->getArgument(0))
    return {};
  SmallVector<AffineMap> maps = generic.getIndexingMapsArray();
  if (!maps[0].isPermutation() || !maps[1].isPermutation() ||
      maps[0] == maps[1])
    return {};
  return llvm::map_to_vector(maps[1].getResults(), [&](AffineExpr loop) {
    return static_cast<int64_t>(*maps[0].getResultPosition(loop));
  });
}

bool prefold::isTranspose(Operation *op) { return !getPermutation(op).empty(); }

std::optional<Relayout> Relayout::of(Operation *op) {
  if (!isa<linalg::PackOp>(op) && !isTranspose(op))
    return std::nullopt;
  for (Value operand : {op->getOperand(0), Value(op->getResult(0))})
    if (auto type = dyn_cast<RankedTensorType>(operand.getType());
        !type || !type.hasStaticShape() || type.getEncoding() ||
        llvm::is_contained(type.getShape(), 0))
      return std::nullopt;

  Relayout relayout;
  relayout.dims.resize(getShapeOf(op->getOperand(0)).size());
  SmallVector<int64_t> sourceDims;
  if (auto pack = dyn_cast<linalg::PackOp>(op)) {
    llvm::append_range(sourceDims, pack.getOuterDimsPerm());
    if (sourceDims.empty())
      llvm::append_range(sourceDims, llvm::seq<int64_t>(relayout.dims.size()));
    llvm::append_range(sourceDims, pack.getInnerDimsPos());
  } else {
    sourceDims = getPermutation(op);
  }
  for (auto [position, dim, size] :
       llvm::enumerate(sourceDims, getShapeOf(op->getResult(0))))
    relayout.dims[dim].push_back({size, static_cast<unsigned>(position)});
  return relayout;
}

static SmallVector<Relayout::Piece> flatten(const Relayout &relayout) {
  SmallVector<Relayout::Piece> pieces;
  for (const Relayout::Pieces &dim : relayout.dims)
    pieces.append(dim);
  return pieces;
}

SmallVector<int64_t> Relayout::getShape() const {
  SmallVector<Piece> pieces = flatten(*this);
  SmallVector<int64_t> shape(pieces.size());
  for (Piece piece : pieces)
    shape[piece.position] = piece.size;
  return shape;
}

int64_t Relayout::getExtent(unsigned dim) const {
  return llvm::product_of(
      llvm::map_range(dims[dim], [](Piece piece) { return piece.size; }),
      int64_t{1});
}

bool Relayout::pads(ArrayRef<int64_t> shape) const {
  return llvm::any_of(llvm::seq(shape.size()),
                      [&](size_t dim) { return getExtent(dim) != shape[dim]; });
}

bool Relayout::movesData(ArrayRef<int64_t> shape) const {
  SmallVector<Piece> pieces = flatten(*this);
  llvm::erase_if(pieces, [](Piece piece) { return piece.size == 1; });
  return pads(shape) || !llvm::is_sorted(pieces, [](Piece lhs, Piece rhs) {
           return lhs.position < rhs.position;
         });
}

void Relayout::compact() {
  auto positions = llvm::map_to_vector(
      flatten(*this), [](Piece piece) { return piece.position; });
  llvm::sort(positions);
  for (Pieces &dim : dims)
    for (Piece &piece : dim)
      piece.position =
          llvm::lower_bound(positions, piece.position) - positions.begin();
}

AffineExpr Relayout::getIndex(unsigned dim, MLIRContext *context) const {
  AffineExpr index = getAffineConstantExpr(0, context);
  for (Piece piece : dims[dim])
    index = index * piece.size + getAffineDimExpr(piece.position, context);
  return index;
}

Value prefold::buildReshape(OpBuilder &builder, Location loc, Value tensor,
                            ArrayRef<int64_t> shape) {
  auto from = cast<RankedTensorType>(tensor.getType());
  RankedTensorType to = from.clone(shape);
  if (from == to)
    return tensor;
  std::optional<SmallVector<ReassociationIndices>> groups =
      getReassociationIndicesForReshape(from, to);
  if (!groups) // They differ in where their unit dimensions are.
    return buildReshape(
        builder, loc, buildReshape(builder, loc, tensor, from.getNumElements()),
        shape);
  if (to.getRank() < from.getRank())
    return tensor::CollapseShapeOp::create(builder, loc, to, tensor, *groups);
  return tensor::ExpandShapeOp::create(builder, loc, to, tensor, *groups);
}

static Value buildZero(OpBuilder &builder, Location loc, Value tensor) {
  return arith::ConstantOp::create(
      builder, loc, builder.getZeroAttr(getElementTypeOrSelf(tensor)));
}

/// Null unless each dimension has one outer piece and at most one tile after
/// them all.
static Value buildPack(OpBuilder &builder, Location loc, Value tensor,
                       const Relayout &relayout) {
  size_t rank = relayout.dims.size();
  SmallVector<int64_t> shape = relayout.getShape();
  SmallVector<int64_t> sourceDims(shape.size());
  for (auto [dim, pieces] : llvm::enumerate(relayout.dims)) {
    if (pieces.size() > 2 || pieces.front().position >= rank ||
        (pieces.size() == 1 && pieces.front().size != getShapeOf(tensor)[dim]))
      return {};
    for (Relayout::Piece piece : pieces)
      sourceDims[piece.position] = static_cast<int64_t>(dim);
  }
  Value destination =
      buildEmpty(builder, loc, shape, getElementTypeOrSelf(tensor));
  if (shape.size() == rank)
    return linalg::TransposeOp::create(builder, loc, tensor, destination,
                                       sourceDims)
        ->getResult(0);
  std::optional<Value> padding;
  if (relayout.pads(getShapeOf(tensor)))
    padding = buildZero(builder, loc, tensor);
  return linalg::PackOp::create(
             builder, loc, tensor, destination,
             ArrayRef(sourceDims).drop_front(rank),
             getAsIndexOpFoldResult(builder.getContext(),
                                    ArrayRef(shape).drop_front(rank)),
             padding, ArrayRef(sourceDims).take_front(rank))
      ->getResult(0);
}

Value Relayout::build(OpBuilder &builder, Location loc, Value tensor) const {
  ArrayRef<int64_t> shape = getShapeOf(tensor);
  if (!movesData(shape))
    return buildReshape(builder, loc, tensor, getShape());
  if (Value packed = buildPack(builder, loc, tensor, *this))
    return packed;

  if (pads(shape)) {
    auto padded = llvm::map_to_vector(
        llvm::seq(shape.size()), [&](size_t dim) { return getExtent(dim); });
    SmallVector<OpFoldResult> high;
    for (auto [extent, own] : llvm::zip_equal(padded, shape))
      high.push_back(builder.getIndexAttr(extent - own));
    tensor = tensor::PadOp::create(
        builder, loc, cast<RankedTensorType>(tensor.getType()).clone(padded),
        tensor,
        SmallVector<OpFoldResult>(shape.size(), builder.getIndexAttr(0)), high,
        buildZero(builder, loc, tensor));
  }
  Relayout transpose;
  SmallVector<int64_t> split;
  for (Piece piece : flatten(*this)) {
    transpose.dims.push_back({piece});
    split.push_back(piece.size);
  }
  return buildPack(builder, loc, buildReshape(builder, loc, tensor, split),
                   transpose);
}

/// Cuts `pieces` where the source dimensions of one collapsed group meet. The
/// parts of a piece stay next to each other, at positions that `compact`
/// renumbers.
static bool cutPieces(ArrayRef<Relayout::Piece> pieces,
                      ArrayRef<int64_t> extents, Relayout &source) {
  constexpr unsigned spacing = 1 << 10;
  size_t piece = 0;
  int64_t pieceLeft = pieces[0].size;
  unsigned part = 0;
  for (auto [dim, extent] : llvm::enumerate(extents)) {
    Relayout::Pieces &parts = source.dims.emplace_back();
    int64_t left = extents.size() == 1 ? INT64_MAX : extent;
    bool isLastDim = dim + 1 == extents.size();
    while (true) {
      int64_t size = std::min(left, pieceLeft);
      if (extents.size() > 1 && std::max(left, pieceLeft) % size != 0)
        return false;
      parts.push_back({size, pieces[piece].position * spacing + part++});
      left /= size;
      pieceLeft /= size;
      bool advances = pieceLeft == 1 && piece + 1 < pieces.size();
      if (advances)
        pieceLeft = pieces[++piece].size;
      if (!advances || (left == 1 && !isLastDim))
        break;
    }
  }
  return true;
}

std::optional<Relayout> prefold::passReshape(Operation *reshape,
                                             const Relayout &result) {
  ArrayRef<int64_t> from = getShapeOf(reshape->getOperand(0));
  ArrayRef<int64_t> to = getShapeOf(reshape->getResult(0));
  if (ShapedType::isDynamicShape(from) || from.empty() || to.empty())
    return std::nullopt;
  auto isPadded = [&](int64_t dim) { return result.getExtent(dim) != to[dim]; };
  Relayout source;
  if (auto expand = dyn_cast<tensor::ExpandShapeOp>(reshape)) {
    for (const ReassociationIndices &group : expand.getReassociationIndices()) {
      // Padding inside a dimension is no padding of that dimension.
      if (llvm::any_of(llvm::drop_begin(group), isPadded))
        return std::nullopt;
      Relayout::Pieces &pieces = source.dims.emplace_back();
      for (int64_t dim : group)
        pieces.append(result.dims[dim]);
    }
    return source;
  }
  auto collapse = cast<tensor::CollapseShapeOp>(reshape);
  for (auto [dim, group] : llvm::enumerate(collapse.getReassociationIndices()))
    if ((group.size() > 1 && isPadded(static_cast<int64_t>(dim))) ||
        !cutPieces(result.dims[dim], from.slice(group.front(), group.size()),
                   source))
      return std::nullopt;
  source.compact();
  return source;
}
