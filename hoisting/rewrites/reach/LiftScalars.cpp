// Takes work on constant scalars out of a body, where it is done for each
// element and nothing folds:
//
//   generic ins(%x) { %x * truncf(%scale) }
// =>
//   %narrow = truncf(%scale)
//   generic ins(%x) { %x * %narrow }

#include "prefold/hoisting/rewrites/RewriteTable.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

/// The ops under `op` that compute scalars from literals and from values
/// outside it which are `isConstant`, and that are `isWanted`.
static SetVector<Operation *>
findScalarWork(Operation *op, function_ref<bool(Value)> isConstant,
               function_ref<bool(Operation *)> isWanted) {
  SetVector<Operation *> work;
  op->getRegion(0).walk([&](Operation *nested) {
    if (nested->getNumOperands() != 0 && nested->getNumResults() != 0 &&
        nested->getNumRegions() == 0 &&
        llvm::none_of(nested->getResultTypes(), llvm::IsaPred<ShapedType>) &&
        llvm::all_of(nested->getOperands(),
                     [&](Value operand) {
                       return work.contains(operand.getDefiningOp()) ||
                              matchPattern(operand, m_Constant()) ||
                              (!op->getRegion(0).isAncestor(
                                   operand.getParentRegion()) &&
                               isConstant(operand));
                     }) &&
        isWanted(nested))
      work.insert(nested);
  });
  return work;
}

static void liftFrom(RewriteContext &context, OpSummaries &summaries,
                     Operation *op) {
  auto isConstant = [&](Value value) {
    return context.constants.isEvaluableNow(value) ||
           (!isa<ShapedType>(value.getType()) &&
            context.constants.isFoldable(value));
  };
  auto canFold = [&](Operation *nested) {
    std::optional<Obstacle> obstacle = summaries.findObstacle(nested);
    // The body may never run, or may drop the poison.
    if (!obstacle && findHazard(nested) != Hazard::None)
      obstacle = {Reason::Traps, "It could trap or give poison."};
    if (obstacle)
      context.log.refuse(op, "Its " + nested->getName().getStringRef() +
                                 " reads only constants, but stays. " +
                                 obstacle->detail);
    return !obstacle;
  };
  SetVector<Operation *> work = findScalarWork(op, isConstant, canFold);
  for (Operation *nested : work) {
    for (OpOperand &operand : nested->getOpOperands()) {
      Operation *literal = operand.get().getDefiningOp();
      if (!op->isProperAncestor(literal ? literal : op))
        continue;
      operand.set(OpBuilder(op).clone(*literal)->getResult(0));
      if (literal->use_empty())
        literal->erase();
    }
    nested->moveBefore(op);
  }
  if (!work.empty())
    context.log.accept(
        op, "The work of its body on constant scalars is done once.");
}

void prefold::liftScalars(RewriteContext &context) {
  SmallVector<Operation *> ops = context.editor.collectAny([](Operation *op) {
    auto any = [](auto) { return true; };
    return OpModel(op).hasOwnBody() && !findScalarWork(op, any, any).empty();
  });
  SymbolTableCollection symbols;
  for (Operation *op : ops) {
    OpSummaries summaries(symbols, context.options.exact);
    if (!context.constants.getGraph().lookup(op))
      liftFrom(context, summaries, op);
  }
}
