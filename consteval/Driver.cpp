// Composes the stages:
//
//   bind weights -> rewrite -> analyse -> decide -> evaluate -> commit
//                                 ^                    |
//                                 +----- findings -----+
//
// Evaluation works on copies, while the original ops stay in place. If it finds
// ops that must be kept, or measures dynamic shapes, the policy decides again
// with that knowledge and reuses the values so far. The first round without a
// finding is committed.

#include "prefold/consteval/Driver.h"

#include "prefold/consteval/Formats.h"
#include "prefold/consteval/OptionTable.h"
#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/evaluation/Trial.h"
#include "prefold/consteval/files/TargetFile.h"
#include "prefold/consteval/iree/CpuTarget.h"
#include "prefold/consteval/iree/Guards.h"
#include "prefold/consteval/stages/Stages.h"
#include "prefold/consteval/weights/ArgumentNames.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/interfaces/Models.h"
#include "prefold/interfaces/OpaqueText.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/ops/ForeignOps.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"

using namespace mlir;
using namespace prefold;

void prefold::getFoldDialects(DialectRegistry &registry) {
  registry.insert<PrefoldDialect, ml_program::MLProgramDialect>();
  registerUpstreamModels(registry);
  jit::getEvaluatorDialects(registry);
}

void prefold::loadFoldDialects(MLIRContext *context) {
  DialectRegistry needed;
  getFoldDialects(needed);
  context->appendDialectRegistry(needed);
  for (StringRef dialect : needed.getDialectNames())
    context->getOrLoadDialect(dialect);
}

Expected<std::shared_ptr<const Target>>
prefold::findTarget(const Request &request) {
  const Options &options = request.options;
  if (!request.hooks.target && !options.targetFile.empty())
    return readTargetFile(options.targetFile);
  const Target *target = request.hooks.target
                             ? request.hooks.target
                             : getIreeTarget(options.optimizeFor);
  if (!target && options.optimizeFor == Cpu::Host)
    return createStringError("this machine has none of avx2, avx512 and neon; "
                             "name the CPU that --optimize-for should take");
  return std::shared_ptr<const Target>(target, [](const Target *) {});
}

/// Checks the input, and calls `body` with what the stages need.
static FailureOr<RunResult>
withServices(ModuleOp module, const Request &request,
             function_ref<FailureOr<RunResult>(const Services &)> body) {
  if (Error error = validateOptions(request.options))
    return emitError(module.getLoc()) << toString(std::move(error));
  Expected<std::shared_ptr<const Target>> target = findTarget(request);
  if (!target)
    return emitError(UnknownLoc::get(module.getContext()))
           << toString(target.takeError());
  if (failed(checkResources(module)) || failed(secureOpaqueText(module)) ||
      failed(nameWeightArguments(module, request.options.weightArguments)))
    return failure();
  std::vector<DenseResourceElementsHandle> resources;
  if (request.options.releaseBlobs)
    resources = findResources(module);

  // Guards follow from the finished program, so those of an earlier run go.
  bool hadProbes = removeTileProbes(module);
  if (request.hooks.weights || request.assumesWeights)
    removeCheckpointMark(module);

  jit::Evaluator evaluator(module.getContext(), request.options,
                           request.timing);
  evaluator.getRuntime().mappedModule = request.hooks.mappedModule;
  FailureOr<RunResult> result = body({request.options, request.hooks, evaluator,
                                      request.timing, target->get()});
  if (failed(result))
    return result;
  if (hadProbes ||
      (!request.hooks.target && wantsTileProbes(module, request.options)))
    addTileProbes(module);
  result->statistics.kernels = evaluator.getKernelCount();
  releaseUnusedBlobs(module, resources);
  return result;
}

static AnalysisInput getAnalysisInput(const Options &options,
                                      const Hooks &hooks, bool namedWeights) {
  AnalysisInput input{options, namedWeights};
  input.chooseStorage = hooks.chooseStorage;
  if (WeightSink *sink = hooks.weightsOut)
    input.canHold = [sink](RankedTensorType type) {
      return sink->canHold(type);
    };
  else if (!hooks.weights)
    input.canHold = getCheckpointFormat().canHold;
  return input;
}

