// Kernels run on a 64-bit host whatever the target's `index` is. So an index is
// held sign-extended, and each op on it truncates, computes and extends again.

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Walks.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

static SmallVector<Value> buildOnIntegers(Emitter &e, Operation *op,
                                          ValueRange operands,
                                          unsigned indexBits) {
  Type result = op->getResult(0).getType();
  if (isa<arith::IndexCastOp, arith::IndexCastUIOp, index::CastSOp,
          index::CastUOp>(op)) {
    Value value = operands[0];
    Type signless = e.getIntegerType(value.getType().getIntOrFloatBitWidth());
    value =
        e.resize(reinterpret(e, value, signless),
                 result.isIndex() ? indexBits : result.getIntOrFloatBitWidth(),
                 isa<arith::IndexCastOp, index::CastSOp>(op));
    return {result.isIndex() ? value : reinterpret(e, value, result)};
  }
  if (auto compare = dyn_cast<index::CmpOp>(op))
    return {
        e.test(arith::symbolizeCmpIPredicate(stringifyEnum(compare.getPred()))
                   .value_or(arith::CmpIPredicate::eq),
               operands[0], operands[1])};
  // Each binary index op has its like in arith.
  if (isa<index::IndexDialect>(op->getDialect())) {
    auto name = e.getStringAttr("arith." + op->getName().stripDialect() + "i");
    return e.create(e.getLoc(), name, operands, operands[0].getType())
        ->getResults();
  }

  Operation *copy = e.clone(*op);
  copy->setOperands(operands);
  for (Value value : copy->getResults())
    if (value.getType().isIndex())
      value.setType(e.getIntegerType(indexBits));
  return copy->getResults();
}

void jit::narrowIndexArithmetic(ModuleOp module, unsigned indexBits) {
  for (Operation *op : collectOps(module)) {
    bool isIndexOp = isa<index::IndexDialect>(op->getDialect());
    if (!isIndexOp &&
        (!isa<arith::ArithDialect, math::MathDialect>(op->getDialect()) ||
         isa<arith::ConstantOp, arith::SelectOp>(op)))
      continue;
    Emitter e(op);
    if (isa<index::ConstantOp, index::BoolConstantOp>(op)) {
      replaceOp(
          op, e.emit<arith::ConstantOp>(op->getAttrOfType<TypedAttr>("value")));
      continue;
    }
    if (!hasType(op, llvm::IsaPred<IndexType>))
      continue;

    auto operands = llvm::map_to_vector(op->getOperands(), [&](Value value) {
      return value.getType().isIndex() ? e.resize(value, indexBits, true)
                                       : value;
    });
    SmallVector<Value> results = buildOnIntegers(e, op, operands, indexBits);
    for (auto [value, type] : llvm::zip_equal(results, op->getResultTypes()))
      if (type.isIndex())
        value = e.emit<arith::IndexCastOp>(type, value);
    replaceOp(op, results);
  }
}

void jit::renumberSwitches(ModuleOp module, unsigned indexBits) {
  for (scf::IndexSwitchOp op : collectOps<scf::IndexSwitchOp>(module)) {

    Emitter e(op);
    Value selector = e.resize(op.getArg(), indexBits, true);
    Value chosen = e.index(op.getNumCases());
    for (auto [number, value] : llvm::enumerate(op.getCases()))
      chosen = e.select(e.test(arith::CmpIPredicate::eq, selector, value),
                        e.index(number), chosen);
    op.getArgMutable().assign(chosen);
    op.setCases(llvm::to_vector(llvm::seq<int64_t>(op.getNumCases())));
  }
}
