#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

static bool generatesOneValue(Operation *op) {
  auto generate = dyn_cast<tensor::GenerateOp>(op);
  if (!generate)
    return false;
  Block &body = generate.getBody().front();
  Value yielded = body.back().getOperand(0);
  return yielded.getParentBlock() != &body ||
         matchPattern(yielded, m_Constant());
}

namespace {
struct TensorModel : models::ExactDialectModel {
  using ExactDialectModel::ExactDialectModel;

  // tensor.parallel_insert_slice declares no effects, and has none.
  Verdict isHoistable(Operation *op) const override { return Verdict::yes(); }

  Verdict isLeaf(OpResult result) const override {
    Operation *op = result.getOwner();
    if (isa<tensor::EmptyOp>(op))
      return Verdict::no(Reason::NotLeaf, "It has no contents to store.");
    if (isa<tensor::SplatOp>(op) || generatesOneValue(op))
      return models::fillIsNoLeaf();
    if (auto cast = dyn_cast<tensor::CastOp>(op);
        cast && !cast.getType().hasStaticShape())
      return Verdict::no(Reason::NotLeaf, "It only hides a static shape.");
    return Verdict::yes();
  }

  bool isLayoutTransparent(Operation *op) const override {
    return isa<tensor::BitcastOp>(op);
  }
};
} // namespace

void models::registerTensor(DialectRegistry &registry) {
  addDialectModel<tensor::TensorDialect, TensorModel>(registry);
}
