#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace prefold;

/// Does the body only hand on one operand or scalar, to more places than that
/// has elements?
static Verdict isStructuredLeaf(linalg::LinalgOp op, OpResult result) {
  if (isa<linalg::FillOp>(op))
    return models::fillIsNoLeaf();
  if (isa<linalg::BroadcastOp>(op))
    return models::broadcastIsNoLeaf();
  if (op.getNumReductionLoops() != 0)
    return Verdict::yes();

  Block *body = op.getBlock();
  Value yielded = body->back().getOperand(result.getResultNumber());
  Operation *producer = yielded.getDefiningOp();
  if (yielded.getParentBlock() != body ||
      (producer && producer->hasTrait<OpTrait::ConstantLike>()))
    return models::fillIsNoLeaf();
  if (producer)
    return Verdict::yes();

  OpOperand *input = op.getMatchingOpOperand(cast<BlockArgument>(yielded));
  AffineMap map = op.getMatchingIndexingMap(input);
  for (unsigned loop = 0; loop < map.getNumDims(); ++loop)
    if (!map.isFunctionOfDim(loop))
      return map.getNumResults() == 0 ? models::fillIsNoLeaf()
                                      : models::broadcastIsNoLeaf();
  return Verdict::yes();
}

/// Does the op sum or multiply floats across a loop, so that the order counts?
static bool accumulatesFloats(linalg::LinalgOp op) {
  if (op.getNumReductionLoops() == 0)
    return false;
  SmallVector<Value> carried(op.getRegionOutputArgs());
  DenseSet<Operation *> seen;
  while (!carried.empty()) {
    for (Operation *user : carried.pop_back_val().getUsers()) {
      if (isa<arith::AddFOp, arith::SubFOp, arith::MulFOp, arith::DivFOp,
              math::FmaOp, complex::AddOp, complex::SubOp>(user))
        return true;
      if (seen.insert(user).second)
        llvm::append_range(carried, user->getResults());
    }
  }
  return false;
}

static bool isWinograd(Operation *op) {
  return isa<linalg::WinogradFilterTransformOp,
             linalg::WinogradInputTransformOp,
             linalg::WinogradOutputTransformOp>(op);
}

namespace {
struct LinalgModel : HoistableDialectInterface {
  using HoistableDialectInterface::HoistableDialectInterface;

  // On tensors no linalg op has an effect, although some declare nothing.
  Verdict isHoistable(Operation *op) const override {
    if (llvm::any_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>))
      return Verdict::no(Reason::SideEffects, "It works on buffers.");
    return Verdict::yes();
  }

  Verdict isLeaf(OpResult result) const override {
    auto op = dyn_cast<linalg::LinalgOp>(result.getOwner());
    return op ? isStructuredLeaf(op, result) : Verdict::yes();
  }

  // A reduction is transparent in its parallel dimensions. Contractions and
  // convolutions are not: back ends match them by their layout.
  bool isLayoutTransparent(Operation *op) const override {
    auto structured = dyn_cast<linalg::LinalgOp>(op);
    if (!structured || op->getNumResults() != 1)
      return false;
    if (structured.getNumReductionLoops() == 0)
      return true;
    return isa<linalg::GenericOp, linalg::ReduceOp>(op) &&
           !linalg::isaContractionOpInterface(structured) &&
           !linalg::isaConvolutionOpInterface(structured);
  }

  bool isExact(Operation *op) const override {
    if (auto structured = dyn_cast<linalg::LinalgOp>(op))
      return !accumulatesFloats(structured);
    return !isa<linalg::SoftmaxOp>(op) && !isWinograd(op);
  }
};
} // namespace

void models::registerLinalg(DialectRegistry &registry) {
  addDialectModel<linalg::LinalgDialect, LinalgModel>(registry);
}
