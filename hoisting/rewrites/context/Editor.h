// Finds the ops that a rewrite may change, and erases those that it replaces.

#ifndef PREFOLD_HOISTING_REWRITES_CONTEXT_EDITOR_H
#define PREFOLD_HOISTING_REWRITES_CONTEXT_EDITOR_H

#include "prefold/hoisting/analysis/AnalysisInput.h"

#include "llvm/ADT/SetVector.h"

namespace prefold {

class Editor {
public:
  Editor(mlir::Operation *module, const AnalysisInput &input)
      : module(module), input(input) {}

  /// No if the user or a rewrite has marked it, or evaluation has refused it.
  bool mayChange(mlir::Operation *op) const;
  /// The ops that `matches` and that may change, in program order.
  llvm::SmallVector<mlir::Operation *>
  collectAny(llvm::function_ref<bool(mlir::Operation *)> matches);
  /// The ops with one result that `matches` and that may change.
  llvm::SmallVector<mlir::Operation *>
  collect(llvm::function_ref<bool(mlir::Operation *)> matches);

  /// Gives the uses of `op` to `values`. It lives on until the rewrite returns.
  void replace(mlir::Operation *op, mlir::ValueRange values) {
    op->replaceAllUsesWith(values);
    discard(op);
  }
  /// Makes `op` go too, if it ends without a use.
  void discard(mlir::Operation *op) { discarded.insert(op); }
  bool hasDiscarded() const { return !discarded.empty(); }
  void eraseDiscarded();

private:
  mlir::Operation *module;
  const AnalysisInput &input;
  llvm::SetVector<mlir::Operation *> discarded;
};

/// The users of `value` that may read its elements, each once.
llvm::SmallVector<mlir::Operation *, 2> getReaders(mlir::Value value);

/// Copies the user's attributes from `op` to the op that takes its place.
void inheritAttributes(mlir::Operation *op, mlir::Operation *replacement);
/// Would the attributes of `ops` contradict each other on one replacement?
bool haveConflictingAttributes(llvm::ArrayRef<mlir::Operation *> ops);

/// Are its operands and results scalars, or ranked tensors without an encoding?
/// No rewrite knows what rearranging any other type would mean.
bool hasPlainTypes(mlir::Operation *op);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_CONTEXT_EDITOR_H
