#include "prefold/hoisting/analysis/SymbolUses.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;

void prefold::forEachSymbolRef(
    Operation *op, function_ref<void(Operation *, SymbolRefAttr)> visit) {
  op->walk([&](Operation *user) {
    // Building the dictionary is slow, and these ops make up most programs.
    bool isPlain = isa_and_nonnull<arith::ArithDialect, linalg::LinalgDialect,
                                   tensor::TensorDialect>(user->getDialect());
    DictionaryAttr attrs =
        isPlain ? user->getRawDictionaryAttrs() : user->getAttrDictionary();
    if (attrs.empty())
      return;
    attrs.walk<WalkOrder::PreOrder>([&](SymbolRefAttr ref) {
      visit(user, ref);
      return WalkResult::skip();
    });
  });
}

void SymbolUses::add(Operation *op, int sign) {
  forEachSymbolRef(op, [&](Operation *, SymbolRefAttr ref) {
    counts[ref.getLeafReference()] += sign;
  });
}

unsigned SymbolUses::count(Operation *symbol) {
  if (!std::exchange(counted, true))
    add(root, 1);
  return counts.lookup(SymbolTable::getSymbolName(symbol));
}

void SymbolUses::forget(Operation *op) {
  if (counted)
    add(op, -1);
}
