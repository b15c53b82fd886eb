// A parallel op becomes a stage that is still to run. A reduction, or an op
// with several results, runs at once, and takes its operands' stages along.

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/roads/LoopNest.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;
using llvm::Error;
using llvm::Expected;

/// `value` is a constant in the body, or one of the step's inputs.
static Expected<Tensor> getUniform(Machine &machine, Step &step, Value value) {
  Attribute literal;
  if (!llvm::is_contained(step.inputValues, value) &&
      matchPattern(value, m_Constant(&literal)))
    return importAttribute(machine.runtime, literal, value.getType());
  if (Error error = machine.runtime.makeDense(step.get(value)))
    return error;
  return step.get(value);
}

static Expected<Stage> makeStage(Machine &machine, Step &step,
                                 const ScalarBody &body) {
  Stage stage;
  stage.op = step.blamed;
  stage.elementBytes = getElementStride(body.results.front().getType());
  if (Error error = machine.scalarKernels.get(body, machine.indexBits)
                        .moveInto(stage.kernel))
    return error;
  for (Value value : body.uniforms) {
    Expected<Tensor> uniform = getUniform(machine, step, value);
    if (!uniform)
      return uniform.takeError();
    stage.uniforms.append(uniform->getData());
  }
  return stage;
}

static Error charge(Machine &machine, const ScalarBody &body, uint64_t points) {
  return machine.charge(llvm::SaturatingMultiply<uint64_t>(
      points, std::max<size_t>(body.ops.size(), 1)));
}

static bool areSplats(ArrayRef<Tensor> tensors) {
  return llvm::all_of(tensors,
                      [](const Tensor &tensor) { return tensor.isSplat(); });
}

/// `inputs` match those of `body`, and have `shape`.
static Expected<Tensor> applyLazily(Machine &machine, Step &step,
                                    const ScalarBody &body,
                                    MutableArrayRef<Tensor> inputs,
                                    const Shape &shape) {
  Value result = body.results.front();
  uint64_t count = getElementCount(shape);
  if (count == 0)
    return machine.runtime.allocate(result.getType(), shape);
  if (Error error = charge(machine, body, areSplats(inputs) ? 0 : count))
    return error;
  if (body.ops.empty() && !inputs.empty())
    return std::move(inputs.front());
  if (body.ops.empty()) {
    Expected<Tensor> element = getUniform(machine, step, result);
    return element ? Tensor::splat(*element, shape) : std::move(element);
  }

  Expected<Stage> stage = makeStage(machine, step, body);
  if (!stage)
    return stage.takeError();
  Expected<Tensor> tensor = machine.runtime.join(inputs, *stage);
  if (!tensor)
    return tensor;
  tensor->shape = shape;
  tensor->elementType = result.getType();
  tensor->stages.push_back(std::move(*stage));
  // Without a leaf, nothing would span the loops.
  if (tensor->leaves.empty())
    tensor->leaves.push_back(Tensor::iota({}, shape, shape.size()).leaves[0]);
  return tensor;
}

static Expected<SmallVector<Tensor>> readInputs(Machine &machine, Step &step,
                                                const LoopNest &nest,
                                                const ScalarBody &body,
                                                ArrayRef<unsigned> loops) {
  SmallVector<Tensor> inputs;
  for (Value value : body.inputs) {
    if (auto index = value.getDefiningOp<linalg::IndexOp>()) {
      inputs.push_back(
          Tensor::iota(body.positionType ? body.positionType : index.getType(),
                       nest.getExtents(loops),
                       llvm::find(loops, index.getDim()) - loops.begin()));
      continue;
    }
    unsigned operand = cast<BlockArgument>(value).getArgNumber();
    Expected<Tensor> input = nest.read(
        machine.runtime, std::move(step.inputs[operand]), operand, loops);
    if (!input)
      return input.takeError();
    inputs.push_back(std::move(*input));
  }
  return inputs;
}

