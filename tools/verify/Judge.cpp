#include "prefold/tools/verify/Judge.h"

#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Versions.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/IR/IntegerSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::verification;
using jit::Tensor;

/// Each block takes some tens of microseconds.
static constexpr uint64_t kMaxBlocks = 1'000'000;
/// Calls and regions count alike, since each takes some of the stack.
static constexpr unsigned kMaxDepth = 2048;

static InFlightDiagnostic refuse(Operation *op) {
  return emitError(op->getLoc()) << "cannot run '" << op->getName() << "'. ";
}

static unsigned getWidth(Value value) {
  Type type = getElementTypeOrSelf(value);
  return DataLayout::closest(value.getParentRegion()->getParentOp())
      .getTypeSizeInBits(type);
}

Tensors Judge::get(ValueRange range) const {
  return llvm::map_to_vector<1>(range,
                                [&](Value v) { return values.lookup(v); });
}

void Judge::set(ValueRange range, Tensors tensors) {
  for (auto [value, tensor] : llvm::zip_equal(range, tensors))
    values[value] = std::move(tensor);
}

static APInt readInteger(const Tensor &scalar, unsigned width) {
  SmallVector<uint64_t, 2> words(llvm::divideCeil(scalar.getElementBytes(), 8));
  std::memcpy(words.data(), scalar.getData().data(), scalar.getElementBytes());
  return {width, words};
}

APInt Judge::getInteger(Value value) const {
  return readInteger(values.at(value), getWidth(value));
}

LogicalResult Judge::setInteger(Value value, const APInt &integer) {
  Expected<Tensor> scalar =
      evaluator.getRuntime().allocate(value.getType(), {});
  if (!scalar)
    return emitError(value.getLoc(), toString(scalar.takeError()));
  APInt bits = integer.sext(getElementBits(value.getType()))
                   .zext(8 * scalar->getElementBytes());
  std::memcpy(scalar->getData().data(), bits.getRawData(), scalar->getBytes());
  values[value] = std::move(*scalar);
  return success();
}

LogicalResult Judge::evaluate(const StraightRun &run) {
  // `values` keeps a reference to each input, so that none is written to.
  auto getArgument = [&](unsigned index) -> Expected<Tensor> {
    return values.at(run.inputs[index]);
  };
  Tensors outputs(run.outputs.size());
  auto takeResult = [&](unsigned index, Tensor tensor) {
    Tensor &output = outputs[index] = std::move(tensor);
    return output.getCount() == 1 ? evaluator.getRuntime().makeDense(output)
                                  : evaluator.getRuntime().settle(output);
  };
  std::vector<jit::Refusal> refusals = llvm::cantFail(evaluator.run(
      {run.copy, getArgument, takeResult, 0, depth == 1 ? onOp : nullptr},
      symbols));
  if (hasTrapped && llvm::any_of(refusals, [](const jit::Refusal &refusal) {
        return refusal.reason == Reason::Traps;
      })) {
    *hasTrapped = true;
    return failure();
  }
  for (const jit::Refusal &refusal : refusals)
    refuse(refusal.op) << refusal.detail;
  set(run.outputs, std::move(outputs));
  return success(refusals.empty());
}

FailureOr<Tensors> Judge::runRegion(Region &region, Tensors arguments) {
  llvm::SaveAndRestore enter(depth, depth + 1);
  if (depth > kMaxDepth)
    return refuse(region.getParentOp())
           << "Calls and regions nest more than " << kMaxDepth << " deep.";
  for (Block *block = region.empty() ? nullptr : &region.front(); block;) {
    if (blocksLeft-- == 0)
      return refuse(region.getParentOp())
             << "The function runs more than 1,000,000 blocks.";
    // The counters of a loop are set already.
    set(block->getArguments().take_back(arguments.size()), arguments);
    const std::vector<StraightRun> *parts = runs.get(*block);
    if (!parts)
      return failure();
    Operation *end = &block->back();
    for (const StraightRun &run : *parts) {
      if (run.copy && failed(evaluate(run)))
        return failure();
      if (run.next == end)
        continue;
      FailureOr<Tensors> results = runControlFlow(run.next);
      if (failed(results))
        return failure();
      set(run.next->getResults(), std::move(*results));
      if (depth == 1)
        onOp(run.next);
      for (Value value : run.dying)
        values.erase(value);
    }

    auto jump = dyn_cast<BranchOpInterface>(end);
    if (!jump)
      return get(end->getOperands());
    // Two edges may lead to one block, so the edge is chosen and not the block.
    unsigned edge = 0;
    if (auto branch = dyn_cast<cf::CondBranchOp>(end))
      edge = getInteger(branch.getCondition()).isZero() ? 1 : 0;
    else if (auto cases = dyn_cast<cf::SwitchOp>(end);
             cases && cases.getCaseValues())
      edge = (llvm::find(*cases.getCaseValues(), getInteger(cases.getFlag())) -
              cases.getCaseValues()->begin() + 1) %
             end->getNumSuccessors();
    else if (end->getNumSuccessors() != 1)
      return refuse(end) << "It is a jump of an unknown kind.";
    arguments = get(jump.getSuccessorOperands(edge).getForwardedOperands());
    block = end->getSuccessor(edge);
  }
  return Tensors();
}

