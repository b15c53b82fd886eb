#include "prefold/hoisting/rewrites/reach/ForeignSlices.h"

#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace mlir;
using namespace prefold;

namespace {
/// A slice whose lowering stands in its place, on trial.
struct LoweredSlice {
  Operation *op;
  SmallVector<Value> operands;
  SmallVector<Operation *> lowering;
  Value result;
};
} // namespace

/// The ops that feed a stored value and vary with it.
static DenseSet<Operation *> findOpsBehindStored(const Plan &plan) {
  auto varies = [](const Node &node) { return node.variation; };
  SmallVector<const Node *> stored;
  for (const Term *term : plan.getStoredTerms())
    if (varies(*term->node))
      stored.push_back(term->node);
  DenseSet<Operation *> ops;
  for (const Node *node : findAncestors(stored, varies))
    ops.insert_range(node->ops);
  return ops;
}

/// For each slice, why the work that reads it is not stored.
static DenseMap<Operation *, std::string> findRejections(const Plan &plan) {
  DenseMap<Operation *, std::string> details;
  for (Operation *op : plan.getGraph().getOps())
    if (const Node *node = plan.getGraph().lookup(op); node && node->variation)
      if (const Plan::Rejection *rejection = plan.getRejection(*node))
        for (const Term *input : node->inputs)
          if (input->node->isVaryingSource())
            details[input->node->getOp()] = rejection->obstacle.detail;
  return details;
}

static std::vector<LoweredSlice> lowerAll(RewriteContext &context) {
  SmallVector<Operation *> slices = context.editor.collect([&](Operation *op) {
    return op->getNumOperands() > 1 && op->getNumRegions() == 0 &&
           !isa<OffsetSizeAndStrideOpInterface>(op) &&
           getMovementKind(op) == Movement::Slice &&
           context.constants.isWeight(op->getOperand(0)) &&
           !context.constants.lookup(op->getResult(0));
  });
  std::vector<LoweredSlice> lowered;
  for (Operation *op : slices) {
    Operation *before = op->getPrevNode();
    SmallVector<Value> results;
    if (Error error = context.input.lower(op, results)) {
      context.log.refuse(op, "It cannot be lowered to tensor.extract_slice. " +
                                 toString(std::move(error)));
      continue;
    }
    LoweredSlice slice{op, op->getOperands(), {}, results[0]};
    for (Operation *made = op->getPrevNode(); made != before;
         made = made->getPrevNode())
      slice.lowering.push_back(made);
    // A slice that takes everything may be lowered to no op at all.
    if (llvm::is_contained(slice.lowering, slice.result.getDefiningOp()))
      lowered.push_back(std::move(slice));
    else
      for (Operation *made : slice.lowering)
        made->erase();
  }
  return lowered;
}

bool prefold::lowerForeignSlices(RewriteContext &context) {
  std::vector<LoweredSlice> lowered = lowerAll(context);
  if (lowered.empty())
    return false;
  // The plan must not count the originals among the readers of the weights.
  context.constants.invalidate();
  for (LoweredSlice &slice : lowered) {
    slice.op->replaceAllUsesWith(ValueRange(slice.result));
    slice.op->dropAllReferences();
    slice.op->remove();
  }
  DenseSet<Operation *> paying =
      findOpsBehindStored(context.constants.getPlan());
  DenseMap<Operation *, std::string> rejections =
      findRejections(context.constants.getPlan());
  context.constants.invalidate();

  bool hasLowered = false;
  for (LoweredSlice &slice : lowered) {
    OpBuilder builder(slice.op->getContext());
    builder.setInsertionPointAfter(slice.lowering.front());
    builder.insert(slice.op)->setOperands(slice.operands);
  }
  for (LoweredSlice &slice : lowered) {
    if (llvm::any_of(slice.lowering,
                     [&](Operation *op) { return paying.contains(op); })) {
      context.log.accept(slice.op, "It is lowered to tensor.extract_slice, so "
                                   "that the work on it can be hoisted.");
      context.editor.replace(slice.op, slice.result);
      hasLowered = true;
      continue;
    }
    slice.result.replaceAllUsesWith(slice.op->getResult(0));
    for (Operation *op : slice.lowering) {
      if (rejections.contains(op))
        context.log.refuse(slice.op, "The work that reads it must stay. " +
                                         rejections.at(op));
      op->erase();
    }
  }
  return hasLowered;
}
