// Lets hoist-slices see the slices of other dialects, whose offsets only their
// own lowering can tell.

#ifndef PREFOLD_HOISTING_REWRITES_REACH_FOREIGNSLICES_H
#define PREFOLD_HOISTING_REWRITES_REACH_FOREIGNSLICES_H

#include "prefold/hoisting/rewrites/RewriteContext.h"

namespace prefold {

/// Replaces each such slice of a weight by its lowering, if work on it is then
/// stored. Returns whether there was one.
bool lowerForeignSlices(RewriteContext &context);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_REACH_FOREIGNSLICES_H
