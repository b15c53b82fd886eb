#include "prefold/hoisting/explain/Decisions.h"

#include "prefold/hoisting/explain/Sites.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Versions.h"

using namespace mlir;
using namespace prefold;

std::string prefold::formatBudget(uint64_t bytes) {
  constexpr uint64_t mebibyte = 1 << 20;
  return bytes < mebibyte
             ? std::to_string(bytes)
             : std::to_string(llvm::divideCeil(bytes, mebibyte)) + "MiB";
}

static void emitRemark(Location loc, const Decision &decision) {
  upstream::emitRemark(loc, getOutcome(decision.reason) != Outcome::Kept,
                       stringify(decision.reason), decision.site.function,
                       {{"Op", decision.site.op},
                        {"Reason", decision.detail},
                        {"Suggestion", decision.suggestion}});
}

/// The remedy for a reason that first arose at `cause`.
static StringRef suggest(const Obstacle &obstacle, Value cause,
                         SymbolTableCollection &symbols) {
  if (!obstacle.remedy.empty())
    return obstacle.remedy;
  switch (obstacle.reason) {
  case Reason::Pinned:
    return "Remove prefold.keep.";
  case Reason::MutableGlobal:
    return "Drop 'mutable' from the global, if nothing stores to it.";
  case Reason::TargetDependent:
    return "Fold after the target has fixed this value.";
  case Reason::NotHoistable:
    return "Lower the op first, or attach HoistableOpInterface to it.";
  case Reason::MissingData: {
    if (auto argument = dyn_cast<BlockArgument>(cause))
      return getWeightName(argument) ? "Pass --weights=PATH."
                                     : "Pass --outline-arguments.";
    auto source = getConstantSource(cause.getDefiningOp(), symbols);
    if (!source)
      return "";
    return source->weight ? "Pass --weights=PATH."
                          : "Export the model without eliding its data.";
  }
  case Reason::DynamicShape:
    return "Give it a static shape.";
  case Reason::UndefinedContents:
    return "Fill the tensor before it is read.";
  case Reason::Inexact:
    return "Drop --exact.";
  case Reason::NotLeaf:
  case Reason::OperandNotHoistable:
    return "Mark it prefold.fold, or pass --fold-all.";
  case Reason::WidensWeights:
    return "Pass --fold-widening.";
  case Reason::CostLimit:
    return "Raise --max-work or --memory-limit, if it is known to end.";
  case Reason::NoLowering:
    return "Lower the op first, or attach EvaluableOpInterface to it.";
  default:
    return "";
  }
}

DecisionWriter::DecisionWriter(const Plan &plan, Report &report)
    : plan(plan), graph(plan.getGraph()), report(report) {
  report.budget = plan.getBudget();
  report.budgetUsed = plan.getBudgetUsed();
  addSources();
  findSurvivors();
  for (Operation *op : graph.getOpsInProgramOrder())
    addDecision(op);
}

const std::string &DecisionWriter::print(Type type) {
  auto [name, isNew] = typeNames.try_emplace(type);
  if (isNew)
    llvm::raw_string_ostream(name->second) << type;
  return name->second;
}

std::optional<unsigned> DecisionWriter::getIndex(Value value) const {
  if (graph.getOrigin(value))
    value = graph.lookup(value)->values.front();
  auto found = indices.find(value.getDefiningOp());
  return found == indices.end() ? std::nullopt : std::optional(found->second);
}

