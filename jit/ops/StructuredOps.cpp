// A parallel op stays pending. A reduction, or an op
// with several results, runs at once, and takes its operands' pending ops
// along.

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/ops/LoopNest.h"
#include "prefold/jit/ops/PendingOps.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

static Expected<SmallVector<Tensor>>
readInputs(EvaluationContext &context, Invocation &call, const LoopNest &nest,
           const ScalarBody &body, ArrayRef<unsigned> loops) {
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
    if (Error error = nest.read(context.runtime,
                                std::move(call.inputs[operand]), operand, loops)
                          .moveInto(inputs.emplace_back()))
      return error;
  }
  return inputs;
}

static Error accumulate(EvaluationContext &context, Invocation &call,
                        const LoopNest &nest, const ScalarBody &body,
                        MutableArrayRef<Tensor> inputs) {
  Runtime &runtime = context.runtime;
  unsigned firstInit = call.op->getNumOperands() - call.op->getNumResults();
  SmallVector<Tensor> sums;
  for (unsigned init = firstInit; init < call.op->getNumOperands(); ++init)
    if (Error error = nest.read(runtime, std::move(call.inputs[init]), init,
                                nest.getParallelLoops())
                          .moveInto(sums.emplace_back()))
      return error;

  // If every result would compute the same, one does.
  Shape shape = sums.front().shape;
  uint64_t terms = nest.getTermCount();
  bool isSplat =
      areSplats(inputs) && areSplats(sums) && llvm::isUInt<52>(terms);
  uint64_t points =
      llvm::SaturatingMultiply(terms, isSplat ? 1 : getElementCount(shape));
  if (Error error = chargeBody(context, body, points))
    return error;
  for (Tensor &input : inputs.take_front(isSplat ? inputs.size() : 0)) {
    if (Error error = runtime.settle(input))
      return error;
    input = Tensor::splat(input.getFirst(), static_cast<int64_t>(terms));
  }
  for (Tensor &sum : sums) {
    if (isSplat)
      sum = sum.getFirst();
    if (Error error = runtime.makeWritable(sum))
      return error;
  }

  Expected<PendingOp> pendingOp = makePendingOp(context, call, body, points);
  if (!pendingOp)
    return pendingOp.takeError();
  if (Error error = runtime.accumulate(inputs, std::move(*pendingOp),
                                       static_cast<int64_t>(terms), sums))
    return error;
  for (auto [index, sum] : llvm::enumerate(sums))
    if (Error error =
            nest.restore(runtime, isSplat ? Tensor::splat(sum, shape) : sum,
                         firstInit + index, nest.getParallelLoops())
                .moveInto(call.results.emplace_back()))
      return error;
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
  return IntegerType::get(body.ops.front()->getContext(),
                          longest <= UINT8_MAX ? 8 : 32);
}

static Expected<bool> runLinalg(EvaluationContext &context, Invocation &call,
                                linalg::LinalgOp op) {
  Expected<std::optional<LoopNest>> analyzed =
      LoopNest::analyze(op, call.inputs);
  if (!analyzed)
    return analyzed.takeError();
  const std::optional<LoopNest> &found = *analyzed;
  if (!found || op->getNumResults() == 0 ||
      op.getBlock()->getNumArguments() != op->getNumOperands())
    return false;
  const LoopNest &nest = *found;
  if (llvm::is_contained(nest.getExtents(nest.getReductionLoops()), 0)) {
    llvm::append_range(call.results, ArrayRef(call.inputs)
                                         .take_front(op->getNumOperands())
                                         .take_back(op->getNumResults()));
    return true;
  }
  if (Expected<bool> isDone = runContraction(context, call, nest);
      !isDone || *isDone)
    return isDone;

  bool isLazy = op->getNumResults() == 1 && nest.getTermCount() == 1;
  std::optional<ScalarBody> body =
      ScalarBody::analyze(*op.getBlock(), isLazy ? 0 : op->getNumResults());
  if (!body)
    return false;
  body->positionType = getPositionType(*body, nest);
  auto loops = llvm::to_vector(llvm::concat<const unsigned>(
      nest.getReductionLoops(), nest.getParallelLoops()));
  if (Error error = checkExtents(nest.getExtents(loops)))
    return error;
  Expected<SmallVector<Tensor>> inputs =
      readInputs(context, call, nest, *body, loops);
  if (!inputs)
    return inputs.takeError();
  if (!isLazy)
    return doneUnless(accumulate(context, call, nest, *body, *inputs));
  Expected<Tensor> result = applyLazily(
      context, call, *body, *inputs, nest.getExtents(nest.getParallelLoops()));
  if (!result)
    return result.takeError();
  return call.finish(nest.restore(context.runtime, std::move(*result),
                                  op->getNumOperands() - 1,
                                  nest.getParallelLoops()));
}

Expected<bool> jit::runStructuredOp(EvaluationContext &context,
                                    Invocation &call) {
  auto structured = dyn_cast<linalg::LinalgOp>(call.op);
  return structured ? runLinalg(context, call, structured)
                    : runElementwiseOp(context, call);
}
