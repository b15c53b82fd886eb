#include "prefold/jit/roads/Isolate.h"

#include "prefold/jit/lowering/Emitter.h"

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
#include "llvm/Support/Threading.h"

using namespace mlir;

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

LogicalResult prefold::jit::lowerTosa(Operation *root) {
  if (llvm::none_of(collectOps(root), isTosa))
    return success();
  // The context is the host's, and its other threads may have things to say.
  MLIRContext *context = root->getContext();
  ScopedDiagnosticHandler silence(
      context, [thread = llvm::get_threadid()](Diagnostic &) {
        return success(llvm::get_threadid() == thread);
      });
  for (auto op : collectOps<InferShapedTypeOpInterface>(root))
    if (isTosa(op) && op->getNumRegions() == 0 && failed(makeStatic(op)))
      return failure();
  if (failed(verify(root)))
    return failure();

  RewritePatternSet decompositions(context);
  tosa::populateTosaDecomposeTransposeConv(context, decompositions);
  tosa::populateTosaToSCFConversionPatterns(&decompositions);
  walkAndApplyPatterns(root, std::move(decompositions));

  TypeConverter converter;
  tosa::populateTosaTypeConversion(converter);
  RewritePatternSet patterns(context);
  tosa::populateTosaToLinalgNamedConversionPatterns(converter, &patterns, {});
  tosa::populateTosaToLinalgConversionPatterns(converter, &patterns);
  tosa::populateTosaToTensorConversionPatterns(converter, &patterns);
  tosa::populateTosaToArithConversionPatterns(&patterns);
  tosa::populateTosaRescaleToArithConversionPatterns(&patterns,
                                                     /*include32Bit=*/true);

  // What does not convert stays.
  ConversionTarget target(*context);
  target.markUnknownOpDynamicallyLegal(
      [](Operation *op) -> std::optional<bool> {
        if (isa<tosa::TosaDialect>(op->getDialect()) &&
            !isa<tosa::ConstShapeOp>(op))
          return std::nullopt;
        return true;
      });
  ConversionConfig config;
  config.foldingMode = DialectConversionFoldingMode::Never;
  if (failed(applyPartialConversion(root, target, std::move(patterns), config)))
    return failure();

  for (tosa::ConstShapeOp shape : collectOps<tosa::ConstShapeOp>(root))
    if (shape->use_empty())
      shape.erase();
  // On types that TOSA's profiles leave out, the patterns build invalid ops.
  return success(llvm::none_of(collectOps(root), isTosa) &&
                 succeeded(verify(root)));
}
