// Finds what more could be gained, by trying it. Each candidate flag gets a run
// of its own on a copy of the program, so the figures of a piece of advice are
// those that following it gives.

#ifndef PREFOLD_CONSTEVAL_ASSESS_H
#define PREFOLD_CONSTEVAL_ASSESS_H

#include "prefold/consteval/Driver.h"

namespace prefold {

/// `folded` and `report` are what `fold` made of a copy of `original` under
/// `request`. No checkpoint is read, unless the weights are inlined.
Assessment assess(ModuleOp original, ModuleOp folded, const Report &report,
                  const Request &request);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_ASSESS_H
