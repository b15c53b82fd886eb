#include "prefold/jit/ops/ForeignOps.h"

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/compile/Compiler.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/DialectConversion.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/upstream/Ranges.h"
#include "llvm/Support/Threading.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

static constexpr StringLiteral kOnlyEvaluation =
    "Its lowering serves only evaluation.";

static Value buildCast(OpBuilder &builder, Value value, Type type) {
  if (!type || value.getType() == type)
    return value;
  return UnrealizedConversionCastOp::create(builder, value.getLoc(), type,
                                            value)
      .getResult(0);
}

Value jit::castTo(OpBuilder &builder, Value value, Type type) {
  Type storage = getStorageType(type);
  if (storage && value.getType() != storage &&
      tensor::CastOp::areCastCompatible(value.getType(), storage))
    value = tensor::CastOp::create(builder, value.getLoc(), storage, value);
  return buildCast(builder, value, type);
}

Value jit::castToStorage(OpBuilder &builder, Value value) {
  return buildCast(builder, value, getStorageType(value.getType()));
}

/// The upstream form of a described movement. Null if the description does not
/// fit the types.
static Value buildMovement(Emitter &e, Operation *op, ValueRange operands) {
  Movement movement = OpModel(op).getMovement();
  auto type = dyn_cast_if_present<RankedTensorType>(
      getStorageType(op->getResult(0).getType()));
  auto source = dyn_cast<RankedTensorType>(operands[0].getType());
  if (!type || getElementTypeOrSelf(operands[0]) != type.getElementType() ||
      (!source && movement.kind != Movement::Fill))
    return {};
  if (movement.kind == Movement::Reshape)
    return e.emit<tensor::ReshapeOp>(
        type, operands[0],
        e.emit<arith::ConstantOp>(e.getIndexTensorAttr(type.getShape())));
  if (movement.kind == Movement::Concat)
    return e.emit<tensor::ConcatOp>(type, movement.dims->front(), operands);
  if (movement.kind == Movement::Slice)
    return e.emit<tensor::ExtractSliceOp>(
        type, operands[0], toSizes(e, *movement.offsets),
        toSizes(e, type.getShape()), Sizes(type.getRank(), e.getIndexAttr(1)));
  if (const std::optional<Layout> &layout = movement.layout)
    return layout->getSourceShape() == source.getShape() &&
                   layout->getShape() == type.getShape()
               ? layout->build(e, operands[0],
                               {/*prefersPack=*/true, {}, movement.filler})
               : Value();

  SmallVector<AffineExpr> indices(source ? source.getRank() : 0,
                                  e.getAffineConstantExpr(0));
  for (auto [position, dim] :
       llvm::enumerate(movement.dims.value_or(SmallVector<int64_t>()))) {
    auto [from, to] = movement.kind == Movement::Transpose
                          ? std::pair<size_t, size_t>(dim, position)
                          : std::pair<size_t, size_t>(position, dim);
    if (from >= indices.size() || to >= type.getShape().size())
      return {};
    if (source.getDimSize(from) != 1)
      indices[from] = e.getAffineDimExpr(to);
  }
  return buildPointwise(
      e, buildEmpty(e, type.getShape(), type.getElementType()),
      Access{operands[0],
             AffineMap::get(type.getRank(), 0, indices, e.getContext())});
}

static void lowerSingleOps(ModuleOp module) {
  // Inner ops come first, since a lowering may copy a region.
  SmallVector<Operation *> ops;
  module.walk([&](Operation *op) {
    if (isa<EvaluableOpInterface>(op) ||
        (!isCompilable(op) && OpModel(op).isDescribedMovement()))
      ops.push_back(op);
  });
  for (Operation *op : ops) {
    Emitter e(op);
    auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      return castToStorage(e, operand);
    });
    SmallVector<Value> results;
    if (auto evaluable = dyn_cast<EvaluableOpInterface>(op))
      results = evaluable.lower(e, operands).value_or(results);
    if (results.empty() && OpModel(op).isDescribedMovement())
      if (Value moved = buildMovement(e, op, operands))
        results.push_back(moved);
    if (results.empty() || results.size() != op->getNumResults())
      continue;
    for (auto [result, type] : llvm::zip_equal(results, op->getResultTypes()))
      result = castTo(e, result, type);
    replaceOp(op, results);
  }
}

static bool isCustom(Type type) {
  Type storage = getStorageType(type);
  return storage && storage != type;
}

/// Would `op` mean the same on the storage types of its values?
static bool worksOnStorage(Operation *op) {
  bool passesOn =
      isa<UnrealizedConversionCastOp, RegionBranchOpInterface>(op) ||
      op->hasTrait<OpTrait::IsTerminator>();
  auto fits = [&](Type type) {
    if (passesOn || !isCustom(type))
      return true;
    Type storage = getStorageType(type);
    auto tensor = dyn_cast<RankedTensorType>(type);
    auto stored = dyn_cast<RankedTensorType>(storage);
    if (tensor ? !stored || stored.getShape() != tensor.getShape()
               : stored != nullptr)
      return false;
    return getElementTypeOrSelf(type) == getElementTypeOrSelf(storage) ||
           getMovementKind(op) != Movement::None || isa<tensor::DimOp>(op);
  };
  return !hasType(op, std::not_fn(fits));
}

void jit::useStorageTypes(ModuleOp module) {
  reconcileUnrealizedCasts(collectOps<UnrealizedConversionCastOp>(module));
  SmallVector<Operation *> ops = collectOps(module);
  if (!llvm::all_of(ops, worksOnStorage))
    return;
  auto retype = [](ValueRange values) {
    for (Value value : values)
      if (isCustom(value.getType()))
        value.setType(getStorageType(value.getType()));
  };
  for (Operation *op : ops) {
    retype(op->getResults());
    for (Region &region : op->getRegions())
      retype(region.getArguments());
  }
  reconcileUnrealizedCasts(collectOps<UnrealizedConversionCastOp>(module));
}

