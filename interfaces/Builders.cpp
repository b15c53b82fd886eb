#include "prefold/interfaces/Builders.h"

#include "prefold/interfaces/Interfaces.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

Access prefold::readWhole(Value tensor) {
  return {tensor, AffineMap::getMultiDimIdentityMap(getShapeOf(tensor).size(),
                                                    tensor.getContext())};
}

Access prefold::readAlong(Value tensor, ArrayRef<int64_t> dims, unsigned rank) {
  return {tensor, AffineMap::getMultiDimMapWithTargets(
                      rank, SmallVector<unsigned>(dims), tensor.getContext())};
}

linalg::GenericOp
prefold::buildGeneric(Emitter &b, ArrayRef<Access> reads,
                      ArrayRef<Access> inits, BodyBuilder body,
                      ArrayRef<utils::IteratorType> iterators) {
  SmallVector<Value> operands;
  SmallVector<AffineMap> maps;
  for (const Access &access : llvm::concat<const Access>(reads, inits)) {
    operands.push_back(makeVisible(b, access.value));
    maps.push_back(access.map);
  }
  SmallVector<utils::IteratorType> loops(iterators);
  while (loops.size() < maps.back().getNumDims())
    loops.push_back(inits[0].map.isFunctionOfDim(loops.size())
                        ? utils::IteratorType::parallel
                        : utils::IteratorType::reduction);
  ValueRange outputs = ValueRange(operands).take_back(inits.size());
  return linalg::GenericOp::create(
      b, outputs.getTypes(), ValueRange(operands).take_front(reads.size()),
      outputs, maps, loops,
      [&](OpBuilder &inner, Location, ValueRange scalars) {
        OpBuilder::InsertionGuard guard(b);
        b.setInsertionPointToEnd(inner.getBlock());
        linalg::YieldOp::create(b, body ? body(scalars) : Scalars(scalars[0]));
      });
}

Value prefold::buildMap(Emitter &b, ValueRange tensors, Type elementType,
                        BodyBuilder body) {
  return buildPointwise(b, buildEmpty(b, getSizes(b, tensors[0]), elementType),
                        llvm::map_to_vector(tensors, readWhole), body);
}

Value prefold::makeVisible(Emitter &b, Value value) {
  if (isa<ShapedType>(value.getType()) || !matchPattern(value, m_Constant()) ||
      value.getParentRegion()->isAncestor(b.getBlock()->getParent()))
    return value;
  return b.clone(*value.getDefiningOp())->getResult(0);
}

Value prefold::getShapeGiver(Value tensor) {
  auto producer = tensor.getDefiningOp<DestinationStyleOpInterface>();
  Value init = producer
                   ? producer.getTiedOpOperand(cast<OpResult>(tensor))->get()
                   : tensor;
  return init.getDefiningOp<tensor::EmptyOp>() ? init : tensor;
}

Sizes prefold::getSizes(Emitter &b, Value tensor) {
  Value giver = getShapeGiver(tensor);
  auto empty = giver.getDefiningOp<tensor::EmptyOp>();
  return empty ? empty.getMixedSizes()
               : tensor::getMixedSizes(b, b.getLoc(), giver);
}

Value prefold::buildFill(Emitter &b, Value scalar, Value destination) {
  return b.emit<linalg::FillOp>(makeVisible(b, scalar), destination);
}

Value prefold::buildZeroBits(Emitter &b, Type type) {
  if (auto real = dyn_cast<FloatType>(type))
    return b.emit<arith::ConstantOp>(b.getFloatAttr(
        type, APFloat(real.getFloatSemantics(), APInt(real.getWidth(), 0))));
  if (!type.isSignedInteger() && !type.isUnsignedInteger())
    return b.zero(type);
  return b.emit<tensor::ExtractOp>(b.zero(RankedTensorType::get({}, type)),
                                   ValueRange());
}

Value prefold::buildResize(Emitter &b, Value tensor, ArrayRef<int64_t> shape,
                           Value padding) {
  Sizes zeros(shape.size(), b.getIndexAttr(0)), added = zeros, kept;
  for (auto [dim, from, to] : llvm::enumerate(getShapeOf(tensor), shape)) {
    if (ShapedType::isDynamic(from) || ShapedType::isDynamic(to))
      continue;
    added[dim] = b.getIndexAttr(std::max<int64_t>(to - from, 0));
    if (to < from && kept.empty())
      kept = getSizes(b, tensor);
    if (to < from)
      kept[dim] = b.getIndexAttr(to);
  }
  if (!kept.empty())
    tensor = tensor::ExtractSliceOp::create(
        b, tensor, zeros, kept, Sizes(shape.size(), b.getIndexAttr(1)));
  if (added == zeros)
    return tensor;
  return tensor::PadOp::create(
      b, Type(), tensor, zeros, added,
      padding ? padding : buildZeroBits(b, getElementTypeOrSelf(tensor)));
}

static Type withShape(Value tensor, ArrayRef<int64_t> shape) {
  return cast<RankedTensorType>(tensor.getType()).clone(shape);
}

Value prefold::buildShapeCast(Emitter &b, Value tensor,
                              ArrayRef<int64_t> shape) {
  return getShapeOf(tensor) == shape
             ? tensor
             : tensor::CastOp::create(b, withShape(tensor, shape), tensor);
}

Value prefold::buildBitcast(Emitter &b, Value tensor, Type type) {
  auto from = cast<RankedTensorType>(tensor.getType());
  return from.getElementType() == type
             ? tensor
             : b.emit<tensor::BitcastOp>(from.clone(type), tensor);
}

/// Null unless `dialect` has an op for it.
static Value buildInDialect(Emitter &b, Dialect *dialect,
                            const Movement &movement, Value tensor,
                            ArrayRef<int64_t> shape) {
  const auto *model = dyn_cast_if_present<HoistableDialectInterface>(dialect);
  return model ? model->buildMovement(b, b.getLoc(), movement, tensor,
                                      withShape(tensor, shape))
               : Value();
}

Value prefold::buildReshape(Emitter &b, Value tensor, ArrayRef<int64_t> shape,
                            Dialect *dialect) {
  auto from = cast<RankedTensorType>(tensor.getType());
  RankedTensorType to = from.clone(shape);
  if (from == to)
    return tensor;
  if (Value own = buildInDialect(b, dialect, Movement::Reshape, tensor, shape))
    return own;
  std::optional<SmallVector<ReassociationIndices>> groups =
      getReassociationIndicesForReshape(from, to);
  if (!groups) // They differ in where their unit dimensions are.
    return buildReshape(b, buildReshape(b, tensor, from.getNumElements()),
                        shape);
  if (to.getRank() < from.getRank())
    return tensor::CollapseShapeOp::create(b, to, tensor, *groups);
  return tensor::ExpandShapeOp::create(b, to, tensor, *groups);
}

Value prefold::buildTranspose(Emitter &b, Value tensor,
                              ArrayRef<int64_t> permutation, Dialect *dialect) {
  if (isIdentityPermutation(permutation))
    return tensor;
  if (Value own =
          buildInDialect(b, dialect, Movement::transpose(permutation), tensor,
                         applyPermutation(getShapeOf(tensor), permutation)))
    return own;
  return b.emit<linalg::TransposeOp>(
      tensor,
      buildEmpty(b, applyPermutation(getSizes(b, tensor), permutation),
                 getElementTypeOrSelf(tensor)),
      permutation);
}
