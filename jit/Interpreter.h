// Walks a block in order, hands each op to the first function that can evaluate
// it, and drops each value at its last use.

#ifndef PREFOLD_JIT_INTERPRETER_H
#define PREFOLD_JIT_INTERPRETER_H

#include "prefold/jit/ops/EvaluationContext.h"

namespace prefold::jit {

/// A block to evaluate, with the ways in and out.
struct Job {
  /// Its terminator's operands are the results.
  mlir::Block *body = nullptr;
  /// Asked for each argument at its first use.
  function_ref<Expected<Tensor>(unsigned index)> getArgument;
  /// Gets each result as soon as it exists, perhaps with work still pending.
  function_ref<Error(unsigned index, Tensor result)> takeResult;
  /// Each byte of a `tensor.empty`.
  uint8_t emptyByte = 0;
  /// If set, it hears of each op of `body` that is done.
  function_ref<void(Operation *)> onOp;
};

/// See `Evaluator::run`.
Expected<std::vector<Refusal>> interpret(EvaluationContext &context,
                                         const Job &job);

} // namespace prefold::jit

#endif // PREFOLD_JIT_INTERPRETER_H
