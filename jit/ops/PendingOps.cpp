#include "prefold/jit/ops/PendingOps.h"

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// `value` is a constant in the body, or one of the call's inputs.
static Expected<Tensor> getUniform(EvaluationContext &context, Invocation &call,
                                   Value value) {
  Attribute literal;
  if (!llvm::is_contained(call.inputValues, value) &&
      matchPattern(value, m_Constant(&literal)))
    return importAttribute(context.runtime, literal, value.getType());
  if (Error error = context.runtime.makeDense(call.get(value)))
    return error;
  return call.get(value);
}

Expected<PendingOp> jit::makePendingOp(EvaluationContext &context,
                                       Invocation &call, const ScalarBody &body,
                                       uint64_t points) {
  PendingOp pendingOp;
  pendingOp.op = call.blamed;
  pendingOp.elementBytes = getElementStride(body.results.front().getType());
  if (Error error = context.scalarKernels.get(body, context.indexBits, points)
                        .moveInto(pendingOp.kernel))
    return error;
  for (Value value : body.uniforms) {
    Expected<Tensor> uniform = getUniform(context, call, value);
    if (!uniform)
      return uniform.takeError();
    pendingOp.uniforms.append(uniform->getData());
  }
  return pendingOp;
}

Error jit::chargeBody(EvaluationContext &context, const ScalarBody &body,
                      uint64_t points) {
  return context.charge(llvm::SaturatingMultiply<uint64_t>(
      points, std::max<size_t>(body.ops.size(), 1)));
}

bool jit::areSplats(ArrayRef<Tensor> tensors) {
  return llvm::all_of(tensors, std::mem_fn(&Tensor::isSplat));
}

Expected<Tensor> jit::applyLazily(EvaluationContext &context, Invocation &call,
                                  const ScalarBody &body,
                                  MutableArrayRef<Tensor> inputs,
                                  const Shape &shape) {
  Value result = body.results.front();
  uint64_t count = getElementCount(shape);
  if (count == 0)
    return context.runtime.allocate(result.getType(), shape);
  if (Error error = chargeBody(context, body, areSplats(inputs) ? 0 : count))
    return error;
  if (const Value *input = llvm::find(body.inputs, result);
      body.ops.empty() && input != body.inputs.end())
    return std::move(inputs[input - body.inputs.begin()]);
  if (body.ops.empty()) {
    Expected<Tensor> element = getUniform(context, call, result);
    return element ? Tensor::splat(*element, shape) : std::move(element);
  }

  Expected<PendingOp> pendingOp = makePendingOp(context, call, body, count);
  if (!pendingOp)
    return pendingOp.takeError();
  Expected<Tensor> tensor = context.runtime.join(inputs, *pendingOp);
  if (!tensor)
    return tensor;
  tensor->shape = shape;
  tensor->elementType = result.getType();
  tensor->pending.push_back(std::move(*pendingOp));
  // Without a view, nothing would span the loops.
  if (tensor->views.empty())
    tensor->views.push_back(Tensor::iota({}, shape, shape.size()).views[0]);
  return tensor;
}

/// Applies to the elements of the call's inputs what `build` makes from
/// scalars.
static Expected<bool>
runScalarized(EvaluationContext &context, Invocation &call,
              function_ref<ValueRange(Emitter &, ValueRange)> build) {
  MLIRContext *mlirContext = call.inputs.front().elementType.getContext();
  Emitter builder(UnknownLoc::get(mlirContext), mlirContext);
  Block block;
  Shape shape;
  for (const Tensor &input : call.inputs) {
    block.addArgument(input.elementType, builder.getLoc());
    if (!input.shape.empty())
      shape = input.shape;
  }
  builder.setInsertionPointToEnd(&block);
  ValueRange results = build(builder, block.getArguments());
  linalg::YieldOp::create(builder, results);
  std::optional<ScalarBody> body = ScalarBody::analyze(block, 0);
  if (!body || results.size() != 1)
    return false;

  SmallVector<Tensor> inputs;
  for (Value value : body->inputs) {
    Tensor &input = call.inputs[cast<BlockArgument>(value).getArgNumber()];
    if (!input.shape.empty() && input.shape != shape)
      return refuseShapes();
    Expected<Tensor> spread =
        input.shape == shape
            ? std::move(input)
            : context.runtime.reindex(std::move(input), {}, shape);
    if (!spread)
      return spread.takeError();
    inputs.push_back(std::move(*spread));
  }
  return call.finish(applyLazily(context, call, *body, inputs, shape));
}

Expected<bool> jit::runElementwiseOp(EvaluationContext &context,
                                     Invocation &call) {
  Operation *op = call.op;
  bool isElementwise = op->hasTrait<OpTrait::Elementwise>() ||
                       !hasType(op, llvm::IsaPred<ShapedType>);
  if (!isElementwise || op->getNumRegions() != 0 || call.inputs.empty())
    return false;
  return runScalarized(context, call, [&](Emitter &b, ValueRange scalars) {
    return b.cloneOnScalars(op, scalars);
  });
}

Expected<Tensor> jit::convertFloats(EvaluationContext &context, Tensor tensor,
                                    Type type) {
  if (tensor.elementType == type)
    return tensor;
  Invocation call{nullptr, nullptr, {}, {std::move(tensor)}, {}};
  Expected<bool> isDone =
      runScalarized(context, call, [&](Emitter &b, ValueRange scalars) {
        Value value = scalars.front();
        // Neither of two narrow types need hold the other.
        if (value.getType().getIntOrFloatBitWidth() < 32)
          value = arith::ExtFOp::create(b, b.getF32Type(), value);
        if (type.isF64())
          value = arith::ExtFOp::create(b, type, value);
        else if (value.getType() != type)
          value = arith::TruncFOp::create(b, type, value);
        return value.getDefiningOp()->getResults();
      });
  if (!isDone)
    return isDone.takeError();
  return std::move(call.results.front());
}

Expected<Tensor> jit::resizeIntegers(EvaluationContext &context, Tensor tensor,
                                     Type type) {
  if (tensor.elementType == type)
    return tensor;
  bool extendsByte = tensor.pending.empty() && tensor.getElementBytes() == 1 &&
                     getElementBits(type) > 8;
  Invocation call{nullptr, nullptr, {}, {std::move(tensor)}, {}};
  Expected<bool> isDone =
      runScalarized(context, call, [&](Emitter &b, ValueRange scalars) {
        return b.resize(scalars[0], getElementBits(type), /*isSigned=*/false)
            .getDefiningOp()
            ->getResults();
      });
  if (!isDone)
    return isDone.takeError();
  call.results[0].pending.back().onlyExtends = extendsByte;
  return std::move(call.results[0]);
}
