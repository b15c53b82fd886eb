#include "prefold/consteval/run/Assessed.h"

#include "prefold/consteval/Assess.h"
#include "prefold/consteval/Explain.h"
#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/run/DiscardingSink.h"
#include "prefold/consteval/weights/ArgumentNames.h"

using namespace mlir;
using namespace prefold;

FailureOr<RunResult> prefold::foldAndAssess(ModuleOp module,
                                            const Request &request) {
  if (failed(nameWeightArguments(module, request.options.weightArguments)))
    return failure();
  // The trials need the blobs of the original, so those go last.
  Options options = request.options;
  options.releaseBlobs = false;
  Report report;
  Hooks hooks = request.hooks;
  hooks.onReport = [&](const Report &made) { report = made; };
  Request own{options, hooks, request.timing, request.assumesWeights};
  OwningOpRef<ModuleOp> original = module.clone();
  FailureOr<RunResult> result = fold(module, own);
  if (failed(result))
    return failure();

  TimingScope trials = request.timing.nest("Try other flags");
  report.assessment = assess(*original, module, report, own);
  if (request.options.releaseBlobs)
    releaseUnusedBlobs(module, findResources(*original));
  request.hooks.onReport(report);
  return result;
}

FailureOr<Report> prefold::explain(ModuleOp module, Options options,
                                   Hooks hooks) {
  loadFoldDialects(module.getContext());
  options.releaseBlobs = false;
  Report report;
  hooks.onReport = [&](const Report &made) { report = made; };
  DiscardingSink discard(hooks.weightsOut);
  hooks.weightsOut = hooks.weights ? &discard : nullptr;
  OwningOpRef<ModuleOp> copy = module.clone();
  TimingScope untimed;
  if (failed(foldAndAssess(*copy, {options, hooks, untimed,
                                   /*assumesWeights=*/!hooks.weights})))
    return failure();
  releaseUnusedBlobs(module, findResources(*copy));
  return report;
}
