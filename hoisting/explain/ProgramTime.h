// Adds up a target's estimates over a whole program.

#ifndef PREFOLD_HOISTING_EXPLAIN_PROGRAMTIME_H
#define PREFOLD_HOISTING_EXPLAIN_PROGRAMTIME_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Target.h"

#include "mlir/IR/Operation.h"

namespace prefold {

/// The milliseconds that one call of each public function of `module` takes. A
/// loop of unknown length counts once, and a branch with all its arms.
double estimateTime(Operation *module, const Target &target);

} // namespace prefold

#endif // PREFOLD_HOISTING_EXPLAIN_PROGRAMTIME_H
