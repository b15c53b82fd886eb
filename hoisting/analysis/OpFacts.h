// What the analysis needs to know of how an op treats its operands. Each
// answer is the safe one for an op that it does not know.

#ifndef PREFOLD_HOISTING_ANALYSIS_OPFACTS_H
#define PREFOLD_HOISTING_ANALYSIS_OPFACTS_H

#include "mlir/IR/Operation.h"

namespace prefold {

/// The operand of which `op` is a reshape, or null.
mlir::Value getReshapedOperand(mlir::Operation *op);

/// The operand of which `op` is a reshape or a slice, or null.
mlir::Value getViewedOperand(mlir::Operation *op);

/// Does it read of its first operand only the elements that it returns?
bool picksElements(mlir::Operation *op);

/// An operand that has as many elements as `result`, or null.
mlir::OpOperand *getOperandOfEqualSize(mlir::OpResult result);

/// Might the results depend on the elements of `operand`, beyond its shape?
bool mayRead(mlir::OpOperand &operand);

/// Do the results certainly depend on the elements of `operand`?
bool mustRead(mlir::OpOperand &operand);

/// Might some values of its inputs make `op` abort, or never end?
bool mayTrap(mlir::Operation *op);

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_OPFACTS_H
