// Adds up a target's estimates over a whole program.

#ifndef PREFOLD_HOISTING_EXPLAIN_PROGRAMTIME_H
#define PREFOLD_HOISTING_EXPLAIN_PROGRAMTIME_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Report.h"
#include "prefold/interfaces/Target.h"

#include "mlir/IR/Operation.h"

namespace prefold {

/// The time of one call of each public function of `module`, as its `after`. A
/// loop of unknown length counts once, and a branch with all its arms.
std::vector<TimedFunction> estimateTimes(Operation *module,
                                         const Target &target);

} // namespace prefold

#endif // PREFOLD_HOISTING_EXPLAIN_PROGRAMTIME_H
