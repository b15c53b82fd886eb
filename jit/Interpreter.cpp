#include "prefold/jit/Interpreter.h"

#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/roads/Isolate.h"
#include "prefold/jit/roads/Partitions.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;
using llvm::Error;
using llvm::Expected;

namespace {
class Frame {
public:
  /// Failures are put down to `blamed`, or if that is null, to the op at fault.
  Frame(Machine &machine, const Job &job, Operation *blamed)
      : machine(machine), job(job), blamed(blamed) {}

  Expected<std::vector<Refusal>> run();

private:
  struct Slot {
    unsigned usesLeft = 0;
    SmallVector<unsigned, 1> resultIndices;
    /// For an argument: has the job been asked for it?
    bool wasLoaded = false;
    /// Set from its definition to its last use.
    std::unique_ptr<Tensor> tensor;
  };

  Error runOp(Operation &op);
  Error define(Value value, Tensor tensor);
  Error loadIfArgument(Value value);
  /// Notes a refusal, and returns any other error.
  Error absorb(Error error, Operation *op);

  Machine &machine;
  const Job &job;
  Operation *blamed;
  DenseMap<Value, Slot> slots;
  std::vector<Refusal> refusals;
};
} // namespace

/// Runs a callee or a lowered op as part of `step`.
static Error runNested(Machine &machine, Step &step, Block &body,
                       MutableArrayRef<Tensor> arguments) {
  step.results.resize(body.back().getNumOperands());
  auto getArgument = [&](unsigned index) -> Expected<Tensor> {
    return std::move(arguments[index]);
  };
  auto takeResult = [&](unsigned index, Tensor result) {
    step.results[index] = std::move(result);
    return Error::success();
  };
  Job job{&body, getArgument, takeResult, machine.emptyByte};
  Expected<std::vector<Refusal>> refusals =
      Frame(machine, job, step.blamed).run();
  if (!refusals)
    return refusals.takeError();
  return refusals->empty() ? Error::success()
                           : llvm::make_error<Refusal>(refusals->front());
}

static Expected<bool> runNativeKernel(Machine &machine, Step &step) {
  auto op = dyn_cast<EvaluableOpInterface>(step.op);
  if (!op || !op.hasKernel() ||
      !llvm::all_of(op->getResultTypes(), [](Type type) {
        return getElementCount(getStorageType(type)).has_value();
      }))
    return false;
  SmallVector<ArrayRef<char>> operands;
  for (Tensor &input :
       MutableArrayRef(step.inputs).take_front(op->getNumOperands())) {
    if (Error error = machine.runtime.makeDense(input))
      return error;
    operands.push_back(input.getData());
  }
  if (Error error = machine.charge(estimateWork(op)))
    return error;
  SmallVector<MutableArrayRef<char>> results;
  for (Type type : op->getResultTypes()) {
    Type storage = getStorageType(type);
    auto shaped = dyn_cast<ShapedType>(storage);
    if (Error error =
            machine.runtime
                .allocate(getElementTypeOrSelf(storage),
                          shaped ? shaped.getShape() : ArrayRef<int64_t>())
                .moveInto(step.results.emplace_back()))
      return error;
    results.push_back(step.results.back().getData());
  }
  if (failed(op.runKernel(operands, results)))
    return refuse(Reason::Traps, "Its kernel reports a failure.");
  return true;
}

static Error dispatch(Machine &machine, Step &step) {
  auto tryRoads =
      [&](std::initializer_list<Expected<bool> (*)(Machine &, Step &)> roads) {
        Expected<bool> isDone = false;
        for (const auto *road = roads.begin();
             isDone && !*isDone && road != roads.end(); ++road)
          isDone = (*road)(machine, step);
        return isDone;
      };
  if (Expected<bool> isDone = tryRoads({runFreeOp, runNativeKernel});
      !isDone || *isDone)
    return isDone.takeError();
  if (machine.road == Road::General)
    return runOnGeneralRoad(machine, step);

  if (auto call = dyn_cast<func::CallOp>(step.op)) {
    auto callee = machine.symbols.lookupNearestSymbolFrom<func::FuncOp>(
        call, call.getCalleeAttr());
    return runNested(machine, step, callee.front(), step.inputs);
  }
  if (isa<EvaluableOpInterface>(step.op) ||
      isa<tosa::TosaDialect>(step.op->getDialect())) {
    Expected<Isolated> lowered = isolate(machine, step);
    if (!lowered)
      return lowered.takeError();
    return runNested(machine, step, lowered->function->front(),
                     lowered->arguments);
  }
  if (Expected<bool> isDone =
          tryRoads({runStructuredOp, runLayoutOp, runWinogradFilter});
      !isDone || *isDone)
    return isDone.takeError();
  return runOnGeneralRoad(machine, step);
}

