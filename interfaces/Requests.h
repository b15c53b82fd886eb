// What rewrites ask of the stages after them. It is kept in attributes, so that
// it survives cloning and the gap between two passes. The commit removes them.

#ifndef PREFOLD_INTERFACES_REQUESTS_H
#define PREFOLD_INTERFACES_REQUESTS_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/Operation.h"

namespace prefold {

enum class OpRequest : uint8_t {
  None,
  /// Store its result outside the budget. The rewrite knows that it cannot
  /// trap.
  Store,
  /// Store it again, since an earlier initializer held it.
  StoreAgain,
  /// It checks that a rewrite holds for the values of its weights, and is
  /// stored outside the budget. If it fails, so does the run, since the rewrite
  /// cannot be taken back.
  Check,
  /// Store it, and count it against the budget. The policy has weighed it in
  /// the place that it was moved from.
  StoreMoved,
  /// It rearranges a widened weight. Once it has been lifted to the narrow
  /// weight, store that outside the budget.
  StoreOnceLifted,
  /// It packs a weight in the pass that widens it, and is not to be lifted.
  PackAtRunTime,
  /// It only brings an activation into the layout that a rewritten layer reads,
  /// or back. It may move on, or join another.
  ChangeLayout,
};

OpRequest getRequest(Operation *op);
void setRequest(Operation *op, OpRequest request);

inline bool isCheck(Operation *op) {
  return getRequest(op) == OpRequest::Check;
}

/// Is it marked `prefold.keep`?
bool isPinned(Operation *op);

/// Must it be stored whatever that costs, for the user or for a rewrite?
bool isForced(Operation *op);

/// The growth of what rewrites have forced after weighing it.
struct ReservedGrowth {
  static ReservedGrowth of(Operation *module);
  void addTo(Operation *module) const;

  uint64_t total = 0;
  /// The part that a target chose. The default budget is larger by that.
  uint64_t byTarget = 0;
};

/// The discardable attributes of `op` that neither a rewrite nor linalg has put
/// there.
SmallVector<mlir::NamedAttribute> getUserAttributes(Operation *op);

/// Removes all these attributes from `root` and the ops in it.
void removeRequests(Operation *root);

} // namespace prefold

#endif // PREFOLD_INTERFACES_REQUESTS_H