static Error accumulate(Machine &machine, Step &step, const LoopNest &nest,
                        const ScalarBody &body,
                        MutableArrayRef<Tensor> inputs) {
  Runtime &runtime = machine.runtime;
  unsigned firstInit = step.op->getNumOperands() - step.op->getNumResults();
  SmallVector<Tensor> sums;
  for (unsigned init = firstInit; init < step.op->getNumOperands(); ++init) {
    Expected<Tensor> sum = nest.read(runtime, std::move(step.inputs[init]),
                                     init, nest.getLaneLoops());
    if (!sum)
      return sum.takeError();
    sums.push_back(std::move(*sum));
  }

  // If every lane would compute the same, one does.
  Shape lanes = sums.front().shape;
  uint64_t rounds = getElementCount(nest.getExtents(nest.getRoundLoops()));
  bool isSplat =
      areSplats(inputs) && areSplats(sums) && llvm::isUInt<52>(rounds);
  if (Error error = charge(machine, body,
                           llvm::SaturatingMultiply(
                               rounds, isSplat ? 1 : getElementCount(lanes))))
    return error;
  for (Tensor &input : inputs.take_front(isSplat ? inputs.size() : 0)) {
    if (Error error = runtime.settle(input))
      return error;
    input = Tensor::splat(input.getFirst(), static_cast<int64_t>(rounds));
  }
  for (Tensor &sum : sums) {
    if (isSplat)
      sum = sum.getFirst();
    if (Error error = runtime.makeWritable(sum))
      return error;
  }

  Expected<Stage> stage = makeStage(machine, step, body);
  if (!stage)
    return stage.takeError();
  if (Error error = runtime.accumulate(inputs, std::move(*stage),
                                       static_cast<int64_t>(rounds), sums))
    return error;
  for (auto [index, sum] : llvm::enumerate(sums)) {
    Expected<Tensor> result =
        nest.restore(runtime, isSplat ? Tensor::splat(sum, lanes) : sum,
                     firstInit + index, nest.getLaneLoops());
    if (!result)
      return result.takeError();
    step.results.push_back(std::move(*result));
  }
  return Error::success();
}

/// The narrowest type that holds the indices which `body` reads, or null.
static Type getPositionType(const ScalarBody &body, const LoopNest &nest) {
  int64_t longest = 0;
  for (Value input : body.inputs)
    if (auto index = input.getDefiningOp<linalg::IndexOp>())
      longest = std::max(longest, nest.getExtents(index.getDim()).front());
  if (body.ops.empty() || longest > UINT32_MAX)
    return {};
  return IntegerType::get(body.results.front().getContext(),
                          longest <= UINT8_MAX ? 8 : 32);
}

static Expected<bool> runLinalg(Machine &machine, Step &step,
                                linalg::LinalgOp op) {
  Expected<std::optional<LoopNest>> analyzed =
      LoopNest::analyze(op, step.inputs);
  if (!analyzed)
    return analyzed.takeError();
  const std::optional<LoopNest> &found = *analyzed;
  if (!found || op.getBlock()->getNumArguments() != op->getNumOperands())
    return false;
  const LoopNest &nest = *found;
  if (llvm::is_contained(nest.getExtents(nest.getRoundLoops()), 0)) {
    llvm::append_range(step.results, ArrayRef(step.inputs)
                                         .take_front(op->getNumOperands())
                                         .take_back(op->getNumResults()));
    return true;
  }
  if (Expected<bool> isDone = runContraction(machine, step, nest);
      !isDone || *isDone)
    return isDone;

  bool isLazy = op->getNumResults() == 1 &&
                getElementCount(nest.getExtents(nest.getRoundLoops())) == 1;
  std::optional<ScalarBody> body =
      ScalarBody::analyze(*op.getBlock(), isLazy ? 0 : op->getNumResults());
  if (!body)
    return false;
  body->positionType = getPositionType(*body, nest);
  auto loops = llvm::to_vector(
      llvm::concat<const unsigned>(nest.getRoundLoops(), nest.getLaneLoops()));
  if (Error error = checkExtents(nest.getExtents(loops)))
    return error;
  Expected<SmallVector<Tensor>> inputs =
      readInputs(machine, step, nest, *body, loops);
  if (!inputs)
    return inputs.takeError();
  if (!isLazy) {
    if (Error error = accumulate(machine, step, nest, *body, *inputs))
      return error;
    return true;
  }
  Expected<Tensor> result = applyLazily(machine, step, *body, *inputs,
                                        nest.getExtents(nest.getLaneLoops()));
  if (!result)
    return result.takeError();
  return step.finish(nest.restore(machine.runtime, std::move(*result),
                                  op->getNumOperands() - 1,
                                  nest.getLaneLoops()));
}

