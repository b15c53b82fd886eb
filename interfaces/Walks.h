// Searches an op: its types, and all that is nested in it.

#ifndef PREFOLD_INTERFACES_WALKS_H
#define PREFOLD_INTERFACES_WALKS_H

#include "mlir/IR/Operation.h"

namespace prefold {

inline bool containsOp(mlir::Operation *op,
                       llvm::function_ref<bool(mlir::Operation *)> matches) {
  return op
      ->walk([&](mlir::Operation *nested) {
        return matches(nested) ? mlir::WalkResult::interrupt()
                               : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

template <typename... Kinds>
bool containsOp(mlir::Operation *op) {
  return containsOp(op, llvm::IsaPred<Kinds...>);
}

/// Does an operand or a result of `op` have a type that `matches`?
inline bool hasType(mlir::Operation *op,
                    llvm::function_ref<bool(mlir::Type)> matches) {
  return llvm::any_of(op->getOperandTypes(), matches) ||
         llvm::any_of(op->getResultTypes(), matches);
}

} // namespace prefold

#endif // PREFOLD_INTERFACES_WALKS_H
