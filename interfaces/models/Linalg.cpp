#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace prefold;

static bool isReadByBody(linalg::LinalgOp op, OpOperand &operand) {
  return operand.getOperandNumber() < op.getBlock()->getNumArguments() &&
         op.payloadUsesValueFromOperand(&operand);
}

/// Can the result depend on the elements of `init`? It does if the body reads
/// them, and wherever the loops leave an element unwritten.
static bool mayReadInit(linalg::LinalgOp op, OpOperand &init) {
  return isReadByBody(op, init) ||
         !op.getMatchingIndexingMap(&init).isProjectedPermutation();
}

/// How the body moves data into `result`, if it only hands on one operand or
/// one scalar. Ops in the body that do not lead to `result` are not considered.
static Movement getForwarding(linalg::LinalgOp op, OpResult result) {
  Block *body = op.getBlock();
  Value yielded = body->back().getOperand(result.getResultNumber());
  Operation *producer = yielded.getDefiningOp();
  bool isUniform = yielded.getParentBlock() != body ||
                   (producer && producer->hasTrait<OpTrait::ConstantLike>());
  if ((producer && !isUniform) || op.getNumReductionLoops() != 0)
    return {};
  if (isUniform)
    return Movement::Fill;

  OpOperand *input = op.getMatchingOpOperand(cast<BlockArgument>(yielded));
  AffineMap read = op.getMatchingIndexingMap(input);
  if (isa<linalg::FillOp>(op) ||
      (read.getNumResults() == 0 && read.getNumDims() != 0))
    return Movement::Fill;
  for (unsigned loop = 0; loop < read.getNumDims(); ++loop)
    if (!read.isFunctionOfDim(loop))
      return Movement::Broadcast;

  AffineMap written = op.getIndexingMapMatchingResult(result);
  if (!read.isPermutation() || !written.isPermutation() || read == written)
    return Movement::Shuffle;
  return Movement::transpose(
      llvm::map_to_vector(written.getResults(), [&](AffineExpr loop) {
        return static_cast<int64_t>(*read.getResultPosition(loop));
      }));
}

