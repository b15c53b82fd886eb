#include "prefold/jit/Interpreter.h"

#include "prefold/interfaces/GenericForm.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/WorkLedger.h"
#include "prefold/jit/lowering/LongSums.h"
#include "prefold/jit/ops/ControlFlow.h"
#include "prefold/jit/ops/Isolate.h"
#include "prefold/jit/ops/LoopNest.h"
#include "prefold/jit/ops/PoisonTracking.h"
#include "prefold/jit/ops/Slices.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

static constexpr size_t kMaxRepeats = 4;
static constexpr size_t kMaxRepeatedOps = 8;

namespace {
/// The evaluation of one block: the job itself, a callee or a lowered op.
class Frame {
public:
  /// Failures are put down to `blamed`, or if that is null, to the op at fault.
  Frame(EvaluationContext &context, const Job &job, Operation *blamed)
      : context(context), job(job), blamed(blamed), work(context.workLeft) {}

  /// Gives the block a value that it reads from outside.
  void capture(Value value, Tensor tensor) {
    slots[value].tensor = std::make_unique<Tensor>(std::move(tensor));
  }
  Expected<std::vector<Refusal>> run();

private:
  struct Slot {
    unsigned usesLeft = 0;
    SmallVector<unsigned, 1> resultIndices;
    /// For an argument or a capture: has it been defined in this frame?
    bool wasLoaded = false;
    /// Set from its definition to its last use.
    std::unique_ptr<Tensor> tensor;
  };

  Error runOp(Operation &op);
  Error define(Value value, Tensor tensor);
  Error loadIfArgument(Value value);
  /// Notes a refusal, and returns any other error.
  Error absorb(Error error, Operation *op);

  EvaluationContext &context;
  const Job &job;
  Operation *blamed;
  WorkLedger work;
  DenseMap<Value, Slot> slots;
  std::vector<Refusal> refusals;
  DenseSet<Operation *> refused;
};
} // namespace

/// Runs a callee, a region or a lowered op as part of `call`.
static Expected<SmallVector<Tensor, 1>>
runNested(EvaluationContext &context, const Invocation &call, Block &body,
          MutableArrayRef<Tensor> arguments) {
  SmallVector<Tensor, 1> results(body.back().getNumOperands());
  auto getArgument = [&](unsigned index) -> Expected<Tensor> {
    return std::move(arguments[index]);
  };
  auto takeResult = [&](unsigned index, Tensor result) {
    results[index] = std::move(result);
    return Error::success();
  };
  Job job{&body, getArgument, takeResult};
  Frame frame(context, job, call.blamed);
  if (body.getParentOp() == call.op)
    for (size_t index = call.op->getNumOperands(); index < call.inputs.size();
         ++index)
      frame.capture(call.inputValues[index], call.inputs[index]);
  Expected<std::vector<Refusal>> refusals = frame.run();
  if (!refusals)
    return refusals.takeError();
  if (!refusals->empty())
    return llvm::make_error<Refusal>(refusals->front());
  return results;
}

using Attempt = Expected<bool> (*)(EvaluationContext &, Invocation &);

static Expected<bool> tryEach(EvaluationContext &context, Invocation &call,
                              ArrayRef<Attempt> attempts) {
  for (Attempt attempt : attempts)
    if (Expected<bool> isDone = attempt(context, call); !isDone || *isDone)
      return isDone;
  return false;
}

/// Is it evaluated as a block of other ops?
static bool isComposite(const EvaluationContext &context,
                        const Invocation &call) {
  Operation *op = call.op;
  return isRunByBlock(context, call) ||
         isa<CallOpInterface, EvaluableOpInterface>(op) || !isCompilable(op) ||
         !hasStorageTypes(op);
}

/// Runs the op as the function that isolating it gives, after `change`.
static Expected<bool> runIsolated(EvaluationContext &context, Invocation &call,
                                  function_ref<void(func::FuncOp)> change) {
  Expected<Isolated> lowered = isolate(context, call);
  if (!lowered)
    return lowered.takeError();
  change(lowered->function);
  Error error =
      runNested(context, call, lowered->function.front(), lowered->arguments)
          .moveInto(call.results);
  context.symbols.invalidateSymbolTable(*lowered->module);
  if (error)
    return error;
  for (auto [tensor, type] :
       llvm::zip_equal(call.results, call.op->getResultTypes()))
    if (Error mismatch = reinterpretElements(tensor, type))
      return mismatch;
  return true;
}

