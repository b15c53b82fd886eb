#include "prefold/jit/roads/Isolate.h"

#include "prefold/interfaces/Interfaces.h"
#include "prefold/jit/lowering/Emitter.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;
using llvm::Error;
using llvm::Expected;

static Value castTo(OpBuilder &builder, Value value, Type type) {
  Type storage = getStorageType(type);
  if (isa<TensorType>(value.getType()) &&
      isa_and_nonnull<TensorType>(storage) && value.getType() != storage)
    value = tensor::CastOp::create(builder, value.getLoc(), storage, value);
  if (value.getType() == type)
    return value;
  return UnrealizedConversionCastOp::create(builder, value.getLoc(), type,
                                            value)
      .getResult(0);
}

static Value buildLiteral(OpBuilder &builder, Location loc, Attribute data,
                          Type storage) {
  if (auto parts = dyn_cast<ArrayAttr>(data))
    return complex::ConstantOp::create(builder, loc, storage, parts);
  return arith::ConstantOp::create(builder, loc, cast<TypedAttr>(data));
}

/// Clones `op` with its calls inlined, and with literals for loads of globals.
/// Both are looked up from the originals, since the copy is in no module.
static void cloneResolved(Machine &machine, OpBuilder &builder, Operation *op,
                          IRMapping &mapping) {
  builder.clone(*op, mapping);
  op->walk([&](Operation *original) {
    Operation *copy = mapping.lookup(original);
    OpBuilder here(copy);
    SmallVector<Value> results;
    if (auto call = dyn_cast<func::CallOp>(original)) {
      Block &callee =
          machine.symbols
              .lookupNearestSymbolFrom<func::FuncOp>(call, call.getCalleeAttr())
              .front();
      IRMapping inner;
      inner.map(callee.getArguments(), copy->getOperands());
      for (Operation &nested : callee.without_terminator())
        cloneResolved(machine, here, &nested, inner);
      for (Value result : callee.back().getOperands())
        results.push_back(inner.lookup(result));
    } else if (std::optional<ConstantSource> source =
                   getConstantSource(original, machine.symbols);
               source && source->data && !isCompilable(original) &&
               !isa<tosa::TosaDialect>(original->getDialect())) {
      Type type = original->getResult(0).getType();
      results.push_back(castTo(here,
                               buildLiteral(here, copy->getLoc(), source->data,
                                            getStorageType(type)),
                               type));
    } else {
      return;
    }
    mapping.map(original->getResults(), results);
    replaceOp(copy, results);
  });
}

static Error lowerDownstreamOps(Operation *function) {
  // Inner ops first, since a lowering may copy a region.
  SmallVector<EvaluableOpInterface> ops;
  function->walk([&](EvaluableOpInterface op) { ops.push_back(op); });
  for (EvaluableOpInterface op : ops) {
    OpBuilder builder(op);
    auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      Type storage = getStorageType(operand.getType());
      if (!storage || storage == operand.getType())
        return operand;
      return UnrealizedConversionCastOp::create(builder, op.getLoc(), storage,
                                                operand)
          .getResult(0);
    });
    FailureOr<SmallVector<Value>> results = op.lower(builder, operands);
    if (failed(results) || results->size() != op->getNumResults())
      return refuse(Reason::NoLowering,
                    op->getName().getStringRef() + " has no lowering.");
    for (auto [result, type] : llvm::zip_equal(*results, op->getResultTypes()))
      result = castTo(builder, result, type);
    replaceOp(op, *results);
  }
  reconcileUnrealizedCasts(collectOps<UnrealizedConversionCastOp>(function));
  return Error::success();
}

/// TOSA's lowerings read zero points, shifts and multipliers from literals.
static bool needsLiteral(Step &step, Value value, const Tensor &tensor) {
  return isa<TensorType>(value.getType()) && tensor.shape.size() == 1 &&
         llvm::any_of(value.getUses(), [&](OpOperand &use) {
           Operation *user = use.getOwner();
           return isa<tosa::TosaOp>(user) && use.getOperandNumber() != 0 &&
                  (tensor.getCount() == 1 || isa<tosa::RescaleOp>(user)) &&
                  step.op->isAncestor(user);
         });
}

