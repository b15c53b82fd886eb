// What the attributes and types of unknown dialects refer to. MLIR keeps them
// as text, and counts nothing in that text as a use.

#ifndef PREFOLD_INTERFACES_OPAQUETEXT_H
#define PREFOLD_INTERFACES_OPAQUETEXT_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

/// The attributes and properties of `op`, less those that are plain data.
mlir::NamedAttrList getAttributesThatMayRefer(Operation *op);

/// Calls `visit` on the text of each attribute and type of an unknown dialect
/// in `attrs`, and in the types of the values that `op` defines.
void forEachOpaqueText(Operation *op, ArrayRef<mlir::NamedAttribute> attrs,
                       function_ref<void(StringRef)> visit);

SmallVector<mlir::SymbolRefAttr> findSymbolRefs(StringRef text,
                                                MLIRContext *context);

/// Lists the resources that only such text may name in an attribute of
/// `module`, so that they are printed. It fails on text that refers to what the
/// printer numbers anew, since that would come to mean something else.
LogicalResult secureOpaqueText(ModuleOp module);

} // namespace prefold

#endif // PREFOLD_INTERFACES_OPAQUETEXT_H
