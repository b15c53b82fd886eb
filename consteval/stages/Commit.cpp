// The stages that change the program for good, once nothing can fail any more.

#include "prefold/consteval/stages/Stages.h"

#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/iree/Guards.h"
#include "prefold/consteval/weights/Recipe.h"
#include "prefold/consteval/weights/References.h"
#include "prefold/hoisting/explain/Ledger.h"
#include "prefold/hoisting/extraction/DeadCode.h"
#include "prefold/hoisting/extraction/Initializers.h"
#include "prefold/hoisting/extraction/Prepare.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/interfaces/upstream/Versions.h"

#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace prefold;

static void replaceByValue(const Term &term, const ConstantSource &value,
                           WeightReferences &references) {
  const Node *source = term.node->largestSource;
  std::array<Operation *, 2> askFirst = {term.node->getOp(),
                                         source ? source->getOp() : nullptr};
  replaceTerm(term, [&](OpBuilder &builder, Location loc) {
    loc = addIngredients(term, loc);
    if (!value.weight)
      return buildConstant(builder, loc, cast<ElementsAttr>(value.data),
                           term.getType(), askFirst);
    const ConstantSource &weight = *term.node->largestWeight->source;
    Value stored = references.build(builder, loc, value.weight,
                                    getStorageType(term.getType()),
                                    getForm(weight), weight.global);
    return buildFromStorage(builder, loc, stored, term.getType());
  });
}

/// The recipe was made from a forecast of which weights stay in use. Should
/// that ever be wrong, the run must fail before a checkpoint is replaced.
static LogicalResult verifyWeightsAreWritten(ModuleOp module, ModuleOp recipe) {
  llvm::StringSet<> written;
  for (func::FuncOp step : getSteps(recipe))
    for (unsigned index : llvm::seq(step.getNumResults()))
      written.insert(step.getResultAttrOfType<StringAttr>(index, kWeightAttr));
  SymbolTableCollection symbols;
  Inventory inventory(module, symbols);
  for (const Datum &datum : inventory.getData())
    if (datum.isWeight && !written.contains(datum.name))
      return emitError(module.getLoc())
             << "the folded program would read weight '" << datum.name
             << "', which its checkpoint lacks; this is a fault in Prefold";
  return success();
}

LogicalResult prefold::commit(const Plan &plan, const StoredValues &values,
                              ModuleOp recipe, Report *report,
                              const Services &services) {
  TimingScope timing = services.timing.nest("Commit");
  auto module = cast<ModuleOp>(plan.getGraph().getModule());
  std::optional<Ledger> ledger;
  if (report)
    ledger.emplace(plan, *report);

  WeightReferences references(module);
  for (const Term *term : plan.getStoredTerms()) {
    if (term->node->needsArguments)
      continue;
    const ConstantSource &value = values.at(term->values.front());
    replaceByValue(*term, value, references);
    if (ledger)
      ledger->record(*term, value);
  }
  references.finish();
  outlineMarkedArguments(plan);
  eraseDeadConstants(plan.getGraph());
  removeRequests(module);
  std::vector<Rewrite> log = runFinalRewrites(module, services.options);
  if (report)
    llvm::append_range(report->rewrites, log);
  if (ledger)
    ledger->close(module);
  if (!recipe)
    return success();
  if (failed(verifyWeightsAreWritten(module, recipe)))
    return failure();
  module->setAttr(kFingerprintAttr, recipe->getAttr(kFingerprintAttr));
  if (failed(convertWeightReferences(module, services.options.weightsAs)))
    return failure();
  requireCheckpointMark(module, recipe);
  return success();
}

void prefold::commitToInitializers(const Plan &plan, StringRef policy) {
  if (upstream::wantsRemarks(plan.getGraph().getModule()->getContext())) {
    Report report;
    DecisionWriter remarks(plan, report);
  }
  std::vector<const Term *> terms = plan.getStoredTerms();
  llvm::erase_if(terms,
                 [](const Term *term) { return term->node->needsArguments; });
  for (Initializer &initializer :
       extractInitializers(plan, terms, WeightLoads::Copied).initializers) {
    if (!policy.empty())
      initializer.op.setPolicy(policy);
    for (unsigned index = 0; index < initializer.results.size(); ++index) {
      const Term &term = *initializer.results[index];
      replaceTerm(term, [&](OpBuilder &builder, Location loc) {
        return LoadOp::create(builder, loc, term.getType(),
                              initializer.op.getSymName(), index);
      });
    }
  }
  outlineMarkedArguments(plan);
  // The arguments tell `prefold-evaluate` which form the new weights take.
  eraseDeadConstants(plan.getGraph(), /*keepsWeightArguments=*/true);
}
