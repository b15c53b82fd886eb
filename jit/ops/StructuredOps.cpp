// A parallel op stays pending. A reduction runs at once, and takes its
// operands' pending ops along, unless its result is huge.

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/ops/BodyReader.h"
#include "prefold/jit/ops/LoopNest.h"
#include "prefold/jit/ops/PendingOps.h"
#include "prefold/jit/runtime/Deferred.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// Each result of a parallel op repeats the work that they share.
static constexpr unsigned kMaxPendingResults = 4;

/// Is `input`, of shape [terms..., results...], the same for each result?
static bool isSameForAll(const Tensor &input, size_t numReductions) {
  return input.getCount() != 0 && input.hasPlainStrides() &&
         llvm::all_of(llvm::seq(numReductions, input.shape.size()),
                      [&](size_t dim) { return input.repeatsAlong(dim); });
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
  size_t numReductions = nest.getReductionLoops().size();
  bool isSplat = areSplats(sums) && llvm::isUInt<52>(terms) &&
                 llvm::all_of(inputs, [&](const Tensor &input) {
                   return isSameForAll(input, numReductions);
                 });
  uint64_t points =
      llvm::SaturatingMultiply(terms, isSplat ? 1 : getElementCount(shape));
  if (Error error = chargeBody(context, body, points))
    return error;
  for (Tensor &input : inputs.take_front(isSplat ? inputs.size() : 0)) {
    if (Error error =
            input.isSplat() ? runtime.settle(input) : Error::success())
      return error;
    Tile first{Shape(input.shape.size(), 0), input.shape};
    std::fill(first.extents.begin() + numReductions, first.extents.end(), 1);
    input = getBox(input, first);
  }
  for (Tensor &sum :
       MutableArrayRef(sums).take_front(isSplat ? sums.size() : 0))
    sum = sum.getFirst();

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

static Error runLazily(EvaluationContext &context, Invocation &call,
                       const LoopNest &nest, ScalarBody body,
                       MutableArrayRef<Tensor> inputs) {
  unsigned init = call.op->getNumOperands() - call.op->getNumResults();
  for (Value value : llvm::to_vector(body.results)) {
    body.results = {value};
    SmallVector<Tensor> own(inputs.begin(), inputs.end());
    Expected<Tensor> result = applyLazily(
        context, call, body, own, nest.getExtents(nest.getParallelLoops()));
    if (!result)
      return result.takeError();
    if (Error error = nest.restore(context.runtime, std::move(*result), init++,
                                   nest.getParallelLoops())
                          .moveInto(call.results.emplace_back()))
      return error;
  }
  return Error::success();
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

  if (Error error = checkExtents(nest.getExtents()))
    return error;
  bool isLazy = nest.getTermCount() == 1 &&
                (op->getNumResults() == 1 ||
                 (op->getNumResults() <= kMaxPendingResults &&
                  context.runtime.isLarge(getElementCount(nest.getExtents()))));
  BodyReader reader(context, call, nest);
  if (Expected<bool> isDone = reader.runPacking(); !isDone || *isDone)
    return isDone;
  std::optional<ScalarBody> body =
      reader.analyze(isLazy ? 0 : op->getNumResults());
  if (!body)
    return false;
  Expected<SmallVector<Tensor>> inputs = reader.readInputs(*body);
  if (!inputs)
    return inputs.takeError();
  return doneUnless(isLazy ? runLazily(context, call, nest, *body, *inputs)
                           : accumulate(context, call, nest, *body, *inputs));
}

Expected<bool> jit::runStructuredOp(EvaluationContext &context,
                                    Invocation &call) {
  auto structured = dyn_cast<linalg::LinalgOp>(call.op);
  return structured ? runLinalg(context, call, structured)
                    : runElementwiseOp(context, call);
}