LogicalResult Judge::count(Value counter, APInt start, const APInt &end,
                           const APInt &step,
                           function_ref<LogicalResult()> body) {
  Operation *loop = counter.getParentBlock()->getParentOp();
  bool isSigned = !isa<scf::ForOp>(loop) || !upstream::comparesUnsigned(loop);
  unsigned width = start.getBitWidth();
  // With two more bits nothing overflows, and all is signed.
  auto widen = [&](const APInt &value) {
    return isSigned ? value.sext(width + 2) : value.zext(width + 2);
  };
  if (!widen(step).isStrictlyPositive())
    return refuse(loop) << "Its step is not positive.";
  if ((widen(end) - widen(start))
          .sdiv(widen(step))
          .sgt(static_cast<int64_t>(blocksLeft)))
    return refuse(loop) << "The function runs more than 1,000,000 blocks.";
  for (APInt at = widen(start); at.slt(widen(end)); at += widen(step))
    if (failed(setInteger(counter, at.trunc(width))) || failed(body()))
      return failure();
  return success();
}

/// `scf.while` hands on what its condition yields, and TOSA's loop what it had.
FailureOr<Tensors> Judge::runWhile(Operation *op) {
  FailureOr<Tensors> carried = get(op->getOperands());
  while (succeeded(carried)) {
    FailureOr<Tensors> tested = runRegion(op->getRegion(0), *carried);
    if (failed(tested))
      return failure();
    if (isa<scf::WhileOp>(op))
      carried = Tensors(ArrayRef(*tested).drop_front());
    if (readInteger(tested->front(), 1).isZero())
      break;
    carried = runRegion(op->getRegion(1), *carried);
  }
  return carried;
}

/// Each thread reads the outputs as they were before the loop.
FailureOr<Tensors> Judge::runForall(Operation *op) {
  auto loop = cast<scf::ForallOp>(op);
  set(loop.getResults(), get(loop.getOutputs()));
  std::function<LogicalResult(unsigned)> runFrom =
      [&](unsigned dim) -> LogicalResult {
    if (dim == loop.getRank())
      return runRegion(loop.getRegion(), get(loop.getOutputs()));
    Value counter = loop.getInductionVar(dim);
    auto read = [&](ArrayRef<OpFoldResult> bounds) {
      auto value = dyn_cast<Value>(bounds[dim]);
      return value ? getInteger(value)
                   : cast<IntegerAttr>(cast<Attribute>(bounds[dim]))
                         .getValue()
                         .trunc(getWidth(counter));
    };
    return count(counter, read(loop.getMixedLowerBound()),
                 read(loop.getMixedUpperBound()), read(loop.getMixedStep()),
                 [&] { return runFrom(dim + 1); });
  };
  if (failed(runFrom(0)))
    return failure();
  return get(loop.getResults());
}

