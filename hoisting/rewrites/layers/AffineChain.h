// Finds the arithmetic that only scales and shifts a value by constants, such
// as a batch norm. It may be spread over many pointwise ops, and may share a
// body with other work. The scalar ops are run symbolically, on a pair that
// stands for `scale * value + shift`.

#ifndef PREFOLD_HOISTING_REWRITES_AFFINECHAIN_H
#define PREFOLD_HOISTING_REWRITES_AFFINECHAIN_H

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteContext.h"
#include "prefold/hoisting/rewrites/layers/Rounding.h"

namespace prefold {

/// One pointwise op of a chain, and the affine part of its body.
class AffineSteps {
public:
  /// Nothing unless `op` is a pointwise op that may be changed.
  static std::optional<AffineSteps> match(RewriteContext &context,
                                          Operation *op);

  /// Takes the steps that start at the op's read of `value`. It stops before a
  /// constant that varies along other dimensions than `channels`, as seen from
  /// `position`. Returns whether the steps make up the op's whole result.
  bool followFrom(Value value, ArrayRef<int64_t> channels);
  /// Takes the steps that end in the op's result, and whose constants vary
  /// along static dimensions only. The first that changes the value is a
  /// multiplication or a division. A shift before that, as in `(x - mean) /
  /// sd`, may cancel exactly, and could not do so behind a sum.
  void followBack();
  /// The dimensions of the op's result that are static and not empty.
  SmallVector<int64_t> getStaticDims() const;

  bool scales() const;
  bool shifts() const;
  /// What the value is rounded to on its way, and before it is changed.
  Precision getLeastPrecision() const;
  Precision getFirstPrecision() const;

  /// Replaces the op by one without the steps, but for its conversions.
  void removeSteps(RewriteContext &context, Operation *replacement) const;

  Operation *op;
  /// From the dimensions that the chain is seen in to those of the op's result.
  AffineMap position;

private:
  friend struct ScaleAndShift;

  AffineSteps(Operation *op, Pointwise pointwise)
      : op(op), pointwise(std::move(pointwise)) {}
  /// The one operand of `step` that is not constant, if `step` is affine in it.
  mlir::OpOperand *getVarying(Operation *step) const;
  /// The reads that the constants of `some` steps are computed from, as seen
  /// from `position`, by the scalars that stand for them.
  llvm::MapVector<Value, Access>
  getConstantReads(ArrayRef<Operation *> some) const;
  bool variesOnlyAlong(Operation *step, ArrayRef<int64_t> dims) const;

  Pointwise pointwise;
  llvm::DenseSet<Value> constants;
  /// Scalar ops, each of which feeds only the next.
  SmallVector<Operation *> steps;
};

/// The map x -> scale * x + shift for each channel, held in f64 so that a chain
/// is rounded once.
struct ScaleAndShift {
  /// The dimensions along which the constants of `chain` vary.
  static SmallVector<int64_t> getDims(ArrayRef<AffineSteps> chain);
  /// Composes `chain`, over `dims` of `shape`. They start from `offset`, if
  /// set.
  static ScaleAndShift build(Emitter &b, ArrayRef<int64_t> shape,
                             ArrayRef<int64_t> dims,
                             ArrayRef<AffineSteps> chain,
                             std::optional<Access> offset = {});

  Value scale, shift;

private:
  /// Composes one more part, while both fields are scalars.
  void apply(Emitter &b, const AffineSteps &part, mlir::IRMapping &mapping);
};

/// Converts a float scalar, rounding once.
Value convertFloat(Emitter &b, Value value, Type type);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_AFFINECHAIN_H