static Value addArgument(Isolated &isolated, Tensor tensor, bool isScalar) {
  Type type = isScalar
                  ? tensor.elementType
                  : RankedTensorType::get(tensor.shape, tensor.elementType);
  isolated.arguments.push_back(std::move(tensor));
  return isolated.function->front().addArgument(type,
                                                isolated.function->getLoc());
}

static void updateType(func::FuncOp function) {
  Block &body = function.front();
  function.setType(FunctionType::get(function.getContext(),
                                     body.getArgumentTypes(),
                                     body.back().getOperandTypes()));
}

Expected<Isolated> jit::isolate(Machine &machine, Step &step) {
  OpBuilder builder(step.op->getContext());
  Location loc = step.op->getLoc();
  Isolated isolated{
      func::FuncOp::create(loc, kKernelName, builder.getFunctionType({}, {})),
      {}};
  builder.setInsertionPointToEnd(isolated.function->addEntryBlock());

  IRMapping mapping;
  for (auto [value, tensor] : llvm::zip_equal(step.inputValues, step.inputs)) {
    Type storage = getStorageType(value.getType());
    if (mapping.contains(value))
      continue;
    if (!storage) {
      Operation *literal = value.getDefiningOp();
      if (!literal || !literal->hasTrait<OpTrait::ConstantLike>())
        return refuse(Reason::NoLowering,
                      "An operand is neither a tensor nor a literal.");
      builder.clone(*literal, mapping);
      continue;
    }
    Value input;
    if (needsLiteral(step, value, tensor)) {
      Expected<DenseElementsAttr> literal =
          exportDense(machine.runtime, std::move(tensor));
      if (!literal)
        return literal.takeError();
      input = arith::ConstantOp::create(builder, loc, *literal);
    } else {
      input =
          addArgument(isolated, std::move(tensor), !isa<TensorType>(storage));
    }
    mapping.map(value, castTo(builder, input, value.getType()));
  }
  step.inputs.clear();

  cloneResolved(machine, builder, step.op, mapping);
  func::ReturnOp::create(
      builder, loc,
      llvm::map_to_vector(step.op->getResults(), [&](Value result) {
        Value copy = mapping.lookup(result);
        Type storage = getStorageType(result.getType());
        return storage == result.getType() ? copy
                                           : UnrealizedConversionCastOp::create(
                                                 builder, loc, storage, copy)
                                                 .getResult(0);
      }));
  updateType(*isolated.function);
  if (Error error = lowerDownstreamOps(*isolated.function))
    return error;
  if (failed(lowerTosa(*isolated.function)))
    return refuse(Reason::NoLowering,
                  "Upstream's TOSA lowering does not take it.");
  return isolated;
}

/// Kernels travel as text, and the parser reads a decimal as an f64.
static bool survivesPrinting(Type scalar) {
  auto complex = dyn_cast<ComplexType>(scalar);
  auto real = dyn_cast<FloatType>(complex ? complex.getElementType() : scalar);
  return !real || real.getWidth() <= 64;
}

Error jit::liftConstants(Machine &machine, Isolated &isolated) {
  for (Operation *op : collectOps(*isolated.function)) {
    if (!isa<arith::ConstantOp, complex::ConstantOp>(op))
      continue;
    Type type = op->getResult(0).getType();
    bool isScalar = !isa<TensorType>(type);
    if (isScalar && survivesPrinting(type))
      continue;
    Expected<Tensor> tensor =
        importAttribute(machine.runtime, op->getAttr("value"), type);
    if (!tensor)
      return tensor.takeError();
    replaceOp(op, addArgument(isolated, std::move(*tensor), isScalar));
  }
  updateType(*isolated.function);
  return Error::success();
}
