// Builds generic ops, and the small ops around them, for static and dynamic
// shapes alike.

#ifndef PREFOLD_INTERFACES_BUILDERS_H
#define PREFOLD_INTERFACES_BUILDERS_H

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Layer.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace prefold {

using Sizes = SmallVector<mlir::OpFoldResult>;

inline ArrayRef<int64_t> getShapeOf(Value tensor) {
  return llvm::cast<mlir::ShapedType>(tensor.getType()).getShape();
}

/// Reads each element of `tensor` at its own indices.
Access readWhole(Value tensor);
/// Reads a tensor that has only `dims` of `rank` dimensions.
Access readAlong(Value tensor, ArrayRef<int64_t> dims, unsigned rank);

/// What the body of a generic op yields.
struct Scalars : SmallVector<Value, 2> {
  using SmallVector::SmallVector;
  Scalars(Value only) : SmallVector({only}) {}
};
/// Gets one scalar for each read, and then one for each init. It emits through
/// the emitter that builds its op.
using BodyBuilder = function_ref<Scalars(ValueRange)>;

/// Unless `iterators` are given, it reduces over the loops that the map of the
/// first init lacks. Without a `body`, it copies what it reads.
mlir::linalg::GenericOp
buildGeneric(Emitter &b, ArrayRef<Access> reads, ArrayRef<Access> inits,
             BodyBuilder body = {},
             ArrayRef<mlir::utils::IteratorType> iterators = {});

/// A generic op that overwrites `destination`, over whose dimensions the maps
/// of `reads` are.
inline Value buildPointwise(Emitter &b, Value destination,
                            ArrayRef<Access> reads, BodyBuilder body = {}) {
  return buildGeneric(b, reads, readWhole(destination), body).getResult(0);
}

/// A tensor of what `body` gives for the elements of `tensors`, which have one
/// shape.
Value buildMap(Emitter &b, ValueRange tensors, Type elementType,
               BodyBuilder body = {});

/// A copy of `value` if it is a scalar literal that `b` cannot see.
Value makeVisible(Emitter &b, Value value);

/// A destination of the shape of `tensor`: the `tensor.empty` that it was
/// computed into, or else itself.
Value getShapeGiver(Value tensor);
/// The extents of `tensor`, read from a value that it need not keep alive.
Sizes getSizes(Emitter &b, Value tensor);
inline Sizes toSizes(Emitter &b, ArrayRef<int64_t> extents) {
  return mlir::getAsIndexOpFoldResult(b.getContext(), extents);
}

/// `shape` holds integers or `OpFoldResult`s.
template <typename Shape = ArrayRef<int64_t>>
Value buildEmpty(Emitter &b, const Shape &shape, Type elementType) {
  return mlir::tensor::EmptyOp::create(b, shape, elementType);
}
/// A scalar. Some floats have no zero, and a literal cannot be unsigned.
Value buildZeroBits(Emitter &b, Type type);
Value buildFill(Emitter &b, Value scalar, Value destination);
template <typename Shape = ArrayRef<int64_t>>
Value buildZeros(Emitter &b, const Shape &shape, Type elementType) {
  Value destination = buildEmpty(b, shape, elementType);
  return buildFill(b, b.zero(elementType), destination);
}

/// Cuts `tensor` at the high end of each static dimension, or pads it there
/// with `padding` or else zeros. A dynamic extent in `shape` leaves that
/// dimension as it is.
Value buildResize(Emitter &b, Value tensor, ArrayRef<int64_t> shape,
                  Value padding = {});

/// The same bits as elements of `type`.
Value buildBitcast(Emitter &b, Value tensor, Type type);

/// Adds a last dimension to `words`, which runs over their fields of so many
/// `bits` from the low end. A wider `type` gets zeros on top.
Value buildFields(Emitter &b, Value words, unsigned bits, Type type);
/// The inverse of `buildFields`. It takes the low `bits` of each element.
Value buildWords(Emitter &b, Value fields, unsigned bits);

/// `tensor` with more or fewer of its extents known.
Value buildShapeCast(Emitter &b, Value tensor, ArrayRef<int64_t> shape);

/// A reshape between static shapes, as an op of `dialect` if that can build
/// one.
Value buildReshape(Emitter &b, Value tensor, ArrayRef<int64_t> shape,
                   mlir::Dialect *dialect = nullptr);

/// Dimension `i` of the result is dimension `permutation[i]` of `tensor`. The
/// identity gives `tensor` itself. It is an op of `dialect`, if that can build
/// one.
Value buildTranspose(Emitter &b, Value tensor, ArrayRef<int64_t> permutation,
                     mlir::Dialect *dialect = nullptr);

} // namespace prefold

#endif // PREFOLD_INTERFACES_BUILDERS_H
