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

  Hazard getHazard(Operation *op) const override {
    using namespace index;
    if (isa<CeilDivSOp, CeilDivUOp, DivSOp, DivUOp, FloorDivSOp, RemSOp,
            RemUOp>(op))
      return models::dividesBySafeLiteral(op) ? Hazard::None : Hazard::Trap;
    return isa<ShlOp, ShrSOp, ShrUOp>(op) ? Hazard::Poison : Hazard::None;
  }
};
} // namespace

void models::registerIndex(DialectRegistry &registry) {
  addDialectModel<index::IndexDialect, IndexModel>(registry);
}