/// A rewrite of a layer counts on folding its weights, so it must know which of
/// them cannot be evaluated.
static Findings findFailuresAhead(ModuleOp module, AnalysisInput input,
                                  const Services &services) {
  Findings findings;
  input.findings = &findings;
  for (Tried tried;;) {
    Decided decided(module, input);
    const Plan &plan = decided.getPlan();
    Findings found = tryStoredTerms(plan, tried, services);
    if (input.namedWeights)
      found.add(tryWithoutWeights(plan, tried, services));
    if (found.empty())
      return findings;
    findings.add(found);
  }
}

static std::vector<Rewrite> applyRewrites(ModuleOp module, AnalysisInput input,
                                          Findings &findings,
                                          const Services &services,
                                          const RewriteInfo *only) {
  TimingScope timing = services.timing.nest("Rewrite");
  input.findings = &findings;
  RewriteInput rewriteInput{input};
  rewriteInput.evaluate = [&](ArrayRef<Operation *> ops,
                              const ConstantGraph &graph) {
    return runTrial(services.evaluator, graph, ops).outcomes;
  };
  rewriteInput.lower = jit::lowerInPlace;
  rewriteInput.target = services.target;
  rewriteInput.chooseTiles = services.hooks.chooseTiles;
  return runRewrites(module, rewriteInput, only, [&] {
    findings = findFailuresAhead(module, input, services);
  });
}

static uint64_t countMade(ArrayRef<Rewrite> log) {
  return llvm::count_if(log, std::mem_fn(&Rewrite::made));
}

/// A rewrite cannot be taken back, and its check must not stay in the program,
/// which it could abort. One that needs marked arguments runs when they are
/// prepared.
static LogicalResult verifyChecksFold(const Plan &plan) {
  const ConstantGraph &graph = plan.getGraph();
  for (Operation *op : graph.getOps()) {
    if (!isCheck(op))
      continue;
    const Node *node = graph.lookup(op);
    if (!node || (plan.getLiveness().isLive(*node) && !node->needsArguments))
      return emitError(op->getLoc(),
                       "the range of a changed weight cannot be checked ahead "
                       "of the run; pass --no-fold-batchnorm and "
                       "--no-merge-matmuls");
  }
  return success();
}

/// Runs the checks that need no checkpoint, for a pass that evaluates nothing
/// else and so could leave one that aborts the program.
static LogicalResult runChecks(ModuleOp module, const AnalysisInput &input,
                               const Services &services) {
  ConstantGraph graph(module, input);
  auto checks = llvm::filter_to_vector(graph.getOps(), [&](Operation *op) {
    const Node *node = graph.lookup(op);
    return isCheck(op) && node && node->isEvaluableNow();
  });
  for (auto [check, outcome] : llvm::zip_equal(
           checks, runTrial(services.evaluator, graph, checks).outcomes))
    if (outcome.failure)
      return emitError(check->getLoc(), outcome.failure->detail);
  return success();
}

/// Evaluates one plan. With no findings, `values` and `recipe` are complete.
static FailureOr<Findings> evaluatePlan(const Plan &plan, StoredValues &values,
                                        Tried &tried,
                                        OwningOpRef<ModuleOp> &recipe,
                                        const Services &services) {
  Findings found = evaluateConstants(plan, values, services);
  // A rewrite cannot be taken back, so a check of it must not stay at run time.
  for (auto &[op, obstacle] : found.failures)
    if (isCheck(op))
      return emitError(op->getLoc(), obstacle.detail);
  if (!found.failures.empty())
    found.add(tryRunnersUp(plan, tried, services));
  if (!plan.getGraph().getInput().namedWeights)
    return found;
  found.add(tryWithoutWeights(plan, tried, services));
  if (!found.empty())
    return found;
  return deriveWeights(plan, values, recipe, services);
}

