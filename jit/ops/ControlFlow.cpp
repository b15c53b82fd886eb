#include "prefold/jit/ops/ControlFlow.h"

#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

static constexpr unsigned kMaxCompiledDepth = 8;
/// Interpreting a block takes about as long as this many scalar operations. It
/// is charged for each pass, and a body with more work than that is worth it.
static constexpr uint64_t kWorkOfBlock = 50'000;

/// Do ops that yield tensors nest more than `depth` deep in `op`?
static bool nestsDeeperThan(Operation *op, unsigned depth) {
  if (op->getNumRegions() == 0)
    return false;
  if (isa<RegionBranchOpInterface>(op) &&
      llvm::any_of(op->getResultTypes(), llvm::IsaPred<TensorType>) &&
      depth-- == 0)
    return true;
  return llvm::any_of(op->getRegions(), [&](Region &region) {
    return llvm::any_of(region.getOps(), [&](Operation &nested) {
      return nestsDeeperThan(&nested, depth);
    });
  });
}

Error jit::checkNesting(Operation *op) {
  if (nestsDeeperThan(op, kMaxCompiledDepth))
    return refuse(
        Reason::CostLimit,
        "It holds loops and branches on tensors that nest more than 8 deep.");
  return Error::success();
}

bool jit::isRunByBlock(const EvaluationContext &context,
                       const Invocation &call) {
  Operation *op = call.op;
  if (!isa<scf::ExecuteRegionOp, scf::ForOp, scf::IfOp, scf::IndexSwitchOp,
           scf::WhileOp>(op))
    return false;
  if (nestsDeeperThan(op, kMaxCompiledDepth))
    return true;
  uint64_t enough = context.tracksPoison ? 2 : kWorkOfBlock;
  return (context.usesFastKernels(call) || context.tracksPoison) &&
         containsOp(op, [&](Operation *nested) {
           return !isa<RegionBranchOpInterface>(nested) &&
                  estimateWork(nested) >= enough;
         });
}

static Expected<APInt> readInteger(EvaluationContext &context, Tensor scalar) {
  if (scalar.poison)
    return llvm::make_error<Refusal>(scalar.poison->causes.front());
  bool isIndex = scalar.elementType.isIndex();
  Expected<DenseElementsAttr> literal =
      exportDense(context.runtime, std::move(scalar));
  if (!literal)
    return literal.takeError();
  APInt value = literal->getSplatValue<APInt>();
  return isIndex ? value.trunc(context.indexBits) : value;
}

static Error runFor(EvaluationContext &context, Invocation &call,
                    scf::ForOp loop, RunRegion runRegion) {
  std::array<APInt, 3> bounds;
  for (auto [bound, input] : llvm::zip(bounds, call.inputs))
    if (Error error = readInteger(context, input).moveInto(bound))
      return error;
  auto [index, end, step] = bounds;
  bool isUnsigned = upstream::comparesUnsigned(loop);
  if (isUnsigned ? step.isZero() : !step.isStrictlyPositive())
    return refuse(Reason::Traps, "The step of a loop is not positive.");

  Type type = loop.getInductionVar().getType();
  llvm::move(
      MutableArrayRef(call.inputs).slice(bounds.size(), loop.getNumResults()),
      std::back_inserter(call.results));
  for (bool overflows = false; isUnsigned ? index.ult(end) : index.slt(end);) {
    SmallVector<Tensor> arguments(1);
    if (Error error =
            importAttribute(
                context.runtime,
                IntegerAttr::get(type, index.sext(getElementBits(type))), type)
                .moveInto(arguments[0]))
      return error;
    llvm::move(call.results, std::back_inserter(arguments));
    if (Error error =
            runRegion(*loop.getBody(), arguments).moveInto(call.results))
      return error;
    index = isUnsigned ? index.uadd_ov(step, overflows)
                       : index.sadd_ov(step, overflows);
    if (overflows)
      return refuse(Reason::Traps,
                    "The induction variable of a loop overflows.");
  }
  return Error::success();
}

static Error runWhile(EvaluationContext &context, Invocation &call,
                      scf::WhileOp loop, RunRegion runRegion) {
  SmallVector<Tensor, 1> &values = call.results;
  llvm::move(MutableArrayRef(call.inputs).take_front(loop->getNumOperands()),
             std::back_inserter(values));
  while (true) {
    if (Error error = runRegion(*loop.getBeforeBody(), values).moveInto(values))
      return error;
    Expected<APInt> goesOn = readInteger(context, values.front());
    values.erase(values.begin());
    if (!goesOn || goesOn->isZero())
      return goesOn.takeError();
    if (Error error = runRegion(*loop.getAfterBody(), values).moveInto(values))
      return error;
  }
}

static Expected<Region *> chooseBranch(EvaluationContext &context,
                                       Invocation &call) {
  if (isa<scf::ExecuteRegionOp>(call.op))
    return &call.op->getRegion(0);
  Expected<APInt> selector = readInteger(context, call.inputs[0]);
  if (!selector)
    return selector.takeError();
  auto cases = dyn_cast<scf::IndexSwitchOp>(call.op);
  if (!cases)
    return &call.op->getRegion(selector->isZero() ? 1 : 0);
  for (auto [value, region] :
       llvm::zip_equal(cases.getCases(), cases.getCaseRegions()))
    if (APInt(64, value).trunc(context.indexBits) == *selector)
      return &region;
  return &cases.getDefaultRegion();
}

Error jit::runControlFlow(EvaluationContext &context, Invocation &call,
                          RunRegion runRegion) {
  // Pending work on a capture would be done in each pass, or never checked.
  for (Tensor &capture :
       llvm::drop_begin(call.inputs, call.op->getNumOperands()))
    if (Error error = context.runtime.settle(capture))
      return error;
  auto runCharged = [&](Block &body, MutableArrayRef<Tensor> arguments)
      -> Expected<SmallVector<Tensor, 1>> {
    if (Error error = context.charge(kWorkOfBlock))
      return error;
    return runRegion(body, arguments);
  };
  if (auto loop = dyn_cast<scf::ForOp>(call.op))
    return runFor(context, call, loop, runCharged);
  if (auto loop = dyn_cast<scf::WhileOp>(call.op))
    return runWhile(context, call, loop, runCharged);
  Expected<Region *> branch = chooseBranch(context, call);
  if (!branch || (*branch)->empty())
    return branch.takeError();
  return runCharged((*branch)->front(), {}).moveInto(call.results);
}
