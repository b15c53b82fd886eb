// What the attributes and types of unknown dialects refer to. MLIR keeps them
// as text, and counts nothing in that text as a use.

#ifndef PREFOLD_INTERFACES_OPAQUETEXT_H
#define PREFOLD_INTERFACES_OPAQUETEXT_H

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

/// The attributes and properties of `op`, less those that are plain data.
mlir::NamedAttrList getAttributesThatMayRefer(mlir::Operation *op);

/// Calls `visit` on the text of each attribute and type of an unknown dialect
/// in `attrs`, and in the types of the values that `op` defines.
void forEachOpaqueText(mlir::Operation *op,
                       llvm::ArrayRef<mlir::NamedAttribute> attrs,
                       llvm::function_ref<void(llvm::StringRef)> visit);

llvm::SmallVector<mlir::SymbolRefAttr>
findSymbolRefs(llvm::StringRef text, mlir::MLIRContext *context);

/// Lists the resources that only such text may name in an attribute of
/// `module`, so that they are printed. It fails on text that refers to what the
/// printer numbers anew, since that would come to mean something else.
mlir::LogicalResult secureOpaqueText(mlir::ModuleOp module);

} // namespace prefold

#endif // PREFOLD_INTERFACES_OPAQUETEXT_H
