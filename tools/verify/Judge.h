// Runs a function for `verify`. It follows loops, branches, jumps and calls
// itself, on values that never change, and gives the evaluator only the
// straight runs of ops between them. So it has no part in how the folder lowers
// control flow, or in which buffers that lets it reuse.

#ifndef PREFOLD_TOOLS_VERIFY_JUDGE_H
#define PREFOLD_TOOLS_VERIFY_JUDGE_H

#include "prefold/tools/verify/StraightRuns.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace prefold::verification {

using Tensors = SmallVector<jit::Tensor, 1>;

/// It reports each failure as an error at its op.
class Judge {
public:
  explicit Judge(jit::Evaluator &evaluator) : evaluator(evaluator) {}

  /// `onOp` hears of each op of the function's own body that is done. If
  /// `hasTrapped` is given, a trap sets it and is not reported.
  FailureOr<Tensors> call(FunctionOpInterface function, Tensors arguments,
                          function_ref<void(Operation *)> onOp,
                          bool *hasTrapped);

private:
  using Values = DenseMap<Value, jit::Tensor>;

  Tensors get(ValueRange range) const;
  void set(ValueRange range, Tensors tensors);
  llvm::APInt getInteger(Value value) const;
  LogicalResult setInteger(Value value, const llvm::APInt &integer);

  LogicalResult evaluate(const StraightRun &run);
  /// Gives what the last block hands back.
  FailureOr<Tensors> runRegion(mlir::Region &region, Tensors arguments);
  FailureOr<Tensors> runControlFlow(Operation *op);
  /// Runs `body` for each value of `counter` from `start` up to `end`.
  LogicalResult count(Value counter, llvm::APInt start, const llvm::APInt &end,
                      const llvm::APInt &step,
                      function_ref<LogicalResult()> body);
  FailureOr<Tensors> runWhile(Operation *op);
  FailureOr<Tensors> runForall(Operation *op);
  FailureOr<Tensors> runAffine(Operation *op);
  FailureOr<Tensors> runCall(Operation *op);

  jit::Evaluator &evaluator;
  mlir::SymbolTableCollection symbols;
  StraightRuns runs{symbols};
  /// Those of the innermost call.
  Values values;
  function_ref<void(Operation *)> onOp;
  bool *hasTrapped = nullptr;
  unsigned depth = 0;
  uint64_t blocksLeft = 0;
};

} // namespace prefold::verification

#endif // PREFOLD_TOOLS_VERIFY_JUDGE_H
