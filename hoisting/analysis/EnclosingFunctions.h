// Finds the function around an op or a value. Walking up anew for each of them
// would take quadratic time in a deep nest of loops.

#ifndef PREFOLD_HOISTING_ANALYSIS_ENCLOSINGFUNCTIONS_H
#define PREFOLD_HOISTING_ANALYSIS_ENCLOSINGFUNCTIONS_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace prefold {

/// It remembers the regions that it has passed, and must not outlive them.
class EnclosingFunctions {
public:
  /// Each gives null outside any function.
  FunctionOpInterface get(mlir::Region *region) const;
  FunctionOpInterface get(Operation *op) const {
    return get(op->getParentRegion());
  }
  FunctionOpInterface get(Value value) const {
    return get(value.getParentRegion());
  }

private:
  mutable DenseMap<mlir::Region *, FunctionOpInterface> known;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_ENCLOSINGFUNCTIONS_H