/// Applies to the elements of the step's inputs what `build` makes from
/// scalars.
static Expected<bool>
runScalarized(Machine &machine, Step &step,
              function_ref<ValueRange(OpBuilder &, ValueRange)> build) {
  OpBuilder builder(step.inputs.front().elementType.getContext());
  Location loc = builder.getUnknownLoc();
  Block block;
  Shape shape;
  for (const Tensor &input : step.inputs) {
    block.addArgument(input.elementType, loc);
    if (!input.shape.empty())
      shape = input.shape;
  }
  builder.setInsertionPointToEnd(&block);
  ValueRange results = build(builder, block.getArguments());
  linalg::YieldOp::create(builder, loc, results);
  std::optional<ScalarBody> body = ScalarBody::analyze(block, 0);
  if (!body || results.size() != 1)
    return false;

  SmallVector<Tensor> inputs;
  for (Value value : body->inputs) {
    Tensor &input = step.inputs[cast<BlockArgument>(value).getArgNumber()];
    if (!input.shape.empty() && input.shape != shape)
      return refuseShapes();
    Expected<Tensor> spread =
        input.shape == shape
            ? std::move(input)
            : machine.runtime.reindex(std::move(input), {}, shape);
    if (!spread)
      return spread.takeError();
    inputs.push_back(std::move(*spread));
  }
  return step.finish(applyLazily(machine, step, *body, inputs, shape));
}

Expected<bool> jit::runStructuredOp(Machine &machine, Step &step) {
  Operation *op = step.op;
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return runLinalg(machine, step, structured);
  bool isElementwise =
      op->hasTrait<OpTrait::Elementwise>() ||
      (llvm::none_of(op->getOperandTypes(), llvm::IsaPred<ShapedType>) &&
       llvm::none_of(op->getResultTypes(), llvm::IsaPred<ShapedType>));
  if (!isElementwise || op->getNumRegions() != 0 || step.inputs.empty())
    return false;
  return runScalarized(machine, step,
                       [&](OpBuilder &builder, ValueRange scalars) {
                         Operation *copy = builder.clone(*op);
                         copy->setOperands(scalars);
                         for (Value result : copy->getResults())
                           result.setType(getElementTypeOrSelf(result));
                         return copy->getResults();
                       });
}

Expected<Tensor> jit::convertFloats(Machine &machine, Tensor tensor,
                                    Type type) {
  if (tensor.elementType == type)
    return tensor;
  Step step{nullptr, nullptr, {}, {std::move(tensor)}, {}};
  Expected<bool> isDone =
      runScalarized(machine, step, [&](OpBuilder &builder, ValueRange scalars) {
        Value value = scalars.front();
        Location loc = value.getLoc();
        // Neither of two narrow types need hold the other.
        if (value.getType().getIntOrFloatBitWidth() < 32)
          value =
              arith::ExtFOp::create(builder, loc, builder.getF32Type(), value);
        if (type.isF64())
          value = arith::ExtFOp::create(builder, loc, type, value);
        else if (value.getType() != type)
          value = arith::TruncFOp::create(builder, loc, type, value);
        return value.getDefiningOp()->getResults();
      });
  if (!isDone)
    return isDone.takeError();
  return std::move(step.results.front());
}
