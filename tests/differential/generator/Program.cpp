#include "prefold/tests/differential/generator/Program.h"
#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/tests/differential/NamedWeights.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/AsmState.h"

using namespace mlir;
using namespace prefold::differential;

Program::Program(MLIRContext *context, uint64_t seed)
    : ImplicitLocOpBuilder(UnknownLoc::get(context), context), engine(seed),
      module(ModuleOp::create(getLoc())) {
  setInsertionPointToEnd(module->getBody());
  function = func::FuncOp::create(*this, "main", getFunctionType({}, {}));
  setInsertionPointToEnd(function.addEntryBlock());
}

OwningOpRef<ModuleOp> Program::finish() {
  func::ReturnOp::create(*this, results);
  function.setType(getFunctionType(function.getArgumentTypes(),
                                   ValueRange(results).getTypes()));
  return std::move(module);
}

Shape Program::pickPermutation(size_t rank) {
  Shape order;
  for (int64_t dim : llvm::seq<int64_t>(rank))
    order.insert(order.begin() + between(0, dim), dim);
  return order;
}

Shape Program::pickDims(size_t rank) {
  Shape dims;
  for (int64_t dim : llvm::seq<int64_t>(rank))
    if (oneIn(2))
      dims.push_back(dim);
  return dims;
}

Type Program::pickInteger() {
  return getIntegerType(
      oneIn(2) ? pick({8, 32})
               : pick({1, 1, 2, 3, 4, 4, 7, 16, 17, 24, 33, 64, 65, 128}));
}

Type Program::pickFloat() {
  return parseType(
      oneIn(3) ? pick<StringRef>({"f8E5M2", "f8E4M3", "f8E4M3FN", "f8E5M2FNUZ",
                                  "f8E4M3FNUZ", "f8E4M3B11FNUZ", "f8E3M4",
                                  "f8E8M0FNU", "f6E2M3FN", "f6E3M2FN",
                                  "f4E2M1FN", "tf32"})
               : pick<StringRef>({"f32", "f32", "f64", "f16", "bf16"}),
      getContext());
}

Type Program::pickType() {
  if (oneIn(12))
    return parseType(pick<StringRef>({"index", "index", "index", "complex<f16>",
                                      "complex<f32>", "complex<f64>", "i200",
                                      "f80", "f128"}),
                     getContext());
  return oneIn(2) ? pickInteger() : pickFloat();
}

int64_t Program::pickExtent() {
  return oneIn(isModel ? 150 : 50) ? 0 : pick({1, 2, 2, 3, 4, 4, 5, 6, 8, 9});
}

Shape Program::pickShape(int64_t minRank) {
  Shape shape(std::max(minRank, pick<int64_t>({0, 1, 1, 2, 2, 2, 2, 3, 3, 4})));
  for (int64_t &extent : shape)
    extent = pickExtent();
  // Long enough for vector loops and their remainders, or for several tiles.
  int64_t limit = oneIn(60) ? 150'000 : oneIn(4) ? 1'500 : 0;
  for (int64_t dim : pickPermutation(shape.size())) {
    int64_t factor = pick({2, 4, 7, 8, 11, 16, 33, 64, 129});
    for (int i = 0; i < 2 && llvm::product_of(shape) * factor < limit &&
                    shape[dim] < 16 * (limit >> 8) && (i == 0 || oneIn(2));
         ++i)
      shape[dim] *= factor;
  }
  return shape;
}

Program::Values Program::pickValues() {
  return isTame ? Values::Tame
                : pick({Values::Tame, Values::Moderate, Values::Wild});
}