Error Frame::absorb(Error error, Operation *op) {
  return llvm::handleErrors(std::move(error), [&](const Refusal &refusal) {
    refusals.push_back(refusal);
    if (!refusal.op)
      refusals.back().op = blamed ? blamed : op;
  });
}

Error Frame::define(Value value, Tensor tensor) {
  if (auto type = dyn_cast<RankedTensorType>(value.getType());
      type && failed(verifyCompatibleShape(type.getShape(), tensor.shape)))
    return refuseShapes();
  Slot &slot = slots[value];
  // Pending work must run exactly once.
  size_t readers = slot.usesLeft + slot.resultIndices.size();
  bool isRepeated = readers > 1 && !tensor.stages.empty() &&
                    (tensor.hasGenerator() || !isPartitioned(value));
  if (isRepeated || (readers == 0 && tensor.mayTrap()))
    if (Error error = machine.runtime.settle(tensor))
      return error;
  for (unsigned index : slot.resultIndices)
    if (Error error = job.takeResult(index, tensor))
      return error;
  if (slot.usesLeft != 0)
    slot.tensor = std::make_unique<Tensor>(std::move(tensor));
  return Error::success();
}

Error Frame::loadIfArgument(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  if (!argument || std::exchange(slots[value].wasLoaded, true))
    return Error::success();
  Expected<Tensor> tensor = job.getArgument(argument.getArgNumber());
  return tensor ? define(value, std::move(*tensor)) : tensor.takeError();
}

/// Might `op` ignore the elements of input `index`, and so never run their
/// checks?
static bool mayIgnore(Operation *op, unsigned index) {
  auto destinations = dyn_cast<DestinationStyleOpInterface>(op);
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return index >= op->getNumOperands() ||
           !structured.payloadUsesValueFromOperand(&op->getOpOperand(index));
  return isa<tensor::DimOp, tensor::RankOp>(op) || (destinations && index != 0);
}

Error Frame::runOp(Operation &op) {
  Step step{&op, blamed ? blamed : &op, getInputs(&op), {}, {}};
  bool isComplete = true;
  for (Value value : step.inputValues) {
    if (Error error = loadIfArgument(value))
      return error;
    Slot &slot = slots[value];
    --slot.usesLeft;
    if (!slot.tensor) {
      isComplete = false;
      continue;
    }
    step.inputs.push_back(slot.usesLeft == 0 ? std::move(*slot.tensor)
                                             : *slot.tensor);
    if (slot.usesLeft == 0)
      slot.tensor.reset();
  }
  if (!isComplete)
    return Error::success();

  for (auto [index, input] : llvm::enumerate(step.inputs))
    if (input.mayTrap() && mayIgnore(&op, index))
      if (Error error = machine.runtime.settle(input))
        return error;
  if (Error error = dispatch(machine, step))
    return error;
  step.inputs.clear();
  for (auto [value, tensor] : llvm::zip_equal(op.getResults(), step.results))
    if (Error error = define(value, std::move(tensor)))
      return error;
  return Error::success();
}

Expected<std::vector<Refusal>> Frame::run() {
  for (Operation &op : job.body->without_terminator())
    for (Value value : getInputs(&op))
      ++slots[value].usesLeft;
  for (auto [index, value] : llvm::enumerate(job.body->back().getOperands()))
    slots[value].resultIndices.push_back(index);

  for (Operation &op : job.body->without_terminator())
    if (Error error = absorb(runOp(op), &op))
      return error;
  for (Value value : job.body->back().getOperands())
    if (Error error = absorb(loadIfArgument(value), &job.body->back()))
      return error;
  return std::move(refusals);
}

Expected<std::vector<Refusal>> jit::interpret(Machine &machine,
                                              const Job &job) {
  return Frame(machine, job, nullptr).run();
}
