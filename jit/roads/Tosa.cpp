#include "prefold/jit/roads/Isolate.h"

#include "prefold/jit/lowering/Emitter.h"

#include "mlir/Conversion/TosaToArith/TosaToArith.h"
#include "mlir/Conversion/TosaToLinalg/TosaToLinalg.h"
#include "mlir/Conversion/TosaToSCF/TosaToSCF.h"
#include "mlir/Conversion/TosaToTensor/TosaToTensor.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Tosa/Transforms/Passes.h"
#include "mlir/IR/Threading.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;

LogicalResult prefold::jit::lowerTosa(Operation *root) {
  if (llvm::none_of(collectOps(root), [](Operation *op) {
        return isa_and_nonnull<tosa::TosaDialect>(op->getDialect());
      }))
    return success();
  MLIRContext *context = root->getContext();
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

  // What does not convert stays, quietly. Failing would report an error.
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
  return success(llvm::none_of(collectOps(root), [](Operation *op) {
    return isa<tosa::TosaDialect>(op->getDialect());
  }));
}
