// What the evaluation of each op works with, and the functions that evaluate
// the different kinds of op. The interpreter tries them in turn.

#ifndef PREFOLD_JIT_OPS_EVALUATIONCONTEXT_H
#define PREFOLD_JIT_OPS_EVALUATIONCONTEXT_H

#include "prefold/jit/compile/Compiler.h"
#include "prefold/jit/ops/ScalarKernels.h"
#include "prefold/jit/runtime/Runtime.h"

#include "mlir/IR/SymbolTable.h"

namespace prefold::jit {

/// One op, with the values of its inputs.
struct Invocation {
  Operation *op;
  /// The op to blame: `op`, or the call or lowered op that it is part of.
  Operation *blamed;
  /// See `getInputs`. This holds the only reference to one that dies here.
  SmallVector<Value> inputValues;
  SmallVector<Tensor, 3> inputs;
  SmallVector<Tensor, 1> results;

  /// The last entry for `value`. A value that is both an operand and captured
  /// has two, and the operand's may have been moved from.
  Tensor &get(Value value) {
    return inputs[inputValues.rend() -
                  llvm::find(llvm::reverse(inputValues), value) - 1];
  }
  bool readsRunTimeValue() const {
    return llvm::any_of(inputs, std::mem_fn(&Tensor::isRunTime));
  }

  /// Makes `result` the only result, and says that the op is done.
  Expected<bool> finish(Expected<Tensor> result) {
    if (!result)
      return result.takeError();
    results.push_back(std::move(*result));
    return true;
  }
};

/// The services and settings of one run of the interpreter.
struct EvaluationContext {
  Runtime &runtime;
  Compiler &compiler;
  ScalarKernels &scalarKernels;
  mlir::SymbolTableCollection &symbols;
  EvaluatorKind evaluator;
  unsigned indexBits;
  /// Each byte of a `tensor.empty`.
  uint8_t emptyByte;
  /// What `--max-work` leaves for the current op.
  uint64_t workLeft;
  /// Is poison carried along with the values, and not refused where it arises?
  bool tracksPoison = false;

  bool usesFastKernels(const Invocation &call) const {
    return evaluator == EvaluatorKind::Fast || call.readsRunTimeValue();
  }

  Error charge(uint64_t work) {
    if (work > workLeft)
      return refuse(Reason::CostLimit,
                    "It takes " + Twine(work) +
                        " scalar operations, and --max-work leaves " +
                        Twine(workLeft) + ".");
    workLeft -= work;
    return Error::success();
  }
};

/// Says that the op is done, unless there is an `error`.
inline Expected<bool> doneUnless(Error error) {
  if (error)
    return error;
  return true;
}

/// Runs `body`, which reads `arguments` and the captures of the current op, and
/// returns the operands of its terminator.
using RunRegion = function_ref<Expected<SmallVector<Tensor, 1>>(
    mlir::Block &body, llvm::MutableArrayRef<Tensor> arguments)>;

/// Each of these evaluates the op and returns true, or returns false and leaves
/// it to another.

/// Sources, `tensor.empty`, reshapes, assertions and questions about shapes.
/// They compute nothing, so the general evaluator uses this too.
Expected<bool> runFreeOp(EvaluationContext &context, Invocation &call);
/// An op that brings its own kernel.
Expected<bool> runNativeKernel(EvaluationContext &context, Invocation &call);
/// Slices, packs, pads and the like.
Expected<bool> runLayoutOp(EvaluationContext &context, Invocation &call);
/// Linalg ops with linear indexing, and elementwise ops.
Expected<bool> runStructuredOp(EvaluationContext &context, Invocation &call);
Expected<bool> runWinogradFilter(EvaluationContext &context, Invocation &call);

/// Bufferizes and compiles the op as it is.
Error compileAndRun(EvaluationContext &context, Invocation &call);

/// The integers in a tensor or a scalar, sign-extended.
Expected<Shape> readIntegers(Runtime &runtime, Tensor tensor);
Expected<Shape> readIntegers(EvaluationContext &context, Invocation &call,
                             ArrayRef<mlir::OpFoldResult> values);

/// Refuses a shape that is negative or absurdly large.
Error checkExtents(ArrayRef<int64_t> shape);

/// One element of what a `tensor.empty` holds.
Expected<Tensor> makeUndefined(EvaluationContext &context, Type elementType);

/// Converts between float types, rounding once.
Expected<Tensor> convertFloats(EvaluationContext &context, Tensor tensor,
                               Type type);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_EVALUATIONCONTEXT_H
