#include "prefold/hoisting/rewrites/Pointwise.h"

#include "prefold/interfaces/Dialect.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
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

static Access getRead(linalg::LinalgOp op, unsigned operand) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  return {op->getOperand(operand),
          maps[operand].compose(inversePermutation(maps.back()))};
}

/// What `tensor` hands on unchanged, at its own points.
static std::optional<Access> getForwarded(Value tensor) {
  Operation *producer = tensor.getDefiningOp();
  auto type = dyn_cast<RankedTensorType>(tensor.getType());
  if (!producer || !type || producer->getDiscardableAttr(kKeepAttr) ||
      producer->getDiscardableAttr(kFoldAttr))
    return std::nullopt;
  AffineMap scalar = AffineMap::get(type.getRank(), 0, tensor.getContext());
  if (auto splat = dyn_cast<tensor::SplatOp>(producer))
    return Access{splat.getInput(), scalar};
  linalg::LinalgOp op = getParallelOp(producer);
  if (!op ||
      !llvm::all_of(op.getBlock()->without_terminator(), [](Operation &nested) {
        return matchPattern(&nested, m_Constant());
      }))
    return std::nullopt;
  Value yielded = op.getBlock()->back().getOperand(0);
  auto argument = dyn_cast<BlockArgument>(yielded);
  if (argument && argument.getOwner() == op.getBlock())
    return getRead(op, argument.getArgNumber());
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

Access prefold::lookThroughBroadcasts(Access access) {
  // A transpose or a copy is work of its own, and ends the search.
  while (std::optional<Access> forwarded = getForwarded(access.value)) {
    if (isa<ShapedType>(forwarded->value.getType()) &&
        getUsedDims(*forwarded, forwarded->map.getNumDims()).size() ==
            forwarded->map.getNumDims())
      break;
    access = {forwarded->value, forwarded->map.compose(access.map)};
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

Access prefold::lookThroughBroadcasts(Value tensor) {
  return lookThroughBroadcasts(
      {tensor,
       AffineMap::getMultiDimIdentityMap(
           cast<ShapedType>(tensor.getType()).getRank(), tensor.getContext())});
}

std::optional<Pointwise> Pointwise::match(Operation *op) {
  auto type = op->getNumResults() == 1
                  ? dyn_cast<RankedTensorType>(op->getResult(0).getType())
                  : nullptr;
  if (!type || !type.hasStaticShape())
    return std::nullopt;
  Pointwise pointwise;
  if (linalg::LinalgOp structured = getParallelOp(op);
      structured && !structured.hasIndexSemantics()) {
    Block &body = *structured.getBlock();
    for (BlockArgument argument : body.getArguments()) {
      if (argument.use_empty())
        continue;
      pointwise.reads.push_back(
          lookThroughBroadcasts(getRead(structured, argument.getArgNumber())));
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

ValueRange prefold::buildPointwise(
    OpBuilder &builder, Location loc, ArrayRef<int64_t> shape,
    ArrayRef<int64_t> dims, ArrayRef<Access> reads, TypeRange elementTypes,
    function_ref<SmallVector<Value>(OpBuilder &, ValueRange)> body) {
  SmallVector<AffineExpr> loops(shape.size(), builder.getAffineConstantExpr(0));
  SmallVector<int64_t> extents;
  for (auto [loop, dim] : llvm::enumerate(dims)) {
    loops[dim] = builder.getAffineDimExpr(loop);
    extents.push_back(shape[dim]);
  }
  SmallVector<Value> inputs;
  SmallVector<AffineMap> maps;
  for (const Access &read : reads) {
    inputs.push_back(makeVisible(builder, read.value));
    maps.push_back(read.map.replaceDimsAndSymbols(loops, {}, dims.size(), 0));
  }
  maps.append(elementTypes.size(), builder.getMultiDimIdentityMap(dims.size()));
  auto inits = llvm::map_to_vector(elementTypes, [&](Type type) {
    return buildEmpty(builder, loc, extents, type);
  });
  return linalg::GenericOp::create(
             builder, loc, ValueRange(inits).getTypes(), inputs, inits, maps,
             SmallVector<utils::IteratorType>(dims.size(),
                                              utils::IteratorType::parallel),
             [&](OpBuilder &inner, Location, ValueRange scalars) {
               linalg::YieldOp::create(
                   inner, loc, body(inner, scalars.take_front(reads.size())));
             })
      .getResults();
}
