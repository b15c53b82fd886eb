// The ops of TOSA and quant that the generator makes, and the loads of globals.

#include "prefold/tests/differential/reference/Reference.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

#include <cmath>

using namespace mlir;
using namespace prefold::differential;
using Point = ArrayRef<int64_t>;
using Getter = function_ref<Array &(Value)>;

static Element computeTosa(Operation *op, Shape at, Getter get) {
  Array &first = get(op->getOperand(0));
  if (auto reverse = dyn_cast<tosa::ReverseOp>(op)) {
    int64_t &index = at[reverse.getAxis()];
    index = first.shape[reverse.getAxis()] - 1 - index;
    return *first.find(at);
  }
  if (auto transpose = dyn_cast<tosa::TransposeOp>(op)) {
    Shape from(at.size());
    for (auto [dim, index] : llvm::zip_equal(transpose.getPerms(), at))
      from[dim] = index;
    return *first.find(from);
  }
  Array &second = get(op->getOperand(1));
  if (auto concat = dyn_cast<tosa::ConcatOp>(op)) {
    if (Element *element = first.find(at))
      return *element;
    at[concat.getAxis()] -= first.shape[concat.getAxis()];
    return *second.find(at);
  }
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (isa<tosa::MatMulOp>(op)) {
    Element sum{APInt::getZero(type.getIntOrFloatBitWidth())};
    for (int64_t k : llvm::seq(first.shape[2])) {
      Element lhs = *first.find({at[0], at[1], k});
      Element rhs = *second.find({at[0], k, at[2]});
      auto state = std::max({sum.state, lhs.state, rhs.state});
      Element term = computeFloat("mulf", nullptr, {lhs, rhs}, type, type);
      sum = computeFloat("addf", nullptr, {sum, term}, type, type);
      sum.state = state;
    }
    return sum;
  }
  Element lhs = *first.find(at);
  for (auto [index, extent] : llvm::zip_equal(at, second.shape))
    index %= extent;
  Element rhs = *second.find(at);
  Element result = isa<tosa::SubOp>(op)
                       ? computeFloat("subf", nullptr, {lhs, rhs}, type, type)
                       : Element{lhs.bits ^ rhs.bits};
  result.state = std::max(lhs.state, rhs.state);
  return result;
}

/// A quantized element is held as its integer.
static Element computeQuant(Operation *op, Element x) {
  if (isa<quant::StorageCastOp>(op))
    return x;
  bool dequantizes = isa<quant::DequantizeCastOp>(op);
  auto type = cast<quant::UniformQuantizedType>(
      getElementTypeOrSelf(dequantizes ? op->getOperand(0) : op->getResult(0)));
  auto zero = static_cast<double>(type.getZeroPoint());
  if (dequantizes)
    return {APInt::floatToBits(static_cast<float>(
                (x.bits.signedRoundToDouble() - zero) * type.getScale())),
            x.state};
  double step = std::nearbyint(x.bits.bitsToFloat() / type.getScale()) + zero;
  return {APInt(8, static_cast<int64_t>(std::clamp(step, -128.0, 127.0)), true),
          x.state};
}

std::optional<Array> prefold::differential::runOtherDialect(Operation *op,
                                                            Getter get) {
  Type type = op->getResult(0).getType();
  if (isa<ml_program::GlobalLoadConstOp, ml_program::GlobalLoadOp>(op))
    return Array::of(SymbolTable::lookupNearestSymbolFrom<ml_program::GlobalOp>(
                         op, op->getAttrOfType<SymbolRefAttr>("global"))
                         .getValueAttr(),
                     type);
  if (!isa_and_nonnull<quant::QuantDialect, tosa::TosaDialect>(
          op->getDialect()))
    return std::nullopt;
  Array result{Shape(cast<ShapedType>(type).getShape()), {}};
  if (isa<tosa::ReshapeOp>(op))
    return Array{result.shape, get(op->getOperand(0)).elements};
  forEachPoint(result.shape, [&](Point at) {
    result.elements.push_back(
        isa<tosa::TosaDialect>(op->getDialect())
            ? computeTosa(op, Shape(at), get)
            : computeQuant(op, *get(op->getOperand(0)).find(at)));
  });
  return result;
}
