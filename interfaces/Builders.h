// Builds generic ops, and the small ops around them, for static and dynamic
// shapes alike.

#ifndef PREFOLD_INTERFACES_BUILDERS_H
#define PREFOLD_INTERFACES_BUILDERS_H

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Layer.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace prefold {

using Sizes = llvm::SmallVector<mlir::OpFoldResult>;

inline llvm::ArrayRef<int64_t> getShapeOf(mlir::Value tensor) {
  return llvm::cast<mlir::ShapedType>(tensor.getType()).getShape();
}

/// Reads each element of `tensor` at its own indices.
Access readWhole(mlir::Value tensor);
/// Reads a tensor that has only `dims` of `rank` dimensions.
Access readAlong(mlir::Value tensor, llvm::ArrayRef<int64_t> dims,
                 unsigned rank);

/// What the body of a generic op yields.
struct Scalars : llvm::SmallVector<mlir::Value, 2> {
  using SmallVector::SmallVector;
  Scalars(mlir::Value only) : SmallVector({only}) {}
};
/// Gets one scalar for each read, and then one for each init. It emits through
/// the emitter that builds its op.
using BodyBuilder = llvm::function_ref<Scalars(mlir::ValueRange)>;

/// Unless `iterators` are given, it reduces over the loops that the map of the
/// first init lacks. Without a `body`, it copies what it reads.
mlir::linalg::GenericOp
buildGeneric(Emitter &b, llvm::ArrayRef<Access> reads,
             llvm::ArrayRef<Access> inits, BodyBuilder body = {},
             llvm::ArrayRef<mlir::utils::IteratorType> iterators = {});

/// A generic op that overwrites `destination`, over whose dimensions the maps
/// of `reads` are.
inline mlir::Value buildPointwise(Emitter &b, mlir::Value destination,
                                  llvm::ArrayRef<Access> reads,
                                  BodyBuilder body = {}) {
  return buildGeneric(b, reads, readWhole(destination), body).getResult(0);
}

/// A tensor of what `body` gives for the elements of `tensors`, which have one
/// shape.
mlir::Value buildMap(Emitter &b, mlir::ValueRange tensors,
                     mlir::Type elementType, BodyBuilder body = {});

/// A copy of `value` if it is a scalar literal that `b` cannot see.
mlir::Value makeVisible(Emitter &b, mlir::Value value);

/// A destination of the shape of `tensor`: the `tensor.empty` that it was
/// computed into, or else itself.
mlir::Value getShapeGiver(mlir::Value tensor);
/// The extents of `tensor`, read from a value that it need not keep alive.
Sizes getSizes(Emitter &b, mlir::Value tensor);
inline Sizes toSizes(Emitter &b, llvm::ArrayRef<int64_t> extents) {
  return mlir::getAsIndexOpFoldResult(b.getContext(), extents);
}

/// `shape` holds integers or `OpFoldResult`s.
template <typename Shape = llvm::ArrayRef<int64_t>>
mlir::Value buildEmpty(Emitter &b, const Shape &shape, mlir::Type elementType) {
  return mlir::tensor::EmptyOp::create(b, shape, elementType);
}
mlir::Value buildFill(Emitter &b, mlir::Value scalar, mlir::Value destination);
template <typename Shape = llvm::ArrayRef<int64_t>>
mlir::Value buildZeros(Emitter &b, const Shape &shape, mlir::Type elementType) {
  mlir::Value destination = buildEmpty(b, shape, elementType);
  return buildFill(b, b.zero(elementType), destination);
}

/// Cuts `tensor` at the high end of each static dimension, or pads it there
/// with `padding` or else zeros. A dynamic extent in `shape` leaves that
/// dimension as it is.
mlir::Value buildResize(Emitter &b, mlir::Value tensor,
                        llvm::ArrayRef<int64_t> shape,
                        mlir::Value padding = {});

/// `tensor` with more or fewer of its extents known.
mlir::Value buildShapeCast(Emitter &b, mlir::Value tensor,
                           llvm::ArrayRef<int64_t> shape);

/// A reshape between static shapes, as an op of `dialect` if that can build
/// one.
mlir::Value buildReshape(Emitter &b, mlir::Value tensor,
                         llvm::ArrayRef<int64_t> shape,
                         mlir::Dialect *dialect = nullptr);

/// Dimension `i` of the result is dimension `permutation[i]` of `tensor`. The
/// identity gives `tensor` itself. It is an op of `dialect`, if that can build
/// one.
mlir::Value buildTranspose(Emitter &b, mlir::Value tensor,
                           llvm::ArrayRef<int64_t> permutation,
                           mlir::Dialect *dialect = nullptr);

} // namespace prefold

#endif // PREFOLD_INTERFACES_BUILDERS_H
