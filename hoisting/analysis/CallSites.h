// Who calls each function. A constant can cross into a function only if all its
// callers are known.

#ifndef PREFOLD_HOISTING_ANALYSIS_CALLSITES_H
#define PREFOLD_HOISTING_ANALYSIS_CALLSITES_H

#include "prefold/hoisting/analysis/EnclosingFunctions.h"
#include "prefold/hoisting/analysis/SymbolUses.h"

#include "mlir/Interfaces/CallInterfaces.h"
#include "llvm/ADT/MapVector.h"

namespace prefold {

class CallSites {
public:
  CallSites(Operation *module, SymbolUses &uses);

  /// The direct calls of `function`, in program order.
  ArrayRef<mlir::CallOpInterface> get(Operation *function) const;

  /// Why the signature of a function that has calls may not change, as in "is
  /// public". Empty if it may.
  StringRef findWhyOpen(Operation *function) const {
    return whyOpen.lookup(function);
  }

  bool isClosed(Operation *function) const {
    return !get(function).empty() && findWhyOpen(function).empty();
  }

  /// The functions that have calls, each after all that call it, except
  /// within a cycle of calls.
  ArrayRef<FunctionOpInterface> getTopDown() const { return topDown; }

  const EnclosingFunctions &getFunctions() const { return functions; }

  /// The length of the longest chain of calls that leads to `function`.
  unsigned getDepth(Operation *function) const {
    return depths.lookup(function);
  }
  /// That of the function in which `value` is defined.
  unsigned getDepthAt(Value value) const {
    return getDepth(functions.get(value));
  }

  /// A value that is handed down takes an operand in each call on its way, so
  /// a new value for each level of a chain would make the program quadratic in
  /// size. Any value may pass this many calls.
  static constexpr unsigned kNearCalls = 16;
  /// How many operands all the values that go further may take.
  uint64_t getSpareOperands() const;

private:
  EnclosingFunctions functions;
  llvm::MapVector<Operation *, SmallVector<mlir::CallOpInterface, 1>> calls;
  DenseMap<Operation *, StringRef> whyOpen;
  SmallVector<FunctionOpInterface> topDown;
  DenseMap<Operation *, unsigned> depths;
  uint64_t operandCount = 0;
};

/// Is `call` in the module of `callee`, and does it pass its argument types?
bool isPlainCall(mlir::CallOpInterface call, FunctionOpInterface callee);

/// Does `op` run on each call of its function?
bool alwaysRuns(Operation *op);

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_CALLSITES_H
