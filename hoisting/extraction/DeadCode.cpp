#include "prefold/hoisting/extraction/DeadCode.h"

#include "prefold/interfaces/Dialect.h"

using namespace mlir;
using namespace prefold;

void Eraser::erase(Operation *op) {
  forEachSymbolRef(op, [&](Operation *user, SymbolRefAttr ref) {
    if (Operation *symbol = symbols.lookupNearestSymbolFrom(user, ref))
      consider(symbol);
  });
  uses.forget(op);
  op->erase();
}

void Eraser::eraseDeadSymbols() {
  while (!candidates.empty()) {
    Operation *symbol = candidates.pop_back_val();
    if (SymbolTable::getSymbolVisibility(symbol) ==
            SymbolTable::Visibility::Private &&
        !symbol->getDiscardableAttr(kKeepAttr) && uses.count(symbol) == 0)
      erase(symbol);
  }
}

void prefold::eraseDeadConstants(const ConstantGraph &graph) {
  Eraser eraser(graph.getModule());
  for (const Datum &datum : graph.getInventory().getData())
    for (Operation *holder : datum.holders)
      if (!graph.getPin(datum) && isa<SymbolOpInterface>(holder))
        eraser.consider(holder);

  SmallVector<Operation *> constantOps;
  llvm::copy_if(graph.getOps(), std::back_inserter(constantOps),
                [&](Operation *op) { return graph.lookup(op); });
  for (Operation *op : llvm::reverse(constantOps))
    if (op->use_empty())
      eraser.erase(op);

  llvm::MapVector<Operation *, BitVector> deadArguments;
  for (const Node &node : graph.getNodes()) {
    if (node.getOp())
      continue;
    for (Value value : node.results[0]->values) {
      auto argument = cast<BlockArgument>(value);
      BitVector &dead = deadArguments[argument.getOwner()->getParentOp()];
      dead.resize(argument.getOwner()->getNumArguments());
      dead[argument.getArgNumber()] = argument.use_empty();
    }
  }
  // Only functions without callers have such arguments, so this cannot fail.
  for (auto &[function, dead] : deadArguments)
    (void)cast<FunctionOpInterface>(function).eraseArguments(dead);
  eraser.eraseDeadSymbols();
}
