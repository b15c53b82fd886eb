// IREE's globals in generic form, which is how Prefold reads and writes them.
// Their dialect is not loaded, so they can have no interfaces.
//
//   "util.global"() <{sym_name = "w", type = tensor<2xf32>, initial_value =
//       #flow.parameter.named<"model"::"fc.weight"> : tensor<2xf32>}> : () ->
//       ()
//   %w = "util.global.load"() <{global = @w}> : () -> tensor<2xf32>

#ifndef PREFOLD_INTERFACES_IREEGLOBALS_H
#define PREFOLD_INTERFACES_IREEGLOBALS_H

#include "prefold/interfaces/Interfaces.h"

namespace prefold::iree {

/// The scope that `iree-run-module --parameters=model=FILE` binds.
inline constexpr llvm::StringLiteral kDefaultScope = "model";

bool isGlobal(mlir::Operation *op);
mlir::Type getType(mlir::Operation *global);
ConstantSource getContents(mlir::Operation *global);
/// The scope of a global's parameter, which may be empty.
llvm::StringRef getScope(mlir::Operation *global);
void setData(mlir::Operation *global, mlir::Attribute data);

/// Nothing unless `op` is the load of a global.
std::optional<ConstantSource> getLoaded(mlir::Operation *op,
                                        mlir::SymbolTableCollection &symbols);

/// A global that is named after its parameter. With `keep`, IREE loads it even
/// if nothing reads it.
mlir::Operation *buildGlobal(mlir::OpBuilder &builder, mlir::Location loc,
                             llvm::StringRef scope, mlir::StringAttr name,
                             mlir::Type type, bool keep = false);
mlir::Value buildLoad(mlir::OpBuilder &builder, mlir::Location loc,
                      mlir::Operation *global);

/// An op whose body runs when the program is loaded. Leaves `builder` in there.
mlir::Operation *buildInitializer(mlir::OpBuilder &builder, mlir::Location loc);
/// `value`, in a form that IREE does not fold.
mlir::Value buildBarrier(mlir::OpBuilder &builder, mlir::Value value);

} // namespace prefold::iree

#endif // PREFOLD_INTERFACES_IREEGLOBALS_H
