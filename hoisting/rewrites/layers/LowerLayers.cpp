// Replaces a layer of another dialect by its own lowering, if a rewrite of
// layers would then change it. The ops around it stay as they are written.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layers/AffineChain.h"
#include "prefold/hoisting/rewrites/layers/Forms.h"

using namespace mlir;
using namespace prefold;

static bool isForeignLayer(Operation *op) {
  return !isa<linalg::LinalgOp>(op) && OpModel(op).getLayer();
}

/// Does a constant scale follow it, or precede it?
static bool isScaled(RewriteContext &context, const Choice &choice) {
  Value result = choice.op->getResult(0);
  SmallVector<Operation *, 2> readers = getReaders(result);
  for (Operation *op : {readers.size() == 1 ? readers[0] : nullptr,
                        choice.layer.lhs.value.getDefiningOp()}) {
    std::optional<AffineSteps> steps =
        op ? AffineSteps::match(context, op) : std::nullopt;
    if (steps)
      steps->followBack();
    if (steps && steps->scales())
      return true;
  }
  return false;
}

void prefold::lowerLayers(RewriteContext &context) {
  if (context.editor.collect(isForeignLayer).empty())
    return;
  const Options &options = context.options;
  std::vector<Choice> choices = chooseForms(context, /*takesWinograd=*/true);
  llvm::erase_if(choices, [](const Choice &choice) {
    return isa<linalg::LinalgOp>(choice.op) ||
           choice.form.kind == Form::LaidOut;
  });
  DenseMap<Value, unsigned> products;
  for (const Choice &choice : choices)
    products[choice.layer.lhs.value] += choice.layer.isConvolution() ? 0 : 1;

  for (const Choice &choice : choices) {
    bool foldsScale =
        (options.foldBatchnorm || options.optimizeFor != Cpu::None) &&
        isScaled(context, choice);
    bool hasSiblings =
        options.mergeMatmuls && products[choice.layer.lhs.value] > 1;
    if (choice.form.kind == Form::AsWritten &&
        !(choice.layer.rhsOrigin == Layer::Origin::Stored &&
          (foldsScale || hasSiblings))) {
      context.log.refuse(
          choice.op,
          "No rewrite would change it. Those of scales and adapters read only "
          "the linalg and arith ops around it.");
      continue;
    }
    Operation *before = choice.op->getPrevNode();
    SmallVector<Value> results;
    if (Error error = context.input.lower(choice.op, results)) {
      context.log.refuse(choice.op, "It cannot be lowered to linalg. " +
                                        toString(std::move(error)));
      continue;
    }
    for (Operation *op = choice.op->getPrevNode(); op != before;
         op = op->getPrevNode())
      if (OpModel(op).getLayer())
        inheritAttributes(choice.op, op);
    context.log.accept(choice.op,
                       "It is lowered to linalg, for the rewrites of layers.");
    context.editor.replace(choice.op, results);
  }
}