static FailureOr<RunResult>
decideAndCommit(ModuleOp module, AnalysisInput input, Findings findings,
                std::vector<Rewrite> log, const Services &services) {
  input.findings = &findings;
  RunResult result;
  Statistics &statistics = result.statistics;
  StoredValues values;
  for (Tried tried;;) {
    ++statistics.rounds;
    TimingScope timing = services.timing.nest("Decide");
    Decided decided(module, input);
    const Plan &plan = decided.getPlan();
    timing.stop();
    FailureOr<Findings> found =
        evaluatePlan(plan, values, tried, result.recipe, services);
    if (failed(found))
      return failure();
    if (!found->empty()) {
      findings.add(*found);
      continue;
    }

    if (failed(verifyChecksFold(plan)))
      return failure();
    if (input.earlierChoices)
      warnOfLostChoices(plan);
    statistics.rewrites = countMade(log);
    statistics.refusedOps = findings.failures.size();
    for (const Term *term : plan.getStoredTerms()) {
      ++statistics.storedValues;
      statistics.storedBytes += getStoredBytes(*term);
    }
    Report report;
    report.rewrites = std::move(log);
    report.flags = formatOptions(services.options, OptionInfo::All, "--");
    report.hasTarget = services.target != nullptr;
    bool wantsReport =
        services.hooks.onReport || upstream::wantsRemarks(module.getContext());
    if (failed(commit(plan, values, *result.recipe,
                      wantsReport ? &report : nullptr, services)))
      return failure();
    if (services.hooks.onReport)
      services.hooks.onReport(report);
    return result;
  }
}

FailureOr<RunResult> prefold::evaluate(ModuleOp module,
                                       const Request &request) {
  return withServices(
      module, request, [&](const Services &services) -> FailureOr<RunResult> {
        FailureOr<Reopened> reopened =
            reopenInitializers(module, services.options);
        if (failed(reopened))
          return failure();
        FailureOr<bool> namedWeights = bindWeights(module, services);
        if (failed(namedWeights))
          return failure();
        // The budget, and the reasons in the report, are those of the hoisting.
        Options options = reopened->policies.rbegin()->second;
        options.outlineArguments = false;
        AnalysisInput input =
            getAnalysisInput(options, services.hooks, *namedWeights);
        input.earlierChoices = &reopened->choices;
        return decideAndCommit(module, input, Findings(), {}, services);
      });
}

FailureOr<RunResult> prefold::fold(ModuleOp module, const Request &request) {
  return withServices(
      module, request, [&](const Services &services) -> FailureOr<RunResult> {
        // The pipeline decides anew on all that earlier initializers held, but
        // stores at least what they did.
        FailureOr<Reopened> reopened =
            reopenInitializers(module, request.options);
        if (failed(reopened))
          return failure();
        for (Value value : reopened->choices.hoisted)
          if (Operation *op = value.getDefiningOp();
              op && !isa<ConstantSourceOpInterface>(op) && !isCheck(op))
            setRequest(op, OpRequest::StoreAgain);
        FailureOr<bool> namedWeights = bindWeights(module, services);
        if (failed(namedWeights))
          return failure();
        AnalysisInput input =
            getAnalysisInput(request.options, request.hooks,
                             *namedWeights || request.assumesWeights);
        Findings findings;
        std::vector<Rewrite> log =
            applyRewrites(module, input, findings, services, nullptr);
        return decideAndCommit(module, input, std::move(findings),
                               std::move(log), services);
      });
}

FailureOr<RunResult> prefold::rewrite(ModuleOp module, const Request &request,
                                      const RewriteInfo *only) {
  return withServices(
      module, request, [&](const Services &services) -> FailureOr<RunResult> {
        Findings findings;
        AnalysisInput input = getAnalysisInput(
            request.options, request.hooks, request.hooks.weights != nullptr);
        RunResult result;
        result.statistics.rewrites =
            countMade(applyRewrites(module, input, findings, services, only));
        if (containsOp(module, isCheck) &&
            failed(runChecks(module, input, services)))
          return failure();
        return result;
      });
}

FailureOr<RunResult> prefold::hoist(ModuleOp module, const Request &request) {
  return withServices(
      module, request, [&](const Services &) -> FailureOr<RunResult> {
        Decided decided(module,
                        getAnalysisInput(request.options, request.hooks,
                                         request.hooks.weights != nullptr));
        const Plan &plan = decided.getPlan();
        if (failed(verifyChecksFold(plan)))
          return failure();
        RunResult result;
        result.statistics.storedValues = plan.getStoredTerms().size();
        commitToInitializers(
            plan, formatOptions(request.options, OptionInfo::Policy));
        return result;
      });
}
