#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

void prefold::models::registerArith(mlir::DialectRegistry &registry) {
  addDialectModel<mlir::arith::ArithDialect, ExactDialectModel>(registry);
}
