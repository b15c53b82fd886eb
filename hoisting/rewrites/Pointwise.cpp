#include "prefold/hoisting/rewrites/Pointwise.h"

#include "prefold/hoisting/rewrites/RewriteContext.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/OpModel.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

/// A parallel linalg op whose one result is a permutation of its loops, or
/// null.
static linalg::LinalgOp getParallelOp(Operation *op) {
  auto structured = dyn_cast_if_present<linalg::LinalgOp>(op);
  if (!structured || op->getNumResults() != 1 ||
      op->getDiscardableAttr(kKeepAttr) ||
      structured.getBlock()->getNumArguments() != op->getNumOperands() ||
      structured.getNumReductionLoops() != 0 ||
      !structured.getIndexingMapsArray().back().isPermutation())
    return {};
  return structured;
}

Access prefold::getDirectRead(linalg::LinalgOp op, unsigned operand) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  return {op->getOperand(operand),
          maps[operand].compose(inversePermutation(maps.back()))};
}

static Operation *getUnmarkedProducer(Value value) {
  Operation *op = value.getDefiningOp();
  return op && hasPlainTypes(op) && !op->getDiscardableAttr(kKeepAttr) &&
                 !op->getDiscardableAttr(kFoldAttr)
             ? op
             : nullptr;
}

static bool onlyYields(Block &body) {
  return llvm::all_of(body.without_terminator(), [](Operation &nested) {
    return matchPattern(&nested, m_Constant());
  });
}

/// What `tensor` hands on unchanged, at its own points.
static std::optional<Access> getForwarded(Value tensor) {
  Operation *producer = getUnmarkedProducer(tensor);
  auto type = dyn_cast<RankedTensorType>(tensor.getType());
  if (!producer || !type)
    return std::nullopt;
  AffineMap scalar = AffineMap::get(type.getRank(), 0, tensor.getContext());
  if (auto splat = dyn_cast<tensor::SplatOp>(producer))
    return Access{splat.getInput(), scalar};
  if (auto generate = dyn_cast<tensor::GenerateOp>(producer)) {
    Block &body = generate.getBody().front();
    Value yielded = body.back().getOperand(0);
    if (!onlyYields(body) || llvm::is_contained(body.getArguments(), yielded))
      return std::nullopt;
    return Access{yielded, scalar};
  }
  if (Movement movement = OpModel(producer).getMovement();
      movement.kind == Movement::Broadcast && movement.dims &&
      !isa<linalg::LinalgOp>(producer)) {
    Value operand = producer->getOperand(0);
    ArrayRef<int64_t> shape = cast<ShapedType>(operand.getType()).getShape();
    // A dynamic extent may be 1, and then be repeated.
    if (ShapedType::isDynamicShape(shape))
      return std::nullopt;
    SmallVector<AffineExpr> indices;
    for (auto [extent, dim] : llvm::zip_equal(shape, *movement.dims))
      indices.push_back(extent == 1
                            ? getAffineConstantExpr(0, tensor.getContext())
                            : getAffineDimExpr(dim, tensor.getContext()));
    return Access{operand, AffineMap::get(type.getRank(), 0, indices,
                                          tensor.getContext())};
  }
  linalg::LinalgOp op = getParallelOp(producer);
  if (!op || !onlyYields(*op.getBlock()))
    return std::nullopt;
  Value yielded = op.getBlock()->back().getOperand(0);
  auto argument = dyn_cast<BlockArgument>(yielded);
  if (argument && argument.getOwner() == op.getBlock())
    return getDirectRead(op, argument.getArgNumber());
  return Access{yielded, scalar};
}

Value prefold::getFillValue(Value tensor) {
  std::optional<Access> forwarded = getForwarded(tensor);
  return forwarded && !isa<ShapedType>(forwarded->value.getType())
             ? forwarded->value
             : Value();
}

Value prefold::makeVisible(OpBuilder &builder, Value value) {
  if (isa<ShapedType>(value.getType()) || !matchPattern(value, m_Constant()) ||
      value.getParentRegion()->isAncestor(builder.getBlock()->getParent()))
    return value;
  return builder.clone(*value.getDefiningOp())->getResult(0);
}

/// A transpose or a copy is work of its own, and no broadcast.
static std::optional<Access> getBroadcast(Value tensor) {
  std::optional<Access> read = getForwarded(tensor);
  if (read && isa<ShapedType>(read->value.getType()) &&
      getUsedDims(*read, read->map.getNumDims()).size() ==
          read->map.getNumDims())
    return std::nullopt;
  return read;
}

