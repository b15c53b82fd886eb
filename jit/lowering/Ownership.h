// Decides which writes to tensors may happen in place.
//
// A tensor is owned if no other value names its buffer, but for views of it.
// Fresh results are owned, and arguments of the kernel and views are not. An op
// consumes a tensor if it writes to it, or hands it to or from a region. Only
// an owned tensor may be consumed, and only by the last op that can read it.
// Every other consumer gets a copy.
//
// So all that a loop or a branch receives or returns is owned, and no question
// about aliasing ever has to look through control flow. One-Shot Bufferize does
// look, and makes too few copies in `scf.while` and `scf.index_switch`.

#ifndef PREFOLD_JIT_LOWERING_OWNERSHIP_H
#define PREFOLD_JIT_LOWERING_OWNERSHIP_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"

namespace prefold::jit {

/// Does it run at most one of its regions, and that once?
bool isBranch(Operation *op);

/// Does `op` only hand its tensors on, into a region or out of one?
bool forwardsTensors(Operation *op);

/// Inserts the copies after which every op under `root` may work in place.
void copyUnownedOperands(Operation *root,
                         const mlir::bufferization::AnalysisState &state);

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_OWNERSHIP_H
