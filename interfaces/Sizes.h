// Sizes of types, as the policy and the ledger count them. All saturate.

#ifndef PREFOLD_INTERFACES_SIZES_H
#define PREFOLD_INTERFACES_SIZES_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Value.h"

namespace prefold {

/// Larger results become resources.
inline constexpr uint64_t kMaxDenseBytes = 1024;

/// The bits in one element of a storage type. `index` counts 64.
unsigned getElementBits(Type type);

uint64_t getElementCount(ArrayRef<int64_t> shape);

/// 1 for a scalar. Nothing if the shape is not static.
std::optional<uint64_t> getElementCount(Type type);

/// Is it a ranked tensor with a static extent of 0?
bool isEmptyTensor(Type type);

/// The bytes that `count` packed elements of a storage type take.
uint64_t getByteSize(Type type, uint64_t count);

/// The size of a value of any type. 0 if that is not known.
uint64_t getByteSize(Type type);

/// The bytes from one element to the next, in a buffer or a resource.
unsigned getElementStride(Type type);

/// The shape of the bytes that hold elements of four bits, two to a byte. An
/// even last extent is halved. Otherwise the bytes are in one dimension.
SmallVector<int64_t> getShapeOfPairs(ArrayRef<int64_t> shape);

/// Can stock MLIR lower a `dense_resource` of these elements?
bool fitsResource(Type type);

/// What `op` writes into a destination that it otherwise leaves as it is. Null
/// for any other op.
Value getInsertedPart(Operation *op);

/// Scalar operations in one run of `op`, as far as its types tell.
uint64_t estimateWork(Operation *op);

} // namespace prefold

#endif // PREFOLD_INTERFACES_SIZES_H