void DecisionWriter::addSources() {
  for (const Datum &datum : graph.getInventory().getData())
    report.sources.push_back(
        {datum.holders.empty()
             ? getSite(datum.arguments.front(), graph.getFunctions())
             : getSite(datum.holders.front(), graph.getFunctions()),
         datum.name.str(), print(datum.type), datum.bytes, std::nullopt});
  auto keepAlive = [&](const Datum *datum, Operation *user) {
    if (datum && user && !report.sources[datum->id].keptAliveBy)
      report.sources[datum->id].keptAliveBy =
          getSite(user, graph.getFunctions());
  };

  // Most telling first: a use that no flag can fold, then one that was refused.
  for (const RuntimeUse &use : graph.getRuntimeUses())
    keepAlive(use.term->node->datum, use.user);
  for (const Datum &datum : graph.getInventory().getData())
    keepAlive(&datum, graph.getPin(datum));
  for (const Node &node : graph.getNodes()) {
    const Term &first = *node.results[0];
    for (const Term *input : node.inputs)
      if (plan.getLiveness().isLive(node) ||
          (plan.isStored(first) && sharesBlob(first)))
        keepAlive(input->node->datum, node.getOp()
                                          ? node.getOp()
                                          : cast<BlockArgument>(first.values[0])
                                                .getOwner()
                                                ->getParentOp());
  }
}

void DecisionWriter::findSurvivors() {
  auto survives = [&](Operation *user) {
    Operation *op = graph.getEnclosingConstant(user);
    const Node *node = op ? graph.lookup(op) : nullptr;
    return !node || node->isForPrepare() || node->isVaryingSource() ||
           survivors.contains(op);
  };
  auto isNeeded = [&](Value result) {
    return !plan.isStored(*graph.lookup(result)) &&
           llvm::any_of(result.getUsers(), survives);
  };
  for (Operation *op : llvm::reverse(graph.getOps()))
    if (const Node *node = graph.lookup(op);
        node && plan.getLiveness().isLive(*node) &&
        llvm::any_of(op->getResults(), isNeeded))
      survivors.insert(op);
}

std::optional<unsigned> DecisionWriter::getSourceIndex(Value value) {
  const Term *term = graph.lookup(value);
  if (term && term->node->datum)
    return term->node->datum->id;
  ConstantSource source;
  if (auto argument = dyn_cast<BlockArgument>(value))
    source.weight = getWeightName(argument);
  else
    source = getConstantSource(value.getDefiningOp(), symbols).value_or(source);
  if (const Datum *datum = graph.getInventory().lookup(getDatumKey(source)))
    return datum->id;
  if (!source.global)
    return std::nullopt;

  auto [index, isNew] =
      emptyGlobals.try_emplace(source.global, report.sources.size());
  if (isNew)
    report.sources.push_back({getSite(source.global, graph.getFunctions()),
                              SymbolTable::getSymbolName(source.global).str(),
                              print(value.getType()), 0, std::nullopt});
  if (!term || survivors.contains(value.getDefiningOp()))
    report.sources[index->second].keptAliveBy =
        getSite(value, graph.getFunctions());
  return index->second;
}

void DecisionWriter::addDecision(Operation *op) {
  if (op->getNumResults() == 0 || getMovementKind(op) == Movement::Empty ||
      getConstantSource(op, symbols))
    return;
  SmallVector<Value> inputs = graph.getInputs(op);
  auto isTensor = [](Value value) {
    return isa<TensorType, VectorType, HoistableTypeInterface>(value.getType());
  };
  auto isOrdinary = [&](Value value) {
    const Term *term = graph.lookup(value);
    if (auto argument = dyn_cast<BlockArgument>(value);
        argument && (getWeightName(argument) || isMarkedConstant(argument)))
      return false;
    return term ? term->isUndefined()
                : graph.getReason(value) == Reason::RuntimeInput;
  };
  const Node *node = graph.lookup(op);
  // An indexed slice is the model's own work.
  if (node && node->isVaryingSource())
    node = nullptr;
  bool hasFailed = graph.getInput().getFailure(op);
  if (!hasFailed && llvm::none_of(op->getResults(), isTensor) &&
      !(node && llvm::any_of(inputs, isTensor)))
    return;
  if (isOrdinary(op->getResult(0)) && llvm::all_of(inputs, isOrdinary))
    return;

  Decision decision;
  decision.site = getSite(op, graph.getFunctions());
  decision.type = print(op->getResult(0).getType());
  decision.cost = estimateCost(op);
  for (Value result : op->getResults()) {
    const Term *term = graph.lookup(result);
    decision.bytes = llvm::SaturatingAdd(decision.bytes,
                                         term ? term->getBytes()
                                              : getByteSize(result.getType()));
  }
  for (Value input : SetVector<Value>(inputs.begin(), inputs.end())) {
    if (std::optional<unsigned> index = getIndex(input))
      decision.operands.push_back(*index);
    else if (std::optional<unsigned> source = getSourceIndex(input))
      decision.sources.push_back(*source);
  }
  if (node)
    explainConstant(op, decision);
  else
    explainBlocked(op, decision);
  decision.isWeightWork =
      decision.reason != Reason::RuntimeInput && !isFree(op) &&
      (!node || node->largestSource || node->needsArguments ||
       decision.reason != Reason::NotLeaf);
  if (upstream::wantsRemarks(op->getContext()))
    emitRemark(op->getLoc(), decision);
  indices[op] = report.decisions.size();
  report.decisions.push_back(std::move(decision));
}

