// Ops that are built aside, so that a rewrite can weigh them before it commits.

#ifndef PREFOLD_HOISTING_REWRITES_NARROW_DRAFT_H
#define PREFOLD_HOISTING_REWRITES_NARROW_DRAFT_H

#include "prefold/interfaces/Emitter.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

/// A region without blocks that is in no program. Upstream expects each region
/// to have an op.
inline std::shared_ptr<mlir::Region> makeLooseRegion(Location loc) {
  auto owner =
      std::make_shared<mlir::OwningOpRef<ModuleOp>>(ModuleOp::create(loc));
  mlir::Region &region = (*owner)->getBodyRegion();
  region.getBlocks().clear();
  return {owner, &region};
}

/// Its ops may read the program's values. They go with it, unless they are
/// placed.
class Draft {
public:
  explicit Draft(Location loc)
      : b(loc, loc.getContext()), region(makeLooseRegion(loc)) {
    b.createBlock(region.get());
  }

  /// Moves the ops that `results` need before `op`.
  void place(Operation *op, ValueRange results) {
    llvm::SmallPtrSet<Operation *, 32> needed;
    for (Value result : results)
      needed.insert(result.getDefiningOp());
    for (Operation &own :
         llvm::make_early_inc_range(llvm::reverse(region->front()))) {
      if (!needed.contains(&own))
        continue;
      own.walk([&](Operation *nested) {
        for (Value operand : nested->getOperands())
          needed.insert(operand.getDefiningOp());
      });
      own.moveBefore(std::exchange(op, &own));
    }
  }

  Emitter b;

private:
  std::shared_ptr<mlir::Region> region;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_NARROW_DRAFT_H
