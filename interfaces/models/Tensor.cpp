#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace prefold;

/// A generate or a pad moves data only if its body does nothing but yield one
/// fixed value.
static Movement yielding(Movement::Kind kind, Operation *op) {
  Block &body = op->getRegion(0).front();
  Value yielded = body.back().getOperand(0);
  bool isFixed = !llvm::is_contained(body.getArguments(), yielded) &&
                 llvm::all_of(body.without_terminator(), [](Operation &nested) {
                   return matchPattern(&nested, m_Constant());
                 });
  return isFixed ? Movement(kind).withFiller(yielded) : Movement();
}

static Movement describe(Movement movement, std::optional<Layout> layout,
                         ValueRange dynamicExtents = {}) {
  movement.layout = std::move(layout);
  movement.dynamicExtents = dynamicExtents;
  return movement;
}

namespace {
struct TensorModel : models::ExactDialectModel {
  using ExactDialectModel::ExactDialectModel;

  // tensor.parallel_insert_slice declares no effects, and has none.
  Verdict isHoistable(Operation *op) const override {
    if (auto pad = dyn_cast<tensor::PadOp>(op); pad && pad.getNofold())
      return Verdict::no(Reason::Pinned, "It is marked nofold.",
                         "Remove nofold.");
    return Verdict::yes();
  }

  Verdict isLeaf(OpResult result) const override {
    if (auto cast = dyn_cast<tensor::CastOp>(result.getOwner());
        cast && !cast.getType().hasStaticShape())
      return Verdict::no(Reason::NotLeaf, "It only hides a static shape.");
    return Verdict::yes();
  }

  Movement getMovement(Operation *op) const override {
    using namespace tensor;
    return TypeSwitch<Operation *, Movement>(op)
        .Case([](EmptyOp) { return Movement::Empty; })
        .Case([](ReshapeOp) { return Movement::Reshape; })
        .Case([](CastOp op) -> Movement {
          auto type = dyn_cast<RankedTensorType>(op.getSource().getType());
          if (!type)
            return Movement::Reshape;
          return describe(
              Movement::Reshape,
              Layout::transpose(type.getShape(),
                                llvm::to_vector(llvm::seq(type.getRank()))));
        })
        .Case([](CollapseShapeOp op) {
          return describe(Movement::Reshape,
                          Layout::join(op.getSrcType().getShape(),
                                       op.getReassociationIndices()));
        })
        .Case([](ExpandShapeOp op) {
          return describe(Movement::Reshape,
                          Layout::join(op.getType().getShape(),
                                       op.getReassociationIndices())
                              .inverse(),
                          op.getOutputShape());
        })
        .Case([](ExtractSliceOp op) {
          return describe(Movement::Slice, {}, op.getSizes());
        })
        .Case<ExtractOp, GatherOp>([](auto) { return Movement::Gather; })
        .Case([](SplatOp op) {
          return Movement(Movement::Fill).withFiller(op.getInput());
        })
        .Case([](GenerateOp op) { return yielding(Movement::Fill, op); })
        .Case<ConcatOp, FromElementsOp>([](auto) { return Movement::Concat; })
        .Case<InsertOp, InsertSliceOp, ScatterOp>(
            [](auto) { return Movement::Insert; })
        .Case([](PadOp op) { return yielding(Movement::Insert, op); })
        .Default([](Operation *) { return Movement::None; });
  }

  Hazard getHazard(Operation *op) const override {
    using namespace tensor;
    if (auto dim = dyn_cast<DimOp>(op))
      return dim.getConstantIndex() ? Hazard::None : Hazard::Trap;
    // The verifier checks only the bounds that are literals.
    auto slice = dyn_cast<OffsetSizeAndStrideOpInterface>(op);
    if (isa<ExtractOp, GatherOp, InsertOp, ScatterOp>(op) ||
        (isa<PadOp>(op) && op->getNumOperands() != 1) ||
        (slice && !(slice.getOffsets().empty() && slice.getSizes().empty() &&
                    slice.getStrides().empty())))
      return Hazard::Trap;
    return ExactDialectModel::getHazard(op);
  }

  OperandUse getOperandUse(OpOperand &operand) const override {
    using namespace tensor;
    Operation *op = operand.getOwner();
    unsigned index = operand.getOperandNumber();
    if (isa<DimOp, RankOp>(op) && index == 0)
      return OperandUse::Unread;
    if (isa<InsertOp, InsertSliceOp, ScatterOp>(op) && index == 1)
      return OperandUse::Moved;
    return isa<GenerateOp>(op) ? OperandUse::Read : OperandUse::MayRead;
  }

  bool isLayoutTransparent(Operation *op) const override {
    return isa<tensor::BitcastOp>(op);
  }

  IndexRule getIndexRule(Operation *op) const override {
    return isa<tensor::DimOp>(op) ? IndexRule::Extents : IndexRule::Other;
  }

  bool hasOwnBody(Operation *op) const override {
    return op->getNumRegions() != 0;
  }

  bool isPermutable(Operation *op, ArrayRef<int64_t>) const override {
    if (auto slice = dyn_cast<tensor::ExtractSliceOp>(op))
      return slice.getSourceType().getRank() == slice.getType().getRank();
    return isa<tensor::ConcatOp>(op) ||
           (isa<tensor::PadOp>(op) && getMovement(op) && isHoistable(op));
  }

  Value buildPermuted(OpBuilder &builder, Operation *op,
                      ArrayRef<int64_t> permutation,
                      ValueRange operands) const override {
    Emitter b(op->getLoc(), builder);
    auto permute = [&](const auto &values) {
      return applyPermutation(values, permutation);
    };
    auto old = cast<RankedTensorType>(op->getResult(0).getType());
    RankedTensorType type = old.clone(permute(old.getShape()));
    if (auto pad = dyn_cast<tensor::PadOp>(op))
      return tensor::PadOp::create(b, type, operands[0],
                                   permute(pad.getMixedLowPad()),
                                   permute(pad.getMixedHighPad()),
                                   makeVisible(b, getMovement(op).filler));
    if (auto slice = dyn_cast<tensor::ExtractSliceOp>(op))
      return tensor::ExtractSliceOp::create(
          b, type, operands[0], permute(slice.getMixedOffsets()),
          permute(slice.getMixedSizes()), permute(slice.getMixedStrides()));
    return tensor::ConcatOp::create(
        b, type,
        invertPermutationVector(
            permutation)[cast<tensor::ConcatOp>(op).getDim()],
        operands);
  }
};
} // namespace

void models::registerTensor(DialectRegistry &registry) {
  addDialectModel<tensor::TensorDialect, TensorModel>(registry);
}
