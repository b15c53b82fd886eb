// What all scalar ops share, and complex numbers in terms of their parts.

#include "prefold/tests/differential/reference/Reference.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

static APInt computeComplex(StringRef name, ArrayRef<Element> operands,
                            Type part) {
  const APInt &x = operands.front().bits;
  const APInt &y = operands.back().bits;
  if (name == "create")
    return y.concat(x);
  unsigned half = getWidth(part);
  APInt a = x.trunc(half), b = x.extractBits(half, half);
  APInt c = y.trunc(half), d = y.extractBits(half, half);
  auto real = [&](StringRef op, const APInt &lhs, const APInt &rhs) {
    return computeFloat(op, nullptr, {{lhs}, {rhs}}, part, part).bits;
  };
  if (name == "re" || name == "im")
    return name == "re" ? a : b;
  if (name == "neg" || name == "conj")
    return real("negf", b, b).concat(name == "neg" ? real("negf", a, a) : a);
  if (name == "eq" || name == "neq")
    return APInt(1, (toDouble(a, part) == toDouble(c, part) &&
                     toDouble(b, part) == toDouble(d, part)) == (name == "eq"));
  if (name == "mul")
    return real("addf", real("mulf", b, c), real("mulf", a, d))
        .concat(real("subf", real("mulf", a, c), real("mulf", b, d)));
  StringRef op = name == "add" ? "addf" : "subf";
  return real(op, b, d).concat(real(op, a, c));
}

static Element compute(Operation *op, ArrayRef<Element> operands,
                       unsigned index) {
  StringRef name = op->getName().stripDialect();
  Type from = getElementTypeOrSelf(op->getOperand(0));
  Type to = getElementTypeOrSelf(op->getResult(0));
  if (name == "bitcast")
    return operands[0];
  if (isa<complex::ComplexDialect>(op->getDialect())) {
    auto complex = dyn_cast<ComplexType>(from);
    return {computeComplex(name, operands,
                           complex ? complex.getElementType() : from)};
  }
  return isa<FloatType>(from) || isa<FloatType>(to)
             ? computeFloat(name, op, operands, from, to)
             : computeInteger(op, operands, index);
}

Element differential::computeElement(Operation *op, ArrayRef<Element> operands,
                                     unsigned index) {
  State worst = State::Defined;
  for (const Element &operand : operands)
    worst = std::max(worst, operand.state);
  StringRef name = op->getName().stripDialect();
  if (name == "select") {
    Element result = operands[operands[0].bits.isOne() ? 1 : 2];
    result.state = worst == State::Trapped
                       ? worst
                       : std::max(result.state, operands[0].state);
    return result;
  }
  Element result = compute(op, operands, index);
  bool divides = (name.contains("div") || name.starts_with("rem")) &&
                 getElementTypeOrSelf(op->getResult(0)).isIntOrIndex();
  if (worst != State::Defined)
    result.state = divides ? State::Trapped : worst;
  return result;
}
