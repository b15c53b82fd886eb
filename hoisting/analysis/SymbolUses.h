// Counts references to symbols by name. Unlike `SymbolTable::getSymbolUses` it
// also answers where unregistered ops have regions, erring towards "used".

#ifndef PREFOLD_HOISTING_ANALYSIS_SYMBOLUSES_H
#define PREFOLD_HOISTING_ANALYSIS_SYMBOLUSES_H

#include "mlir/IR/Operation.h"

namespace prefold {

class SymbolUses {
public:
  explicit SymbolUses(mlir::Operation *root) : root(root) {}

  /// How often the name of `symbol` is referred to. The first call counts.
  unsigned count(mlir::Operation *symbol);

  /// Discounts the references in `op`, which is about to be erased.
  void forget(mlir::Operation *op);

private:
  void add(mlir::Operation *op, int sign);

  mlir::Operation *root;
  bool counted = false;
  llvm::DenseMap<mlir::StringAttr, int> counts;
};

/// Calls `visit` on each reference to a symbol in `op` and its regions.
void forEachSymbolRef(
    mlir::Operation *op,
    llvm::function_ref<void(mlir::Operation *user, mlir::SymbolRefAttr)> visit);

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_SYMBOLUSES_H
