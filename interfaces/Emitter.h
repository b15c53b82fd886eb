// Shorthand for the scalar ops that lowerings and rewrites build by the dozen.

#ifndef PREFOLD_INTERFACES_EMITTER_H
#define PREFOLD_INTERFACES_EMITTER_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Report.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/TypeUtilities.h"

namespace prefold {

/// On a `cf.assert`, the `Reason` that its failure gives. Its message is then a
/// sentence of Prefold's.
inline constexpr StringLiteral kReasonAttr = "reason";

class Emitter : public mlir::ImplicitLocOpBuilder {
public:
  using IntTest = mlir::arith::CmpIPredicate;
  using FloatTest = mlir::arith::CmpFPredicate;

  using ImplicitLocOpBuilder::ImplicitLocOpBuilder;
  /// Emits before `op`.
  explicit Emitter(Operation *op) : ImplicitLocOpBuilder(op->getLoc(), op) {}

  template <typename Op, typename... Args>
  Value emit(Args &&...args) {
    return Op::create(*this, std::forward<Args>(args)...)->getResult(0);
  }

  Value integer(Type type, const llvm::APInt &value) {
    return emit<mlir::arith::ConstantOp>(getIntegerAttr(type, value));
  }
  Value integer(Type type, int64_t value) {
    unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
    return integer(type, llvm::APInt(64, value, true).sextOrTrunc(width));
  }
  Value index(int64_t value) { return integer(getIndexType(), value); }
  Value toIndex(mlir::OpFoldResult value) {
    return mlir::getValueOrCreateConstantIndexOp(*this, getLoc(), value);
  }
  SmallVector<Value> toIndices(ArrayRef<mlir::OpFoldResult> values) {
    return mlir::getValueOrCreateConstantIndexOp(*this, getLoc(), values);
  }
  Value real(Type type, double value) {
    return emit<mlir::arith::ConstantOp>(getFloatAttr(type, value));
  }

  Value zero(Type type) {
    return emit<mlir::arith::ConstantOp>(getZeroAttr(type));
  }

  /// An integer op whose second operand is a literal.
  template <typename Op>
  Value with(Value lhs, int64_t rhs) {
    return emit<Op>(lhs, integer(lhs.getType(), rhs));
  }
  Value test(IntTest predicate, Value lhs, Value rhs) {
    return emit<mlir::arith::CmpIOp>(predicate, lhs, rhs);
  }
  Value test(IntTest predicate, Value lhs, int64_t rhs) {
    return test(predicate, lhs, integer(lhs.getType(), rhs));
  }
  Value test(FloatTest predicate, Value lhs, Value rhs) {
    return emit<mlir::arith::CmpFOp>(predicate, lhs, rhs);
  }
  Value test(FloatTest predicate, Value lhs, double rhs) {
    return test(predicate, lhs, real(lhs.getType(), rhs));
  }
  Value both(Value lhs, Value rhs) {
    return emit<mlir::arith::AndIOp>(lhs, rhs);
  }
  Value either(Value lhs, Value rhs) {
    return emit<mlir::arith::OrIOp>(lhs, rhs);
  }
  Value negate(Value flag) { return with<mlir::arith::XOrIOp>(flag, 1); }
  Value select(Value condition, Value yes, Value no) {
    return emit<mlir::arith::SelectOp>(condition, yes, no);
  }
  Value isNaN(Value value) { return test(FloatTest::UNO, value, value); }

  Value bitcast(Value value, Type type) {
    return value.getType() == type ? value
                                   : emit<mlir::arith::BitcastOp>(type, value);
  }
  Value toBits(Value value) {
    return bitcast(value,
                   getIntegerType(value.getType().getIntOrFloatBitWidth()));
  }

  /// Extends or truncates an integer or an index.
  Value resize(Value value, unsigned width, bool isSigned) {
    using namespace mlir::arith;
    if (value.getType().isIndex())
      value = emit<IndexCastOp>(getI64Type(), value);
    unsigned from = value.getType().getIntOrFloatBitWidth();
    Type type = getIntegerType(width);
    if (from >= width)
      return from == width ? value : emit<TruncIOp>(type, value);
    return isSigned ? emit<ExtSIOp>(type, value) : emit<ExtUIOp>(type, value);
  }

  /// A copy of the elementwise `op` that works on the scalars `operands`.
  ValueRange cloneOnScalars(Operation *op, ValueRange operands) {
    Operation *copy = clone(*op);
    copy->setOperands(operands.take_front(op->getNumOperands()));
    for (Value result : copy->getResults())
      result.setType(mlir::getElementTypeOrSelf(result));
    return copy->getResults();
  }

  /// Makes the kernel report `detail` unless `condition` holds.
  Operation *check(Value condition, StringRef detail,
                   Reason reason = Reason::Traps) {
    Operation *op = mlir::cf::AssertOp::create(*this, condition, detail);
    op->setDiscardableAttr(kReasonAttr,
                           getI32IntegerAttr(static_cast<int32_t>(reason)));
    return op;
  }
};

/// The ops under `root` in program order, for rewrites that add ops as they go.
template <typename Op = Operation *,
          mlir::WalkOrder Order = mlir::WalkOrder::PreOrder>
SmallVector<Op> collectOps(Operation *root) {
  SmallVector<Op> ops;
  root->walk<Order>([&](Op op) { ops.push_back(op); });
  return ops;
}

inline void replaceOp(Operation *op, ValueRange values) {
  op->replaceAllUsesWith(values);
  op->erase();
}

} // namespace prefold

#endif // PREFOLD_INTERFACES_EMITTER_H
