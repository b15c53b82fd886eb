#include "prefold/consteval/weights/Apply.h"

#include "prefold/consteval/evaluation/RunInitializer.h"
#include "prefold/consteval/weights/Recipe.h"
#include "prefold/consteval/weights/WriteQueue.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Analysis/SliceAnalysis.h"

#include <map>

using namespace mlir;
using namespace prefold;

static StringRef getInputName(func::FuncOp step, unsigned index) {
  return step.getArgAttrOfType<StringAttr>(index, kWeightAttr);
}

static StringRef getOutputName(func::FuncOp step, unsigned index) {
  return step.getResultAttrOfType<StringAttr>(index, kWeightAttr);
}

/// The type in the source of a weight that the step returns as it is, or null.
/// An unsigned weight stays unsigned, although the program's type is signless.
static RankedTensorType getCopiedType(func::FuncOp step,
                                      const WeightSource &source) {
  if (step.getNumResults() != 1 || step.getNumArguments() != 1 ||
      !llvm::hasSingleElement(step.front()))
    return {};
  RankedTensorType held =
      source.getType(getInputName(step, 0), step.getContext());
  Type wanted = getElementTypeOrSelf(getStorageType(step.getResultTypes()[0]));
  return isa<FloatType>(wanted) && wanted != held.getElementType() ? nullptr
                                                                   : held;
}

namespace {
/// Steps run in this order. A refusal changes which weights there are, so it
/// should come before the bulk is written. Copies keep the writer busy while
/// kernels are compiled, so some go first of all, and the rest next.
enum class StepKind : uint8_t { EarlyCopy, MayRefuse, Copy, Compute };
} // namespace

/// Writing this much again after a refusal takes as long as a few compiles.
static constexpr uint64_t kMaxEarlyBytes = 64 << 20;

static StepKind getKind(func::FuncOp step, const WeightSource &source,
                        uint64_t &copiedBytes) {
  if (RankedTensorType copied = getCopiedType(step, source))
    return (copiedBytes += getByteSize(copied)) <= kMaxEarlyBytes
               ? StepKind::EarlyCopy
               : StepKind::Copy;
  return llvm::any_of(llvm::make_pointer_range(step.front()), jit::mayRefuse)
             ? StepKind::MayRefuse
             : StepKind::Compute;
}

Expected<std::vector<jit::Refusal>>
prefold::applyRecipe(ModuleOp recipe, jit::Evaluator &evaluator,
                     const Hooks &hooks) {
  std::multimap<StepKind, func::FuncOp> steps;
  uint64_t copiedBytes = 0;
  for (func::FuncOp step : getSteps(recipe))
    steps.emplace(getKind(step, *hooks.weights, copiedBytes), step);
  std::vector<WeightEntry> entries;
  uint64_t total = 0;
  for (func::FuncOp step : llvm::make_second_range(steps)) {
    RankedTensorType copied = getCopiedType(step, *hooks.weights);
    for (auto [index, type] : llvm::enumerate(step.getResultTypes())) {
      auto stored = cast<RankedTensorType>(getStorageType(type));
      // Only a weight that passes through can have a dynamic shape.
      if (!stored.hasStaticShape() && step.getNumArguments() == 1)
        stored =
            hooks.weights->getType(getInputName(step, 0), type.getContext())
                .clone(stored.getElementType());
      if (copied)
        stored = copied;
      if (auto other =
              getStoredAs(step.getResultAttr(index, kStoredAsAttr), stored))
        stored = other;
      entries.push_back({getOutputName(step, index).str(), stored});
      total += getByteSize(entries.back().type);
    }
  }
  if (Error error = hooks.weightsOut->begin(entries, getFingerprint(recipe)))
    return error;

  SymbolTableCollection symbols;
  std::vector<jit::Refusal> refusals;
  bool refusedEarly = false;
  uint64_t done = 0;
  // Results that wait would make a refusal at a given limit a matter of timing.
  MLIRContext *context = recipe.getContext();
  WriteQueue queue(evaluator.getRuntime(), *hooks.weightsOut,
                   context->getNumThreads() > 1 && !evaluator.hasMemoryLimit()
                       ? &context->getThreadPool()
                       : nullptr);
  for (auto &entry : steps) {
    func::FuncOp step = entry.second;
    if (entry.first != StepKind::MayRefuse && refusedEarly)
      break;
    auto getArgument = [&](unsigned index) {
      return loadWeight(*hooks.weights, getInputName(step, index),
                        cast<RankedTensorType>(
                            getStorageType(step.getArgumentTypes()[index])),
                        evaluator);
    };
    auto takeResult = [&](unsigned index, jit::Tensor tensor) {
      return queue.push(getOutputName(step, index), std::move(tensor));
    };
    if (RankedTensorType copied = getCopiedType(step, *hooks.weights)) {
      if (Error error = queue.pushCopy(getOutputName(step, 0), *hooks.weights,
                                       getInputName(step, 0), copied))
        return error;
    } else {
      auto refused = runInitializer(
          evaluator, {&step.front(), getArgument, takeResult}, symbols);
      if (!refused)
        return refused.takeError();
      llvm::append_range(refusals, *refused);
      refusedEarly |= entry.first == StepKind::MayRefuse && !refused->empty();
    }
    for (Type type : step.getResultTypes())
      done += getByteSize(type);
    if (hooks.onProgress)
      hooks.onProgress(done, total);
  }
  if (Error error = queue.finish())
    return error;
  return refusals;
}

void prefold::emitStepError(const jit::Refusal &refusal) {
  auto step = refusal.op->getParentOfType<func::FuncOp>();
  InFlightDiagnostic error = emitError(refusal.op->getLoc());
  if (refusal.op->hasTrait<OpTrait::IsTerminator>())
    error << "cannot make weight ";
  else
    error << "'" << refusal.op->getName()
          << "' cannot be evaluated for weight ";
  // A step may make several weights, and the op feeds only some of them.
  SetVector<Operation *> fed;
  getForwardSlice(refusal.op, &fed);
  ValueRange results = step.front().back().getOperands();
  auto first = llvm::find_if(results, [&](Value result) {
    return result.getDefiningOp() == refusal.op ||
           fed.contains(result.getDefiningOp());
  });
  error << step.getResultAttr(first == results.end() ? 0
                                                     : first - results.begin(),
                              kWeightAttr)
        << " (" << stringify(refusal.reason) << "). " << refusal.detail;
}
