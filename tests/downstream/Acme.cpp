// The dialect, and its answers to Prefold's questions.

#include "Acme.h"

#include "prefold/interfaces/Interfaces.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/TypeSwitch.h"

#include "dialect-decls.inc"
#define GET_TYPEDEF_CLASSES
#include "typedef-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

#include "dialect-defs.inc"
#define GET_TYPEDEF_CLASSES
#include "typedef-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"

using namespace acme;
using namespace mlir;
using prefold::Movement;
using prefold::Reason;
using prefold::Verdict;
using Lowered = FailureOr<SmallVector<Value>>;

namespace {
struct AcmeHoisting : prefold::HoistableDialectInterface {
  using HoistableDialectInterface::HoistableDialectInterface;

  Value buildConstant(OpBuilder &builder, Location loc,
                      TypedAttr value) const override {
    auto elements = dyn_cast<ElementsAttr>(value);
    return elements ? ConstantOp::create(builder, loc, elements) : Value();
  }

  Value buildMovement(OpBuilder &builder, Location loc,
                      const Movement &movement, Value source,
                      Type type) const override {
    if (movement.kind == Movement::Reshape)
      return ViewOp::create(builder, loc, type, source);
    return movement.dims->size() == 2
               ? FlipOp::create(builder, loc, type, source)
               : Value();
  }
};

/// Stands for the conversion that a dialect has for its own code generator.
struct AcmeLowering : prefold::EvaluableDialectInterface {
  using EvaluableDialectInterface::EvaluableDialectInterface;

  void populateLoweringPatterns(ConversionTarget &, TypeConverter &,
                                RewritePatternSet &patterns) const override {
    patterns.add(+[](NegateOp op, PatternRewriter &rewriter) {
      rewriter.replaceOpWithNewOp<arith::NegFOp>(op, op.getInput());
      return success();
    });
  }
};
} // namespace

void AcmeDialect::initialize() {
  addOperations<AsTableOp, ConstantOp, FlipOp, GlobalOp, LoadOp, MatmulOp,
                NegateOp, OffsetOp, SortOp, SquareOp, TileOp, ViewOp>();
  addTypes<TableType>();
  addInterfaces<AcmeHoisting, AcmeLowering>();
}

OpFoldResult ConstantOp::fold(FoldAdaptor) { return getValue(); }

prefold::ConstantSource
LoadOp::getConstantSource(SymbolTableCollection &symbols) {
  auto global =
      symbols.lookupNearestSymbolFrom<GlobalOp>(*this, getGlobalAttr());
  prefold::ConstantSource source;
  source.global = global;
  if (global && global.getValue())
    source.data = global.getValueAttr();
  else if (global)
    source.weight = global.getSymNameAttr();
  return source;
}

bool SquareOp::isLayoutTransparent() { return true; }
// These two need no lowering: Prefold can move data by their description.
Movement FlipOp::getMovement() { return Movement::transpose({1, 0}); }

Movement ViewOp::getMovement() { return Movement::Reshape; }

Verdict AsTableOp::isLeaf(OpResult) {
  return Verdict::no(Reason::NotLeaf, "A view costs nothing at run time.");
}

Verdict OffsetOp::isOperandHoistable(OpOperand &operand) {
  if (&operand != &getEntryMutable())
    return Verdict::yes();
  return Verdict::no(Reason::OperandNotHoistable,
                     "The scalar unit computes the entry.");
}

Movement TileOp::getMovement() {
  // result[panel, row, i] = input[row, panel * width + i]
  int64_t width = getType().getDimSize(2);
  return Movement::pack(prefold::Layout::pack(getInput().getType().getShape(),
                                              /*dims=*/{1}, {width},
                                              /*outerOrder=*/{1, 0}));
}

std::optional<prefold::Layer> MatmulOp::getLayer() {
  return prefold::Layer::matmul(getLhs(), getRhs(), getResult());
}

Lowered MatmulOp::lower(OpBuilder &builder, ValueRange operands) {
  Value zeros = arith::ConstantOp::create(builder, getLoc(),
                                          builder.getZeroAttr(getType()));
  return SmallVector<Value>{
      linalg::MatmulOp::create(builder, getLoc(), operands, zeros)
          .getResult(0)};
}

Type TableType::getStorageType() const {
  return RankedTensorType::get(getSize(), Float32Type::get(getContext()));
}

Value TableType::buildFromStorage(OpBuilder &builder, Location loc,
                                  Value stored) const {
  return AsTableOp::create(builder, loc, *this, stored);
}

Lowered SquareOp::lower(OpBuilder &builder, ValueRange operands) {
  return SmallVector<Value>{
      arith::MulFOp::create(builder, getLoc(), operands[0], operands[0])};
}

Lowered AsTableOp::lower(OpBuilder &, ValueRange operands) {
  return SmallVector<Value>{operands[0]};
}

Lowered OffsetOp::lower(OpBuilder &builder, ValueRange operands) {
  ImplicitLocOpBuilder b(getLoc(), builder);
  Value entry = tensor::ExtractOp::create(b, operands[2], ValueRange());
  Value offset = tensor::ExtractOp::create(b, operands[1], entry);
  Value offsets = tensor::SplatOp::create(b, offset, getType());
  return SmallVector<Value>{arith::AddFOp::create(b, operands[0], offsets)};
}

bool SortOp::hasKernel() { return true; }

LogicalResult SortOp::runKernel(ArrayRef<ArrayRef<char>> operands,
                                ArrayRef<MutableArrayRef<char>> results) {
  if (operands[0].size() != results[0].size())
    return failure();
  llvm::copy(operands[0], results[0].begin());
  MutableArrayRef table(reinterpret_cast<float *>(results[0].data()),
                        results[0].size() / sizeof(float));
  if (llvm::any_of(table, [](float entry) { return std::isnan(entry); }))
    return failure();
  llvm::sort(table);
  return success();
}

void acme::registerAcme(DialectRegistry &registry) {
  registry.insert<AcmeDialect>();
}

void acme::lowerAcme(ModuleOp module) {
  IRRewriter rewriter(module.getContext());
  module.walk([&](Operation *op) {
    rewriter.setInsertionPoint(op);
    if (auto constant = dyn_cast<ConstantOp>(op))
      rewriter.replaceOpWithNewOp<arith::ConstantOp>(op, constant.getValue());
    else if (auto evaluable = dyn_cast<prefold::EvaluableOpInterface>(op))
      if (Lowered results = evaluable.lower(rewriter, op->getOperands());
          succeeded(results))
        rewriter.replaceOp(op, *results);
  });
}
