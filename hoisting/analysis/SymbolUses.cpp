#include "prefold/hoisting/analysis/SymbolUses.h"

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/OpaqueText.h"

using namespace mlir;
using namespace prefold;

Operation *prefold::resolveSymbol(Operation *user, StringAttr name,
                                  SymbolTableCollection &symbols) {
  if (auto load = dyn_cast<ConstantSourceOpInterface>(user);
      load && load.isConstantSource(symbols))
    if (Operation *global = load.getConstantSource(symbols).global;
        global && SymbolTable::getSymbolName(global) == name)
      return global;
  return lookupSymbol(user, SymbolRefAttr::get(name), symbols);
}

Attribute prefold::getAllAttributes(Operation *op) {
  Attribute properties =
      op->isRegistered() ? nullptr : op->getPropertiesAsAttribute();
  if (!properties)
    return op->getAttrDictionary();
  return ArrayAttr::get(op->getContext(),
                        {op->getAttrDictionary(), properties});
}

void prefold::forEachSymbolRef(
    Operation *op, function_ref<void(Operation *, SymbolRefAttr)> visit) {
  MLIRContext *context = op->getContext();
  op->walk([&](Operation *user) {
    NamedAttrList attrs = getAttributesThatMayRefer(user);
    for (NamedAttribute attr : attrs) {
      if (auto ref = dyn_cast<SymbolRefAttr>(attr.getValue()))
        visit(user, ref);
      else
        attr.getValue().walk<WalkOrder::PreOrder>([&](SymbolRefAttr nested) {
          visit(user, nested);
          return WalkResult::skip();
        });
    }
    if (context->allowsUnregisteredDialects())
      forEachOpaqueText(user, attrs, [&](StringRef text) {
        for (SymbolRefAttr ref : findSymbolRefs(text, context))
          visit(user, ref);
      });
  });
}

void SymbolUses::add(Operation *op, int sign) {
  forEachSymbolRef(op, [&](Operation *user, SymbolRefAttr ref) {
    StringAttr name = ref.getLeafReference();
    bool isPlain =
        isa<FlatSymbolRefAttr>(ref) && !user->hasTrait<OpTrait::SymbolTable>();
    Operation *symbol = isPlain ? resolveSymbol(user, name, symbols) : nullptr;
    counts[{symbol ? symbol->getParentOp() : nullptr, name}] += sign;
  });
}

unsigned SymbolUses::count(Operation *symbol) {
  if (!std::exchange(counted, true))
    add(root, 1);
  StringAttr name = SymbolTable::getSymbolName(symbol);
  return counts.lookup({symbol->getParentOp(), name}) +
         counts.lookup({nullptr, name});
}

void SymbolUses::forget(Operation *op) {
  if (counted)
    add(op, -1);
}
