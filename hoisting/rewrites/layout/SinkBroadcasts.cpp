// Does elementwise work on a constant before its broadcast, where it folds:
//
//   %b = linalg.broadcast ins(%c : 4)
//   %r = math.exp %b : 16x4
// =>
//   %s = math.exp %c : 4
//   %r = linalg.broadcast ins(%s : 4)

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"

using namespace mlir;
using namespace prefold;

/// For an op of dynamic shape, which is never constant as a whole.
static bool hasConstantElements(RewriteContext &context, Operation *op,
                                const Pointwise &pointwise) {
  auto isConstant = [&](Value value) {
    return context.constants.isLiteralOrFoldable(value);
  };
  return isa<linalg::LinalgOp>(op) &&
         llvm::all_of(
             pointwise.reads,
             [&](const Access &read) { return isConstant(read.value); }) &&
         llvm::all_of(getCaptures(op), isConstant) &&
         llvm::none_of(pointwise.ops, mayTrap) &&
         !context.constants.getGraph().getSummaries().findObstacle(op);
}

static void sink(RewriteContext &context, Operation *op) {
  std::optional<Pointwise> pointwise = Pointwise::match(op);
  if (!pointwise)
    return;
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  SmallVector<int64_t> dims = getUsedDims(pointwise->reads, type.getRank());
  SmallVector<int64_t> added;
  uint64_t repeats = 1;
  for (auto [dim, extent] : llvm::enumerate(type.getShape())) {
    bool isUsed = llvm::is_contained(dims, static_cast<int64_t>(dim));
    if (isUsed && ShapedType::isDynamic(extent))
      return;
    if (isUsed)
      continue;
    added.push_back(static_cast<int64_t>(dim));
    repeats = llvm::SaturatingMultiply<uint64_t>(repeats, extent);
  }
  // A broadcast itself has nothing to sink below, and work on fills is a splat.
  if (repeats <= 1 ||
      lookThroughBroadcasts(op->getResult(0)).value != op->getResult(0))
    return;
  const Term *term = context.constants.lookup(op->getResult(0));
  bool isStatic = type.hasStaticShape();
  if (isStatic ? !term || term->isSplat
               : dims.empty() || !hasConstantElements(context, op, *pointwise))
    return;
  if (llvm::any_of(pointwise->reads, [&](const Access &read) {
        return context.constants.isWidened(read.value);
      }))
    return context.log.refuse(
        op, "What is broadcast is a widened weight, so nothing would fold.");

  Emitter b(op);
  Value small = buildAlong(
      b, type.getShape(), dims, pointwise->reads, type.getElementType(),
      [&](ValueRange x) { return pointwise->cloneBody(b, x); })[0];
  Value destination =
      isStatic ? buildEmpty(b, type.getShape(), type.getElementType())
               : getShapeGiver(op->getOperands().back());
  context.log.accept(op,
                     "It is done before the broadcast, on " +
                         (isStatic ? std::to_string(repeats) + " times " : "") +
                         "fewer elements.");
  Operation *broadcast =
      linalg::BroadcastOp::create(b, small, destination, added);
  inheritAttributes(op, broadcast);
  context.editor.replace(op, broadcast->getResults());
}

void prefold::sinkBroadcasts(RewriteContext &context) {
  if (context.options.foldAll)
    return;
  for (Operation *op : context.editor.collect(hasPlainTypes))
    sink(context, op);
}
