// What is known to be one repeated element, without evaluating it.

#include "prefold/hoisting/analysis/GraphBuilder.h"

#include "prefold/interfaces/OpModel.h"

using namespace mlir;
using namespace prefold;

/// Equal for splats that are known to have the same bits.
static const void *identifySplat(const Term &term) {
  Attribute data = term.node->source ? term.node->source->data : Attribute();
  if (auto splat = dyn_cast_if_present<SplatElementsAttr>(data))
    data = splat.getSplatValue<Attribute>();
  return data ? data.getAsOpaquePointer() : &term;
}

bool GraphBuilder::isProvableSplat(const Node &node) {
  Operation *op = node.getOp();
  if (!node.isEvaluableNow())
    return false;
  if (llvm::none_of(op->getResultTypes(), [](Type type) {
        return isa_and_nonnull<ShapedType>(getStorageType(type));
      }))
    return true;
  // A movement gives a splat if all that it moves is the same splat.
  SmallVector<const void *> moved;
  for (auto [index, input] : llvm::enumerate(node.inputs)) {
    OperandUse use = index < op->getNumOperands()
                         ? getUse(op->getOpOperand(index))
                         : OperandUse::Moved;
    if (use == OperandUse::Unread)
      continue;
    if (!input->isSplat)
      return false;
    if (use == OperandUse::Moved)
      moved.push_back(identifySplat(*input));
  }
  OpModel model(op);
  Movement movement = model.getMovement();
  Movement::Kind kind = movement.kind;
  if (model.preservesSplats() || kind == Movement::Fill)
    return true;
  bool hasOwnLiteral =
      op->getNumRegions() != 0
          ? !llvm::hasSingleElement(op->getRegion(0).front())
          : movement.layout && movement.layout->pads() && !movement.filler;
  return kind != Movement::None && !hasOwnLiteral && !moved.empty() &&
         llvm::all_equal(moved);
}
