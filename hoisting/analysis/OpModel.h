// Asks an op the questions of `HoistableOpInterface`: the op itself if it
// implements the interface, else its dialect, else the conservative answers.

#ifndef PREFOLD_HOISTING_ANALYSIS_OPMODEL_H
#define PREFOLD_HOISTING_ANALYSIS_OPMODEL_H

#include "prefold/interfaces/Interfaces.h"

namespace prefold {

class OpModel {
public:
  explicit OpModel(mlir::Operation *op);

  Verdict isHoistable();
  Verdict isLeaf(mlir::OpResult result);
  Verdict isOperandHoistable(mlir::OpOperand &operand);
  bool isAtomic();
  bool isLayoutTransparent();
  bool isExact();

private:
  mlir::Operation *op;
  HoistableOpInterface own;
  const HoistableDialectInterface *dialect;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_OPMODEL_H
