// The dialect, and its answers to Prefold's questions.

#include "Acme.h"

#include "prefold/interfaces/Globals.h"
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

struct AcmeGlobals : prefold::GlobalsDialectInterface {
  using GlobalsDialectInterface::GlobalsDialectInterface;

  Operation *buildGlobal(OpBuilder &builder, Location loc, StringAttr name,
                         Type, Operation *like) const override {
    return GlobalOp::create(builder, loc, name,
                            builder.getStringAttr("private"), ElementsAttr());
  }

  Value buildLoad(OpBuilder &builder, Location loc, Operation *global,
                  Type type) const override {
    return LoadOp::create(builder, loc, type, FlatSymbolRefAttr::get(global));
  }
};
} // namespace

void AcmeDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "op-defs.inc"
      >();
  addTypes<CodeType, TableType>();
  addInterfaces<AcmeGlobals, AcmeHoisting, AcmeLowering>();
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

prefold::Hazard SquareOp::getHazard() { return prefold::Hazard::None; }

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

bool DeltaOp::hasKernel() { return true; }

bool DeltaOp::isReadByRow(OpOperand &) { return true; }

LogicalResult DeltaOp::runKernel(ArrayRef<ArrayRef<char>> operands,
                                 ArrayRef<MutableArrayRef<char>> results) {
  size_t columns = getType().getDimSize(1);
  int mask = (1 << getType().getElementTypeBitWidth()) - 1;
  ArrayRef<char> input = operands[0];
  for (size_t row = 0; row < input.size(); row += columns)
    for (size_t at = row; at < row + columns; ++at)
      results[0][at] = (input[at] - (at == row ? 0 : input[at - 1])) & mask;
  return success();
}

Type CodeType::getStorageType() const {
  return IntegerType::get(getContext(), 8);
}

Value CodeType::buildFromStorage(OpBuilder &builder, Location loc,
                                 Value stored) const {
  Type type = cast<ShapedType>(stored.getType()).clone(*this);
  return AsCodesOp::create(builder, loc, type, stored);
}

Value CodeType::buildToStorage(OpBuilder &builder, Location loc,
                               Value tensor) const {
  Type type = prefold::getStorageType(tensor.getType());
  return AsBytesOp::create(builder, loc, type, tensor);
}

static Verdict isFreeCast() {
  return Verdict::no(Reason::NotLeaf, "A cast costs nothing at run time.");
}

Verdict AsCodesOp::isLeaf(OpResult) { return isFreeCast(); }

Verdict AsBytesOp::isLeaf(OpResult) { return isFreeCast(); }

Lowered AsCodesOp::lower(OpBuilder &, ValueRange operands) {
  return SmallVector<Value>{operands[0]};
}

Lowered AsBytesOp::lower(OpBuilder &, ValueRange operands) {
  return SmallVector<Value>{operands[0]};
}

Lowered DequantizeOp::lower(OpBuilder &builder, ValueRange operands) {
  ImplicitLocOpBuilder b(getLoc(), builder);
  Value empty = tensor::EmptyOp::create(b, getType(), ValueRange());
  Value scales =
      linalg::BroadcastOp::create(b, operands[1], empty, ArrayRef<int64_t>{1})
          ->getResult(0);
  Value wide = arith::SIToFPOp::create(b, getType(), operands[0]);
  return SmallVector<Value>{arith::MulFOp::create(b, wide, scales)};
}

Movement PickOp::getMovement() { return Movement::Slice; }

Lowered PickOp::lower(OpBuilder &builder, ValueRange operands) {
  ImplicitLocOpBuilder b(getLoc(), builder);
  ArrayRef<int64_t> shape = getStack().getType().getShape();
  Value index = tensor::ExtractOp::create(b, operands[1], ValueRange());
  Value last = arith::ConstantOp::create(b, b.getIndexAttr(shape[0] - 1));
  Value offset = arith::MinUIOp::create(b, index, last);
  OpFoldResult zero = b.getIndexAttr(0), one = b.getIndexAttr(1);
  using Indices = SmallVector<OpFoldResult>;
  return SmallVector<Value>{tensor::ExtractSliceOp::create(
      b, getType(), operands[0], Indices{offset, zero, zero},
      Indices{one, b.getIndexAttr(shape[1]), b.getIndexAttr(shape[2])},
      Indices{one, one, one})};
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
