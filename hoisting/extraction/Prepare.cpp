#include "prefold/hoisting/extraction/Prepare.h"

#include "prefold/hoisting/extraction/Initializers.h"
#include "prefold/interfaces/Dialect.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;

DictionaryAttr prefold::markReadOnly(NamedAttrList attrs,
                                     MLIRContext *context) {
  attrs.set("bufferization.writable", BoolAttr::get(context, false));
  return attrs.getDictionary(context);
}

/// The user's attributes on a marked argument, without the mark. Empty for a
/// computed value.
static NamedAttrList getOwnAttrs(func::FuncOp function, const Term &term) {
  auto argument = dyn_cast<BlockArgument>(term.values.front());
  NamedAttrList attrs(
      argument ? function.getArgAttrDict(argument.getArgNumber()) : nullptr);
  for (StringRef mark : kConstMarks)
    attrs.erase(mark);
  return attrs;
}

static void outline(const Plan &plan, func::FuncOp function,
                    ArrayRef<const Term *> terms) {
  OpBuilder builder(function);
  auto prepare = func::FuncOp::create(builder, function.getLoc(),
                                      (function.getName() + "_prepare").str(),
                                      builder.getFunctionType({}, {}));
  prepare->setAttr(kRunsOnceAttr, builder.getUnitAttr());
  prepare.setVisibility(function.getVisibility());
  if (Attribute wrapper = function->getAttr("llvm.emit_c_interface"))
    prepare->setAttr("llvm.emit_c_interface", wrapper);
  Block *body = builder.createBlock(&prepare.getBody());

  IRMapping mapping;
  SmallVector<const Term *> needed;
  SmallVector<DictionaryAttr> inputAttrs;
  for (const Term *term : terms) {
    Value value = term->values.front();
    if (term->node->source) {
      mapping.map(value, body->addArgument(value.getType(), value.getLoc()));
      inputAttrs.push_back(
          getOwnAttrs(function, *term).getDictionary(function.getContext()));
    }
    if (term->node->source ? plan.getLiveness().isUsed(*term)
                           : plan.isStored(*term))
      needed.push_back(term);
  }
  SmallVector<Value> results;
  for (const Term *term : needed)
    results.push_back(copyExpression(builder, term->values.front(), mapping,
                                     &plan.getGraph()));
  func::ReturnOp::create(builder, function.getLoc(), results);
  prepare.setType(builder.getFunctionType(body->getArgumentTypes(),
                                          ValueRange(results).getTypes()));

  prepare.setAllArgAttrs(inputAttrs);

  SmallVector<unsigned> positions(needed.size(), function.getNumArguments());
  SmallVector<Location> locations;
  SmallVector<DictionaryAttr> attrs;
  for (const Term *term : needed) {
    locations.push_back(term->values.front().getLoc());
    NamedAttrList own = getOwnAttrs(function, *term);
    attrs.push_back(isa<TensorType>(term->getType())
                        ? markReadOnly(own, function.getContext())
                        : own.getDictionary(function.getContext()));
  }
  // It has no callers, so this cannot fail.
  (void)function.insertArguments(positions, prepare.getResultTypes(), attrs,
                                 locations);
  for (auto [term, argument] : llvm::zip_equal(
           needed, function.getArguments().take_back(needed.size())))
    for (Value value : term->values)
      value.replaceAllUsesWith(argument);
}

void prefold::outlineMarkedArguments(const Plan &plan) {
  llvm::MapVector<Operation *, SmallVector<const Term *>> byFunction;
  for (const Term &term : plan.getGraph().getTerms()) {
    Value value = term.values.front();
    if (term.node->isForPrepare())
      byFunction[value.getParentRegion()->getParentOfType<func::FuncOp>()]
          .push_back(&term);
  }
  for (auto &[function, terms] : byFunction)
    outline(plan, cast<func::FuncOp>(function), terms);
}
