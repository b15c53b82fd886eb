// Each round decides, extracts and evaluates, while the original ops stay in
// place. If evaluation finds an op that must be kept, or measures a dynamic
// shape, the next round decides with that knowledge, and reuses the values so
// far. A round without news is committed.

#include "prefold/consteval/Fold.h"

#include "prefold/consteval/Constants.h"
#include "prefold/consteval/Standalone.h"
#include "prefold/consteval/weights/Apply.h"
#include "prefold/consteval/weights/Recipe.h"
#include "prefold/consteval/weights/References.h"
#include "prefold/hoisting/explain/Ledger.h"
#include "prefold/hoisting/extraction/DeadCode.h"
#include "prefold/hoisting/extraction/Prepare.h"
#include "prefold/hoisting/rewrites/Rewrites.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Literals.h"

#include "llvm/ADT/ScopeExit.h"

using namespace mlir;
using namespace prefold;
using llvm::Error;

namespace {
class Folder {
public:
  Folder(ModuleOp module, const FoldRequest &request)
      : module(module), request(request), hooks(request.hooks),
        evaluator(module.getContext(), request.options, request.timing) {}

  LogicalResult run(bool isPipeline);

private:
  LogicalResult prepareWeights();
  Error expose();
  /// These return once they have evaluated all they can, or have news.
  Error evaluateConstants(const Plan &plan, ArrayRef<const Term *> terms);
  Error deriveWeights(const Plan &plan);
  void note(ArrayRef<jit::Refusal> refusals, const Extraction &extraction);
  LogicalResult commit(const Plan &plan);

  AnalysisInput getAnalysisInput() const {
    return {request.options, namesWeights, &findings};
  }

  ModuleOp module;
  const FoldRequest &request;
  const Hooks &hooks;
  jit::Evaluator evaluator;
  bool namesWeights = false;
  Report report;

  std::vector<Operation *> markedByRewrites;
  Findings findings;
  bool hasNews = false;
  /// By the first value of a term.
  DenseMap<Value, ConstantSource> stored;
  OwningOpRef<ModuleOp> recipe;
};
} // namespace

void Folder::note(ArrayRef<jit::Refusal> refusals,
                  const Extraction &extraction) {
  for (const jit::Refusal &refusal : refusals) {
    hasNews = true;
    for (Operation *op : extraction.origins.at(refusal.op)->ops)
      if (findings.failures
              .try_emplace(op, Obstacle{refusal.reason, refusal.detail})
              .second)
        warnKept(op, refusal);
  }
}

Error Folder::evaluateConstants(const Plan &plan,
                                ArrayRef<const Term *> terms) {
  TimingScope timing = request.timing.nest("Evaluate");
  auto compileTiming = evaluator.timeUnder(timing);
  Extraction extraction = extractInitializers(plan, terms);
  llvm::scope_exit eraseCopies([&] {
    for (Initializer &initializer : extraction.initializers)
      initializer.op.erase();
  });
  uint64_t done = 0;
  uint64_t total = 0;
  for (const Term *term : terms)
    total += term->getBytes();

  SymbolTableCollection symbols;
  for (Initializer &initializer : extraction.initializers) {
    auto takeResult = [&](unsigned index, jit::Tensor tensor) -> Error {
      const Term &term = *initializer.results[index];
      if (!term.elementCount) {
        hasNews = true;
        findings.elementCounts[term.values.front()] = tensor.getCount();
        return Error::success();
      }
      llvm::Expected<ElementsAttr> elements = jit::exportTensor(
          evaluator.getRuntime(), std::move(tensor), suggestName(term));
      if (!elements)
        return elements.takeError();
      stored[term.values.front()].data = *elements;
      if (hooks.onProgress)
        hooks.onProgress(done += term.getBytes(), total);
      return Error::success();
    };
    auto refusals = runInitializer(
        evaluator, {&initializer.op.getBody().front(), {}, takeResult},
        symbols);
    if (!refusals)
      return refusals.takeError();
    note(*refusals, extraction);
  }
  return Error::success();
}

Error Folder::deriveWeights(const Plan &plan) {
  TimingScope timing = request.timing.nest("Derive weights");
  auto compileTiming = evaluator.timeUnder(timing);
  std::vector<const Term *> terms = plan.getStoredTerms();
  llvm::erase_if(terms,
                 [](const Term *term) { return !term->node->largestWeight; });
  DenseMap<const Term *, StringAttr> names = nameWeights(plan, terms);
  for (auto [term, name] : names)
    stored[term->values.front()].weight = name;

  Extraction extraction = extractInitializers(plan, terms);
  recipe = makeRecipe(plan, extraction, names);
  note(findExcessWork(*recipe, request.options.maxWork), extraction);
  if (hasNews || !hooks.weights)
    return Error::success();
  auto refusals = applyRecipe(*recipe, evaluator, hooks);
  if (!refusals)
    return refusals.takeError();
  note(*refusals, extraction);
  return Error::success();
}

