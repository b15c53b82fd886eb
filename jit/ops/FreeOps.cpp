// The ops that need no kernel and touch no data.

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/jit/ops/EvaluationContext.h"
#include "prefold/jit/ops/Isolate.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

Expected<Shape> jit::readIntegers(Runtime &runtime, Tensor tensor) {
  if (Error error = runtime.makeDense(tensor))
    return error;
  Shape values(tensor.getCount(), 0);
  size_t stride = tensor.getElementBytes();
  for (auto [index, value] : llvm::enumerate(values)) {
    std::memcpy(&value, &tensor.getData()[index * stride],
                std::min(stride, sizeof(value)));
    value = llvm::SignExtend64(
        value, std::min(getElementBits(tensor.elementType), 64U));
  }
  return values;
}

Expected<Shape> jit::readIntegers(EvaluationContext &context, Invocation &call,
                                  ArrayRef<OpFoldResult> values) {
  Shape integers;
  for (OpFoldResult value : values) {
    if (auto literal = dyn_cast<Attribute>(value)) {
      integers.push_back(cast<IntegerAttr>(literal).getInt());
      continue;
    }
    Expected<Shape> scalar =
        readIntegers(context.runtime, call.get(cast<Value>(value)));
    if (!scalar)
      return scalar;
    integers.push_back(scalar->front());
  }
  return integers;
}

Expected<Tensor> jit::makeUndefined(EvaluationContext &context,
                                    Type elementType) {
  auto type = RankedTensorType::get({}, elementType);
  auto bytes = std::make_shared<std::vector<char>>(
      getElementStride(type), static_cast<char>(context.emptyByte));
  return importBlob(context.runtime, borrowBuffer(*bytes, [bytes] {}), type);
}

Error jit::checkExtents(ArrayRef<int64_t> shape) {
  if (llvm::any_of(shape, [](int64_t extent) { return extent < 0; }))
    return refuse(Reason::Traps, "It makes a tensor of negative size.");
  if (getElementCount(shape) > (uint64_t{1} << 52))
    return refuse(Reason::CostLimit,
                  "It makes a tensor that no memory can hold.");
  return Error::success();
}

static Expected<Tensor> makeEmpty(EvaluationContext &context, Invocation &call,
                                  tensor::EmptyOp op) {
  Expected<Shape> shape = readIntegers(context, call, op.getMixedSizes());
  if (!shape)
    return shape.takeError();
  if (Error error = checkExtents(*shape))
    return error;
  Expected<Tensor> element =
      makeUndefined(context, op.getType().getElementType());
  return element ? Tensor::splat(*element, *shape) : std::move(element);
}

static Expected<Tensor> reshape(Invocation &call, Expected<Shape> shape) {
  if (!shape)
    return shape.takeError();
  if (Error error = checkExtents(*shape))
    return error;
  Tensor tensor = std::move(call.inputs[0]);
  if (getElementCount(*shape) != static_cast<uint64_t>(tensor.getCount()))
    return refuseShapes();
  tensor.shape = *shape;
  return tensor;
}

static Shape collapse(const Tensor &tensor, tensor::CollapseShapeOp op) {
  Shape shape;
  for (const ReassociationIndices &group : op.getReassociationIndices())
    shape.push_back(
        llvm::product_of(ArrayRef(tensor.shape).slice(group[0], group.size())));
  return shape;
}

static Expected<Tensor> makeIndex(EvaluationContext &context, Invocation &call,
                                  int64_t value) {
  Type type = call.op->getResult(0).getType();
  return importAttribute(context.runtime, IntegerAttr::get(type, value), type);
}

static Expected<Tensor> getExtent(EvaluationContext &context,
                                  Invocation &call) {
  Expected<Shape> dim = readIntegers(context.runtime, call.inputs[1]);
  if (!dim)
    return dim.takeError();
  const Shape &shape = call.inputs[0].shape;
  if (static_cast<uint64_t>(dim->front()) >= shape.size())
    return refuseBounds();
  return makeIndex(context, call, shape[dim->front()]);
}

/// Casts that keep every bit, such as between signless and unsigned.
static Expected<bool> reinterpret(Invocation &call) {
  if (call.inputs.size() != 1 || call.op->getNumResults() != 1)
    return false;
  Type from = call.inputs[0].elementType;
  Type storage = getStorageType(call.op->getResult(0).getType());
  if (!storage)
    return false;
  Type to = getElementTypeOrSelf(storage);
  if (from != to && !(from.isIntOrFloat() && to.isIntOrFloat() &&
                      getElementBits(from) == getElementBits(to)))
    return false;
  call.inputs[0].elementType = to;
  return call.finish(std::move(call.inputs[0]));
}

static Expected<bool> checkAssertion(EvaluationContext &context,
                                     Invocation &call, cf::AssertOp op) {
  Expected<Shape> holds = readIntegers(context.runtime, call.inputs[0]);
  if (!holds)
    return holds.takeError();
  if (holds->front() == 0)
    return refuse(Reason::Traps, describeFailedAssertion(op.getMsg()));
  return true;
}

Expected<bool> jit::runFreeOp(EvaluationContext &context, Invocation &call) {
  if (std::optional<ConstantSource> source =
          getConstantSource(call.op, context.symbols)) {
    Type storage = getStorageType(call.op->getResult(0).getType());
    // A literal such as a TOSA shape has no value here. Lowering reads its op.
    if (!storage)
      return call.finish(
          makeUndefined(context, IndexType::get(call.op->getContext())));
    if (!source->data || source->isMutable)
      return refuse(Reason::MissingData, "Its data is not in the module.");
    // A global's type may be less precise than that of its value.
    if (auto elements = dyn_cast<ElementsAttr>(source->data);
        elements && isa<ShapedType>(storage) &&
        succeeded(verifyCompatibleShape(elements.getType(), storage)))
      storage =
          cast<ShapedType>(storage).clone(elements.getShapedType().getShape());
    return call.finish(importAttribute(context.runtime, source->data, storage));
  }

  if (!hasStorageTypes(call.op))
    return false;
  return TypeSwitch<Operation *, Expected<bool>>(call.op)
      .Case([&](tensor::EmptyOp op) {
        return call.finish(makeEmpty(context, call, op));
      })
      .Case([&](tensor::ExpandShapeOp op) {
        return call.finish(reshape(
            call, readIntegers(context, call, op.getMixedOutputShape())));
      })
      .Case([&](tensor::CollapseShapeOp op) {
        return call.finish(reshape(call, collapse(call.inputs[0], op)));
      })
      .Case([&](tensor::ReshapeOp) {
        return call.finish(
            reshape(call, readIntegers(context.runtime, call.inputs[1])));
      })
      .Case([&](cf::AssertOp op) { return checkAssertion(context, call, op); })
      .Case<tensor::BitcastOp, tensor::CastOp, UnrealizedConversionCastOp>(
          [&](auto) { return reinterpret(call); })
      .Case(
          [&](tensor::DimOp) { return call.finish(getExtent(context, call)); })
      .Case([&](tensor::RankOp) {
        return call.finish(
            makeIndex(context, call, std::size(call.inputs[0].shape)));
      })
      .Default([](Operation *) { return false; });
}
