// Evaluates TOSA through upstream's lowering to linalg, corrected where that
// departs from the TOSA specification.

#ifndef PREFOLD_INTERFACES_MODELS_TOSALOWERING_H
#define PREFOLD_INTERFACES_MODELS_TOSALOWERING_H

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/LLVM.h"

namespace prefold::models {

class TosaLowering : public EvaluableDialectInterface {
public:
  using EvaluableDialectInterface::EvaluableDialectInterface;

  void
  populateLoweringPatterns(mlir::ConversionTarget &target,
                           mlir::TypeConverter &converter,
                           mlir::RewritePatternSet &patterns) const override;
  LogicalResult lower(ModuleOp module) const override;
  bool needsLiteral(mlir::OpOperand &operand) const override;
};

} // namespace prefold::models

#endif // PREFOLD_INTERFACES_MODELS_TOSALOWERING_H
