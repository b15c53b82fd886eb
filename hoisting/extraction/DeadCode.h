// Erases what folding has left without a use, and nothing else.

#ifndef PREFOLD_HOISTING_EXTRACTION_DEADCODE_H
#define PREFOLD_HOISTING_EXTRACTION_DEADCODE_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

namespace prefold {

/// Erases ops, and in the end the private symbols that only they referred to.
class Eraser {
public:
  explicit Eraser(Operation *module) : uses(module) {}

  void erase(Operation *op);
  /// Makes `symbol` go too, if nothing refers to it in the end.
  void consider(Operation *symbol) { candidates.insert(symbol); }
  void eraseDeadSymbols();

private:
  mlir::SymbolTableCollection symbols;
  SymbolUses uses;
  llvm::SetVector<Operation *> candidates;
};

/// Erases the constant ops, globals, callees and arguments that have no use.
/// The graph is invalid afterwards. Arguments that name a weight stay
/// if `keepsWeightArguments`.
void eraseDeadConstants(const ConstantGraph &graph,
                        bool keepsWeightArguments = false);

} // namespace prefold

#endif // PREFOLD_HOISTING_EXTRACTION_DEADCODE_H