static Expected<bool> runComposite(EvaluationContext &context,
                                   Invocation &call) {
  if (!isComposite(context, call))
    return false;
  auto runBlock = [&](Block &body, MutableArrayRef<Tensor> arguments) {
    return runNested(context, call, body, arguments);
  };
  if (isRunByBlock(context, call))
    return doneUnless(runControlFlow(context, call, runBlock));
  if (FunctionOpInterface callee = getCallee(call.op, context.symbols)) {
    OperandRange arguments = cast<CallOpInterface>(call.op).getArgOperands();
    auto inputs =
        MutableArrayRef(call.inputs)
            .slice(arguments.empty() ? 0 : arguments.getBeginOperandIndex(),
                   arguments.size());
    return doneUnless(runBlock(callee.front(), inputs).moveInto(call.results));
  }
  return runIsolated(context, call, [](func::FuncOp) {});
}

/// Work on run-time values is not folded, so it keeps the program's own sums.
static Expected<bool> runLongSum(EvaluationContext &context, Invocation &call) {
  auto op = dyn_cast<linalg::LinalgOp>(call.op);
  if (!op || call.readsRunTimeValue() || !hasStorageTypes(op) ||
      !hasFloatSum(op))
    return false;
  Expected<std::optional<LoopNest>> analyzed =
      LoopNest::analyze(op, call.inputs);
  if (!analyzed)
    return analyzed.takeError();
  const std::optional<LoopNest> &nest = *analyzed;
  if (!nest || nest->getTermCount() <= kMaxPlainTerms ||
      (context.usesFastKernels(call) && isMatrixProduct(call, *nest)))
    return false;
  return runIsolated(context, call, [](func::FuncOp function) {
    widenSums(*function.getOps<linalg::LinalgOp>().begin());
  });
}

/// As loops, a large softmax streams.
static Expected<bool> runSoftmax(EvaluationContext &context, Invocation &call) {
  if (!isa<linalg::SoftmaxOp>(call.op) ||
      !context.runtime.isLarge(call.inputs[0].getBytes()) ||
      !isa<FloatType>(call.inputs[0].elementType) ||
      call.inputs[0].elementType != call.inputs[1].elementType)
    return false;
  return runIsolated(context, call, [](func::FuncOp function) {
    linalg::SoftmaxOp op = *function.getOps<linalg::SoftmaxOp>().begin();
    OpBuilder builder(op);
    replaceOp(op, *op.decomposeOperation(builder));
  });
}

/// As a generic op, a large gather or generate streams too.
static Expected<bool> runGenericForm(EvaluationContext &context,
                                     Invocation &call) {
  if (!hasGenericForm(call.op) ||
      !context.runtime.isLarge(getByteSize(call.op->getResult(0).getType())))
    return false;
  return runIsolated(context, call, [](func::FuncOp function) {
    Operation *op = &*llvm::find_if(function.front(), [](Operation &each) {
      return hasGenericForm(&each);
    });
    Emitter b(op);
    replaceOp(op, buildGenericForm(b, op));
  });
}

static Error dispatch(EvaluationContext &context, Invocation &call);

static Expected<bool> trackPoison(EvaluationContext &context,
                                  Invocation &call) {
  // The ops inside a composite one follow the poison by themselves.
  auto evaluable = dyn_cast<EvaluableOpInterface>(call.op);
  if (!context.tracksPoison ||
      (isComposite(context, call) && !(evaluable && evaluable.hasKernel())))
    return false;
  llvm::SaveAndRestore untracked(context.tracksPoison, false);
  return runTrackingPoison(
      context, call,
      [&](Block &body, MutableArrayRef<Tensor> arguments) {
        return runNested(context, call, body, arguments);
      },
      [&](Invocation &plain) { return dispatch(context, plain); });
}

static Error dispatch(EvaluationContext &context, Invocation &call) {
  Expected<bool> isDone = tryEach(
      context, call,
      {runLongSum, trackPoison, runFreeOp, runNativeKernel, runComposite});
  if (isDone && !*isDone && context.usesFastKernels(call))
    isDone = tryEach(context, call,
                     {runStructuredOp, runLayoutOp, runSoftmax, runGenericForm,
                      runWinogradFilter});
  return !isDone || *isDone ? isDone.takeError() : compileAndRun(context, call);
}

Error Frame::absorb(Error error, Operation *op) {
  return llvm::handleErrors(std::move(error), [&](const Refusal &refusal) {
    refusals.push_back(refusal);
    if (!refusal.op)
      refusals.back().op = blamed ? blamed : op;
    // Work that is repeated for several readers fails for each of them.
    if (!refused.insert(refusals.back().op).second)
      refusals.pop_back();
  });
}