/// The same for the reshape of a broadcast, if that leaves whole each dimension
/// along which the elements vary.
static std::optional<Access> getReshapedBroadcast(Value tensor) {
  Operation *op = getUnmarkedProducer(tensor);
  auto expand = dyn_cast_if_present<tensor::ExpandShapeOp>(op);
  auto collapse = dyn_cast_if_present<tensor::CollapseShapeOp>(op);
  std::optional<Access> read =
      expand || collapse ? getBroadcast(op->getOperand(0)) : std::nullopt;
  if (!read)
    return std::nullopt;
  ArrayRef<int64_t> fine =
      (expand ? expand.getResultType() : collapse.getSrcType()).getShape();
  MLIRContext *context = tensor.getContext();
  SmallVector<AffineExpr> indices(read->map.getNumDims(),
                                  getAffineConstantExpr(0, context));
  for (auto [coarse, group] :
       llvm::enumerate(expand ? expand.getReassociationIndices()
                              : collapse.getReassociationIndices())) {
    auto isLong = [&](int64_t dim) { return fine[dim] != 1; };
    for (int64_t dim : llvm::make_filter_range(group, isLong)) {
      size_t from = expand ? coarse : dim;
      if (!read->map.isFunctionOfDim(from))
        continue;
      if (llvm::count_if(group, isLong) != 1)
        return std::nullopt;
      indices[from] = getAffineDimExpr(expand ? dim : coarse, context);
    }
  }
  return Access{
      read->value,
      read->map.replaceDimsAndSymbols(
          indices, {}, cast<ShapedType>(tensor.getType()).getRank(), 0)};
}

Access prefold::lookThroughBroadcasts(Access access) {
  while (true) {
    std::optional<Access> read = getBroadcast(access.value);
    if (!read && !(read = getReshapedBroadcast(access.value)))
      break;
    access = {read->value, read->map.compose(access.map)};
  }
  auto type = dyn_cast<ShapedType>(access.value.getType());
  if (!type)
    return access;
  SplatElementsAttr splat;
  bool isSplat = matchPattern(access.value, m_Constant(&splat));
  SmallVector<AffineExpr> exprs(access.map.getResults());
  for (auto [expr, extent] : llvm::zip_equal(exprs, type.getShape()))
    if (extent == 1 || (isSplat && extent > 0))
      expr = getAffineConstantExpr(0, type.getContext());
  access.map =
      AffineMap::get(access.map.getNumDims(), 0, exprs, type.getContext());
  return access;
}

Access prefold::readWhole(Value tensor) {
  return {tensor, AffineMap::getMultiDimIdentityMap(
                      cast<ShapedType>(tensor.getType()).getRank(),
                      tensor.getContext())};
}

Access prefold::readAlong(Value tensor, ArrayRef<int64_t> dims, unsigned rank) {
  return {tensor, AffineMap::getMultiDimMapWithTargets(
                      rank, SmallVector<unsigned>(dims), tensor.getContext())};
}

Access prefold::lookThroughBroadcasts(Value tensor) {
  return lookThroughBroadcasts(readWhole(tensor));
}

std::optional<Pointwise> Pointwise::match(Operation *op) {
  auto type = op->getNumResults() == 1
                  ? dyn_cast<RankedTensorType>(op->getResult(0).getType())
                  : nullptr;
  if (!type || !hasPlainTypes(op))
    return std::nullopt;

  Pointwise pointwise;
  if (linalg::LinalgOp structured = getParallelOp(op);
      structured && !structured.hasIndexSemantics()) {
    Block &body = *structured.getBlock();
    for (BlockArgument argument : body.getArguments()) {
      if (argument.use_empty())
        continue;
      pointwise.reads.push_back(lookThroughBroadcasts(
          getDirectRead(structured, argument.getArgNumber())));
      pointwise.arguments.push_back(argument);
    }
    llvm::append_range(pointwise.ops,
                       llvm::make_pointer_range(body.without_terminator()));
    pointwise.result = body.back().getOperand(0);
    return pointwise;
  }
  if (!OpTrait::hasElementwiseMappableTraits(op))
    return std::nullopt;
  for (Value operand : op->getOperands()) {
    pointwise.reads.push_back(
        isa<ShapedType>(operand.getType())
            ? lookThroughBroadcasts(operand)
            : Access{operand,
                     AffineMap::get(type.getRank(), 0, op->getContext())});
    pointwise.arguments.push_back(operand);
  }
  pointwise.ops = {op};
  pointwise.result = op->getResult(0);
  return pointwise;
}

void Pointwise::cloneScalar(OpBuilder &builder, Operation *op,
                            IRMapping &mapping) {
  Operation *copy = builder.clone(*op, mapping);
  if (OpTrait::hasElementwiseMappableTraits(op) &&
      llvm::none_of(copy->getOperandTypes(), llvm::IsaPred<ShapedType>))
    for (Value result : copy->getResults())
      result.setType(getElementTypeOrSelf(result));
}