APInt Program::pickBits(Type type, Values values) {
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  auto real = dyn_cast<FloatType>(type);
  if (values == Values::Wild && !type.isF80()) {
    APInt bits(width, {engine(), engine(), engine(), engine()});
    if (oneIn(2))
      return bits;
    // Runs of ones make the limits of integers, and the zeros, denormals,
    // infinities, NaNs and ties of floats.
    unsigned high = between(0, 1) ? width - 1 : between(0, width - 1);
    unsigned mantissa = real ? real.getFPMantissaWidth() - 1 : 0;
    unsigned low = pick<int64_t>({0, mantissa, high, between(0, high)});
    bits = APInt::getBitsSet(width, std::min(low, high), high);
    bits.setBitVal(width - 1, oneIn(2));
    return bits + (oneIn(4) ? 1 : 0);
  }
  int64_t small = values == Values::Tame ? between(1, 3) : between(-100, 100);
  if (!real)
    return APInt(64, width == 1 && !isTame ? engine() : small, true)
        .sextOrTrunc(width);
  const llvm::fltSemantics &semantics = real.getFloatSemantics();
  if (!APFloat::semanticsHasSignedRepr(semantics))
    return APInt(width, 127 + small / 2);
  APFloat value(values == Values::Tame
                    ? static_cast<double>(small) * pick({1.0, -1.0, 0.5})
                    : static_cast<double>(small) / 14);
  bool losesInfo = false;
  value.convert(semantics, APFloat::rmNearestTiesToEven, &losesInfo);
  return value.bitcastToAPInt();
}

DenseElementsAttr Program::pickData(ArrayRef<int64_t> shape, Type type) {
  auto tensor = RankedTensorType::get(shape, type);
  int64_t count = tensor.getNumElements();
  if (count > 1 && oneIn(8))
    count = 1;
  Values values = pickValues();
  if (type.isInteger(1)) {
    SmallVector<bool> bits;
    while (count-- > 0)
      bits.push_back(oneIn(2));
    return DenseElementsAttr::get(tensor, bits);
  }
  auto complex = dyn_cast<ComplexType>(type);
  std::vector<char> bytes;
  for (count *= complex ? 2 : 1; count > 0; --count) {
    APInt bits = pickBits(complex ? complex.getElementType() : type, values);
    const auto *raw = reinterpret_cast<const char *>(bits.getRawData());
    bytes.insert(bytes.end(), raw,
                 raw + llvm::divideCeil(bits.getBitWidth(), 8));
  }
  return DenseElementsAttr::getFromRawBuffer(tensor, bytes);
}

Value Program::sharedScalar(Type type) {
  for (Operation &op : llvm::reverse(function.front()))
    if (op.hasTrait<OpTrait::ConstantLike>() &&
        op.getResult(0).getType() == type && !oneIn(3))
      return op.getResult(0);
  return scalar(type);
}

Value Program::scalar(Type type) {
  auto element = *pickData({}, type).value_begin<Attribute>();
  if (auto parts = dyn_cast<ArrayAttr>(element))
    return complex::ConstantOp::create(*this, type, parts);
  return arith::ConstantOp::create(*this, cast<TypedAttr>(element));
}

Value Program::index(int64_t value) {
  return arith::ConstantOp::create(*this, getLoc(), getIndexAttr(value));
}

Value Program::constant(ArrayRef<int64_t> shape, Type type) {
  DenseElementsAttr data = pickData(shape, type);
  if (oneIn(20)) {
    auto symbols = OpBuilder::atBlockEnd(module->getBody());
    auto global = ml_program::GlobalOp::create(
        symbols, getLoc(), "g" + std::to_string(engine()), data.getType(),
        /*is_mutable=*/false, data, getStringAttr(pick({"private", "public"})));
    return ml_program::GlobalLoadConstOp::create(*this, data.getType(),
                                                 SymbolRefAttr::get(global));
  }
  if (data.isSplat() || data.empty() || type.isInteger(1) || !oneIn(3))
    return arith::ConstantOp::create(*this, data);
  return arith::ConstantOp::create(
      *this, DenseResourceElementsAttr::get(
                 data.getType(), "blob" + std::to_string(engine()),
                 makeBlob(data.getRawData(), oneIn(2) ? 0 : between(0, 63))));
}