/// How `op` as a whole moves data. It is a movement only if the data is its one
/// input, and every element of its init is overwritten.
static Movement getStructuredMovement(linalg::LinalgOp op) {
  if (auto transpose = dyn_cast<linalg::TransposeOp>(*op))
    return Movement::transpose(transpose.getPermutation());
  Block *body = op.getBlock();
  if (op.getNumDpsInputs() > 1 ||
      !llvm::all_of(body->without_terminator(), [](Operation &nested) {
        return nested.hasTrait<OpTrait::ConstantLike>();
      }))
    return {};
  OpOperand &init = op.getDpsInitsMutable()[0];
  if (mayReadInit(op, init) ||
      (op.getNumDpsInputs() == 1 && body->getArgument(0).use_empty()))
    return {};
  return getForwarding(op, op->getResult(0));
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

/// The layout of a pack, or of the pack that an unpack undoes. Nothing if its
/// tiles are dynamic, or if only one side knows an extent.
template <typename PackOrUnPack>
static std::optional<Layout> getPackLayout(PackOrUnPack op, ShapedType plain,
                                           ShapedType packed) {
  if (!op.getInnerTiles().empty())
    return std::nullopt;
  Layout layout = Layout::pack(plain.getShape(), op.getInnerDimsPos(),
                               op.getStaticInnerTiles(), op.getOuterDimsPerm());
  return llvm::equal(layout.getShape(), packed.getShape())
             ? std::optional(layout)
             : std::nullopt;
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

  // OpModel already refuses plain fills and broadcasts. This refuses those that
  // also convert their value, or have further operands or results.
  Verdict isLeaf(OpResult result) const override {
    auto op = dyn_cast<linalg::LinalgOp>(result.getOwner());
    if (!op || getMovement(op))
      return Verdict::yes();
    Movement::Kind kind = getForwarding(op, result).kind;
    if (isa<linalg::FillOp>(op) || kind == Movement::Fill ||
        kind == Movement::Broadcast)
      return Verdict::no(Reason::NotLeaf,
                         "It repeats its input, and is cheaper fused with its "
                         "consumer than stored.");
    return Verdict::yes();
  }

  Movement getMovement(Operation *op) const override {
    if (auto structured = dyn_cast<linalg::LinalgOp>(op))
      return op->getNumResults() == 1 ? getStructuredMovement(structured)
                                      : Movement();
    Movement movement;
    if (auto pack = dyn_cast<linalg::PackOp>(op)) {
      movement = Movement(Movement::Pack).withFiller(pack.getPaddingValue());
      movement.layout =
          getPackLayout(pack, pack.getSourceType(), pack.getDestType());
    } else if (auto unpack = dyn_cast<linalg::UnPackOp>(op)) {
      movement = Movement::Shuffle;
      if (auto undone = getPackLayout(unpack, unpack.getDestType(),
                                      unpack.getSourceType()))
        movement.layout = undone->inverse();
    }
    return movement;
  }

  std::optional<Layer> getLayer(Operation *op) const override {
    return models::getLinalgLayer(op);
  }

  bool hasOwnBody(Operation *op) const override {
    return isa<linalg::GenericOp, linalg::MapOp, linalg::ReduceOp>(op);
  }

  // Pooling has a named op for each place of the channels.
  bool isPermutable(Operation *op,
                    ArrayRef<int64_t> permutation) const override {
    using namespace linalg;
    return (isa<PoolingNchwMaxOp, PoolingNchwSumOp>(op) &&
            permutation.equals({0, 2, 3, 1})) ||
           (isa<PoolingNcwMaxOp, PoolingNcwSumOp>(op) &&
            permutation.equals({0, 2, 1}));
  }

  Value buildPermuted(OpBuilder &builder, Operation *op, ArrayRef<int64_t>,
                      ValueRange operands) const override {
    using namespace linalg;
    auto create = [&](auto kind) -> Value {
      return decltype(kind)::create(
                 builder, op->getLoc(), operands[2].getType(),
                 operands.take_front(2), operands[2], op->getAttr("strides"),
                 op->getAttr("dilations"))
          .getResult(0);
    };
    return isa<PoolingNchwMaxOp>(op)   ? create(PoolingNhwcMaxOp())
           : isa<PoolingNchwSumOp>(op) ? create(PoolingNhwcSumOp())
           : isa<PoolingNcwMaxOp>(op)  ? create(PoolingNwcMaxOp())
                                       : create(PoolingNwcSumOp());
  }

  Hazard getHazard(Operation *op) const override {
    return models::hasDynamicShapes(op) ? Hazard::Trap : Hazard::None;
  }

  OperandUse getOperandUse(OpOperand &operand) const override {
    Operation *op = operand.getOwner();
    if (auto structured = dyn_cast<linalg::LinalgOp>(op)) {
      if (isReadByBody(structured, operand))
        return getMovement(op) ? OperandUse::Moved : OperandUse::Read;
      return structured.isDpsInit(&operand) && mayReadInit(structured, operand)
                 ? OperandUse::MayRead
                 : OperandUse::Unread;
    }
    // Each of the other ops has its destination second.
    if (operand.getOperandNumber() == 1 &&
        !isa<linalg::WinogradOutputTransformOp>(op))
      return OperandUse::Unread;
    return getMovement(op) ? OperandUse::MayRead : OperandUse::Read;
  }

  bool preservesSplats(Operation *op) const override {
    auto structured = dyn_cast<linalg::LinalgOp>(op);
    return structured && !structured.hasIndexSemantics() &&
           llvm::all_of(structured.getDpsInitsMutable(), [&](OpOperand &init) {
             return structured.getMatchingIndexingMap(&init)
                 .isProjectedPermutation();
           });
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
