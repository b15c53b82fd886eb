// Loops, branches, calls and dynamic shapes.

#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

Value differential::addLookup(Program &p, Value x) {
  Shape from = getShape(x);
  Shape shape = p.pickShape(1);
  return tensor::GenerateOp::create(
      p, RankedTensorType::get(shape, getElementTypeOrSelf(x)), ValueRange(),
      [&](OpBuilder &, Location, ValueRange at) {
        auto point = llvm::map_to_vector(from, [&](int64_t extent) -> Value {
          Value index = p.pickFrom(at);
          Value end = p.index(std::max<int64_t>(extent, 1));
          return p.oneIn(10) ? index : arith::RemUIOp::create(p, index, end);
        });
        tensor::YieldOp::create(
            p, tensor::ExtractOp::create(p, x, point).getResult());
      });
}

Value differential::addLoop(Program &p, Value x) {
  Value other = p.operand(getShape(x), getElementTypeOrSelf(x));
  Value zero = p.index(0);
  Value end = p.index(p.between(0, 3));
  return scf::ForOp::create(
             p, zero, end, p.index(1), ValueRange{x, other},
             [&](OpBuilder &, Location, Value, ValueRange carried) {
               SmallVector<Value> next = {addInsertSlice(p, carried[0]),
                                          carried[p.between(0, 1)]};
               if (p.oneIn(2))
                 std::swap(next[0], next[1]);
               scf::YieldOp::create(p, next);
             })
      .getResult(0);
}

Value differential::addBranch(Program &p, Value x, OperandSource other) {
  Value condition = other(p.getI1Type());
  Value operand = other(x.getType());
  Operation *branch = scf::IfOp::create(p, x.getType(), condition,
                                        /*withElseRegion=*/true);
  for (Region &region : branch->getRegions()) {
    OpBuilder::InsertionGuard guard(p);
    p.setInsertionPointToEnd(&region.front());
    // What traps on the side that is not taken must not count.
    Value result = addArithmetic(p, x, [&](Type type) {
      return type == x.getType() ? operand : p.scalar(type);
    });
    scf::YieldOp::create(p, result.getType() == x.getType() ? result : operand);
  }
  return branch->getResult(0);
}

Value differential::addCall(Program &p, Value x) {
  func::FuncOp callee;
  {
    OpBuilder::InsertionGuard guard(p);
    Block *symbols = p.getModule().getBody();
    p.setInsertionPointToEnd(symbols);
    callee = func::FuncOp::create(
        p, "f" + std::to_string(symbols->getOperations().size()),
        p.getFunctionType(x.getType(), {}));
    callee.setPrivate();
    p.setInsertionPointToEnd(callee.addEntryBlock());
    SmallVector<Value> pool = std::exchange(p.pool, {callee.getArgument(0)});
    Value result = addElementwise(p, addReshape(p, callee.getArgument(0)));
    p.pool = std::move(pool);
    func::ReturnOp::create(p, result);
    callee.setType(p.getFunctionType(x.getType(), result.getType()));
  }
  return func::CallOp::create(p, callee, x).getResult(0);
}

Value differential::hideShapes(Program &p, Value result) {
  Operation *op = result.getDefiningOp();
  if (op->getNumResults() != 1 ||
      !(isa<linalg::LinalgOp>(op) || op->hasTrait<OpTrait::Elementwise>()))
    return result;
  auto hide = [](Type type) {
    auto tensor = cast<RankedTensorType>(type);
    return tensor.clone(Shape(tensor.getRank(), ShapedType::kDynamic));
  };
  OpBuilder before(op);
  for (OpOperand &operand : op->getOpOperands())
    if (Value value = operand.get(); isa<TensorType>(value.getType()))
      operand.set(tensor::CastOp::create(before, p.getLoc(),
                                         hide(value.getType()), value));
  Type known = result.getType();
  result.setType(hide(known));
  return tensor::CastOp::create(p, known, result);
}
