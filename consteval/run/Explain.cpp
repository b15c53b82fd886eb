#include "prefold/consteval/Explain.h"

#include "prefold/consteval/Assess.h"
#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/run/DiscardingSink.h"

using namespace mlir;
using namespace prefold;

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
