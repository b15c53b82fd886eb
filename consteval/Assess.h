// Finds what more could be gained, by trying it. Each candidate flag gets a run
// of its own on a copy of the program, so the figures of a piece of advice are
// those that following it gives.

#ifndef PREFOLD_CONSTEVAL_ASSESS_H
#define PREFOLD_CONSTEVAL_ASSESS_H

#include "prefold/consteval/Driver.h"

namespace prefold {

/// Runs `fold`, and gives `hooks.onReport` a report with an assessment. The
/// trials read no checkpoint, unless the weights are inlined.
FailureOr<RunResult> foldAndAssess(ModuleOp module, const Request &request);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_ASSESS_H
