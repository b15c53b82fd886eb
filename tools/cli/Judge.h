// Runs a function for `verify`. It follows loops, branches, jumps and calls
// itself, on values that never change, and gives the evaluator only the
// straight runs of ops between them. So it has no part in how the folder lowers
// control flow, or in which buffers that lets it reuse.

#ifndef PREFOLD_TOOLS_CLI_JUDGE_H
#define PREFOLD_TOOLS_CLI_JUDGE_H

#include "prefold/tools/cli/StraightRuns.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace prefold::cli {

using Tensors = llvm::SmallVector<jit::Tensor, 1>;

/// It reports each failure as an error at its op.
class Judge {
public:
  explicit Judge(jit::Evaluator &evaluator) : evaluator(evaluator) {}

  /// `onOp` hears of each op of the function's own body that is done.
  mlir::FailureOr<Tensors>
  call(mlir::FunctionOpInterface function, Tensors arguments,
       llvm::function_ref<void(mlir::Operation *)> onOp);

private:
  using Values = llvm::DenseMap<mlir::Value, jit::Tensor>;

  Tensors get(mlir::ValueRange range) const;
  void set(mlir::ValueRange range, Tensors tensors);
  llvm::APInt getInteger(mlir::Value value) const;
  llvm::SmallVector<mlir::Attribute> getIndices(mlir::ValueRange range) const;
  mlir::LogicalResult setInteger(mlir::Value value, const llvm::APInt &integer);

  mlir::LogicalResult evaluate(const StraightRun &run);
  /// Gives what the last block hands back.
  mlir::FailureOr<Tensors> runRegion(mlir::Region &region, Tensors arguments);
  mlir::FailureOr<Tensors> runControlFlow(mlir::Operation *op);
  /// Runs `body` for each value of `counter` from `start` up to `end`.
  mlir::LogicalResult count(mlir::Value counter, llvm::APInt start,
                            const llvm::APInt &end, const llvm::APInt &step,
                            llvm::function_ref<mlir::LogicalResult()> body);
  mlir::FailureOr<Tensors> runWhile(mlir::Operation *op);
  mlir::FailureOr<Tensors> runForall(mlir::Operation *op);
  mlir::FailureOr<Tensors> runAffine(mlir::Operation *op);
  mlir::FailureOr<Tensors> runCall(mlir::Operation *op);

  jit::Evaluator &evaluator;
  mlir::SymbolTableCollection symbols;
  StraightRuns runs{symbols};
  /// Those of the innermost call.
  Values values;
  llvm::function_ref<void(mlir::Operation *)> onOp;
  unsigned depth = 0;
  uint64_t blocksLeft = 0;
};

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_JUDGE_H
