// What only rearranges a fill is a fill of its destination:
//
//   %f = linalg.fill ins(%v) outs(%a)
//   %t = linalg.transpose ins(%f) outs(%b)
// =>
//   %t = linalg.fill ins(%v) outs(%b)
//
// Upstream has such patterns, but only among its canonicalizations, only for
// named fills, and one of them drops the padding of a pack.

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace prefold;

static bool movesFirstOperand(Operation *op) {
  // The fill that takes its place is a linalg op.
  if (!isa_and_nonnull<linalg::LinalgDialect, tensor::TensorDialect>(
          op->getDialect()) ||
      isa<tensor::CastOp>(op))
    return false;
  Movement movement = OpModel(op).getMovement();
  bool moves = llvm::is_contained({Movement::Reshape, Movement::Slice,
                                   Movement::Transpose, Movement::Pack,
                                   Movement::Shuffle},
                                  movement.kind) ||
               (movement.kind == Movement::Insert && movement.filler);
  return moves && hasPlainTypes(op) && OpModel(op).isHoistable();
}

/// Attributes are equal only if their bits are.
static bool haveSameBits(Value lhs, Value rhs) {
  Attribute left;
  Attribute right;
  return lhs == rhs || (lhs && matchPattern(lhs, m_Constant(&left)) &&
                        matchPattern(rhs, m_Constant(&right)) && left == right);
}

static bool addsOtherValues(Operation *op, Value filled) {
  Value filler = OpModel(op).getMovement().filler;
  std::optional<uint64_t> count = getElementCount(op->getOperand(0).getType());
  return filler && !haveSameBits(filler, filled) &&
         (!count || count != getElementCount(op->getResult(0).getType()));
}

/// Null if its shape cannot be had without the op.
static Value getDestination(Emitter &b, Operation *op, RankedTensorType type) {
  if (auto destinations = dyn_cast<DestinationStyleOpInterface>(op))
    return destinations.getDpsInits().front();
  ValueRange extents = type.hasStaticShape()
                           ? ValueRange()
                           : OpModel(op).getMovement().dynamicExtents;
  return extents.size() == type.getNumDynamicDims()
             ? b.emit<tensor::EmptyOp>(type, extents)
             : Value();
}

/// The scalar or the 0-d tensor that `tensor` repeats, or null.
static Value getRepeatedValue(Value tensor) {
  if (Value scalar = getFillValue(tensor);
      scalar || !isa<RankedTensorType>(tensor.getType()))
    return scalar;
  Access read = lookThroughBroadcasts(tensor);
  return read.value != tensor && read.map.getNumResults() == 0 &&
                 isa<ShapedType>(read.value.getType())
             ? read.value
             : Value();
}

static Value repeat(Emitter &b, Value value, Value destination) {
  if (!isa<ShapedType>(value.getType()))
    return buildFill(b, value, destination);
  return b.emit<linalg::BroadcastOp>(
      value, destination,
      llvm::to_vector(llvm::seq<int64_t>(getShapeOf(destination).size())));
}

void prefold::simplifyFills(RewriteContext &context) {
  for (Operation *op : context.editor.collect(movesFirstOperand)) {
    Value filled = getRepeatedValue(op->getOperand(0));
    auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
    if (!filled || !type ||
        getElementTypeOrSelf(filled) != type.getElementType())
      continue;
    if (addsOtherValues(op, filled)) {
      context.log.refuse(
          op, "Its padding is not known to have the bits of the fill.");
      continue;
    }
    Emitter b(op);
    Value destination = getDestination(b, op, type);
    if (!destination) {
      context.log.refuse(op, "Its shape is not known without it.");
      continue;
    }
    context.log.accept(
        op, "It rearranges a fill, so it is a fill of its destination.");
    Value fill = repeat(b, filled, destination);
    inheritAttributes(op, fill.getDefiningOp());
    context.editor.replace(op, fill);
  }
}
