#include "prefold/hoisting/extraction/Prepare.h"

#include "prefold/hoisting/extraction/Initializers.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;

static void outline(const Plan &plan, func::FuncOp function,
                    ArrayRef<const Term *> terms) {
  OpBuilder builder(function);
  auto prepare = func::FuncOp::create(builder, function.getLoc(),
                                      (function.getName() + "_prepare").str(),
                                      builder.getFunctionType({}, {}));
  prepare.setVisibility(function.getVisibility());
  Block *body = builder.createBlock(&prepare.getBody());

  IRMapping mapping;
  SmallVector<const Term *> needed;
  for (const Term *term : terms) {
    Value value = term->values.front();
    if (term->node->source)
      mapping.map(value, body->addArgument(value.getType(), value.getLoc()));
    if (term->node->source ? plan.getLiveness().isUsed(*term)
                           : plan.isStored(*term))
      needed.push_back(term);
  }
  SmallVector<Value> results;
  for (const Term *term : needed)
    results.push_back(copyExpression(builder, term->values.front(), mapping));
  func::ReturnOp::create(builder, function.getLoc(), results);
  prepare.setType(builder.getFunctionType(body->getArgumentTypes(),
                                          ValueRange(results).getTypes()));

  SmallVector<unsigned> positions(needed.size(), function.getNumArguments());
  SmallVector<Location> locations(needed.size(), function.getLoc());
  // It has no callers, so this cannot fail.
  (void)function.insertArguments(positions, prepare.getResultTypes(), {},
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
    if (term.node->needsArguments)
      byFunction[value.getParentRegion()->getParentOfType<func::FuncOp>()]
          .push_back(&term);
  }
  for (auto &[function, terms] : byFunction)
    outline(plan, cast<func::FuncOp>(function), terms);
}
