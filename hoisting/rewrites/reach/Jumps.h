// Edits of unstructured control flow that erase no op with a result, so that
// the plan of the running rewrite stays valid.

#ifndef PREFOLD_HOISTING_REWRITES_JUMPS_H
#define PREFOLD_HOISTING_REWRITES_JUMPS_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace prefold {

/// Puts a `cf.br` in the place of `branch`, whose first operand is `condition`,
/// and leaves `branch` in an unreachable block. It fails if several edges with
/// different operands lead to the block that is taken.
LogicalResult takeEdge(mlir::BranchOpInterface branch,
                       mlir::Attribute condition);

/// Joins each block that only one jump leads to with its predecessor, and moves
/// the unreachable blocks into a new op. That op is invalid, and must be
/// erased.
Operation *pruneBlocks(mlir::Region &region);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_JUMPS_H
