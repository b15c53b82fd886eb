#include "prefold/hoisting/rewrites/Pointwise.h"

#include "prefold/hoisting/rewrites/context/Editor.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/OpModel.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

linalg::LinalgOp prefold::getParallelOp(Operation *op) {
  auto structured = dyn_cast_if_present<linalg::LinalgOp>(op);
  if (!structured || op->getNumResults() != 1 || isPinned(op) ||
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
  return op && hasPlainTypes(op) && !isPinned(op) &&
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
  Movement movement = isa<linalg::LinalgOp>(producer)
                          ? Movement()
                          : OpModel(producer).getMovement();
  if (movement.kind == Movement::Fill && movement.filler)
    return readAlong(movement.filler, {}, type.getRank());
  if (movement.kind == Movement::Broadcast && movement.dims) {
    Value operand = producer->getOperand(0);
    ArrayRef<int64_t> shape = getShapeOf(operand);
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
  return readAlong(yielded, {}, type.getRank());
}

Value prefold::getFillValue(Value tensor) {
  std::optional<Access> forwarded = getForwarded(tensor);
  return forwarded && !isa<ShapedType>(forwarded->value.getType())
             ? forwarded->value
             : Value();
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

/// What the reshape of a broadcast hands on, if it leaves whole each dimension
/// along which the elements vary.
static std::optional<Access> getReshapedBroadcast(Value tensor) {
  Operation *op = getUnmarkedProducer(tensor);
  std::optional<Access> read =
      isReshape(op) ? getBroadcast(op->getOperand(0)) : std::nullopt;
  std::optional<Layout> layout = read ? getReshape(op) : std::nullopt;
  if (!layout)
    return std::nullopt;
  AffineMap toSource = layout->getSourceIndices(tensor.getContext());
  for (auto [dim, index] : llvm::enumerate(toSource.getResults()))
    if (read->map.isFunctionOfDim(dim) &&
        !isa<AffineConstantExpr, AffineDimExpr>(index))
      return std::nullopt;
  return Access{read->value,
                read->map.replaceDimsAndSymbols(toSource.getResults(), {},
                                                toSource.getNumDims(), 0)};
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
    pointwise.reads.push_back(isa<ShapedType>(operand.getType())
                                  ? lookThroughBroadcasts(operand)
                                  : readAlong(operand, {}, type.getRank()));
    pointwise.arguments.push_back(operand);
  }
  pointwise.ops = {op};
  pointwise.result = op->getResult(0);
  return pointwise;
}

static void cloneOnScalars(Emitter &b, Operation *op, IRMapping &mapping) {
  Operation *copy = b.clone(*op, mapping);
  if (OpTrait::hasElementwiseMappableTraits(op) &&
      llvm::none_of(copy->getOperandTypes(), llvm::IsaPred<ShapedType>))
    for (Value result : copy->getResults())
      result.setType(getElementTypeOrSelf(result));
}

Value prefold::cloneBlock(Emitter &b, Block &body, ValueRange scalars) {
  IRMapping mapping;
  mapping.map(body.getArguments(), scalars);
  for (Operation &nested : body.without_terminator())
    b.clone(nested, mapping);
  return mapping.lookupOrDefault(body.back().getOperand(0));
}

BodySlice prefold::findSlice(ArrayRef<Operation *> ops, ValueRange results,
                             function_ref<bool(Value)> isInput,
                             ArrayRef<Operation *> roots) {
  DenseSet<Value> needed(results.begin(), results.end());
  BodySlice slice;
  for (Operation *op : llvm::reverse(ops))
    if (llvm::is_contained(roots, op) ||
        llvm::any_of(op->getResults(), [&](Value own) {
          return needed.contains(own) && !(isInput && isInput(own));
        })) {
      slice.ops.push_back(op);
      needed.insert_range(getInputs(op));
    }
  std::reverse(slice.ops.begin(), slice.ops.end());
  slice.values.insert_range(results);
  for (Operation *op : slice.ops)
    slice.values.insert_range(getInputs(op));
  return slice;
}

Value Pointwise::cloneSlice(Emitter &b, Value value, IRMapping &mapping) const {
  auto isMapped = [&](Value own) { return mapping.contains(own); };
  for (Operation *op : findSlice(ops, value, isMapped).ops)
    cloneOnScalars(b, op, mapping);
  return mapping.lookupOrDefault(value);
}

Value Pointwise::cloneBody(Emitter &b, ValueRange scalars) const {
  IRMapping mapping;
  mapping.map(arguments, scalars);
  for (Operation *op : ops)
    cloneOnScalars(b, op, mapping);
  return mapping.lookupOrDefault(result);
}

const Access *Pointwise::getRead(Value scalar) const {
  const Value *argument = llvm::find(arguments, scalar);
  return argument == arguments.end() ? nullptr
                                     : &reads[argument - arguments.begin()];
}

SmallVector<Value> prefold::getCaptures(Operation *op) {
  return llvm::to_vector(llvm::drop_begin(getInputs(op), op->getNumOperands()));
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

ValueRange prefold::buildAlong(Emitter &b, ArrayRef<int64_t> shape,
                               ArrayRef<int64_t> dims, ArrayRef<Access> reads,
                               TypeRange elementTypes, BodyBuilder body) {
  SmallVector<AffineExpr> loops(shape.size(), b.getAffineConstantExpr(0));
  SmallVector<int64_t> extents;
  for (auto [loop, dim] : llvm::enumerate(dims)) {
    loops[dim] = b.getAffineDimExpr(loop);
    extents.push_back(shape[dim]);
  }
  auto own = llvm::map_to_vector(reads, [&](const Access &read) {
    return Access{read.value,
                  read.map.replaceDimsAndSymbols(loops, {}, dims.size(), 0)};
  });
  auto inits = llvm::map_to_vector(elementTypes, [&](Type type) {
    return readWhole(buildEmpty(b, extents, type));
  });
  return buildGeneric(b, own, inits, body).getResults();
}

Value prefold::buildSum(Emitter &b, Value lhs, const Access &rhs) {
  return buildPointwise(
      b, buildEmpty(b, getSizes(b, lhs), getElementTypeOrSelf(lhs)),
      {readWhole(lhs), rhs}, [&](ValueRange x) {
        return ArithBuilder(b, b.getLoc()).add(x[0], x[1]);
      });
}

Value prefold::buildConversion(Emitter &b, Value value, Type elementType) {
  if (getElementTypeOrSelf(value) == elementType)
    return value;
  if (!isa<ShapedType>(value.getType()))
    return convertScalarToDtype(b, b.getLoc(), value, elementType,
                                /*isUnsignedCast=*/false);
  return buildMap(b, value, elementType, [&](ValueRange x) {
    return buildConversion(b, x[0], elementType);
  });
}

bool prefold::isZeroFill(Value tensor) {
  Value element = lookThroughBroadcasts(tensor).value;
  return matchPattern(element, m_AnyZeroFloat()) ||
         matchPattern(element, m_Zero());
}

AffineMap prefold::invertWherePossible(AffineMap map) {
  Builder b(map.getContext());
  auto dims =
      llvm::map_to_vector(llvm::seq(map.getNumDims()), [&](unsigned dim) {
        std::optional<unsigned> position =
            map.getResultPosition(b.getAffineDimExpr(dim));
        return position ? b.getAffineDimExpr(*position)
                        : b.getAffineConstantExpr(0);
      });
  return AffineMap::get(map.getNumResults(), 0, dims, b.getContext());
}

AffineMap prefold::invertRead(AffineMap read, ArrayRef<int64_t> shape) {
  for (AffineExpr index : read.getResults())
    if (index != 0 && (!isa<AffineDimExpr>(index) ||
                       llvm::count(read.getResults(), index) != 1))
      return {};
  for (auto [dim, extent] : llvm::enumerate(shape))
    if (extent != 1 && !read.isFunctionOfDim(dim))
      return {};
  return invertWherePossible(read);
}

AffineMap prefold::composeIndices(AffineMap outer, AffineMap inner) {
  return outer.replaceDimsAndSymbols(inner.getResults(), {}, inner.getNumDims(),
                                     1);
}

AffineMap prefold::restrictTo(AffineMap map, ArrayRef<int64_t> allowed) {
  for (unsigned dim = 0; dim < map.getNumDims(); ++dim)
    if (map.isFunctionOfDim(dim) && !llvm::is_contained(allowed, dim))
      return {};
  if (map.isFunctionOfSymbol(0))
    return {};
  return AffineMap::get(map.getNumDims(), 0, map.getResults(),
                        map.getContext());
}
