#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/roads/Machine.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;
using llvm::Error;
using llvm::Expected;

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

Expected<Shape> jit::readIntegers(Machine &machine, Step &step,
                                  ArrayRef<OpFoldResult> values) {
  Shape integers;
  for (OpFoldResult value : values) {
    if (auto literal = dyn_cast<Attribute>(value)) {
      integers.push_back(cast<IntegerAttr>(literal).getInt());
      continue;
    }
    Expected<Shape> scalar =
        readIntegers(machine.runtime, step.get(cast<Value>(value)));
    if (!scalar)
      return scalar;
    integers.push_back(scalar->front());
  }
  return integers;
}

Expected<Tensor> jit::makeUndefined(Machine &machine, Type elementType) {
  auto type = RankedTensorType::get({}, elementType);
  auto bytes = std::make_shared<std::vector<char>>(
      getElementStride(type), static_cast<char>(machine.emptyByte));
  return importBlob(machine.runtime, borrowBuffer(*bytes, [bytes] {}), type);
}

Error jit::checkExtents(ArrayRef<int64_t> shape) {
  if (llvm::any_of(shape, [](int64_t extent) { return extent < 0; }))
    return refuse(Reason::Traps, "It makes a tensor of negative size.");
  if (getElementCount(shape) > (uint64_t{1} << 52))
    return refuse(Reason::CostLimit,
                  "It makes a tensor that no memory can hold.");
  return Error::success();
}

static Expected<Tensor> makeEmpty(Machine &machine, Step &step,
                                  tensor::EmptyOp op) {
  Expected<Shape> shape = readIntegers(machine, step, op.getMixedSizes());
  if (!shape)
    return shape.takeError();
  if (Error error = checkExtents(*shape))
    return error;
  Expected<Tensor> element =
      makeUndefined(machine, op.getType().getElementType());
  return element ? Tensor::splat(*element, *shape) : std::move(element);
}

static Expected<Tensor> reshape(Step &step, Expected<Shape> shape) {
  if (!shape)
    return shape.takeError();
  if (Error error = checkExtents(*shape))
    return error;
  Tensor tensor = std::move(step.inputs[0]);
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

static Expected<Tensor> makeIndex(Machine &machine, Step &step, int64_t value) {
  Type type = step.op->getResult(0).getType();
  return importAttribute(machine.runtime, IntegerAttr::get(type, value), type);
}

static Expected<Tensor> getExtent(Machine &machine, Step &step) {
  Expected<Shape> dim = readIntegers(machine.runtime, step.inputs[1]);
  if (!dim)
    return dim.takeError();
  const Shape &shape = step.inputs[0].shape;
  if (static_cast<uint64_t>(dim->front()) >= shape.size())
    return refuseBounds();
  return makeIndex(machine, step, shape[dim->front()]);
}

/// Casts that keep every bit, such as between signless and unsigned.
static Expected<bool> reinterpret(Step &step) {
  if (step.inputs.size() != 1 || step.op->getNumResults() != 1)
    return false;
  Type from = step.inputs[0].elementType;
  Type to =
      getElementTypeOrSelf(getStorageType(step.op->getResult(0).getType()));
  if (from != to && !(from.isIntOrFloat() && to.isIntOrFloat() &&
                      getElementBits(from) == getElementBits(to)))
    return false;
  step.inputs[0].elementType = to;
  return step.finish(std::move(step.inputs[0]));
}

Expected<bool> jit::runFreeOp(Machine &machine, Step &step) {
  if (std::optional<ConstantSource> source =
          getConstantSource(step.op, machine.symbols)) {
    Type storage = getStorageType(step.op->getResult(0).getType());
    // A TOSA shape has no value here. Lowering reads the op that makes it.
    if (!storage)
      return step.finish(
          makeUndefined(machine, IndexType::get(step.op->getContext())));
    if (!source->data || source->isMutable)
      return refuse(Reason::MissingData, "Its data is not at hand.");
    // A global's type may be less precise than that of its value.
    if (auto elements = dyn_cast<ElementsAttr>(source->data);
        elements && isa<ShapedType>(storage) &&
        succeeded(verifyCompatibleShape(elements.getType(), storage)))
      storage =
          cast<ShapedType>(storage).clone(elements.getShapedType().getShape());
    return step.finish(importAttribute(machine.runtime, source->data, storage));
  }

  return TypeSwitch<Operation *, Expected<bool>>(step.op)
      .Case([&](tensor::EmptyOp op) {
        return step.finish(makeEmpty(machine, step, op));
      })
      .Case([&](tensor::ExpandShapeOp op) {
        return step.finish(reshape(
            step, readIntegers(machine, step, op.getMixedOutputShape())));
      })
      .Case([&](tensor::CollapseShapeOp op) {
        return step.finish(reshape(step, collapse(step.inputs[0], op)));
      })
      .Case([&](tensor::ReshapeOp) {
        return step.finish(
            reshape(step, readIntegers(machine.runtime, step.inputs[1])));
      })
      .Case([&](tosa::ReshapeOp op) -> Expected<bool> {
        if (!op.getType().hasStaticShape())
          return false;
        return step.finish(reshape(step, Shape(op.getType().getShape())));
      })
      .Case<tensor::BitcastOp, tensor::CastOp, tosa::IdentityOp,
            UnrealizedConversionCastOp>([&](auto) { return reinterpret(step); })
      .Case(
          [&](tensor::DimOp) { return step.finish(getExtent(machine, step)); })
      .Case([&](tensor::RankOp) {
        return step.finish(
            makeIndex(machine, step, std::size(step.inputs[0].shape)));
      })
      .Default([](Operation *) { return false; });
}
