#include "prefold/hoisting/rewrites/Relayout.h"

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/Positions.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Ranges.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;

/// For each dimension of the packed tensor, the plain one that it is part of.
template <typename PackOrUnPack>
static SmallVector<int64_t> getPlainDims(PackOrUnPack op, size_t plainRank) {
  SmallVector<int64_t> dims(op.getOuterDimsPerm());
  if (dims.empty())
    llvm::append_range(dims, llvm::seq<int64_t>(plainRank));
  llvm::append_range(dims, op.getInnerDimsPos());
  return dims;
}

std::optional<Relayout> Relayout::of(Operation *op) {
  Movement movement = OpModel(op).getMovement();
  if (!isa<linalg::PackOp, linalg::UnPackOp>(op) &&
      !(movement.kind == Movement::Transpose && movement.dims))
    return std::nullopt;
  Value plain = op->getOperand(0), laidOut = op->getResult(0);
  for (Value value : {plain, laidOut})
    if (auto type = dyn_cast<RankedTensorType>(value.getType());
        !type || !type.hasStaticShape() || type.getEncoding() ||
        isEmptyTensor(type))
      return std::nullopt;
  if (isa<linalg::UnPackOp>(op))
    std::swap(plain, laidOut);

  size_t rank = getShapeOf(plain).size();
  SmallVector<int64_t> plainDims;
  if (auto pack = dyn_cast<linalg::PackOp>(op))
    plainDims = getPlainDims(pack, rank);
  else if (auto unpack = dyn_cast<linalg::UnPackOp>(op))
    plainDims = getPlainDims(unpack, rank);
  else
    plainDims = *movement.dims;
  Relayout relayout;
  relayout.dims.resize(rank);
  for (auto [position, dim, size] :
       llvm::enumerate(plainDims, getShapeOf(laidOut)))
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

/// Null unless `dialect` has an op for it.
static Value buildInDialect(OpBuilder &builder, Location loc, Dialect *dialect,
                            const Movement &movement, Value tensor,
                            ArrayRef<int64_t> shape) {
  const auto *model = dyn_cast_if_present<HoistableDialectInterface>(dialect);
  if (!model)
    return {};
  return model->buildMovement(
      builder, loc, movement, tensor,
      cast<RankedTensorType>(tensor.getType()).clone(shape));
}

Value prefold::buildReshape(OpBuilder &builder, Location loc, Value tensor,
                            ArrayRef<int64_t> shape, Dialect *dialect) {
  auto from = cast<RankedTensorType>(tensor.getType());
  RankedTensorType to = from.clone(shape);
  if (from == to)
    return tensor;
  if (Value own = buildInDialect(builder, loc, dialect, Movement::Reshape,
                                 tensor, shape))
    return own;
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
                       const Relayout &relayout, Dialect *dialect) {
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
  if (shape.size() == rank)
    if (Value own =
            buildInDialect(builder, loc, dialect,
                           Movement::transpose(sourceDims), tensor, shape))
      return own;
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

Value Relayout::build(OpBuilder &builder, Location loc, Value tensor,
                      Dialect *dialect) const {
  ArrayRef<int64_t> shape = getShapeOf(tensor);
  if (!movesData(shape))
    return buildReshape(builder, loc, tensor, getShape(), dialect);
  // Only linalg has a pack.
  if (isa_and_nonnull<linalg::LinalgDialect>(dialect) || !dialect ||
      getShape().size() == dims.size())
    if (Value packed = buildPack(builder, loc, tensor, *this, dialect))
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
  return buildPack(builder, loc,
                   buildReshape(builder, loc, tensor, split, dialect),
                   transpose, dialect);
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
  if (ShapedType::isDynamicShape(from) || getReshapeGroups(reshape).empty())
    return std::nullopt;
  Relayout source;
  size_t dim = 0;
  for (auto [sources, results] : getReshapeGroups(reshape)) {
    Relayout::Pieces pieces;
    for (size_t i = 0; i < results; ++i, ++dim) {
      // Only padding at the end of the whole run is padding of the source too.
      if (result.getExtent(dim) != to[dim] && (i != 0 || sources != 1))
        return std::nullopt;
      pieces.append(result.dims[dim]);
    }
    if (!cutPieces(pieces, from.take_front(sources), source))
      return std::nullopt;
    from = from.drop_front(sources);
  }
  source.compact();
  return source;
}