SmallVector<int64_t> prefold::getUsedDims(ArrayRef<Access> reads,
                                          unsigned rank) {
  SmallVector<int64_t> dims;
  for (unsigned dim = 0; dim < rank; ++dim)
    if (llvm::any_of(reads, [&](const Access &read) {
          return read.map.isFunctionOfDim(dim);
        }))
      dims.push_back(dim);
  return dims;
}

Value prefold::buildEmpty(OpBuilder &builder, Location loc,
                          ArrayRef<int64_t> shape, Type elementType) {
  return tensor::EmptyOp::create(builder, loc, shape, elementType);
}

Value prefold::getShapeGiver(Value tensor) {
  auto producer = tensor.getDefiningOp<DestinationStyleOpInterface>();
  Value init = producer
                   ? producer.getTiedOpOperand(cast<OpResult>(tensor))->get()
                   : tensor;
  return init.getDefiningOp<tensor::EmptyOp>() ? init : tensor;
}

ValueRange prefold::buildPointwise(OpBuilder &builder, Location loc,
                                   ArrayRef<int64_t> shape,
                                   ArrayRef<int64_t> dims,
                                   ArrayRef<Access> reads,
                                   TypeRange elementTypes, BodyBuilder body) {
  SmallVector<AffineExpr> loops(shape.size(), builder.getAffineConstantExpr(0));
  SmallVector<int64_t> extents;
  for (auto [loop, dim] : llvm::enumerate(dims)) {
    loops[dim] = builder.getAffineDimExpr(loop);
    extents.push_back(shape[dim]);
  }
  auto own = llvm::map_to_vector(reads, [&](const Access &read) {
    return Access{read.value,
                  read.map.replaceDimsAndSymbols(loops, {}, dims.size(), 0)};
  });
  auto destinations = llvm::map_to_vector(elementTypes, [&](Type type) {
    return buildEmpty(builder, loc, extents, type);
  });
  return buildPointwiseInto(builder, loc, destinations, own, body);
}

ValueRange prefold::buildPointwiseInto(OpBuilder &builder, Location loc,
                                       ValueRange destinations,
                                       ArrayRef<Access> reads,
                                       BodyBuilder body) {
  SmallVector<Value> inputs;
  SmallVector<AffineMap> maps;
  for (const Access &read : reads) {
    inputs.push_back(makeVisible(builder, read.value));
    maps.push_back(read.map);
  }
  maps.append(destinations.size(), readWhole(destinations.front()).map);
  return linalg::GenericOp::create(
             builder, loc, destinations.getTypes(), inputs, destinations, maps,
             SmallVector<utils::IteratorType>(maps.back().getNumDims(),
                                              utils::IteratorType::parallel),
             [&](OpBuilder &inner, Location, ValueRange scalars) {
               scalars = scalars.take_front(reads.size());
               linalg::YieldOp::create(inner, loc,
                                       body ? body(inner, scalars)
                                            : SmallVector<Value>(scalars));
             })
      .getResults();
}

Value prefold::buildReduction(OpBuilder &builder, Location loc,
                              ArrayRef<Access> reads, Access init,
                              BodyBuilder body) {
  auto inputs = llvm::map_to_vector(reads, [&](const Access &read) {
    return makeVisible(builder, read.value);
  });
  auto maps =
      llvm::map_to_vector(reads, [](const Access &read) { return read.map; });
  maps.push_back(init.map);
  auto iterators =
      llvm::map_to_vector(llvm::seq(init.map.getNumDims()), [&](unsigned loop) {
        return init.map.isFunctionOfDim(loop) ? utils::IteratorType::parallel
                                              : utils::IteratorType::reduction;
      });
  return linalg::GenericOp::create(
             builder, loc, init.value.getType(), inputs, init.value, maps,
             iterators,
             [&](OpBuilder &inner, Location, ValueRange scalars) {
               linalg::YieldOp::create(inner, loc, body(inner, scalars));
             })
      .getResult(0);
}

Value prefold::buildZeroFill(OpBuilder &builder, Location loc,
                             Value destination) {
  Value zero = arith::ConstantOp::create(
      builder, loc, builder.getZeroAttr(getElementTypeOrSelf(destination)));
  return linalg::FillOp::create(builder, loc, zero, destination).getResult(0);
}

bool prefold::isZeroFill(Value tensor) {
  Value element = lookThroughBroadcasts(tensor).value;
  return matchPattern(element, m_AnyZeroFloat()) ||
         matchPattern(element, m_Zero());
}