Value Program::argument(ArrayRef<int64_t> shape, Type type) {
  return argument(pickData(shape, type));
}

Value Program::argument(DenseElementsAttr data) {
  (void)function.insertArgument(function.getNumArguments(), data.getType(),
                                getDictionaryAttr({{kValueAttr, data}}),
                                getLoc());
  return function.getArguments().back();
}

Value Program::empty(ArrayRef<int64_t> shape, Type type) {
  return tensor::EmptyOp::create(*this, shape, type);
}

Value Program::fill(ArrayRef<int64_t> shape, Value value) {
  if (oneIn(4))
    return tensor::SplatOp::create(*this, value, shape);
  return linalg::FillOp::create(*this, value, empty(shape, value.getType()))
      .getResult(0);
}

Value Program::operand(ArrayRef<int64_t> shape, Type type) {
  for (Value value : llvm::reverse(pool))
    if (value.getType() == RankedTensorType::get(shape, type) && oneIn(2))
      return value;
  if (!shape.empty() && !llvm::is_contained(shape, 0) && oneIn(6))
    return view(shape, type);
  if (isModel && oneIn(8))
    return argument(shape, type);
  return oneIn(10) ? fill(shape, scalar(type)) : constant(shape, type);
}

Value Program::view(ArrayRef<int64_t> shape, Type type) {
  auto tensor = RankedTensorType::get(shape, type);
  if (oneIn(3)) {
    Shape steps(shape.size(), 1);
    Shape whole(shape);
    Shape offsets(shape.size(), 0);
    int64_t dim = between(0, std::size(shape) - 1);
    steps[dim] = between(1, 2);
    offsets[dim] = between(0, 2);
    whole[dim] = whole[dim] * steps[dim] + offsets[dim];
    auto mixed = [&](ArrayRef<int64_t> values) {
      return getAsIndexOpFoldResult(getContext(), values);
    };
    return tensor::ExtractSliceOp::create(*this, tensor, operand(whole, type),
                                          mixed(offsets), mixed(shape),
                                          mixed(steps));
  }
  // A transpose of another shape has strides that need not line up with ours.
  Shape turned(shape);
  if (!isModel && oneIn(2))
    applyPermutationToVector(turned, pickPermutation(shape.size()));
  Shape order = pickPermutation(shape.size());
  Value source =
      operand(applyPermutation(turned, invertPermutationVector(order)), type);
  Value result =
      linalg::TransposeOp::create(*this, source, empty(turned, type), order)
          ->getResult(0);
  if (result.getType() == tensor)
    return result;
  return tensor::ReshapeOp::create(
      *this, tensor, result,
      arith::ConstantOp::create(*this, getI64TensorAttr(shape)));
}

Value Program::loosen(Value tensor) {
  auto type = cast<RankedTensorType>(tensor.getType());
  if (type.getRank() == 0 || !oneIn(isModel ? 30 : 10))
    return tensor;
  return hide(tensor);
}

Value Program::hide(Value tensor) {
  Shape shape = getShape(tensor);
  bool hidesAll = oneIn(2);
  for (int64_t &extent : shape)
    if (hidesAll || oneIn(2))
      extent = ShapedType::kDynamic;
  return tensor::CastOp::create(
      *this, cast<RankedTensorType>(tensor.getType()).clone(shape), tensor);
}

Value Program::vary(Operation *named) {
  IRRewriter rewriter(named);
  Operation *op =
      oneIn(4)
          ? linalg::generalizeNamedOp(rewriter, cast<linalg::LinalgOp>(named))
                ->getOperation()
          : named;
  return op->getResult(0);
}

Operation *Program::make(StringRef name, ValueRange operands,
                         TypeRange results) {
  return OpBuilder::create(getLoc(), getStringAttr(name), operands, results);
}
