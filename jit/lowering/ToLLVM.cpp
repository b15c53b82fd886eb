#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/lowering/Pipeline.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/ComplexToLLVM/ComplexToLLVM.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/FuncToLLVM/ConvertFuncToLLVM.h"
#include "mlir/Conversion/LLVMCommon/ConversionTarget.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/MemRefToLLVM/MemRefToLLVM.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Conversion/UBToLLVM/UBToLLVM.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Rewrite/PatternApplicator.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

ValueRange jit::callExternal(Emitter &builder, StringRef name,
                             ValueRange arguments, TypeRange results) {
  auto module = builder.getBlock()->getParentOp()->getParentOfType<ModuleOp>();
  if (!module.lookupSymbol(name)) {
    auto top = OpBuilder::atBlockBegin(module.getBody());
    func::FuncOp::create(top, builder.getLoc(), name,
                         top.getFunctionType(arguments.getTypes(), results))
        .setPrivate();
  }
  return func::CallOp::create(builder, name, results, arguments).getResults();
}

void jit::expandComplexBits(ModuleOp module) {
  for (complex::ConstantOp op : collectOps<complex::ConstantOp>(module)) {
    Emitter e(op);
    auto part = [&](unsigned i) {
      return e.emit<arith::ConstantOp>(cast<TypedAttr>(op.getValue()[i]));
    };
    replaceOp(op, e.emit<complex::CreateOp>(op.getType(), part(0), part(1)));
  }

  // The real part is the low half, as in memory.
  for (complex::BitcastOp op : collectOps<complex::BitcastOp>(module)) {
    Emitter e(op);
    Value value = op.getOperand();
    if (auto from = dyn_cast<ComplexType>(value.getType())) {
      Type part = from.getElementType();
      unsigned half = part.getIntOrFloatBitWidth();
      auto widen = [&](Value v) {
        return e.resize(e.toBits(v), 2 * half, false);
      };
      value = e.either(widen(e.emit<complex::ReOp>(part, value)),
                       e.with<arith::ShLIOp>(
                           widen(e.emit<complex::ImOp>(part, value)), half));
    }
    auto to = dyn_cast<ComplexType>(op.getType());
    if (!to) {
      replaceOp(op, e.bitcast(value, op.getType()));
      continue;
    }
    unsigned half = to.getElementType().getIntOrFloatBitWidth();
    auto part = [&](int64_t shift) {
      return e.bitcast(
          e.resize(e.with<arith::ShRUIOp>(e.toBits(value), shift), half, false),
          to.getElementType());
    };
    replaceOp(op, e.emit<complex::CreateOp>(to, part(0), part(half)));
  }
}

static void numberChecks(ModuleOp module, std::vector<Refusal> &checks) {
  for (cf::AssertOp assertion : collectOps<cf::AssertOp>(module)) {
    auto own = assertion->getAttrOfType<IntegerAttr>(kReasonAttr);
    std::string detail = assertion.getMsg().str();
    if (!own)
      detail = describeFailedAssertion(detail);
    auto found = llvm::find_if(
        checks, [&](const Refusal &check) { return check.detail == detail; });
    int64_t status = found - checks.begin() + 1;
    if (found == checks.end())
      checks
          .emplace_back(own ? static_cast<Reason>(own.getInt()) : Reason::Traps,
                        detail)
          .isOfPoison = assertion->hasAttr(kPoisonAttr);
    Emitter e(assertion);
    callExternal(e, kCheckHook,
                 {assertion.getArg(), e.integer(e.getI32Type(), status)}, {});
    assertion.erase();
  }
}

/// The stock expansion is wrong for integers of more than 64 bits.
static void expandRoundingDivisions(ModuleOp module) {
  using namespace arith;
  for (Operation *op : collectOps(module)) {
    if (!isa<CeilDivSIOp, CeilDivUIOp, FloorDivSIOp>(op))
      continue;
    Emitter e(op);
    Value lhs = op->getOperand(0);
    Value rhs = op->getOperand(1);
    bool isSigned = !isa<CeilDivUIOp>(op);
    bool isFloor = isa<FloorDivSIOp>(op);
    Value quotient =
        isSigned ? e.emit<DivSIOp>(lhs, rhs) : e.emit<DivUIOp>(lhs, rhs);
    Value moves = e.test(CmpIPredicate::ne, e.emit<MulIOp>(quotient, rhs), lhs);
    if (isSigned)
      moves = e.both(moves,
                     e.test(isFloor ? CmpIPredicate::slt : CmpIPredicate::sge,
                            e.emit<XOrIOp>(lhs, rhs), 0));
    replaceOp(op, e.select(moves, e.with<AddIOp>(quotient, isFloor ? -1 : 1),
                           quotient));
  }
}

/// Lowering an op moves all that follow it into a new block. Dialect conversion
/// starts at the first and logs each move, which takes quadratic time and
/// memory, so this starts at the last.
static LogicalResult lowerToBranches(ModuleOp module) {
  RewritePatternSet patterns(module.getContext());
  populateSCFToControlFlowConversionPatterns(patterns);
  FrozenRewritePatternSet frozen(std::move(patterns));
  PatternApplicator applicator(frozen);
  applicator.applyDefaultCostModel();
  PatternRewriter rewriter(module.getContext());
  // A parallel loop first becomes other loops.
  for (;;) {
    SmallVector<Operation *> ops;
    module.walk<WalkOrder::PreOrder, ReverseIterator>([&](Operation *op) {
      if (isa<scf::SCFDialect>(op->getDialect()) &&
          !op->hasTrait<OpTrait::IsTerminator>())
        ops.push_back(op);
    });
    if (ops.empty())
      return success();
    for (Operation *op : ops)
      if (failed(applicator.matchAndRewrite(op, rewriter)))
        return failure();
  }
}

Error jit::convertToLLVM(ModuleOp module, std::vector<Refusal> &checks) {
  expandRoundingDivisions(module);
  numberChecks(module, checks);
  // This folder adds constants behind the back of a conversion, which in MLIR
  // 21 always folds. So it runs first.
  for (Operation *op : collectOps<memref::ExtractStridedMetadataOp>(module)) {
    SmallVector<OpFoldResult> none;
    (void)op->fold(none);
  }
  MLIRContext *context = module.getContext();
  ConversionConfig config;
  upstream::disableFolding(config);

  if (failed(lowerToBranches(module)))
    return refuseLowering();

  module.lookupSymbol(kKernelName)
      ->setAttr("llvm.bareptr", UnitAttr::get(context));
  LLVMTypeConverter converter(context);
  // Back ends move half and bfloat through f32, which would change NaNs.
  converter.addConversion([](FloatType type) -> Type {
    if (type.isF32() || type.isF64())
      return type;
    return IntegerType::get(type.getContext(), type.getWidth());
  });
  RewritePatternSet patterns(context);
  arith::populateArithToLLVMConversionPatterns(converter, patterns);
  cf::populateControlFlowToLLVMConversionPatterns(converter, patterns);
  ub::populateUBToLLVMConversionPatterns(converter, patterns);
  populateComplexToLLVMConversionPatterns(converter, patterns);
  populateFinalizeMemRefToLLVMConversionPatterns(converter, patterns);
  populateFuncToLLVMConversionPatterns(converter, patterns);
  populateMathToLLVMConversionPatterns(converter, patterns);
  LLVMConversionTarget target(*context);
  target.addLegalOp<ModuleOp>();
  if (failed(applyFullConversion(module, target, std::move(patterns), config)))
    return refuseLowering();
  reconcileUnrealizedCasts(collectOps<UnrealizedConversionCastOp>(module));
  return Error::success();
}
