// The transformations from upstream ops to LLVM that are Prefold's own.
// Pipeline.cpp puts stock patterns between them. No folder and no canonicalizer
// ever runs on a kernel's values, since some of those are not exact.

#ifndef PREFOLD_JIT_LOWERING_TRANSFORMS_H
#define PREFOLD_JIT_LOWERING_TRANSFORMS_H

#include "prefold/jit/runtime/Refusal.h"

#include "mlir/IR/BuiltinOps.h"
#include "prefold/interfaces/Emitter.h"

namespace prefold::jit {

/// Host functions that a kernel of the general evaluator may call. Each returns
/// whether to go on.
inline constexpr llvm::StringLiteral kChargeHook = "prefold_charge";
inline constexpr llvm::StringLiteral kIterateHook = "prefold_iterate";
/// These free what an iteration of a loop leaves behind. The first marks the
/// start of the loop, and the last frees each buffer that was allocated since
/// then and that the second has not named in this iteration.
inline constexpr llvm::StringLiteral kMarkHook = "prefold_mark";
inline constexpr llvm::StringLiteral kKeepHook = "prefold_keep";
inline constexpr llvm::StringLiteral kSweepHook = "prefold_sweep";
/// A call of this, with a condition and a status, becomes a branch in LLVM IR.
inline constexpr llvm::StringLiteral kCheckHook = "prefold_check";

/// Rewrites the tensor ops that do not bufferize, and elementwise ops on
/// tensors.
llvm::Error decomposeTensorOps(mlir::ModuleOp module);

/// Makes loops charge their work, and rejects those that would never end.
llvm::Error limitLoops(mlir::ModuleOp module);

/// Gives each tensor a buffer.
llvm::Error bufferize(mlir::ModuleOp module);

/// Frees the buffers that an iteration of a loop allocates and does not hand
/// on. The host frees all others when the kernel ends.
void freeBuffersOfLoops(mlir::ModuleOp module);

/// Makes the copies that bufferization has put into loops charge theirs.
void limitCopies(mlir::ModuleOp module);

/// Does all arithmetic on `index` in integers of `indexBits`.
void narrowIndexArithmetic(mlir::ModuleOp module, unsigned indexBits);

/// Numbers the cases of each `scf.index_switch` from 0, because stock lowering
/// compares only the low 32 bits.
void renumberSwitches(mlir::ModuleOp module, unsigned indexBits);

/// Checks divisions, and that no poison is stored, returned or branched on. The
/// checks of poison get this attribute.
inline constexpr llvm::StringLiteral kPoisonAttr = "poison";
void checkScalarOps(mlir::ModuleOp module);

/// `value`, or poison if `flag` is set. Only `checkScalarOps` knows this op.
mlir::Value buildPoisonIf(mlir::OpBuilder &builder, mlir::Value value,
                          mlir::Value flag);
/// The inverse: any value in place of poison, and whether `value` was poison.
mlir::ValueRange buildFreeze(mlir::OpBuilder &builder, mlir::Value value);

/// Leaves only f32 and f64 arithmetic whose every bit LLVM defines, and calls
/// of libm.
llvm::Error legalizeFloats(mlir::ModuleOp module);

/// Checks that the operands of linalg ops on buffers have matching shapes.
void checkLinalgShapes(mlir::ModuleOp module);

/// Checks every access, view and allocation of a buffer.
void checkMemoryOps(mlir::ModuleOp module);

/// Declares `name` if need be, and calls it.
mlir::ValueRange callExternal(Emitter &builder, llvm::StringRef name,
                              mlir::ValueRange arguments,
                              mlir::TypeRange results);

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_TRANSFORMS_H