FailureOr<Tensors> Judge::runAffine(Operation *op) {
  bool isDefined = true;
  auto apply = [&](AffineMap map, ValueRange operands) {
    auto indices = llvm::map_to_vector(operands, [&](Value value) -> Attribute {
      return IntegerAttr::get(value.getType(),
                              getInteger(value).getSExtValue());
    });
    SmallVector<int64_t> results;
    map.partialConstantFold(indices, &results);
    isDefined &= results.size() == map.getNumResults();
    results.resize(map.getNumResults());
    return results;
  };
  if (auto branch = dyn_cast<affine::AffineIfOp>(op)) {
    IntegerSet set = branch.getIntegerSet();
    bool holds = true;
    for (auto [value, isEquality] : llvm::zip_equal(
             apply(AffineMap::get(set.getNumDims(), set.getNumSymbols(),
                                  set.getConstraints(), op->getContext()),
                   op->getOperands()),
             set.getEqFlags()))
      holds &= isEquality ? value == 0 : value >= 0;
    if (!isDefined)
      return refuse(op) << "It divides by zero.";
    return runRegion(op->getRegion(holds ? 0 : 1), {});
  }

  auto loop = cast<affine::AffineForOp>(op);
  auto index = [&](int64_t value) {
    return APInt(64, value).trunc(getWidth(loop.getInductionVar()));
  };
  int64_t start = *llvm::max_element(
      apply(loop.getLowerBoundMap(), loop.getLowerBoundOperands()));
  int64_t end = *llvm::min_element(
      apply(loop.getUpperBoundMap(), loop.getUpperBoundOperands()));
  if (!isDefined)
    return refuse(op) << "It divides by zero.";
  FailureOr<Tensors> carried = get(loop.getInits());
  if (failed(count(loop.getInductionVar(), index(start), index(end),
                   index(loop.getStepAsInt()), [&] {
                     return LogicalResult(
                         carried = runRegion(loop.getRegion(), *carried));
                   })))
    return failure();
  return carried;
}

FailureOr<Tensors> Judge::runCall(Operation *op) {
  FunctionOpInterface callee = getCallee(op, symbols);
  if (!callee || callee.isExternal())
    return refuse(op) << "The callee has no body.";
  Tensors arguments = get(cast<CallOpInterface>(op).getArgOperands());
  Values outer = std::exchange(values, Values());
  FailureOr<Tensors> results =
      runRegion(callee.getFunctionBody(), std::move(arguments));
  values = std::move(outer);
  return results;
}

FailureOr<Tensors> Judge::runControlFlow(Operation *op) {
  for (Type type : op->getOperandTypes())
    if (!getStorageType(type))
      return refuse(op) << "It takes a " << type << ".";
  if (isa<CallOpInterface>(op))
    return runCall(op);
  if (isa<scf::WhileOp, tosa::WhileOp>(op))
    return runWhile(op);
  if (isa<scf::ForallOp>(op))
    return runForall(op);
  if (isa<affine::AffineForOp, affine::AffineIfOp>(op))
    return runAffine(op);
  if (auto loop = dyn_cast<scf::ForOp>(op)) {
    FailureOr<Tensors> carried = get(loop.getInitArgs());
    if (failed(count(loop.getInductionVar(), getInteger(loop.getLowerBound()),
                     getInteger(loop.getUpperBound()),
                     getInteger(loop.getStep()), [&] {
                       return LogicalResult(
                           carried = runRegion(loop.getRegion(), *carried));
                     })))
      return failure();
    return carried;
  }

  Region *arm = &op->getRegion(0);
  if (isa<scf::IfOp, tosa::IfOp>(op) && getInteger(op->getOperand(0)).isZero())
    arm = &op->getRegion(1);
  if (auto cases = dyn_cast<scf::IndexSwitchOp>(op)) {
    APInt selector = getInteger(cases.getArg());
    for (auto [value, region] :
         llvm::zip_equal(cases.getCases(), cases.getCaseRegions()))
      if (APInt(64, value).trunc(selector.getBitWidth()) == selector)
        arm = &region;
  }
  return runRegion(*arm, get(op->getOperands().take_back(
                             arm->empty() ? 0 : arm->getNumArguments())));
}

FailureOr<Tensors> Judge::call(FunctionOpInterface function, Tensors arguments,
                               function_ref<void(Operation *)> listener,
                               bool *trapFlag) {
  values.clear();
  onOp = listener;
  hasTrapped = trapFlag;
  blocksLeft = kMaxBlocks;
  FailureOr<Tensors> results =
      runRegion(function.getFunctionBody(), std::move(arguments));
  values.clear();
  for (Tensor &result :
       succeeded(results) ? *results : MutableArrayRef<Tensor>())
    if (Error error = evaluator.getRuntime().makeDense(result))
      return refuse(function) << toString(std::move(error));
  return results;
}
