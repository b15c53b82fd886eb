#include "prefold/jit/ops/Isolate.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/ops/ForeignOps.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

bool jit::hasStorageTypes(Operation *op) {
  return !hasType(op, [](Type type) { return getStorageType(type) != type; });
}

static Value buildLiteral(OpBuilder &builder, Location loc, Attribute data,
                          Type storage) {
  if (auto parts = dyn_cast<ArrayAttr>(data))
    return complex::ConstantOp::create(builder, loc, storage, parts);
  // Its type may have an encoding, or be more precise than that of its op.
  if (auto dense = dyn_cast<DenseElementsAttr>(data))
    data = dense.reshape(RankedTensorType::get(dense.getType().getShape(),
                                               dense.getElementType()));
  else if (auto resource = dyn_cast<DenseResourceElementsAttr>(data))
    data = DenseResourceElementsAttr::get(
        RankedTensorType::get(resource.getType().getShape(),
                              resource.getElementType()),
        resource.getRawHandle());
  return arith::ConstantOp::create(builder, loc, cast<TypedAttr>(data));
}

/// Clones `op` with its calls inlined, and with literals for loads of globals.
/// Both are looked up from the originals, since the copy is in no module.
static void cloneResolved(EvaluationContext &context, OpBuilder &builder,
                          Operation *op, IRMapping &mapping) {
  builder.clone(*op, mapping);
  op->walk([&](Operation *original) {
    Operation *copy = mapping.lookup(original);
    OpBuilder here(copy);
    SmallVector<Value> results;
    if (FunctionOpInterface function = getCallee(original, context.symbols)) {
      Block &callee = function.front();
      IRMapping inner;
      inner.map(callee.getArguments(),
                cast<CallOpInterface>(copy).getArgOperands());
      for (Operation &nested : callee.without_terminator())
        cloneResolved(context, here, &nested, inner);
      for (Value result : callee.back().getOperands())
        results.push_back(inner.lookup(result));
    } else if (std::optional<ConstantSource> source =
                   getConstantSource(original, context.symbols);
               source && source->data &&
               getStorageType(original->getResult(0).getType()) &&
               !(isCompilable(original) && hasStorageTypes(original))) {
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

static bool needsLiteral(Invocation &call, Value value) {
  return llvm::any_of(value.getUses(), [&](OpOperand &use) {
    const auto *lowering = dyn_cast_if_present<EvaluableDialectInterface>(
        use.getOwner()->getDialect());
    return lowering && lowering->needsLiteral(use) &&
           call.op->isAncestor(use.getOwner());
  });
}

Isolated::Isolated(Emitter &builder)
    : module(ModuleOp::create(builder.getLoc())) {
  builder.setInsertionPointToEnd(module->getBody());
  function = func::FuncOp::create(builder, kKernelName,
                                  builder.getFunctionType({}, {}));
  builder.setInsertionPointToEnd(function.addEntryBlock());
}

Value Isolated::addArgument(Tensor tensor, bool isScalar) {
  Type type = isScalar
                  ? tensor.elementType
                  : RankedTensorType::get(tensor.shape, tensor.elementType);
  arguments.push_back(std::move(tensor));
  return function.front().addArgument(type, function->getLoc());
}

void Isolated::updateType() {
  Block &body = function.front();
  function.setType(FunctionType::get(function.getContext(),
                                     body.getArgumentTypes(),
                                     body.back().getOperandTypes()));
}

Expected<Isolated> jit::isolate(EvaluationContext &context, Invocation &call) {
  Emitter builder(call.op->getLoc(), call.op->getContext());
  Isolated isolated(builder);
  IRMapping mapping;
  for (auto [value, tensor] : llvm::zip_equal(call.inputValues, call.inputs)) {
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
    if (needsLiteral(call, value)) {
      if (tensor.poison)
        return llvm::make_error<Refusal>(tensor.poison->causes.front());
      Expected<DenseElementsAttr> literal =
          exportDense(context.runtime, std::move(tensor));
      if (!literal)
        return literal.takeError();
      input = arith::ConstantOp::create(
          builder, isa<TensorType>(storage)
                       ? TypedAttr(*literal)
                       : literal->getSplatValue<TypedAttr>());
    } else {
      input =
          isolated.addArgument(std::move(tensor), !isa<TensorType>(storage));
    }
    mapping.map(value, castTo(builder, input, value.getType()));
  }
  call.inputs.clear();

  cloneResolved(context, builder, call.op, mapping);
  func::ReturnOp::create(
      builder, llvm::map_to_vector(call.op->getResults(), [&](Value result) {
        return castToStorage(builder, mapping.lookup(result));
      }));
  isolated.updateType();

  if (Error error = lowerForeignOps(*isolated.module))
    return error;
  // A pass pipeline may have built the function anew, with signless types.
  isolated.function = isolated.module->lookupSymbol<func::FuncOp>(kKernelName);
  if (!isolated.function ||
      isolated.function.getNumArguments() != isolated.arguments.size() ||
      isolated.function.getNumResults() != call.op->getNumResults())
    return refuse(Reason::NoLowering,
                  "Its lowering changes what it takes or returns.");
  for (auto [tensor, type] : llvm::zip_equal(
           isolated.arguments, isolated.function.getArgumentTypes()))
    if (Error error = reinterpretElements(tensor, type))
      return error;
  return isolated;
}

Error jit::reinterpretElements(Tensor &tensor, Type type) {
  Type storage = getStorageType(type);
  if (!storage || getElementTypeOrSelf(storage) == tensor.elementType)
    return Error::success();
  Type element = getElementTypeOrSelf(storage);
  if (!element.isInteger() ||
      !tensor.elementType.isInteger(element.getIntOrFloatBitWidth()))
    return refuse(Reason::NoLowering,
                  "Its lowering changes the type of a value.");
  tensor.elementType = element;
  return Error::success();
}

/// Kernels travel as text, and the parser reads a decimal as an f64.
static bool survivesPrinting(Type scalar) {
  auto complex = dyn_cast<ComplexType>(scalar);
  auto real = dyn_cast<FloatType>(complex ? complex.getElementType() : scalar);
  return !real || real.getWidth() <= 64;
}

Error jit::liftConstants(EvaluationContext &context, Isolated &isolated) {
  for (Operation *op : collectOps(isolated.function)) {
    if (!isa<arith::ConstantOp, complex::ConstantOp>(op))
      continue;
    Type type = op->getResult(0).getType();
    bool isScalar = !isa<TensorType>(type);
    if (isScalar && survivesPrinting(type))
      continue;
    Expected<Tensor> tensor =
        importAttribute(context.runtime, op->getAttr("value"), type);
    if (!tensor)
      return tensor.takeError();
    replaceOp(op, isolated.addArgument(std::move(*tensor), isScalar));
  }
  isolated.updateType();
  return Error::success();
}
