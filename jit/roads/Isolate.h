// Copies one op into a function of its own, made of ops that can be compiled.

#ifndef PREFOLD_JIT_ROADS_ISOLATE_H
#define PREFOLD_JIT_ROADS_ISOLATE_H

#include "prefold/jit/roads/Machine.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace prefold::jit {

struct Isolated {
  /// Calls are inlined, and TOSA and downstream ops are lowered. Arguments have
  /// static shapes, and all values are in their storage types.
  mlir::OwningOpRef<mlir::func::FuncOp> function;
  /// The step's inputs, and the tensor constants that were inside the op.
  llvm::SmallVector<Tensor> arguments;
};

/// It takes the step's inputs.
llvm::Expected<Isolated> isolate(Machine &machine, Step &step);

/// Makes each tensor constant in the function an argument, so that weights
/// never enter LLVM. So too each scalar that would not survive being printed.
llvm::Error liftConstants(Machine &machine, Isolated &isolated);

/// Lowers all TOSA ops under `root` with upstream's patterns.
mlir::LogicalResult lowerTosa(mlir::Operation *root);

} // namespace prefold::jit

#endif // PREFOLD_JIT_ROADS_ISOLATE_H
