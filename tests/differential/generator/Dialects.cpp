// Ops that the evaluator takes only through the lowering of their dialect.

#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

Value differential::addTosa(Program &p, Value x) {
  Shape shape = getShape(x);
  Type type = getElementTypeOrSelf(x);
  if (shape.empty() || llvm::is_contained(shape, 0) ||
      !(type.isF32() || type.isF16() || type.isInteger(32)))
    return {};
  auto axis = static_cast<int32_t>(p.between(0, std::size(shape) - 1));
  Shape other = shape;
  other[axis] = 1;
  switch (p.between(0, 3)) {
  case 0:
    return tosa::ReverseOp::create(p, x.getType(), x, axis);
  case 1: {
    Shape order = p.pickPermutation(shape.size());
    return tosa::TransposeOp::create(
        p, RankedTensorType::get(applyPermutation(shape, order), type), x,
        SmallVector<int32_t>(ArrayRef(order)));
  }
  case 2:
    ++shape[axis];
    return tosa::ConcatOp::create(p, RankedTensorType::get(shape, type),
                                  ValueRange{p.operand(other, type), x}, axis);
  default:
    return p
        .make(type.isInteger() ? "tosa.bitwise_xor" : "tosa.sub",
              {x, p.operand(p.oneIn(2) ? other : shape, type)}, x.getType())
        ->getResult(0);
  }
}

/// The scales are powers of two, so only the final rounding is inexact.
Value differential::addQuant(Program &p, Value x) {
  Type stored = getElementTypeOrSelf(x);
  if (!stored.isInteger(8))
    return {};
  auto convert = [&](StringRef name, Type type) {
    x = p.make(name, x, RankedTensorType::get(getShape(x), type))->getResult(0);
  };
  auto pickQuantized = [&] {
    double scale = std::ldexp(1, static_cast<int>(p.between(-2, 2)));
    return quant::UniformQuantizedType::get(quant::QuantizationFlags::Signed,
                                            stored, p.getF32Type(), scale,
                                            2 * p.between(-3, 3), -128, 127);
  };
  convert("quant.scast", pickQuantized());
  convert("quant.dcast", p.getF32Type());
  if (p.oneIn(2)) {
    convert("quant.qcast", pickQuantized());
    convert("quant.scast", stored);
  }
  return x;
}
