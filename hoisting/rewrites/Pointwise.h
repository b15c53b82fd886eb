// Reads an op as a scalar function at each point of its result, looking through
// the fills and broadcasts that feed it.

#ifndef PREFOLD_HOISTING_REWRITES_POINTWISE_H
#define PREFOLD_HOISTING_REWRITES_POINTWISE_H

#include "prefold/interfaces/Builders.h"

#include "mlir/IR/IRMapping.h"

namespace prefold {

/// How the parallel `op` reads an operand, over the dimensions of its result.
Access getDirectRead(mlir::linalg::LinalgOp op, unsigned operand);

/// The scalar that `tensor` is a fill of, or null. It may be a literal inside a
/// body.
mlir::Value getFillValue(mlir::Value tensor);
bool isZeroFill(mlir::Value tensor);

/// The same elements, read from the value that was broadcast. The map of the
/// result depends on no dimension along which the elements are known to repeat.
Access lookThroughBroadcasts(Access access);
/// For `tensor` at its own points.
Access lookThroughBroadcasts(mlir::Value tensor);

struct Pointwise {
  /// For a parallel linalg op that does not read its indices, or an elementwise
  /// op of arith or math, with one result.
  static std::optional<Pointwise> match(mlir::Operation *op);

  /// Clones the ops that compute `value` and are not mapped yet, on scalars.
  mlir::Value cloneSlice(Emitter &b, mlir::Value value,
                         mlir::IRMapping &mapping) const;
  /// Clones all ops, with `scalars` for the arguments, and gives the result.
  mlir::Value cloneBody(Emitter &b, mlir::ValueRange scalars) const;
  /// The read that `scalar` stands for, or null.
  const Access *getRead(mlir::Value scalar) const;

  /// Over the dimensions of the result.
  llvm::SmallVector<Access> reads;
  /// What stands for each read in `ops`.
  llvm::SmallVector<mlir::Value> arguments;
  llvm::SmallVector<mlir::Operation *> ops;
  mlir::Value result;
};

/// The dimensions that any of `reads` depends on, in order.
llvm::SmallVector<int64_t> getUsedDims(llvm::ArrayRef<Access> reads,
                                       unsigned rank);

/// A parallel generic over `dims` of `shape` alone, which are static. The maps
/// of `reads` are over all of `shape`, and use only those dimensions.
mlir::ValueRange buildAlong(Emitter &b, llvm::ArrayRef<int64_t> shape,
                            llvm::ArrayRef<int64_t> dims,
                            llvm::ArrayRef<Access> reads,
                            mlir::TypeRange elementTypes, BodyBuilder body);

/// `lhs` plus `rhs` at each point of `lhs`, for floats or integers.
mlir::Value buildSum(Emitter &b, mlir::Value lhs, const Access &rhs);

/// Converts a scalar or each element, as a named linalg op converts its
/// operands.
mlir::Value buildConversion(Emitter &b, mlir::Value value,
                            mlir::Type elementType);

/// The inverse of the map by which an op with a result of `shape` reads each
/// element of an operand once. Null if it reads in any other way.
mlir::AffineMap invertRead(mlir::AffineMap read, llvm::ArrayRef<int64_t> shape);

/// `outer` after `inner`. As in `Layout::getSourceIndices`, one symbol stands
/// for all indices that are unknown.
mlir::AffineMap composeIndices(mlir::AffineMap outer, mlir::AffineMap inner);

/// `map` without that symbol. Null if an index is unknown, or depends on a
/// dimension that is not among `allowed`.
mlir::AffineMap restrictTo(mlir::AffineMap map,
                           llvm::ArrayRef<int64_t> allowed);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_POINTWISE_H
