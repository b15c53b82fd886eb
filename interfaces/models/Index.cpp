#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

using namespace mlir;
using namespace prefold;

namespace {
struct IndexModel : models::ExactDialectModel {
  using ExactDialectModel::ExactDialectModel;

  Verdict isHoistable(Operation *op) const override {
    return isa<index::SizeOfOp>(op) ? models::targetDependent()
                                    : Verdict::yes();
  }
};
} // namespace

void models::registerIndex(DialectRegistry &registry) {
  addDialectModel<index::IndexDialect, IndexModel>(registry);
}
