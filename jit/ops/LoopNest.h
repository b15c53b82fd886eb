// The loops of a linalg op, at the shapes that its operands really have.

#ifndef PREFOLD_JIT_OPS_LOOPNEST_H
#define PREFOLD_JIT_OPS_LOOPNEST_H

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/ops/EvaluationContext.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "prefold/interfaces/IndexAnalysis.h"

namespace prefold::jit {

class LoopNest {
public:
  /// Nothing unless each index is a sum of loops or of their digits, and each
  /// result is a permutation of the same loops.
  static Expected<std::optional<LoopNest>> analyze(mlir::linalg::LinalgOp op,
                                                   ArrayRef<Tensor> operands);

  /// The loops that the results lack, in the op's order, and those that they
  /// have, in the first result's order.
  ArrayRef<unsigned> getReductionLoops() const { return reductions; }
  ArrayRef<unsigned> getParallelLoops() const { return parallels; }
  Shape getExtents(ArrayRef<unsigned> loops) const;
  /// The points of the reduction loops. It saturates.
  uint64_t getTermCount() const {
    return getElementCount(getExtents(reductions));
  }
  ArrayRef<int64_t> getExtents() const { return extents; }
  /// For an operand whose indices are linear.
  bool usesLoop(unsigned operand, unsigned loop) const;

  /// The element of `tensor`, which is operand `operand`, at each point of
  /// `loops`. These include all loops that it uses.
  Expected<Tensor> read(Runtime &runtime, Tensor tensor, unsigned operand,
                        ArrayRef<unsigned> loops) const;

  /// The inverse of `read`, for an init.
  Expected<Tensor> restore(Runtime &runtime, Tensor tensor, unsigned operand,
                           ArrayRef<unsigned> loops) const;

private:
  Shape extents;
  SmallVector<SmallVector<Subscript, 2>, 3> subscripts;
  /// Set if an operand has no subscripts, since its indices are not linear.
  std::optional<IndexAnalysis> byDigits;
  SmallVector<unsigned> reductions, parallels;
};

/// Is it a contraction in f32 or f64 that the kernels for matrices should take?
bool isMatrixProduct(const Invocation &call, const LoopNest &nest);
/// Returns false for any other op.
Expected<bool> runContraction(EvaluationContext &context, Invocation &call,
                              const LoopNest &nest);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_LOOPNEST_H
