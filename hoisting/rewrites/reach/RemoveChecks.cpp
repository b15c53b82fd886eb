// Removes an op whose only effect is that it might abort, once evaluation shows
// that it does not:
//
//   %ok = arith.cmpi sgt, %constant, %zero
//   cf.assert %ok, "must be positive"
// =>
//   (nothing)
//
// Front ends put such checks before reshapes, and inside the bodies of gathers.

#include "prefold/hoisting/rewrites/RewriteTable.h"

using namespace mlir;
using namespace prefold;

void prefold::removePassedChecks(RewriteContext &context) {
  SymbolTableCollection symbols;
  OpSummaries summaries(symbols, context.options.exact);
  SmallVector<Operation *> checks =
      context.editor.collectAny([&](Operation *op) {
        return op->use_empty() && !op->hasTrait<OpTrait::IsTerminator>() &&
               !isa<SymbolOpInterface>(op) && OpModel(op).isHoistable() &&
               !isMemoryEffectFree(op) && mayTrap(op) &&
               !summaries.findObstacle(op);
      });
  llvm::erase_if(checks, [&](Operation *op) {
    return !llvm::all_of(getInputs(op), [&](Value input) {
      const Term *term = context.constants.lookup(input);
      return context.constants.isEvaluableNow(input) ||
             (term && term->isUndefined() &&
              llvm::all_of(op->getOpOperands(), [&](OpOperand &use) {
                return use.get() != input || !mayRead(use);
              }));
    });
  });
  if (checks.empty())
    return;
  for (auto [op, outcome] : llvm::zip_equal(checks, context.evaluate(checks))) {
    if (outcome.failure) {
      context.log.refuse(op, outcome.failure->detail);
      continue;
    }
    context.log.accept(
        op, "It passes on these constants, and nothing reads a result of it.");
    context.editor.discard(op);
  }
}
