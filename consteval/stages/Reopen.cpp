// Puts the initializers of a module back into its functions, and remembers what
// they had chosen. `prefold-evaluate` then runs the same stages as the
// pipeline. So it writes checkpoints and reports in the same way, and an op
// that cannot be evaluated is already where it must stay.

#include "prefold/consteval/stages/Stages.h"

#include "prefold/consteval/OptionTable.h"
#include "prefold/consteval/weights/References.h"
#include "prefold/hoisting/extraction/DeadCode.h"
#include "prefold/hoisting/extraction/Initializers.h"
#include "prefold/interfaces/OpModel.h"

#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;

namespace {
class Reopener {
public:
  Reopener(ModuleOp module, EarlierChoices &choices);
  void finish() { references.finish(); }
  void reopen(InitializerOp initializer, ArrayRef<LoadOp> loads,
              const Options &policy);

private:
  EarlierChoices &choices;
  WeightReferences references;
  /// The weights that are arguments. Any other becomes the load of a global.
  DenseSet<StringAttr> arguments;
};
} // namespace

Reopener::Reopener(ModuleOp module, EarlierChoices &choices)
    : choices(choices), references(module) {
  module.walk<WalkOrder::PreOrder>([&](FunctionOpInterface function) {
    if (!function.isExternal())
      for (BlockArgument argument : function.getArguments())
        arguments.insert(getWeightName(argument));
    return WalkResult::skip();
  });
}

/// Where the copy for `load` goes: outside any body that moves only as a whole.
static Operation *getAnchor(LoadOp load) {
  Operation *anchor = load;
  for (Operation *op = load->getParentOp();
       !op->mightHaveTrait<OpTrait::IsIsolatedFromAbove>();
       op = op->getParentOp())
    if (OpModel(op).isAtomic() && !OpModel(op).isUnknown())
      anchor = op;
  return anchor;
}

void Reopener::reopen(InitializerOp initializer, ArrayRef<LoadOp> loads,
                      const Options &policy) {
  // Loads in one block share the copy, as they shared the work.
  DenseMap<Block *, IRMapping> mappings;
  for (LoadOp load : loads) {
    OpBuilder builder(getAnchor(load));
    auto [mapping, isNew] = mappings.try_emplace(builder.getBlock());
    if (isNew && initializer.getWeightsAttr())
      for (auto [argument, name] : llvm::zip_equal(
               initializer.getBody().getArguments(),
               initializer.getWeightsAttr().getAsRange<StringAttr>()))
        mapping->second.map(
            argument, references.build(
                          builder, argument.getLoc(), name, argument.getType(),
                          arguments.contains(name) ? WeightForm::Arguments
                                                   : WeightForm::Globals));
    Value copy =
        copyExpression(builder, initializer.getYieldedValues()[load.getIndex()],
                       mapping->second);
    choices.hoisted.insert(copy);
    for (Operation *op = builder.getBlock()->getParentOp();
         op && choices.containers.insert(op).second;)
      op = op->getParentOp();
    load.replaceAllUsesWith(copy);
    load.erase();
  }
  for (auto &[block, mapping] : mappings)
    for (auto [original, copy] : mapping.getOperationMap())
      choices.policies[copy] = &policy;
}

FailureOr<Reopened> prefold::reopenInitializers(ModuleOp module,
                                                const Options &options) {
  SymbolTableCollection symbols;
  llvm::MapVector<InitializerOp, SmallVector<LoadOp, 1>> initializers;
  module.walk([&](Operation *op) {
    if (auto initializer = dyn_cast<InitializerOp>(op))
      initializers[initializer];
    else if (auto load = dyn_cast<LoadOp>(op))
      initializers[cast<InitializerOp>(
                       lookupSymbol(load, load.getInitializerAttr(), symbols))]
          .push_back(load);
  });

  Reopened reopened;
  reopened.policies[""] = options;
  for (auto &[initializer, loads] : initializers) {
    for (LoadOp load : loads)
      if (load->getParentOfType<InitializerOp>())
        return load.emitOpError(
            "is inside an initializer; only functions may load one");
    StringRef policy = initializer.getPolicy().value_or("");
    if (Error error = parseOptions(policy, reopened.policies[policy.str()]))
      return emitError(initializer.getLoc())
             << "in the initializer's policy, " << toString(std::move(error));
  }

  if (initializers.empty())
    return reopened;
  Reopener reopener(module, reopened.choices);
  for (auto &[initializer, loads] : initializers)
    reopener.reopen(
        initializer, loads,
        reopened.policies.at(initializer.getPolicy().value_or("").str()));
  reopener.finish();
  Eraser eraser(module);
  for (auto &[initializer, loads] : initializers)
    eraser.erase(initializer);
  eraser.eraseDeadSymbols();
  return reopened;
}

void prefold::warnOfLostChoices(const Plan &plan) {
  const ConstantGraph &graph = plan.getGraph();
  const AnalysisInput &input = graph.getInput();
  for (Operation *op : graph.getOps()) {
    if (!input.getEarlierPolicy(op) || input.getFailure(op) ||
        op->getNumResults() == 0)
      continue;
    Value result = op->getResult(0);
    bool wasChosen = input.earlierChoices->hoisted.contains(result);
    const Term *term = graph.lookup(result);
    if (!term && !graph.getBlocked(result).cause)
      warnKept(op, graph.getBlocked(result).obstacle);
    else if (term && wasChosen && term->contents != Contents::Defined &&
             term->contents != Contents::Unknown)
      warnKept(op, {Reason::UndefinedContents,
                    "The contents of a tensor.empty reach its result."});
  }
}
