#include "prefold/interfaces/models/Common.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;
using Arithmetic = Layer::Arithmetic;

/// Is the body `sum + lhs * rhs`, with no conversion but those that named ops
/// make?
static bool isMultiplyAdd(linalg::LinalgOp op) {
  using namespace arith;
  Block &body = *op.getBlock();
  if (body.getNumArguments() != 3)
    return false;
  Operation *sum = body.back().getOperand(0).getDefiningOp();
  if (!isa_and_nonnull<AddFOp, AddIOp, OrIOp>(sum) ||
      !llvm::is_contained(sum->getOperands(), body.getArgument(2)))
    return false;
  Operation *product =
      sum->getOperand(sum->getOperand(0) == body.getArgument(2) ? 1 : 0)
          .getDefiningOp();
  bool isBoolean = sum->getResult(0).getType().isInteger(1);
  if (!product ||
      !(isBoolean ? isa<OrIOp>(sum) && isa<AndIOp>(product)
                  : !isa<OrIOp>(sum) && isa<MulFOp, MulIOp>(product)))
    return false;

  size_t count = 3;
  llvm::SmallDenseSet<Value, 2> factors;
  for (Value factor : product->getOperands()) {
    if (isa_and_nonnull<ExtFOp, ExtSIOp, FPToSIOp, SIToFPOp, TruncFOp,
                        TruncIOp>(factor.getDefiningOp()) &&
        !factor.getDefiningOp()->hasAttr("roundingmode")) {
      factor = factor.getDefiningOp()->getOperand(0);
      ++count;
    }
    factors.insert(factor);
  }
  return factors.contains(body.getArgument(0)) &&
         factors.contains(body.getArgument(1)) &&
         body.getOperations().size() == count;
}

static Arithmetic getArithmetic(linalg::LinalgOp op) {
  if (isMultiplyAdd(op))
    return Arithmetic::Plain;
  if (op.getNumDpsInputs() == 4 &&
      isa<linalg::ConvolutionOpInterface, linalg::QuantizedBatchMatmulOp,
          linalg::QuantizedMatmulOp>(*op))
    return Arithmetic::ZeroPoints;
  return linalg::isaContractionOpInterface(op) ||
                 linalg::isaConvolutionOpInterface(op)
             ? Arithmetic::OtherCasts
             : Arithmetic::Fused;
}

std::optional<Layer> models::getLinalgLayer(Operation *candidate) {
  auto op = dyn_cast<linalg::LinalgOp>(candidate);
  // Pooling has the maps of a convolution, and never reads its window.
  if (!op || op->getNumResults() != 1 || op.getNumDpsInputs() < 2 ||
      op.getNumReductionLoops() == 0 ||
      op.getBlock()->getArgument(1).use_empty() ||
      !containsOp<arith::AndIOp, arith::MulFOp, arith::MulIOp, complex::MulOp>(
          op))
    return std::nullopt;
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  std::optional<Layer> layer =
      Layer::infer({op->getOperand(0), maps[0]}, {op->getOperand(1), maps[1]},
                   {op->getOperands().back(), maps.back()}, getArithmetic(op));
  // A variance, say, multiplies too.
  if (!layer || (layer->arithmetic == Arithmetic::Fused && layer->n.empty()))
    return std::nullopt;
  if (isa<linalg::BatchMmt4DOp, linalg::Mmt4DOp>(*op))
    llvm::copy(ArrayRef(layer->extents).take_back(3),
               layer->tiles.emplace().begin());
  return layer;
}
