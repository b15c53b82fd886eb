// Turns places in the IR into the plain data of a report.

#ifndef PREFOLD_HOISTING_EXPLAIN_SITES_H
#define PREFOLD_HOISTING_EXPLAIN_SITES_H

#include "prefold/hoisting/analysis/EnclosingFunctions.h"
#include "prefold/interfaces/Report.h"

namespace prefold {

Site getSite(Operation *op, const EnclosingFunctions &functions);
/// The op that defines `value`, or the argument that it is.
Site getSite(Value value, const EnclosingFunctions &functions);

/// Does a back end get `op` without a pass over memory, by fusing it into its
/// readers?
bool isFree(Operation *op);

/// "linalg.generic at model.py:12".
std::string describe(const Site &site);

} // namespace prefold

#endif // PREFOLD_HOISTING_EXPLAIN_SITES_H