void DecisionWriter::explainConstant(Operation *op, Decision &decision) {
  const Node &node = *graph.lookup(op);
  if (survivors.contains(op)) {
    const Plan::Rejection &rejection = *plan.getRejection(node);
    decision.reason = rejection.obstacle.reason;
    decision.detail = rejection.obstacle.detail;
    decision.suggestion = suggest(rejection.obstacle, {}, symbols);
    if (rejection.user)
      decision.detail =
          formatv("It feeds {0}. {1}",
                  describe(getSite(rejection.user, graph.getFunctions())),
                  decision.detail);
    if (decision.reason == Reason::SizeGrowth)
      explainGrowth(node, rejection, decision);
    return;
  }

  const auto *stored = llvm::find_if(
      node.results, [&](const Term *term) { return plan.isStored(*term); });
  if (stored == node.results.end()) {
    decision.reason = Reason::InsideHoisted;
    decision.detail = "Nothing needs it at run time.";
    return;
  }
  bool isForced = plan.getStorability().isForced(**stored);
  decision.reason = isForced ? Reason::Forced : Reason::FeedsRuntime;
  decision.detail = "Its " + formatBytes(decision.bytes) +
                    (isForced ? " are stored on request."
                              : " are stored for a use at run time.");
}

void DecisionWriter::explainGrowth(const Node &node,
                                   const Plan::Rejection &rejection,
                                   Decision &decision) {
  decision.detail = formatv(
      "Storing it would grow the module by {0}{1}, and {2} of the {3} budget "
      "are left.",
      rejection.onBehalfOf ? "at least " : "", formatBytes(rejection.growth),
      formatBytes(plan.getBudget() - plan.getBudgetUsed()),
      formatBytes(plan.getBudget()));
  if (node.largestSource) {
    const Source &source = report.sources[node.largestSource->datum->id];
    if (source.keptAliveBy)
      decision.detail +=
          formatv(" Its source{0} is kept alive by {1}.",
                  source.name.empty() ? "" : " '" + source.name + "'",
                  describe(*source.keptAliveBy));
  }
  decision.suggestion =
      formatv("Pass --max-growth={0}, or mark it prefold.fold.",
              formatBudget(rejection.neededBudget));
}

void DecisionWriter::explainBlocked(Operation *op, Decision &decision) {
  const Blocked &blocked = graph.getBlocked(op->getResult(0));
  Value cause = blocked.cause ? blocked.cause : op->getResult(0);
  decision.reason = blocked.obstacle.reason;
  decision.detail = graph.getBlocked(cause).obstacle.detail;
  decision.suggestion =
      suggest(graph.getBlocked(cause).obstacle, cause, symbols);
  if (!blocked.cause)
    return;
  decision.causedBy = getSite(cause, graph.getFunctions());
  decision.via = getIndex(blocked.via);
  decision.detail =
      "It depends on " + describe(*decision.causedBy) + ". " + decision.detail;
}
