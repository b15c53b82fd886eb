// Turns the ops and types that cannot be compiled into ones that can, by asking
// their interfaces. An op is lowered by its own `EvaluableOpInterface`, or else
// from the movement that it describes, or else by its dialect's lowering.

#ifndef PREFOLD_JIT_OPS_FOREIGNOPS_H
#define PREFOLD_JIT_OPS_FOREIGNOPS_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"

namespace prefold::jit {

/// Afterwards `module` has only compilable ops, on storage types.
Error lowerForeignOps(ModuleOp module);

/// Builds upstream ops before `op` that give its `results` in the program.
Error lowerInPlace(Operation *op, llvm::SmallVectorImpl<Value> &results);
/// Builds upstream ops before an `op` that will only be evaluated, so they may
/// hold assertions. They work on storage types, between unrealized casts.
Error lowerOnStorage(Operation *op, llvm::SmallVectorImpl<Value> &results);

/// Gives every value its storage type, unless some op computes on another. The
/// types of functions are left to the caller.
void useStorageTypes(ModuleOp module);

/// A value of `type`, from its storage type or a static shape of that.
Value castTo(OpBuilder &builder, Value value, Type type);
/// `value` in its storage type, if it has one.
Value castToStorage(OpBuilder &builder, Value value);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_FOREIGNOPS_H
