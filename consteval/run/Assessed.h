// A fold that also says what more could be gained.

#ifndef PREFOLD_CONSTEVAL_RUN_ASSESSED_H
#define PREFOLD_CONSTEVAL_RUN_ASSESSED_H

#include "prefold/consteval/Driver.h"

namespace prefold {

/// `fold`, but the report that `hooks.onReport` gets has an assessment.
FailureOr<RunResult> foldAndAssess(ModuleOp module, const Request &request);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_RUN_ASSESSED_H