Error Frame::define(Value value, Tensor tensor) {
  if (auto type = dyn_cast_if_present<RankedTensorType>(
          getStorageType(value.getType()));
      type && failed(verifyCompatibleShape(type.getShape(), tensor.shape)))
    return refuseShapes();
  Slot &slot = slots[value];
  // Pending work must run at least once, so that its checks do. It runs again
  // for each reader only where that is cheaper than holding the result.
  size_t readers = slot.usesLeft + slot.resultIndices.size();
  bool mayRepeat =
      readers <= kMaxRepeats && tensor.pending.size() <= kMaxRepeatedOps &&
      context.runtime.isLarge(tensor.getBytes()) && !tensor.isSplat();
  bool isRepeated =
      readers > 1 && tensor.isPending() && !mayRepeat && !isPartitioned(value);
  if (Error error = isRepeated     ? context.runtime.settle(tensor)
                    : readers == 0 ? context.runtime.runChecks(tensor)
                                   : Error::success())
    return error;
  // Only a caller's frame can take poison on.
  if (tensor.poison && !blamed && !slot.resultIndices.empty())
    llvm::append_range(refusals, tensor.poison->causes);
  else
    for (unsigned index : slot.resultIndices)
      if (Error error = job.takeResult(index, tensor))
        return error;
  if (slot.usesLeft != 0)
    slot.tensor = std::make_unique<Tensor>(std::move(tensor));
  return Error::success();
}

Error Frame::loadIfArgument(Value value) {
  auto argument = dyn_cast<BlockArgument>(value);
  bool isCaptured = value.getParentBlock() != job.body;
  if ((!argument && !isCaptured) || std::exchange(slots[value].wasLoaded, true))
    return Error::success();
  if (isCaptured)
    return define(value,
                  std::move(*std::exchange(slots[value].tensor, nullptr)));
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
  Invocation call{&op, blamed ? blamed : &op, getInputs(&op), {}, {}};
  bool isComplete = true;
  for (Value value : call.inputValues) {
    if (Error error = loadIfArgument(value))
      return error;
    Slot &slot = slots[value];
    --slot.usesLeft;
    if (!slot.tensor) {
      isComplete = false;
      continue;
    }
    call.inputs.push_back(slot.usesLeft == 0 ? std::move(*slot.tensor)
                                             : *slot.tensor);
    if (slot.usesLeft == 0)
      slot.tensor.reset();
  }
  if (!isComplete)
    return Error::success();

  for (auto [index, input] : llvm::enumerate(call.inputs))
    if (input.mayTrap() && mayIgnore(&op, index))
      if (Error error = context.runtime.runChecks(input))
        return error;
  // Work on a slice of a constant may be folded, whatever index picks it.
  bool isRunTime = getMovementKind(call.op) == Movement::Slice
                       ? call.inputs[0].isRunTime
                       : call.readsRunTimeValue();
  uint64_t allowance = context.workLeft = work.getAllowance(call.inputValues);
  if (Error error = dispatch(context, call))
    return error;
  work.record(&op, allowance, allowance - context.workLeft);
  call.inputs.clear();
  for (auto [value, tensor] : llvm::zip_equal(op.getResults(), call.results)) {
    tensor.isRunTime = isRunTime;
    if (Error error = define(value, std::move(tensor)))
      return error;
  }
  return Error::success();
}

Expected<std::vector<Refusal>> Frame::run() {
  for (Operation &op : job.body->without_terminator())
    for (Value value : getInputs(&op))
      ++slots[value].usesLeft;
  for (auto [index, value] : llvm::enumerate(job.body->back().getOperands()))
    slots[value].resultIndices.push_back(index);

  for (Operation &op : job.body->without_terminator()) {
    if (Error error = absorb(runOp(op), &op))
      return error;
    if (job.onOp)
      job.onOp(&op);
  }
  for (Value value : job.body->back().getOperands())
    if (Error error = absorb(loadIfArgument(value), &job.body->back()))
      return error;
  context.workLeft = work.getRest();
  return std::move(refusals);
}

Expected<std::vector<Refusal>> jit::interpret(EvaluationContext &context,
                                              const Job &job) {
  llvm::BitVector isDelivered(job.body->back().getNumOperands());
  auto takeResult = [&](unsigned index, Tensor result) -> Error {
    if (isDelivered[index])
      return Error::success();
    Error error = job.takeResult(index, std::move(result));
    isDelivered[index] = !error;
    return error;
  };
  Job once = job;
  once.takeResult = takeResult;
  uint64_t limit = context.workLeft;
  Expected<std::vector<Refusal>> refusals = Frame(context, once, nullptr).run();
  if (!refusals || llvm::none_of(*refusals, std::mem_fn(&Refusal::isOfPoison)))
    return refusals;
  context.workLeft = limit;
  context.tracksPoison = true;
  refusals = Frame(context, once, nullptr).run();
  if (DenseSet<Operation *> seen; refusals)
    llvm::erase_if(*refusals, [&](const Refusal &refusal) {
      return !seen.insert(refusal.op).second;
    });
  return refusals;
}
