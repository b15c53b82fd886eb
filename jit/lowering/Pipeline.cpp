#include "prefold/jit/lowering/Pipeline.h"

#include "prefold/interfaces/Walks.h"
#include "prefold/interfaces/upstream/AffinePasses.h"
#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/lowering/Emitter.h"
#include "prefold/jit/lowering/Signatures.h"
#include "prefold/jit/lowering/ToLLVM.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Conversion/AffineToStandard/AffineToStandard.h"
#include "mlir/Conversion/BufferizationToMemRef/BufferizationToMemRef.h"
#include "mlir/Conversion/ComplexToStandard/ComplexToStandard.h"
#include "mlir/Conversion/MathToFuncs/MathToFuncs.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Transforms/BufferDeallocationOpInterfaceImpl.h"
#include "mlir/Dialect/Arith/Transforms/BufferViewFlowOpInterfaceImpl.h"
#include "mlir/Dialect/Arith/Transforms/BufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Linalg/Transforms/BufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/Linalg/Transforms/SubsetInsertionOpInterfaceImpl.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/Transforms/AllocationOpInterfaceImpl.h"
#include "mlir/Dialect/MemRef/Transforms/Passes.h"
#include "mlir/Dialect/SCF/Transforms/BufferDeallocationOpInterfaceImpl.h"
#include "mlir/Dialect/SCF/Transforms/BufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/SCF/Transforms/Passes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Tensor/IR/TensorInferTypeOpInterfaceImpl.h"
#include "mlir/Dialect/Tensor/Transforms/BufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/Tensor/Transforms/SubsetInsertionOpInterfaceImpl.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Transforms/DialectConversion.h"
#include "mlir/Transforms/Passes.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;
using llvm::Error;

