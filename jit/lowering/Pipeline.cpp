#include "prefold/jit/lowering/Pipeline.h"

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/lowering/LongSums.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/ComplexToStandard/ComplexToStandard.h"
#include "mlir/Conversion/MathToFuncs/MathToFuncs.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Transforms/Transforms.h"
#include "mlir/Dialect/Arith/Transforms/BufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Transforms/BufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/Transforms/Transforms.h"
#include "mlir/Dialect/SCF/Transforms/BufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/IR/TensorInferTypeOpInterfaceImpl.h"
#include "mlir/Dialect/Tensor/Transforms/BufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

void jit::registerLoweringDialects(DialectRegistry &registry) {
  registry.insert<affine::AffineDialect, arith::ArithDialect,
                  bufferization::BufferizationDialect, cf::ControlFlowDialect,
                  complex::ComplexDialect, func::FuncDialect,
                  index::IndexDialect, linalg::LinalgDialect, LLVM::LLVMDialect,
                  math::MathDialect, memref::MemRefDialect, scf::SCFDialect,
                  tensor::TensorDialect, ub::UBDialect>();
  arith::registerBufferizableOpInterfaceExternalModels(registry);
  linalg::registerBufferizableOpInterfaceExternalModels(registry);
  scf::registerBufferizableOpInterfaceExternalModels(registry);
  tensor::registerBufferizableOpInterfaceExternalModels(registry);
  tensor::registerInferTypeOpInterfaceExternalModels(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
}

/// Stock passes fold whatever they meet, so only their patterns are used.
static Error convert(ModuleOp module, ConversionTarget &target,
                     RewritePatternSet patterns) {
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  ConversionConfig config;
  upstream::disableFolding(config);
  return checkLowered(
      applyPartialConversion(module, target, std::move(patterns), config));
}

static Error lowerAffine(ModuleOp module) {
  using namespace affine;
  if (!containsOp<AffineApplyOp, AffineMinOp, AffineMaxOp, AffineForOp,
                  AffineIfOp, AffineParallelOp, AffineDelinearizeIndexOp,
                  AffineLinearizeIndexOp>(module))
    return Error::success();
  RewritePatternSet patterns(module.getContext());
  populateAffineExpandIndexOpsPatterns(patterns);
  populateAffineToStdConversionPatterns(patterns);
  ConversionTarget target(*module.getContext());
  target.addIllegalDialect<AffineDialect>();
  return convert(module, target, std::move(patterns));
}

static Error lowerComplex(ModuleOp module) {
  if (!module.getContext()->getLoadedDialect<complex::ComplexDialect>())
    return Error::success();
  expandComplexBits(module);
  RewritePatternSet patterns(module.getContext());
  populateComplexToStandardConversionPatterns(patterns);
  ConversionTarget target(*module.getContext());
  target.addIllegalDialect<complex::ComplexDialect>();
  target.addLegalOp<complex::CreateOp, complex::ImOp, complex::ReOp>();
  return convert(module, target, std::move(patterns));
}

/// Upstream has these lowerings only as a pass. So each power gets a function
/// of its own, and the pass sees those alone, with nothing in them to fold.
static Error lowerPowers(ModuleOp module) {
  if (!containsOp<math::IPowIOp, math::FPowIOp>(module))
    return Error::success();
  auto kernel = module.lookupSymbol<func::FuncOp>(kKernelName);
  SymbolTable symbols(module);
  for (Operation *op : collectOps(kernel)) {
    if (!isa<math::IPowIOp, math::FPowIOp>(op))
      continue;
    Emitter e(op);
    auto power = func::FuncOp::create(
        e.getLoc(), "power",
        e.getFunctionType(op->getOperandTypes(), op->getResultTypes()));
    symbols.insert(power);
    op->replaceAllUsesWith(func::CallOp::create(e, power, op->getOperands()));
    Block *body = power.addEntryBlock();
    op->moveBefore(body, body->end());
    op->setOperands(body->getArguments());
    e.setInsertionPointToEnd(body);
    func::ReturnOp::create(e, op->getResults());
  }
  kernel->remove();
  PassManager manager(module.getContext());
  manager.enableVerifier(false);
  manager.addPass(createConvertMathToFuncs());
  LogicalResult lowered = manager.run(module);
  module.push_back(kernel);
  return checkLowered(lowered);
}

/// Makes every scalar op safe and exact, before any stock pattern sees it.
static Error lowerScalars(ModuleOp module, unsigned indexBits) {
  narrowIndexArithmetic(module, indexBits);
  renumberSwitches(module, indexBits);
  if (containsOp<arith::ScalingExtFOp, arith::ScalingTruncFOp>(module)) {
    RewritePatternSet patterns(module.getContext());
    arith::populateExpandScalingExtTruncPatterns(patterns);
    walkAndApplyPatterns(module, std::move(patterns));
  }
  checkScalarOps(module);
  if (Error error = lowerComplex(module))
    return error;
  if (Error error = lowerPowers(module))
    return error;
  return legalizeFloats(module);
}

Error jit::lowerScalarFunction(ModuleOp module, ScalarSignature signature,
                               unsigned indexBits,
                               std::vector<Refusal> &checks) {
  if (Error error = lowerAffine(module))
    return error;
  if (Error error = lowerScalars(module, indexBits))
    return error;
  wrapInLoop(module.lookupSymbol<func::FuncOp>(kKernelName), signature);
  return convertToLLVM(module, checks);
}

static Error lowerToLoops(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  for (memref::CopyOp copy : collectOps<memref::CopyOp>(module)) {
    rewriter.setInsertionPoint(copy);
    linalg::makeMemRefCopyOp(rewriter, copy.getLoc(), copy.getSource(),
                             copy.getTarget());
    copy.erase();
  }
  checkLinalgShapes(module);
  // Innermost first, since lowering copies a body.
  for (auto op : collectOps<linalg::LinalgOp, WalkOrder::PostOrder>(module)) {
    rewriter.setInsertionPoint(op);
    // Its outer loops could be long, although it does nothing.
    bool isEmpty = llvm::is_contained(op.getStaticLoopRanges(), 0);
    if (!op.hasPureBufferSemantics() ||
        (!isEmpty && failed(linalg::linalgOpToLoops(rewriter, op))))
      return refuseLowering();
    op.erase();
  }
  return Error::success();
}

/// Turns views of buffers into arithmetic on their offsets and strides.
static Error lowerViews(ModuleOp module) {
  if (!containsOp<memref::SubViewOp, memref::ExpandShapeOp,
                  memref::CollapseShapeOp>(module))
    return Error::success();
  auto ops = llvm::filter_to_vector(collectOps(module), [](Operation *op) {
    return isa<memref::MemRefDialect>(op->getDialect());
  });
  RewritePatternSet patterns(module.getContext());
  memref::populateExpandStridedMetadataPatterns(patterns);
  GreedyRewriteConfig config;
  config.enableFolding(false).enableConstantCSE(false).setStrictness(
      GreedyRewriteStrictness::ExistingAndNewOps);
  return checkLowered(
      applyOpPatternsGreedily(ops, std::move(patterns), config));
}

Error jit::lowerTensorFunction(ModuleOp module, unsigned indexBits,
                               std::vector<Refusal> &checks) {
  module.getContext()
      ->loadDialect<affine::AffineDialect, bufferization::BufferizationDialect,
                    linalg::LinalgDialect>();
  if (Error error = decomposeTensorOps(module))
    return error;
  if (Error error = lowerAffine(module))
    return error;
  widenLongSums(module);
  if (Error error = lowerScalars(module, indexBits))
    return error;
  if (Error error = limitLoops(module))
    return error;
  passTensorsByPointer(module.lookupSymbol<func::FuncOp>(kKernelName));
  if (Error error = bufferize(module))
    return error;
  limitCopies(module);
  if (Error error = lowerToLoops(module))
    return error;
  freeBuffersOfLoops(module);
  checkMemoryOps(module);
  if (Error error = lowerViews(module))
    return error;
  if (Error error = lowerAffine(module))
    return error;
  return convertToLLVM(module, checks);
}