/// The first op that cannot be compiled. Unused literals go on the way.
static Operation *findForeignOp(ModuleOp module) {
  for (Operation *op : collectOps(module)) {
    if (op->hasTrait<OpTrait::ConstantLike>() && op->use_empty())
      op->erase();
    else if (!op->hasTrait<OpTrait::ConstantLike>() &&
             !isa<UnrealizedConversionCastOp>(op) &&
             (!isCompilable(op) || hasType(op, isCustom)))
      return op;
  }
  return nullptr;
}

Error jit::lowerForeignOps(ModuleOp module) {
  if (!findForeignOp(module))
    return Error::success();
  // The context is the host's, and its other threads may have things to say.
  std::string cause;
  ScopedDiagnosticHandler silence(
      module.getContext(),
      [&, thread = llvm::get_threadid()](Diagnostic &diagnostic) {
        if (llvm::get_threadid() != thread)
          return failure();
        if (cause.empty())
          cause = " (" + diagnostic.str() + ")";
        return success();
      });

  lowerSingleOps(module);
  useStorageTypes(module);
  // One dialect's lowering may build ops of another.
  llvm::SmallPtrSet<Dialect *, 2> asked;
  while (Operation *op = findForeignOp(module)) {
    StringRef name = op->getName().getStringRef();
    const auto *lowering =
        dyn_cast_if_present<EvaluableDialectInterface>(op->getDialect());
    if (!lowering)
      return refuse(Reason::NoLowering,
                    name +
                        (isCompilable(op)
                             ? " computes on a type that is stored as another."
                             : " has neither a lowering nor a kernel."));
    if (!asked.insert(op->getDialect()).second ||
        failed(lowering->lower(module)))
      return refuse(Reason::NoLowering,
                    "The lowering of its dialect does not take " + name +
                        cause + ".");
    useStorageTypes(module);
  }
  if (failed(verify(module)))
    return refuse(Reason::NoLowering,
                  "Its lowering is not valid" + cause + ".");
  return Error::success();
}

/// Lowers a copy of `op`, and builds what that gives before `op`.
static Error buildLowering(Operation *op, SmallVectorImpl<Value> &results,
                           bool mayAssert) {
  Emitter b(op->getLoc(), op->getContext());
  OwningOpRef<ModuleOp> module = ModuleOp::create(b.getLoc());
  b.setInsertionPointToEnd(module->getBody());
  SmallVector<Value> inputs = getInputs(op);
  auto getStored = [](ValueRange values) {
    return llvm::map_to_vector(values.getTypes(), [](Type type) {
      return isCustom(type) ? getStorageType(type) : type;
    });
  };
  FunctionType type =
      b.getFunctionType(getStored(inputs), getStored(op->getResults()));
  b.setInsertionPointToEnd(
      func::FuncOp::create(b, "layer", type).addEntryBlock());
  IRMapping copies;
  for (auto [input, argument] :
       llvm::zip_equal(inputs, b.getBlock()->getArguments()))
    copies.map(input, castTo(b, argument, input.getType()));
  const auto *lowering =
      dyn_cast_if_present<EvaluableDialectInterface>(op->getDialect());
  for (OpOperand &operand : op->getOpOperands())
    if (lowering && lowering->needsLiteral(operand) &&
        matchPattern(operand.get(), m_Constant()))
      b.clone(*operand.get().getDefiningOp(), copies);
  func::ReturnOp::create(
      b, llvm::map_to_vector(b.clone(*op, copies)->getResults(),
                             [&](Value v) { return castToStorage(b, v); }));
  if (Error error = lowerForeignOps(*module))
    return error;

  auto function = module->lookupSymbol<func::FuncOp>("layer");
  if (!function || function.getFunctionType() != type ||
      !function.getBody().hasOneBlock() ||
      !llvm::hasSingleElement(module->getOps()) ||
      containsOp<UnrealizedConversionCastOp>(function) ||
      (!mayAssert && containsOp<cf::AssertOp>(function)))
    return refuse(Reason::NoLowering, kOnlyEvaluation);
  Block &body = function.front();
  for (Operation &nested : llvm::make_early_inc_range(llvm::reverse(body)))
    if (isOpTriviallyDead(&nested))
      nested.erase();
  function.walk([&](Operation *nested) { nested->setLoc(op->getLoc()); });
  IRMapping mapping;
  b.setInsertionPoint(op);
  for (auto [argument, input] : llvm::zip_equal(body.getArguments(), inputs))
    mapping.map(argument, castToStorage(b, input));
  for (Operation &nested : body.without_terminator())
    b.clone(nested, mapping);
  for (auto [result, own] :
       llvm::zip_equal(body.back().getOperands(), op->getResultTypes()))
    results.push_back(castTo(b, mapping.lookup(result), own));
  return Error::success();
}

Error jit::lowerOnStorage(Operation *op, SmallVectorImpl<Value> &results) {
  return buildLowering(op, results, /*mayAssert=*/true);
}

Error jit::lowerInPlace(Operation *op, SmallVectorImpl<Value> &results) {
  if (hasType(op, isCustom) ||
      llvm::any_of(ValueRange(getInputs(op)).getTypes(), isCustom))
    return refuse(Reason::NoLowering, kOnlyEvaluation);
  return buildLowering(op, results, /*mayAssert=*/false);
}
