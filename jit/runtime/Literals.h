// Between attributes and tensors. This is the one place that knows how MLIR
// lays out its attributes.

#ifndef PREFOLD_JIT_RUNTIME_LITERALS_H
#define PREFOLD_JIT_RUNTIME_LITERALS_H

#include "prefold/jit/runtime/Runtime.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

namespace prefold::jit {

/// The bytes of a resource or a weight of this type, with whole bytes for each
/// element.
uint64_t getBlobSize(mlir::ShapedType type);
/// Does a blob of `size` bytes hold elements of four bits, two to a byte?
bool isPackedBlob(mlir::ShapedType type, uint64_t size);

/// Reads `blob` in place, unless it is misaligned or packed, or has bits to
/// clear.
Expected<Tensor> importBlob(Runtime &runtime, BufferRef blob,
                            mlir::ShapedType type);

/// `type` is the storage type of `value`.
Expected<Tensor> importAttribute(Runtime &runtime, mlir::Attribute value,
                                 Type type);

/// One element in the layout of a buffer. Empty if `value` is not a scalar.
SmallVector<char, 16> encodeScalar(mlir::Attribute value, Type type);

Expected<mlir::DenseElementsAttr> exportDense(Runtime &runtime, Tensor tensor);

/// A splat if all elements have the same bits, else dense if it is small or
/// stock MLIR could not lower it from a resource, else a resource called `name`
/// that adopts the buffer. With `packsNibbles`, a resource holds elements of
/// four bits too.
Expected<mlir::ElementsAttr> exportTensor(Runtime &runtime, Tensor tensor,
                                          StringRef name,
                                          bool packsNibbles = false);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_LITERALS_H
