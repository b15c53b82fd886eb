// Evaluates TOSA through upstream's lowering to linalg, corrected where that
// departs from the TOSA specification.

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/models/Common.h"
#include "prefold/interfaces/models/TosaSpecification.h"

#include "mlir/Conversion/TosaToArith/TosaToArith.h"
#include "mlir/Conversion/TosaToLinalg/TosaToLinalg.h"
#include "mlir/Conversion/TosaToSCF/TosaToSCF.h"
#include "mlir/Conversion/TosaToTensor/TosaToTensor.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Transforms/Passes.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::models;

static bool isTosa(Operation *op) {
  return isa_and_nonnull<tosa::TosaDialect>(op->getDialect());
}

static bool isDynamic(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  return tensor && !tensor.hasStaticShape();
}

/// Gives `op` the static shapes that casts hide from it. Upstream's patterns
/// refuse some dynamic shapes, and crash on others.
static LogicalResult makeStatic(InferShapedTypeOpInterface op) {
  for (OpOperand &operand : op->getOpOperands())
    while (isDynamic(operand.get().getType())) {
      auto hiding = operand.get().getDefiningOp<tensor::CastOp>();
      if (!hiding)
        return success(op->hasTrait<OpTrait::tosa::TosaElementwiseOperator>());
      operand.set(hiding.getSource());
    }
  if (llvm::none_of(op->getResultTypes(), isDynamic))
    return success();

  SmallVector<ShapedTypeComponents> shapes;
  if (failed(op.inferReturnTypeComponents(
          op.getContext(), std::nullopt, op->getOperands(),
          op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
          op->getRegions(), shapes)))
    return failure();
  OpBuilder builder(op->getNextNode());
  for (auto [result, shape] : llvm::zip_equal(op->getResults(), shapes)) {
    auto given = cast<TensorType>(result.getType());
    if (!shape.hasRank() ||
        llvm::any_of(shape.getDims(), [](int64_t n) { return n < 0; }))
      return failure();
    result.setType(given.clone(shape.getDims()));
    auto hiding = tensor::CastOp::create(builder, op.getLoc(), given, result);
    result.replaceAllUsesExcept(hiding, hiding);
  }
  return success();
}

namespace {
struct TosaLowering : EvaluableDialectInterface {
  using EvaluableDialectInterface::EvaluableDialectInterface;

  void populateLoweringPatterns(ConversionTarget &target,
                                TypeConverter &converter,
                                RewritePatternSet &patterns) const override {
    // A const_shape is erased with its last user, and an apply_scale is lowered
    // later, once its overflow checks have been added.
    target.addLegalOp<tosa::ApplyScaleOp, tosa::ConstShapeOp>();
    tosa::populateTosaTypeConversion(converter);
    tosa::populateTosaToLinalgNamedConversionPatterns(converter, &patterns, {});
    tosa::populateTosaToLinalgConversionPatterns(converter, &patterns);
    tosa::populateTosaToTensorConversionPatterns(converter, &patterns);
    tosa::populateTosaToArithConversionPatterns(&patterns);
  }

  LogicalResult lower(ModuleOp module) const override {
    for (auto op : collectOps<InferShapedTypeOpInterface>(module))
      if (isTosa(op) && op->getNumRegions() == 0 && failed(makeStatic(op)))
        return failure();
    if (failed(verify(module)))
      return failure();

    SmallVector<Operation *> tosaOps;
    module.walk([&](Operation *op) {
      // Corrections are keyed by a name in the location, so clear the user's
      // locations, which could hold the same names.
      op->setLoc(UnknownLoc::get(getContext()));
      if (isTosa(op))
        tosaOps.push_back(op);
    });
    for (Operation *op : tosaOps) {
      if (StringRef departure = findTosaDeparture(op); !departure.empty())
        return emitError(op->getLoc(), departure);
      prepareTosaCorrection(op);
    }

    RewritePatternSet decompositions(getContext());
    tosa::populateTosaDecomposeTransposeConv(getContext(), decompositions);
    tosa::populateTosaToSCFConversionPatterns(&decompositions);
    walkAndApplyPatterns(module, std::move(decompositions));
    if (failed(EvaluableDialectInterface::lower(module)))
      return failure();

    correctLoweredTosa(module);
    RewritePatternSet scalings(getContext());
    tosa::populateTosaRescaleToArithConversionPatterns(&scalings,
                                                       /*include32Bit=*/true);
    walkAndApplyPatterns(module, std::move(scalings));
    return success();
  }

  /// The patterns read zero points, shifts and multipliers from literals.
  bool needsLiteral(OpOperand &operand) const override {
    auto type = dyn_cast<RankedTensorType>(operand.get().getType());
    return type && type.getRank() == 1 && operand.getOperandNumber() != 0 &&
           (type.getDimSize(0) == 1 ||
            isa<tosa::RescaleOp>(operand.getOwner()));
  }
};
} // namespace

void models::registerTosaLowering(DialectRegistry &registry) {
  addDialectModel<tosa::TosaDialect, TosaLowering>(registry);
}
