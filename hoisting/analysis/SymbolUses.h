// Counts references to symbols. Unlike `SymbolTable::getSymbolUses` it also
// answers where unregistered ops have regions, erring towards "used".

#ifndef PREFOLD_HOISTING_ANALYSIS_SYMBOLUSES_H
#define PREFOLD_HOISTING_ANALYSIS_SYMBOLUSES_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/SymbolTable.h"

namespace prefold {

class SymbolUses {
public:
  explicit SymbolUses(Operation *root) : root(root) {}

  /// How often `symbol` may be referred to. The first call counts.
  unsigned count(Operation *symbol);

  /// Discounts the references in `op`, which is about to be erased.
  void forget(Operation *op);

private:
  void add(Operation *op, int sign);

  Operation *root;
  bool counted = false;
  mlir::SymbolTableCollection symbols;
  /// By symbol table and name. Without a table, for every symbol of that name.
  DenseMap<std::pair<Operation *, mlir::StringAttr>, int> counts;
};

/// The symbol that `user` means by `name`, or null. The load of a global may
/// reach past the nearest table.
Operation *resolveSymbol(Operation *user, mlir::StringAttr name,
                         mlir::SymbolTableCollection &symbols);

/// The attributes of `op`, and its properties even if it is unregistered.
mlir::Attribute getAllAttributes(Operation *op);

/// Calls `visit` on each reference to a symbol in `op` and its regions.
void forEachSymbolRef(
    Operation *op,
    function_ref<void(Operation *user, mlir::SymbolRefAttr)> visit);

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_SYMBOLUSES_H
