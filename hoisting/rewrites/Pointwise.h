// Reads an op as a scalar function at each point of its result, looking through
// the fills and broadcasts that feed it.

#ifndef PREFOLD_HOISTING_REWRITES_POINTWISE_H
#define PREFOLD_HOISTING_REWRITES_POINTWISE_H

#include "prefold/interfaces/Builders.h"

#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/SetVector.h"

namespace prefold {

/// A parallel linalg op whose one result is a permutation of its loops, or
/// null.
mlir::linalg::LinalgOp getParallelOp(Operation *op);

/// How the parallel `op` reads an operand, over the dimensions of its result.
Access getDirectRead(mlir::linalg::LinalgOp op, unsigned operand);

/// The scalar that `tensor` is a fill of, or null. It may be a literal inside a
/// body.
Value getFillValue(Value tensor);
bool isZeroFill(Value tensor);

/// The same elements, read from the value that was broadcast. The map of the
/// result depends on no dimension along which the elements are known to repeat.
Access lookThroughBroadcasts(Access access);
/// For `tensor` at its own points.
Access lookThroughBroadcasts(Value tensor);

struct Pointwise {
  /// For a parallel linalg op that does not read its indices, or an elementwise
  /// op of arith or math, with one result.
  static std::optional<Pointwise> match(Operation *op);

  /// Clones the ops that compute `value` and are not mapped yet, on scalars.
  Value cloneSlice(Emitter &b, Value value, mlir::IRMapping &mapping) const;
  /// Clones all ops, with `scalars` for the arguments, and gives the result.
  Value cloneBody(Emitter &b, ValueRange scalars) const;
  /// The read that `scalar` stands for, or null.
  const Access *getRead(Value scalar) const;

  /// Over the dimensions of the result.
  SmallVector<Access> reads;
  /// What stands for each read in `ops`.
  SmallVector<Value> arguments;
  SmallVector<Operation *> ops;
  Value result;
};

/// Clones the ops of `body`, with `scalars` for its arguments, and gives what
/// it yields.
Value cloneBlock(Emitter &b, mlir::Block &body, ValueRange scalars);

/// A part of a body.
struct BodySlice {
  /// In the order of the body.
  SmallVector<Operation *> ops;
  /// The results that were asked for, and then the inputs of each op.
  llvm::SetVector<Value> values;
};

/// The `roots`, and those of `ops` that they or `results` need. It stops at the
/// values that `isInput`.
BodySlice findSlice(ArrayRef<Operation *> ops, ValueRange results,
                    function_ref<bool(Value)> isInput = {},
                    ArrayRef<Operation *> roots = {});

/// The values from outside that the regions of `op` read.
SmallVector<Value> getCaptures(Operation *op);

/// The dimensions that any of `reads` depends on, in order.
SmallVector<int64_t> getUsedDims(ArrayRef<Access> reads, unsigned rank);

/// A parallel generic over `dims` of `shape` alone, which are static. The maps
/// of `reads` are over all of `shape`, and use only those dimensions.
ValueRange buildAlong(Emitter &b, ArrayRef<int64_t> shape,
                      ArrayRef<int64_t> dims, ArrayRef<Access> reads,
                      mlir::TypeRange elementTypes, BodyBuilder body);

/// `lhs` plus `rhs` at each point of `lhs`, for floats or integers.
Value buildSum(Emitter &b, Value lhs, const Access &rhs);

/// Converts a scalar or each element, as a named linalg op converts its
/// operands.
Value buildConversion(Emitter &b, Value value, Type elementType);

/// The results of `map` at `positions`.
inline AffineMap selectResults(AffineMap map, ArrayRef<int64_t> positions) {
  return map.getSubMap(SmallVector<unsigned>(positions));
}

/// From the results of `map` to its dimensions, with 0 for each that is no
/// result.
AffineMap invertWherePossible(AffineMap map);

/// The inverse of the map by which an op with a result of `shape` reads each
/// element of an operand once. Null if it reads in any other way.
AffineMap invertRead(AffineMap read, ArrayRef<int64_t> shape);

/// `outer` after `inner`. As in `Layout::getSourceIndices`, one symbol stands
/// for all indices that are unknown.
AffineMap composeIndices(AffineMap outer, AffineMap inner);

/// `map` without that symbol. Null if an index is unknown, or depends on a
/// dimension that is not among `allowed`.
AffineMap restrictTo(AffineMap map, ArrayRef<int64_t> allowed);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_POINTWISE_H
