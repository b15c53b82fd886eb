// The `prefold` dialect. Dialect.td describes its ops and attributes.

#ifndef PREFOLD_INTERFACES_DIALECT_H
#define PREFOLD_INTERFACES_DIALECT_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include "prefold/interfaces/Dialect.h.inc"

#define GET_ATTRDEF_CLASSES
#include "prefold/interfaces/Attrs.h.inc"

#define GET_OP_CLASSES
#include "prefold/interfaces/Ops.h.inc"

namespace prefold {

inline constexpr llvm::StringLiteral kKeepAttr = "prefold.keep";
inline constexpr llvm::StringLiteral kFoldAttr = "prefold.fold";
inline constexpr llvm::StringLiteral kRequestAttr = "prefold.request";
inline constexpr llvm::StringLiteral kReservedAttr = "prefold.reserved";
inline constexpr llvm::StringLiteral kRunsOnceAttr = "prefold.runs_once";
inline constexpr llvm::StringLiteral kGuardAttr = "prefold.guard";
inline constexpr llvm::StringLiteral kKernelAttr = "prefold.kernel";
inline constexpr llvm::StringLiteral kMillisecondsAttr = "prefold.milliseconds";
inline constexpr llvm::StringLiteral kLayoutAttr = "prefold.layout";
inline constexpr llvm::StringLiteral kHoldsAttr = "prefold.holds";
inline constexpr llvm::StringLiteral kResourcesAttr = "prefold.resources";
inline constexpr llvm::StringLiteral kWeightAttr = "prefold.weight";
inline constexpr llvm::StringLiteral kConstAttr = "prefold.const";
inline constexpr llvm::StringLiteral kFingerprintAttr = "prefold.fingerprint";
inline constexpr llvm::StringLiteral kRecipeAttr = "prefold.recipe";

} // namespace prefold

#endif // PREFOLD_INTERFACES_DIALECT_H
