// What Prefold adds to a program so that IREE stops with a message where it
// would otherwise compute wrong values. Each such op has `prefold.guard`.

#ifndef PREFOLD_CONSTEVAL_IREE_GUARDS_H
#define PREFOLD_CONSTEVAL_IREE_GUARDS_H

#include "prefold/interfaces/LLVM.h"
#include "prefold/interfaces/Options.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

/// Do `options` make tiles, and is IREE known to be the back end?
bool wantsTileProbes(ModuleOp module, const Options &options);
/// For each tile of an mmt4d that IREE miscomputes on some CPU, adds a tiny
/// product with that tile and an assertion on its result.
void addTileProbes(ModuleOp module);
/// Returns whether there were any.
bool removeTileProbes(ModuleOp module);

/// Makes `recipe` write a checkpoint for IREE, if `module` is to read it as
/// parameters. IREE checks the names of those and nothing else, so it gets a
/// tensor that is named after the fingerprint.
void markCheckpoint(ModuleOp recipe, ModuleOp module, WeightForm form);
/// Makes `module` load that tensor, if `recipe` writes it.
void requireCheckpointMark(ModuleOp module, ModuleOp recipe);
void removeCheckpointMark(ModuleOp module);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_IREE_GUARDS_H
