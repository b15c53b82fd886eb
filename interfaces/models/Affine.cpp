#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

using namespace mlir;
using namespace prefold;

static bool mayDivideBadly(AffineExpr expr) {
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return false;
  if (expr.getKind() == AffineExprKind::Add ||
      expr.getKind() == AffineExprKind::Mul)
    return mayDivideBadly(binary.getLHS()) || mayDivideBadly(binary.getRHS());
  auto divisor = dyn_cast<AffineConstantExpr>(binary.getRHS());
  return !divisor || !models::isSafeDivisor(divisor.getValue()) ||
         mayDivideBadly(binary.getLHS());
}

namespace {
struct AffineModel : models::ExactDialectModel {
  using ExactDialectModel::ExactDialectModel;

  bool isAtomic(Operation *op) const override { return false; }
  bool isLayoutTransparent(Operation *op) const override { return false; }

  // A map may divide by a symbol, and a loop may be too long. An overflow gives
  // poison.
  Hazard getHazard(Operation *op) const override {
    auto apply = dyn_cast<affine::AffineApplyOp>(op);
    return apply && !mayDivideBadly(apply.getMap().getResult(0))
               ? Hazard::Poison
               : Hazard::Trap;
  }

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
