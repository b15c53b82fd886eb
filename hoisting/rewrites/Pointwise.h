// Reads an op as a scalar function at each point of its result, looking through
// the fills and broadcasts that feed it.

#ifndef PREFOLD_HOISTING_REWRITES_POINTWISE_H
#define PREFOLD_HOISTING_REWRITES_POINTWISE_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"

namespace prefold {

/// The element of `value` that `map` selects at each point. A scalar has a map
/// without results.
struct Access {
  mlir::Value value;
  mlir::AffineMap map;
};

/// The scalar that `tensor` is a fill of, or null. It may be a literal inside a
/// body.
mlir::Value getFillValue(mlir::Value tensor);

/// A copy of `value` if it is a scalar literal, which may not be visible here.
mlir::Value makeVisible(mlir::OpBuilder &builder, mlir::Value value);

/// The same elements, read from the value that was broadcast. The map of the
/// result depends on no dimension along which the elements are known to repeat.
Access lookThroughBroadcasts(Access access);
/// For `tensor` at its own points.
Access lookThroughBroadcasts(mlir::Value tensor);

struct Pointwise {
  /// For a parallel linalg op that does not read its indices, or an elementwise
  /// op of arith or math, with one result.
  static std::optional<Pointwise> match(mlir::Operation *op);

  /// Clones `op`, one of `ops`, on scalars.
  static void cloneScalar(mlir::OpBuilder &builder, mlir::Operation *op,
                          mlir::IRMapping &mapping);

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

/// A parallel generic over `dims` of `shape` alone. The maps of `reads` are
/// over all of `shape`, and use only those. If they are dynamic, the first read
/// must have the type of the results, and lends them its shape.
mlir::ValueRange buildPointwise(
    mlir::OpBuilder &builder, mlir::Location loc, llvm::ArrayRef<int64_t> shape,
    llvm::ArrayRef<int64_t> dims, llvm::ArrayRef<Access> reads,
    mlir::TypeRange elementTypes,
    llvm::function_ref<llvm::SmallVector<mlir::Value>(mlir::OpBuilder &,
                                                      mlir::ValueRange)>
        body);

/// A destination of the shape of `tensor`: the `tensor.empty` that it was
/// computed into, or else itself.
mlir::Value getShapeGiver(mlir::Value tensor);

mlir::Value buildEmpty(mlir::OpBuilder &builder, mlir::Location loc,
                       llvm::ArrayRef<int64_t> shape, mlir::Type elementType);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_POINTWISE_H
