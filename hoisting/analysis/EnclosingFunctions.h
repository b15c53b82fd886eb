// Finds the function around an op or a value. Walking up anew for each of them
// would take quadratic time in a deep nest of loops.

#ifndef PREFOLD_HOISTING_ANALYSIS_ENCLOSINGFUNCTIONS_H
#define PREFOLD_HOISTING_ANALYSIS_ENCLOSINGFUNCTIONS_H

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace prefold {

/// It remembers the regions that it has passed, and must not outlive them.
class EnclosingFunctions {
public:
  /// Each gives null outside any function.
  mlir::FunctionOpInterface get(mlir::Region *region) const;
  mlir::FunctionOpInterface get(mlir::Operation *op) const {
    return get(op->getParentRegion());
  }
  mlir::FunctionOpInterface get(mlir::Value value) const {
    return get(value.getParentRegion());
  }

private:
  mutable llvm::DenseMap<mlir::Region *, mlir::FunctionOpInterface> known;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_ENCLOSINGFUNCTIONS_H
