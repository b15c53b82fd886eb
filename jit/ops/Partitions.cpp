// Finds slices that share a tensor out among them, as the even and the odd
// columns do.

#include "prefold/interfaces/Boxes.h"
#include "prefold/jit/ops/Slices.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using tensor::ExtractSliceOp;

/// A slice that strides cannot express computes the whole after all, so this
/// also bounds the work that can be repeated.
static constexpr size_t kMaxParts = 8;

bool prefold::jit::isPartitioned(Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  if (!type || !type.hasStaticShape())
    return false;
  SmallVector<Box, kMaxParts> parts;
  int64_t covered = 0;
  for (Operation *user : value.getUsers()) {
    auto slice = dyn_cast<ExtractSliceOp>(user);
    std::optional<Box> part = slice ? Box::of(slice) : std::nullopt;
    if (!part || parts.size() == kMaxParts ||
        user->getBlock() != value.getParentBlock() ||
        !llvm::all_of(parts, [&](const Box &other) {
          return part->isDisjointFrom(other);
        }))
      return false;
    covered += part->getElementCount();
    parts.push_back(std::move(*part));
  }
  return parts.size() > 1 && covered == type.getNumElements();
}
