// Copies one op into a function of its own, made of ops that can be compiled.

#ifndef PREFOLD_JIT_OPS_ISOLATE_H
#define PREFOLD_JIT_OPS_ISOLATE_H

#include "prefold/interfaces/Emitter.h"
#include "prefold/jit/ops/EvaluationContext.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace prefold::jit {

struct Isolated {
  /// Starts with an empty function, in which `builder` then builds.
  explicit Isolated(Emitter &builder);
  Value addArgument(Tensor tensor, bool isScalar = false);
  /// Gives the function the type that its body has.
  void updateType();

  mlir::OwningOpRef<ModuleOp> module;
  /// Calls are inlined, and only compilable ops are left. Arguments have static
  /// shapes, and all values are in their storage types.
  mlir::func::FuncOp function;
  /// The op's inputs, and the tensor constants that were inside it.
  SmallVector<Tensor> arguments;
};

/// Is each operand and result of `op` of a type that is stored as it is?
bool hasStorageTypes(Operation *op);

/// It takes the inputs of `call`.
Expected<Isolated> isolate(EvaluationContext &context, Invocation &call);

/// Gives `tensor` the element type of `type`, from which its own may differ
/// only in signedness.
Error reinterpretElements(Tensor &tensor, Type type);

/// Makes each tensor constant in the function an argument, so that weights
/// never enter LLVM. So too each scalar that would not survive being printed.
Error liftConstants(EvaluationContext &context, Isolated &isolated);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_ISOLATE_H
