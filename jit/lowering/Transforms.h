// The transformations from upstream ops to LLVM that are Prefold's own.
// Pipeline.cpp puts stock patterns between them. No folder and no canonicalizer
// ever runs on a kernel's values, since some of those are not exact.

#ifndef PREFOLD_JIT_LOWERING_TRANSFORMS_H
#define PREFOLD_JIT_LOWERING_TRANSFORMS_H

#include "prefold/interfaces/Emitter.h"
#include "prefold/jit/lowering/Pipeline.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace prefold::jit {

/// Host functions that a kernel of the general evaluator may call. Each returns
/// whether to go on.
inline constexpr StringLiteral kChargeHook = "prefold_charge";
inline constexpr StringLiteral kIterateHook = "prefold_iterate";
/// These free what an iteration of a loop leaves behind. The first marks the
/// start of the loop, and the last frees each buffer that was allocated since
/// then and that the second has not named in this iteration.
inline constexpr StringLiteral kMarkHook = "prefold_mark";
inline constexpr StringLiteral kKeepHook = "prefold_keep";
inline constexpr StringLiteral kSweepHook = "prefold_sweep";
/// A call of this, with a condition and a status, becomes a branch in LLVM IR.
inline constexpr StringLiteral kCheckHook = "prefold_check";

/// Rewrites the tensor ops that do not bufferize, and elementwise ops on
/// tensors.
Error decomposeTensorOps(ModuleOp module);

/// Replaces `op` and returns true, if it moves data in a way that does not
/// bufferize.
bool decomposeByElement(Operation *op);

/// Upstream's decomposition would leave holes beside a part that is too small.
void checkConcatParts(mlir::tensor::ConcatOp op);

/// These give a function the calling conventions that Pipeline.h describes.
void wrapInLoop(mlir::func::FuncOp function, ScalarSignature signature);
void passTensorsByPointer(mlir::func::FuncOp function);

/// Makes loops charge their work, and rejects those that would never end.
Error limitLoops(ModuleOp module);

/// Gives each tensor a buffer.
Error bufferize(ModuleOp module);

/// Frees the buffers that an iteration of a loop allocates and does not hand
/// on. The host frees all others when the kernel ends.
void freeBuffersOfLoops(ModuleOp module);

/// Makes the copies that bufferization has put into loops charge theirs.
void limitCopies(ModuleOp module);

/// Does all arithmetic on `index` in integers of `indexBits`.
void narrowIndexArithmetic(ModuleOp module, unsigned indexBits);

/// Numbers the cases of each `scf.index_switch` from 0, because stock lowering
/// compares only the low 32 bits.
void renumberSwitches(ModuleOp module, unsigned indexBits);

/// Checks divisions, and that no poison is stored, returned or branched on. The
/// checks of poison get this attribute.
inline constexpr StringLiteral kPoisonAttr = "poison";
void checkScalarOps(ModuleOp module);

/// `value`, or poison if `flag` is set. Only `checkScalarOps` knows this op.
Value buildPoisonIf(OpBuilder &builder, Value value, Value flag);
/// The inverse: any value in place of poison, and whether `value` was poison.
ValueRange buildFreeze(OpBuilder &builder, Value value);

/// Leaves only f32 and f64 arithmetic whose every bit LLVM defines, and calls
/// of libm.
Error legalizeFloats(ModuleOp module);

/// Checks that the operands of linalg ops on buffers have matching shapes.
void checkLinalgShapes(ModuleOp module);

/// Checks every access, view and allocation of a buffer.
void checkMemoryOps(ModuleOp module);

/// Takes complex constants and bitcasts apart, which stock lowering does not.
void expandComplexBits(ModuleOp module);

/// The last step: loops on buffers to the LLVM dialect. Each assertion becomes
/// a call of the check hook, and an entry in `checks`.
Error convertToLLVM(ModuleOp module, std::vector<Refusal> &checks);

/// The bits of the scalar `value` as a `type`. Either may have a signedness,
/// which `arith.bitcast` does not take.
inline Value reinterpret(Emitter &e, Value value, Type type) {
  return value.getType().isSignlessIntOrFloat() && type.isSignlessIntOrFloat()
             ? e.bitcast(value, type)
             : e.emit<mlir::UnrealizedConversionCastOp>(type, value);
}

/// Declares `name` if need be, and calls it.
ValueRange callExternal(Emitter &builder, StringRef name, ValueRange arguments,
                        mlir::TypeRange results);

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_TRANSFORMS_H
