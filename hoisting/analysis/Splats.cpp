#include "prefold/hoisting/analysis/Splats.h"

#include "prefold/hoisting/analysis/OpFacts.h"
#include "prefold/hoisting/analysis/OpModel.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"

using namespace mlir;
using namespace prefold;

/// Are its results splats whenever all that it reads is?
static bool preservesSplats(Operation *op) {
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return !structured.hasIndexSemantics() &&
           llvm::all_of(structured.getDpsInitsMutable(), [&](OpOperand &init) {
             return structured.getMatchingIndexingMap(&init)
                 .isProjectedPermutation();
           });
  if (auto pack = dyn_cast<linalg::PackOp>(op))
    return !pack.getPaddingValue();
  return getViewedOperand(op) ||
         isa<linalg::UnPackOp, tensor::SplatOp, tosa::ReverseOp, tosa::TileOp,
             tosa::TransposeOp>(op) ||
         OpModel(op).isLayoutTransparent();
}

/// Equal for splats that are known to have the same bits.
static const void *identifySplat(const Term &term) {
  Attribute data = term.node->source ? term.node->source->data : Attribute();
  if (auto splat = dyn_cast_if_present<SplatElementsAttr>(data))
    data = splat.getSplatValue<Attribute>();
  return data ? data.getAsOpaquePointer() : &term;
}

/// Does `op` only put the elements of its inputs side by side?
static bool joinsInputs(Operation *op) {
  auto pad = dyn_cast<tensor::PadOp>(op);
  return pad ? llvm::hasSingleElement(pad.getRegion().front()) &&
                   pad.getConstantPaddingValue()
             : isa<linalg::PackOp, tensor::ConcatOp, tensor::FromElementsOp,
                   tensor::InsertOp, tensor::InsertSliceOp, tosa::ConcatOp>(op);
}

bool prefold::isProvableSplat(const Node &node) {
  Operation *op = node.getOp();
  if (node.largestWeight || node.needsArguments)
    return false;
  if (llvm::none_of(op->getResultTypes(), [](Type type) {
        return isa<ShapedType>(getStorageType(type));
      }))
    return true;
  Type element = getElementTypeOrSelf(op->getResult(0));
  SmallVector<const void *> elements;
  for (auto [index, input] : llvm::enumerate(node.inputs)) {
    if (index < op->getNumOperands() && !mayRead(op->getOpOperand(index)))
      continue;
    if (!input->isSplat)
      return false;
    if (joinsInputs(op) && getElementTypeOrSelf(input->getType()) == element)
      elements.push_back(identifySplat(*input));
  }
  return preservesSplats(op) ||
         (!elements.empty() && llvm::all_equal(elements));
}
