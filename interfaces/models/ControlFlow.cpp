#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

using namespace mlir;
using namespace prefold;

void models::registerControlFlow(DialectRegistry &registry) {
  // An assertion moves with the body that holds it, and is checked when that
  // body is evaluated.
  addModels<cf::ControlFlowDialect, PassThroughModel, cf::AssertOp>(registry);
}
