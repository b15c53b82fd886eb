#include "prefold/jit/roads/Partitions.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using tensor::ExtractSliceOp;

/// A slice that strides cannot express computes the whole after all, so this
/// also bounds the work that can be repeated.
static constexpr size_t kMaxParts = 4;

static bool areDisjoint(ExtractSliceOp lhs, ExtractSliceOp rhs, unsigned dim) {
  auto getLast = [&](ExtractSliceOp op) {
    return op.getStaticOffset(dim) +
           (op.getStaticSize(dim) - 1) * op.getStaticStride(dim);
  };
  int64_t period = std::gcd(lhs.getStaticStride(dim), rhs.getStaticStride(dim));
  return getLast(lhs) < rhs.getStaticOffset(dim) ||
         getLast(rhs) < lhs.getStaticOffset(dim) ||
         (lhs.getStaticOffset(dim) - rhs.getStaticOffset(dim)) % period != 0;
}

bool prefold::jit::isPartitioned(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type || !type.hasStaticShape())
    return false;
  SmallVector<ExtractSliceOp, kMaxParts> parts;
  int64_t covered = 0;
  for (Operation *user : value.getUsers()) {
    auto part = dyn_cast<ExtractSliceOp>(user);
    if (!part || parts.size() == kMaxParts || part->getNumOperands() != 1 ||
        part->getBlock() != value.getParentBlock() ||
        llvm::any_of(part.getStaticStrides(),
                     [](int64_t stride) { return stride <= 0; }))
      return false;
    for (ExtractSliceOp other : parts)
      if (llvm::none_of(llvm::seq<unsigned>(type.getRank()), [&](unsigned dim) {
            return areDisjoint(part, other, dim);
          }))
        return false;
    parts.push_back(part);
    covered += part.getType().getNumElements();
  }
  return parts.size() > 1 && covered == type.getNumElements();
}
