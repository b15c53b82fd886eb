// Each scalar that may be poison gets a flag, which follows it through pure
// ops. A select passes on the flag of the side that it takes, and any other use
// is checked. Operands are made harmless first, so LLVM itself sees no poison.

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;
using IntTest = Emitter::IntTest;
using FloatTest = Emitter::FloatTest;

static Value anyOf(Emitter &e, Value lhs, Value rhs) {
  return lhs && rhs ? e.either(lhs, rhs) : (lhs ? lhs : rhs);
}

static bool isDivision(Operation *op) {
  return isa<DivSIOp, DivUIOp, CeilDivSIOp, CeilDivUIOp, FloorDivSIOp, RemSIOp,
             RemUIOp>(op);
}

static void checkDivision(Emitter &e, Operation *op) {
  Value lhs = op->getOperand(0);
  Value rhs = op->getOperand(1);
  Type type = lhs.getType();
  Value isSafe = e.test(IntTest::ne, rhs, 0);
  e.check(isSafe, "It divides an integer by zero.");
  if (!isa<DivUIOp, CeilDivUIOp, RemUIOp>(op)) {
    Value least =
        e.integer(type, APInt::getSignedMinValue(type.getIntOrFloatBitWidth()));
    Value fits =
        e.either(e.test(IntTest::ne, lhs, least), e.test(IntTest::ne, rhs, -1));
    e.check(fits, "A signed division overflows.");
    isSafe = e.both(isSafe, fits);
  }
  // A vectorized kernel runs on after a failed check.
  op->setOperands({e.select(isSafe, lhs, e.integer(type, 0)),
                   e.select(isSafe, rhs, e.integer(type, 1))});
}

static void checkPower(Emitter &e, math::IPowIOp power) {
  Value isSafe = e.either(e.test(IntTest::ne, power.getLhs(), 0),
                          e.test(IntTest::sge, power.getRhs(), 0));
  e.check(isSafe, "It raises zero to a negative power.");
  power->setOperand(
      0, e.select(isSafe, power.getLhs(), e.integer(power.getType(), 1)));
}

static Value findBadConversion(Emitter &e, Operation *op) {
  Value value = op->getOperand(0);
  if (value.getType().getIntOrFloatBitWidth() < 32)
    value = e.emit<ExtFOp>(e.getF32Type(), value);
  Type type = value.getType();
  bool isSigned = isa<FPToSIOp>(op);
  double end = std::ldexp(
      1.0,
      static_cast<int>(op->getResult(0).getType().getIntOrFloatBitWidth()) -
          (isSigned ? 1 : 0));
  Value whole = e.emit<math::TruncOp>(value);
  Value fits = e.both(e.test(FloatTest::OGE, whole, isSigned ? -end : 0),
                      e.test(FloatTest::OLT, whole, end));
  op->setOperand(0, e.select(fits, value, e.real(type, 0)));
  return e.negate(fits);
}

/// Redoes the op at twice the width, and drops the flags that promised it fits.
static Value findOverflow(Emitter &e, ArithIntegerOverflowFlagsInterface op) {
  Value overflows;
  unsigned width = op->getResult(0).getType().getIntOrFloatBitWidth();
  unsigned wide = 2 * op->getOperand(0).getType().getIntOrFloatBitWidth();
  for (bool isSigned : {false, true}) {
    if (!(isSigned ? op.hasNoSignedWrap() : op.hasNoUnsignedWrap()))
      continue;
    auto operands = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
      return e.resize(operand, wide, isSigned);
    });
    Value exact = isa<TruncIOp>(op)
                      ? operands[0]
                      : e.create(e.getLoc(), op->getName().getIdentifier(),
                                 operands, operands[0].getType())
                            ->getResult(0);
    Value wrapped = e.resize(e.resize(exact, width, isSigned), wide, isSigned);
    overflows = anyOf(e, overflows, e.test(IntTest::ne, exact, wrapped));
  }
  op->setAttr(op.getIntegerOverflowAttrName(),
              IntegerOverflowFlagsAttr::get(e.getContext(),
                                            IntegerOverflowFlags::none));
  return overflows;
}

template <typename Op, typename Undo>
static Value findInexact(Emitter &e, Operation *candidate) {
  auto op = dyn_cast<Op>(candidate);
  if (!op || !upstream::takeExactFlag(op))
    return {};
  Value result = e.emit<Op>(op.getLhs(), op.getRhs());
  return e.test(IntTest::ne, e.emit<Undo>(result, op.getRhs()), op.getLhs());
}

static bool isBelowWidth(Value amount) {
  auto bound = amount.getDefiningOp<MinUIOp>();
  APInt most;
  return bound && matchPattern(bound.getRhs(), m_ConstantInt(&most)) &&
         most.ult(most.getBitWidth());
}

