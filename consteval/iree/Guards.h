// What Prefold adds to a program so that IREE stops with a message where it
// would otherwise compute wrong values. Each such op has `prefold.guard`.

#ifndef PREFOLD_CONSTEVAL_IREE_GUARDS_H
#define PREFOLD_CONSTEVAL_IREE_GUARDS_H

#include "prefold/interfaces/Options.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

/// Do `options` make tiles, and is IREE known to be the back end?
bool wantsTileProbes(mlir::ModuleOp module, const Options &options);
/// For each tile of an mmt4d that IREE miscomputes on some CPU, adds a tiny
/// product with that tile and an assertion on its result.
void addTileProbes(mlir::ModuleOp module);
/// Returns whether there were any.
bool removeTileProbes(mlir::ModuleOp module);

/// Makes `recipe` write a checkpoint for IREE, if `module` is to read it as
/// parameters. IREE checks the names of those and nothing else, so it gets a
/// tensor that is named after the fingerprint.
void markCheckpoint(mlir::ModuleOp recipe, mlir::ModuleOp module,
                    WeightForm form);
/// Makes `module` load that tensor, if `recipe` writes it.
void requireCheckpointMark(mlir::ModuleOp module, mlir::ModuleOp recipe);
void removeCheckpointMark(mlir::ModuleOp module);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_IREE_GUARDS_H