void jit::registerLoweringDialects(DialectRegistry &registry) {
  registry.insert<affine::AffineDialect, arith::ArithDialect,
                  bufferization::BufferizationDialect, cf::ControlFlowDialect,
                  complex::ComplexDialect, func::FuncDialect,
                  index::IndexDialect, linalg::LinalgDialect, LLVM::LLVMDialect,
                  math::MathDialect, memref::MemRefDialect, scf::SCFDialect,
                  tensor::TensorDialect, ub::UBDialect>();
  arith::registerBufferDeallocationOpInterfaceExternalModels(registry);
  arith::registerBufferizableOpInterfaceExternalModels(registry);
  arith::registerBufferViewFlowOpInterfaceExternalModels(registry);
  linalg::registerBufferizableOpInterfaceExternalModels(registry);
  linalg::registerSubsetOpInterfaceExternalModels(registry);
  memref::registerAllocationOpInterfaceExternalModels(registry);
  scf::registerBufferDeallocationOpInterfaceExternalModels(registry);
  scf::registerBufferizableOpInterfaceExternalModels(registry);
  tensor::registerBufferizableOpInterfaceExternalModels(registry);
  tensor::registerInferTypeOpInterfaceExternalModels(registry);
  tensor::registerSubsetOpInterfaceExternalModels(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
}

template <typename... Passes>
static Error runPasses(ModuleOp module, Passes... passes) {
  PassManager manager(module.getContext(), ModuleOp::getOperationName(),
                      PassManager::Nesting::Implicit);
  manager.enableVerifier(false);
  (manager.addPass(std::move(passes)), ...);
  return succeeded(manager.run(module)) ? Error::success() : refuseLowering();
}

static Error lowerAffine(ModuleOp module) {
  using namespace affine;
  if (!containsOp<AffineApplyOp, AffineMinOp, AffineMaxOp, AffineForOp,
                  AffineIfOp, AffineParallelOp, AffineDelinearizeIndexOp,
                  AffineLinearizeIndexOp>(module))
    return Error::success();
  if (containsOp<AffineDelinearizeIndexOp, AffineLinearizeIndexOp>(module))
    if (Error error = runPasses(module, createAffineExpandIndexOpsPass()))
      return error;
  return runPasses(module, createLowerAffinePass());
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
  target.addLegalDialect<arith::ArithDialect, math::MathDialect>();
  ConversionConfig config;
  upstream::disableFolding(config);
  return succeeded(applyPartialConversion(module, target, std::move(patterns),
                                          config))
             ? Error::success()
             : refuseLowering();
}

/// Makes every scalar op safe and exact, before any stock pass can fold it.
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
  if (containsOp<math::IPowIOp, math::FPowIOp>(module))
    if (Error error = runPasses(module, createConvertMathToFuncs()))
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

/// Stock bufferization takes cubic time in the number of ops that could write
/// one buffer in place.
static constexpr unsigned kMaxWritersOfBuffer = 16;

static void copyInit(Emitter &e, OpOperand &init) {
  init.set(e.emit<bufferization::AllocTensorOp>(
      cast<RankedTensorType>(init.get().getType()), ValueRange(), init.get()));
}

static void limitWritersOfBuffers(ModuleOp module) {
  DenseMap<Value, Value> buffers;
  DenseMap<Value, unsigned> writers;
  for (linalg::LinalgOp op : collectOps<linalg::LinalgOp>(module)) {
    Emitter e(op);
    for (auto [init, result] :
         llvm::zip(op.getDpsInitsMutable(), op->getResults())) {
      Value buffer = buffers.lookup_or(init.get(), init.get());
      if (++writers[buffer] > kMaxWritersOfBuffer)
        copyInit(e, init);
      else
        buffers[result] = buffer;
    }
  }
}

/// Stock bufferization drops an init that the body does not read, even if the
/// loops leave some of its elements as they are. It folds first, so any body
/// may come to be such a one.
static void copyExposedInits(ModuleOp module) {
  for (linalg::LinalgOp op : collectOps<linalg::LinalgOp>(module)) {
    Emitter e(op);
    for (OpOperand &init : op.getDpsInitsMutable())
      if (!op.getMatchingIndexingMap(&init).isPermutation())
        copyInit(e, init);
  }
}

static Error bufferize(ModuleOp module) {
  copyExposedInits(module);
  limitWritersOfBuffers(module);
  bool hasLoops = containsOp<scf::ForOp, scf::ForallOp, scf::WhileOp>(module);
  bufferization::OneShotBufferizePassOptions options;
  options.allowReturnAllocsFromLoops = true;
  options.bufferAlignment = 0;
  if (Error error =
          runPasses(module, bufferization::createEmptyTensorToAllocTensorPass(),
                    bufferization::createOneShotBufferizePass(options)))
    return error;
  if (!hasLoops)
    return Error::success();

  if (Error error =
          runPasses(module, createForallToForLoopPass(),
                    bufferization::createOwnershipBasedBufferDeallocationPass(),
                    createCanonicalizerPass(),
                    bufferization::createBufferDeallocationSimplificationPass(),
                    createConvertBufferizationToMemRefPass()))
    return error;
  // The results must survive. The host frees whatever is left.
  for (memref::DeallocOp dealloc : collectOps<memref::DeallocOp>(module))
    if (!dealloc->getParentOfType<LoopLikeOpInterface>())
      dealloc.erase();
  return Error::success();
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
  SmallVector<linalg::LinalgOp> ops;
  module.walk([&](linalg::LinalgOp op) { ops.push_back(op); });
  for (linalg::LinalgOp op : ops) {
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

Error jit::lowerTensorFunction(ModuleOp module, unsigned indexBits,
                               std::vector<Refusal> &checks) {
  module.getContext()
      ->loadDialect<bufferization::BufferizationDialect,
                    linalg::LinalgDialect>();
  if (Error error = decomposeTensorOps(module))
    return error;
  if (Error error = lowerAffine(module))
    return error;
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
  checkMemoryOps(module);
  if (containsOp<memref::SubViewOp, memref::ExpandShapeOp,
                 memref::CollapseShapeOp>(module))
    if (Error error =
            runPasses(module, memref::createExpandStridedMetadataPass()))
      return error;
  if (Error error = lowerAffine(module))
    return error;
  return convertToLLVM(module, checks);
}
