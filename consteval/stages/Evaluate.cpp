// The stages that compute what is stored: constants that go into the module,
// and weights that go into a checkpoint.

#include "prefold/consteval/stages/Stages.h"

#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/evaluation/RunInitializer.h"
#include "prefold/consteval/iree/Guards.h"
#include "prefold/consteval/weights/Apply.h"
#include "prefold/consteval/weights/Recipe.h"
#include "prefold/jit/runtime/Literals.h"

using namespace mlir;
using namespace prefold;

void prefold::warnKept(Operation *op, const Obstacle &obstacle) {
  // A warning on the op itself would print the op, with all its data.
  emitWarning(op->getLoc())
      << "'" << op->getName() << "' stays at run time ("
      << stringify(obstacle.reason) << "). " << obstacle.detail;
}

void prefold::addFailure(Findings &findings, const Node &node,
                         const jit::Refusal &refusal) {
  Obstacle obstacle{refusal.reason, refusal.detail};
  for (Operation *op : node.ops)
    if (findings.failures.try_emplace(op, obstacle).second)
      warnKept(op, obstacle);
}

FailureOr<bool> prefold::bindWeights(ModuleOp module,
                                     const Services &services) {
  const Hooks &hooks = services.hooks;
  if (!hooks.weights)
    return false;
  std::vector<WeightUse> uses = findWeightUses(module);
  if (uses.empty())
    emitWarning(module.getLoc(),
                "a checkpoint is given, but the program names no weight; mark "
                "arguments with prefold.weight, or load extern globals");
  if (failed(checkWeights(uses, *hooks.weights, services.options)))
    return failure();
  if (hooks.weightsOut && services.options.weightsAs != WeightForm::Inline)
    return true;
  if (failed(inlineWeights(module, *hooks.weights, services.evaluator)))
    return failure();
  return false;
}

/// Stock MLIR lowers no resource of four-bit elements, so only a program that
/// has one gets more.
static bool comesPacked(const Term &term) {
  const Node *source = term.node->largestSource;
  auto resource = dyn_cast_if_present<DenseResourceElementsAttr>(
      source ? source->source->data : nullptr);
  return resource &&
         jit::isPackedBlob(resource.getType(), resource.getData().size());
}

Findings prefold::evaluateConstants(const Plan &plan, StoredValues &values,
                                    const Services &services) {
  TimingScope timing = services.timing.nest("Evaluate");
  auto compileTiming = services.evaluator.timeUnder(timing);
  std::vector<const Term *> terms = plan.getStoredTerms();
  llvm::erase_if(terms, [&](const Term *term) {
    return term->node->needsArguments || term->node->largestWeight ||
           values.contains(term->values.front());
  });
  uint64_t done = 0;
  uint64_t total = 0;
  for (const Term *term : terms)
    total += term->getBytes();

  Findings findings;
  Extraction extraction = extractInitializers(plan, terms);
  SymbolTableCollection symbols;
  for (Initializer &initializer : extraction.initializers) {
    auto takeResult = [&](unsigned index, jit::Tensor tensor) -> Error {
      const Term &term = *initializer.results[index];
      // The policy must weigh a dynamic result again, now that its size is
      // known.
      if (!term.elementCount) {
        findings.elementCounts[term.values.front()] = tensor.getCount();
        return Error::success();
      }
      Expected<ElementsAttr> elements =
          jit::exportTensor(services.evaluator.getRuntime(), std::move(tensor),
                            suggestName(term), comesPacked(term));
      if (!elements)
        return elements.takeError();
      values[term.values.front()].data = *elements;
      if (services.hooks.onProgress)
        services.hooks.onProgress(done += term.getBytes(), total);
      return Error::success();
    };
    jit::Job job{&initializer.op.getBody().front(), {}, takeResult};
    for (const jit::Refusal &refusal :
         llvm::cantFail(runInitializer(services.evaluator, job, symbols)))
      addFailure(findings, *extraction.origins.at(refusal.op), refusal);
  }
  extraction.erase();
  return findings;
}

FailureOr<Findings> prefold::deriveWeights(const Plan &plan,
                                           StoredValues &values,
                                           OwningOpRef<ModuleOp> &recipe,
                                           const Services &services) {
  TimingScope timing = services.timing.nest("Derive weights");
  auto compileTiming = services.evaluator.timeUnder(timing);
  std::vector<const Term *> terms = plan.getStoredTerms();
  llvm::erase_if(terms,
                 [](const Term *term) { return !term->node->largestWeight; });
  DenseMap<const Term *, StringAttr> names = nameWeights(plan, terms);
  for (auto [term, name] : names)
    values[term->values.front()].weight = name;

  Extraction extraction = extractInitializers(plan, terms);
  recipe = makeRecipe(plan, extraction, names);
  markCheckpoint(*recipe, cast<ModuleOp>(plan.getGraph().getModule()),
                 services.options.weightsAs);
  std::vector<jit::Refusal> refusals =
      findExcessWork(*recipe, services.options.maxWork);
  if (refusals.empty() && services.hooks.weights)
    if (Error error = applyRecipe(*recipe, services.evaluator, services.hooks)
                          .moveInto(refusals))
      return emitError(UnknownLoc::get(recipe->getContext()))
             << toString(std::move(error));

  Findings findings;
  bool hasFailed = false;
  for (const jit::Refusal &refusal : refusals) {
    const Node *node = extraction.origins.lookup(refusal.op);
    // Keeping the op at run time is no remedy for a check, nor for a weight
    // that is only copied or cast, which has no op in the program.
    if (!node || (refusal.reason == Reason::Traps && isCheck(node->getOp()))) {
      emitStepError(refusal);
      hasFailed = true;
    } else {
      addFailure(findings, *node, refusal);
    }
  }
  if (hasFailed)
    return failure();
  return findings;
}
