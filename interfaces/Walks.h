// Searches an op: its types, and all that is nested in it.

#ifndef PREFOLD_INTERFACES_WALKS_H
#define PREFOLD_INTERFACES_WALKS_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/Operation.h"

namespace prefold {

inline bool containsOp(Operation *op, function_ref<bool(Operation *)> matches) {
  return op
      ->walk([&](Operation *nested) {
        return matches(nested) ? mlir::WalkResult::interrupt()
                               : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

template <typename... Kinds>
bool containsOp(Operation *op) {
  return containsOp(op, llvm::IsaPred<Kinds...>);
}

/// Does an operand or a result of `op` have a type that `matches`?
inline bool hasType(Operation *op, function_ref<bool(Type)> matches) {
  return llvm::any_of(op->getOperandTypes(), matches) ||
         llvm::any_of(op->getResultTypes(), matches);
}

} // namespace prefold

#endif // PREFOLD_INTERFACES_WALKS_H
