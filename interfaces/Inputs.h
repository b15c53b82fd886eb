// What an op computes from.

#ifndef PREFOLD_INTERFACES_INPUTS_H
#define PREFOLD_INTERFACES_INPUTS_H

#include "mlir/IR/Operation.h"

namespace prefold {

/// The operands of `op`, then the values that its regions capture.
llvm::SmallVector<mlir::Value> getInputs(mlir::Operation *op);

} // namespace prefold

#endif // PREFOLD_INTERFACES_INPUTS_H
