// Finds the ops that a rewrite may change, and erases those that it replaces.

#ifndef PREFOLD_HOISTING_REWRITES_CONTEXT_EDITOR_H
#define PREFOLD_HOISTING_REWRITES_CONTEXT_EDITOR_H

#include "prefold/hoisting/analysis/AnalysisInput.h"

#include "llvm/ADT/SetVector.h"

namespace prefold {

class Editor {
public:
  Editor(Operation *module, const AnalysisInput &input)
      : module(module), input(input) {}

  /// No if the user or a rewrite has marked it, or evaluation has refused it.
  bool mayChange(Operation *op) const;
  /// The ops that `matches` and that may change, in program order.
  SmallVector<Operation *> collectAny(function_ref<bool(Operation *)> matches);
  /// The ops with one result that `matches` and that may change.
  SmallVector<Operation *> collect(function_ref<bool(Operation *)> matches);

  /// Gives the uses of `op` to `values`. It lives on until the rewrite returns.
  void replace(Operation *op, ValueRange values) {
    op->replaceAllUsesWith(values);
    discard(op);
  }
  /// Also gives `value` the uses that `op` gains until the rewrite returns. All
  /// layers are matched before any is built, so one may name the old result of
  /// another.
  void replaceLayer(Operation *op, Value value) {
    replace(op, value);
    replacedLayers.emplace_back(op, value);
  }
  /// Makes `op` go too, if it ends without a use.
  void discard(Operation *op) { discarded.insert(op); }
  bool hasDiscarded() const { return !discarded.empty(); }
  void eraseDiscarded();

private:
  Operation *module;
  const AnalysisInput &input;
  llvm::SetVector<Operation *> discarded;
  SmallVector<std::pair<Operation *, Value>> replacedLayers;
};

/// The users of `value` that may read its elements, each once.
SmallVector<Operation *, 2> getReaders(Value value);

/// Copies the user's attributes from `op` to the op that takes its place.
void inheritAttributes(Operation *op, Operation *replacement);
/// Would the attributes of `ops` contradict each other on one replacement?
bool haveConflictingAttributes(ArrayRef<Operation *> ops);

/// Are its operands and results scalars, or ranked tensors without an encoding?
/// No rewrite knows what rearranging any other type would mean.
bool hasPlainTypes(Operation *op);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_CONTEXT_EDITOR_H
