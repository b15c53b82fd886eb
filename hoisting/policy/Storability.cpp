#include "prefold/hoisting/policy/Storability.h"

#include "prefold/hoisting/analysis/OpFacts.h"
#include "prefold/hoisting/analysis/OpModel.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace prefold;

bool prefold::fitsCheckpoint(Type type) {
  Type element = getElementTypeOrSelf(type);
  if (auto integer = dyn_cast<IntegerType>(element))
    return llvm::is_contained({1U, 8U, 16U, 32U, 64U}, integer.getWidth());
  if (auto complex = dyn_cast<ComplexType>(element))
    return complex.getElementType().isF32();
  if (isa<Float4E2M1FNType>(element))
    return getElementCount(type).value_or(0) % 2 == 0;
  return isa<Float64Type, Float32Type, Float16Type, BFloat16Type,
             Float8E5M2Type, Float8E4M3FNType, Float8E8M0FNUType,
             Float8E4M3FNUZType, Float8E5M2FNUZType>(element);
}

static bool isMarkedFold(const Term &term) {
  return !term.node->source &&
         term.node->getOp()->getDiscardableAttr(kFoldAttr);
}

Storability::Storability(const ConstantGraph &graph)
    : options(graph.getInput().options) {
  for (const Term &term : graph.getTerms()) {
    bool isGiven = term.node->source || isMarkedFold(term);
    leaves.push_back(isGiven ? Verdict::yes() : findLeaf(term));
    widening.add(term, isGiven, isLeaf(term));
  }
}

Verdict Storability::findLeaf(const Term &term) const {
  Operation *op = term.node->getOp();
  const Term *viewed = getViewedOperand(op) ? term.node->inputs[0] : nullptr;
  if (viewed && isa_and_nonnull<tensor::CastOp>(viewed->node->getOp()))
    viewed = viewed->node->inputs[0];
  if (viewed && !isLeaf(*viewed))
    return Verdict::no(Reason::NotLeaf,
                       "It is a view of a fill or a broadcast, and is cheaper "
                       "fused with its consumer than stored.");
  return OpModel(op).isLeaf(cast<OpResult>(term.values.front()));
}

bool Storability::isWidened(const Term &term) const {
  return !options.foldAll && !options.foldWidening && !term.isSplat &&
         term.elementCount && widening.getNarrow(term);
}

bool Storability::isForced(const Term &term) const {
  return isMarkedFold(term) && !findObstacle(term);
}

std::optional<Obstacle> Storability::findObstacle(const Term &term) const {
  Type storage = getStorageType(term.getType());
  if (term.isUndefined)
    return Obstacle{Reason::NotLeaf, "It has no contents to store."};
  if (term.node->largestWeight && !isa<ShapedType>(storage))
    return Obstacle{Reason::NotLeaf, "A checkpoint holds no scalars."};
  if (Verdict leaf = leaves[term.id]; !leaf && !options.foldAll)
    return Obstacle{leaf.getReason(), leaf.getDetail().str()};
  if (isWidened(term)) {
    Widening::Narrow narrow = widening.getNarrow(term);
    return Obstacle{
        Reason::WidensWeights,
        llvm::formatv("It would take {0}, and is widened from a {1} of {2}.",
                      formatBytes(term.getBytes()), narrow.type,
                      formatBytes(narrow.bytes))};
  }
  if (term.node->largestWeight && !fitsCheckpoint(storage))
    return Obstacle{
        Reason::NoLowering,
        llvm::formatv("A checkpoint has no type for a {0}.", storage)};
  return std::nullopt;
}
