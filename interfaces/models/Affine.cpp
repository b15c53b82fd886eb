#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;
using namespace prefold;

namespace {
struct AffineModel : models::ExactDialectModel {
  using ExactDialectModel::ExactDialectModel;

  bool isAtomic(Operation *op) const override { return false; }
  bool isLayoutTransparent(Operation *op) const override { return false; }
  // A map may divide by a symbol, and a loop may be too long.
  Hazard getHazard(Operation *op) const override { return Hazard::Trap; }

  IndexRule getIndexRule(Operation *op) const override {
    auto apply = dyn_cast<affine::AffineApplyOp>(op);
    return {IndexRule::Other,
            apply ? apply.getMap().getResult(0).getLargestKnownDivisor() : 1};
  }
};
} // namespace

void models::registerAffine(DialectRegistry &registry) {
  addDialectModel<affine::AffineDialect, AffineModel>(registry);
}