Error Folder::expose() {
  // A rewrite that counts on folding a value must know that it can be
  // evaluated.
  if (hasOptInRewrites(request.options)) {
    do {
      hasNews = false;
      ConstantGraph graph(module, getAnalysisInput());
      Plan plan(graph);
      if (Error error = evaluateConstants(plan, findFallibleTerms(plan)))
        return error;
    } while (hasNews);
    stored.clear();
    findings.elementCounts.clear();
  }
  TimingScope timing = request.timing.nest("Rewrite layouts");
  RewriteContext context(module, getAnalysisInput(), report.rewrites);
  exposeConstants(context);
  markedByRewrites = context.getMarked();
  return Error::success();
}

LogicalResult Folder::commit(const Plan &plan) {
  TimingScope timing = request.timing.nest("Commit");
  std::optional<Ledger> ledger;
  if (hooks.onReport || wantsRemarks(module.getContext()))
    ledger.emplace(plan, report);
  // Some may stay, and the user wrote none of these.
  for (Operation *op : markedByRewrites)
    op->removeDiscardableAttr(kFoldAttr);

  WeightReferences references;
  for (const Term *term : plan.getStoredTerms()) {
    if (term->node->needsArguments)
      continue;
    const ConstantSource &value = stored.at(term->values.front());
    const Node *source = term->node->largestSource;
    std::array<Operation *, 2> askFirst = {term->node->getOp(),
                                           source ? source->getOp() : nullptr};
    replaceTerm(*term, [&](OpBuilder &builder, Location loc) {
      if (!value.weight)
        return buildConstant(builder, loc, cast<ElementsAttr>(value.data),
                             term->getType(), askFirst);
      bool asArgument = !term->node->largestWeight->getOp();
      return buildFromStorage(builder, loc,
                              references.build(builder, loc, value.weight,
                                               getStorageType(term->getType()),
                                               asArgument),
                              term->getType());
    });
    if (ledger)
      ledger->record(*term, value);
  }
  references.finish();
  outlineMarkedArguments(plan);
  eraseDeadConstants(plan.getGraph());

  if (ledger)
    ledger->close(module);
  if (recipe)
    module->setAttr(kFingerprintAttr, (*recipe)->getAttr(kFingerprintAttr));
  if (namesWeights &&
      failed(convertWeightReferences(module, request.options.weightsAs)))
    return failure();
  if (request.recipe)
    *request.recipe = std::move(recipe);
  if (hooks.onReport)
    hooks.onReport(report);
  return success();
}

LogicalResult Folder::prepareWeights() {
  namesWeights = hooks.weights || request.recipe;
  if (!hooks.weights)
    return success();
  if (failed(checkWeights(findWeightUses(module), *hooks.weights,
                          request.options)))
    return failure();
  if (hooks.weightsOut && request.options.weightsAs != WeightForm::Inline)
    return success();
  namesWeights = false;
  return inlineWeights(module, *hooks.weights, evaluator);
}

LogicalResult Folder::run(bool isPipeline) {
  auto fail = [&](Error error) {
    return emitError(UnknownLoc::get(module.getContext()))
           << toString(std::move(error));
  };
  if (failed(checkResources(module)))
    return failure();
  FailureOr<bool> wasPutBack =
      evaluateInitializers(module, evaluator, findings);
  if (failed(wasPutBack) || (!isPipeline && !*wasPutBack))
    return wasPutBack;
  if (failed(prepareWeights()))
    return failure();
  if (Error error = isPipeline ? expose() : Error::success())
    return fail(std::move(error));

  while (true) {
    hasNews = false;
    TimingScope timing = request.timing.nest("Decide");
    ConstantGraph graph(module, getAnalysisInput());
    Plan plan(graph);
    timing.stop();

    std::vector<const Term *> missing = plan.getStoredTerms();
    llvm::erase_if(missing, [&](const Term *term) {
      return term->node->needsArguments || term->node->largestWeight ||
             stored.contains(term->values.front());
    });
    if (Error error = evaluateConstants(plan, missing))
      return fail(std::move(error));
    if (Error error =
            namesWeights && !hasNews ? deriveWeights(plan) : Error::success())
      return fail(std::move(error));
    if (!hasNews)
      return commit(plan);
  }
}

LogicalResult prefold::fold(ModuleOp module, const FoldRequest &request) {
  return Folder(module, request).run(/*isPipeline=*/true);
}

LogicalResult prefold::evaluate(ModuleOp module, const FoldRequest &request) {
  return Folder(module, request).run(/*isPipeline=*/false);
}
