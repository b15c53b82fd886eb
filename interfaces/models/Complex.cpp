#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Complex/IR/Complex.h"

using namespace mlir;
using namespace prefold;

namespace {
struct ComplexModel : models::ExactDialectModel {
  using ExactDialectModel::ExactDialectModel;

  bool isExact(Operation *op) const override {
    using namespace complex;
    return isa<AddOp, BitcastOp, ConjOp, ConstantOp, CreateOp, EqualOp, ImOp,
               NegOp, NotEqualOp, ReOp, SubOp>(op);
  }
};
} // namespace

void models::registerComplex(DialectRegistry &registry) {
  addDialectModel<complex::ComplexDialect, ComplexModel>(registry);
}
