// Integer ops. Those that can overflow are done at twice the width, once for
// each signedness.

#include "prefold/tests/differential/reference/Reference.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;
using llvm::APIntOps::RoundingSDiv;
using llvm::APIntOps::RoundingUDiv;

static Element poisonIf(bool isPoison, APInt bits) {
  return {std::move(bits), isPoison ? State::Poison : State::Defined};
}

static APInt resize(const APInt &value, unsigned width, bool isSigned) {
  return isSigned ? value.sextOrTrunc(width) : value.zextOrTrunc(width);
}

static Element wrap(Operation *op, StringRef name, const APInt &a,
                    const APInt &b, unsigned width) {
  auto compute = [&](bool isSigned) {
    APInt x = resize(a, 2 * a.getBitWidth() + 1, isSigned);
    APInt y = resize(b, x.getBitWidth(), isSigned);
    return name == "add"   ? x + y
           : name == "sub" ? x - y
           : name == "mul" ? x * y
           : name == "shl" ? x.shl(b.getLimitedValue(width))
                           : x;
  };
  auto flags = dyn_cast<arith::ArithIntegerOverflowFlagsInterface>(op);
  return poisonIf((name == "shl" && b.uge(width)) ||
                      (flags && flags.hasNoUnsignedWrap() &&
                       !compute(false).isIntN(width)) ||
                      (flags && flags.hasNoSignedWrap() &&
                       !compute(true).isSignedIntN(width)),
                  compute(false).trunc(width));
}

static Element divide(Operation *op, StringRef name, const APInt &a,
                      const APInt &b) {
  bool isSigned = name.ends_with("s");
  if (b.isZero() || (isSigned && a.isMinSignedValue() && b.isAllOnes()))
    return {a, State::Trapped};
  APInt remainder = isSigned ? a.srem(b) : a.urem(b);
  if (name.starts_with("rem"))
    return {remainder};
  auto rounding = name.starts_with("ceil")    ? APInt::Rounding::UP
                  : name.starts_with("floor") ? APInt::Rounding::DOWN
                                              : APInt::Rounding::TOWARD_ZERO;
  return poisonIf(op->hasAttr("isExact") && !remainder.isZero(),
                  isSigned ? RoundingSDiv(a, b, rounding)
                           : RoundingUDiv(a, b, rounding));
}

static Element power(APInt base, const APInt &exponent) {
  APInt result(base.getBitWidth(), 1);
  if (exponent.isNegative() && !base.isOne() && !base.isAllOnes())
    return {result - 1, base.isZero() ? State::Trapped : State::Defined};
  for (unsigned bit = 0; bit < exponent.getActiveBits(); ++bit, base *= base)
    if (exponent[bit])
      result *= base;
  return {result};
}

static Element compute(Operation *op, const APInt &a, const APInt &b,
                       unsigned index, unsigned width) {
  // Without its last letter, an op of arith has the name that it has in index.
  StringRef name = op->getName().stripDialect();
  name.consume_back("i");

  if (llvm::is_contained({"add", "sub", "mul", "shl", "trunc"}, name))
    return wrap(op, name, a, b, width);
  if (name.contains("div") || name.starts_with("rem"))
    return divide(op, name, a, b);
  if (name.starts_with("shr"))
    return poisonIf(b.uge(width) ||
                        (op->hasAttr("isExact") && b.ugt(a.countr_zero())),
                    name == "shrs" ? a.ashr(b) : a.lshr(b));
  if (name == "ipow")
    return power(a, b);
  if (auto compare = dyn_cast<arith::CmpIOp>(op))
    return {APInt(1, arith::applyCmpPredicate(compare.getPredicate(), a, b))};
  if (llvm::is_contained({"exts", "extu", "index_cast", "index_castu"}, name))
    return {resize(a, width, !name.ends_with("u"))};
  if (name == "addui_extended")
    return {index == 0 ? a + b : APInt(1, (a + b).ult(a))};
  if (name.ends_with("_extended"))
    return {index == 0                  ? a * b
            : name.starts_with("mulsi") ? llvm::APIntOps::mulhs(a, b)
                                        : llvm::APIntOps::mulhu(a, b)};
  return {choose<APInt>(name, {{"and", a & b},
                               {"or", a | b},
                               {"xor", a ^ b},
                               {"maxs", a.sgt(b) ? a : b},
                               {"maxu", a.ugt(b) ? a : b},
                               {"mins", a.slt(b) ? a : b},
                               {"minu", a.ult(b) ? a : b},
                               {"abs", a.abs()},
                               {"ctlz", APInt(width, a.countl_zero())},
                               {"cttz", APInt(width, a.countr_zero())},
                               {"ctpop", APInt(width, a.popcount())}})};
}

Element differential::computeInteger(Operation *op, ArrayRef<Element> operands,
                                     unsigned index) {
  // An index is computed at the target's width, and held sign-extended.
  auto getTargetWidth = [&](Type type) -> unsigned {
    return type.isIndex() ? DataLayout::closest(op).getTypeSizeInBits(type)
                          : getWidth(type);
  };
  unsigned from = getTargetWidth(getElementTypeOrSelf(op->getOperand(0)));
  Type to = getElementTypeOrSelf(op->getResult(index));
  Element result =
      compute(op, operands.front().bits.trunc(from),
              operands.back().bits.trunc(from), index, getTargetWidth(to));
  result.bits = result.bits.sext(getWidth(to));
  return result;
}
