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
#include "prefold/interfaces/LLVM.h"

namespace prefold::iree {

/// The scope that `iree-run-module --parameters=model=FILE` binds.
inline constexpr StringLiteral kDefaultScope = "model";

bool isGlobal(Operation *op);
Type getType(Operation *global);
ConstantSource getContents(Operation *global);
/// The scope of a global's parameter, which may be empty.
StringRef getScope(Operation *global);
void setData(Operation *global, mlir::Attribute data);

/// Nothing unless `op` is the load of a global.
std::optional<ConstantSource> getLoaded(Operation *op,
                                        mlir::SymbolTableCollection &symbols);

/// A global that is named after its parameter. With `keep`, IREE loads it even
/// if nothing reads it.
Operation *buildGlobal(OpBuilder &builder, Location loc, StringRef scope,
                       mlir::StringAttr name, Type type, bool keep = false);
Value buildLoad(OpBuilder &builder, Location loc, Operation *global);

/// An op whose body runs when the program is loaded. Leaves `builder` in there.
Operation *buildInitializer(OpBuilder &builder, Location loc);
/// `value`, in a form that IREE does not fold.
Value buildBarrier(OpBuilder &builder, Value value);

} // namespace prefold::iree

#endif // PREFOLD_INTERFACES_IREEGLOBALS_H