/// When `op` makes poison from operands that are none. Null for never.
static Value findOwnPoison(Emitter &e, Operation *op) {
  if (isa<FPToSIOp, FPToUIOp>(op))
    return findBadConversion(e, op);
  Value poison;
  if (isa<ShLIOp, ShRSIOp, ShRUIOp>(op) && !isBelowWidth(op->getOperand(1))) {
    Value amount = op->getOperand(1);
    poison =
        e.test(IntTest::uge, amount, amount.getType().getIntOrFloatBitWidth());
    op->setOperand(1, e.select(poison, e.integer(amount.getType(), 0), amount));
  }
  if (auto flagged = dyn_cast<ArithIntegerOverflowFlagsInterface>(op))
    poison = anyOf(e, poison, findOverflow(e, flagged));
  for (auto find : {findInexact<DivSIOp, MulIOp>, findInexact<DivUIOp, MulIOp>,
                    findInexact<ShRSIOp, ShLIOp>, findInexact<ShRUIOp, ShLIOp>})
    poison = anyOf(e, poison, find(e, op));
  return poison;
}

static Value buildAnyValue(Emitter &e, Type type) {
  if (auto complex = dyn_cast<ComplexType>(type)) {
    Value part = buildAnyValue(e, complex.getElementType());
    return e.emit<complex::CreateOp>(type, part, part);
  }
  return isa<FloatType>(type) ? e.real(type, 1) : e.integer(type, 0);
}

// Both are casts with a shape that no other cast has, so that they pass through
// every earlier lowering without a dialect of their own.
Value jit::buildPoisonIf(OpBuilder &builder, Value value, Value flag) {
  return UnrealizedConversionCastOp::create(
             builder, value.getLoc(), value.getType(), ValueRange{value, flag})
      .getResult(0);
}

ValueRange jit::buildFreeze(OpBuilder &builder, Value value) {
  return UnrealizedConversionCastOp::create(
             builder, value.getLoc(),
             TypeRange{value.getType(), builder.getI1Type()}, value)
      .getResults();
}

/// Replaces `op` if it is one of the two above.
static bool lowerPoisonCast(Emitter &e, Operation *op,
                            DenseMap<Value, Value> &flags) {
  if (!isa<UnrealizedConversionCastOp>(op) ||
      op->getNumOperands() + op->getNumResults() != 3)
    return false;
  Value value = op->getOperand(0);
  if (op->getNumResults() == 2) {
    Value flag = flags.lookup(value);
    // The copy has no flag.
    Value frozen = e.select(e.integer(e.getI1Type(), 1), value, value);
    replaceOp(op, {frozen, flag ? flag : e.integer(e.getI1Type(), 0)});
    return true;
  }
  Value flagged = e.select(op->getOperand(1), value, value);
  flags[flagged] = op->getOperand(1);
  replaceOp(op, flagged);
  return true;
}

void jit::checkScalarOps(ModuleOp module) {
  DenseMap<Value, Value> flags;
  for (Operation *op : collectOps(module)) {
    if (op == module)
      continue;
    Emitter e(op);
    if (isa<ub::PoisonOp>(op) && !isa<ShapedType>(op->getResult(0).getType())) {
      Value any = buildAnyValue(e, op->getResult(0).getType());
      flags[any] = e.integer(e.getI1Type(), 1);
      replaceOp(op, any);
      continue;
    }

    if (lowerPoisonCast(e, op, flags))
      continue;

    Value poison;
    if (auto select = dyn_cast<SelectOp>(op)) {
      Value yes = flags.lookup(select.getTrueValue());
      Value no = flags.lookup(select.getFalseValue());
      if (yes || no) {
        Value clean = e.integer(e.getI1Type(), 0);
        poison =
            e.select(select.getCondition(), yes ? yes : clean, no ? no : clean);
      }
      poison = anyOf(e, poison, flags.lookup(select.getCondition()));
    } else {
      for (Value operand : op->getOperands())
        poison = anyOf(e, poison, flags.lookup(operand));
    }

    bool isPure =
        (isa<ArithDialect, math::MathDialect, complex::ComplexDialect>(
             op->getDialect()) ||
         isa<UnrealizedConversionCastOp>(op)) &&
        llvm::none_of(op->getResultTypes(), llvm::IsaPred<ShapedType>);
    if (poison && (!isPure || isDivision(op)))
      e.check(e.negate(poison), kPoisonDetail)
          ->setAttr(kPoisonAttr, e.getUnitAttr());
    if (!isPure)
      continue;
    if (isDivision(op))
      checkDivision(e, op);
    if (auto power = dyn_cast<math::IPowIOp>(op))
      checkPower(e, power);
    if (Value flag = anyOf(e, poison, findOwnPoison(e, op)))
      for (Value result : op->getResults())
        flags[result] = flag;
  }
}
