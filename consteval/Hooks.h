// What a compiler gives to a run of Prefold, and hears from it.

#ifndef PREFOLD_CONSTEVAL_HOOKS_H
#define PREFOLD_CONSTEVAL_HOOKS_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/interfaces/Options.h"
#include "prefold/interfaces/Report.h"
#include "prefold/interfaces/Target.h"

#include "mlir/IR/Value.h"

#include <functional>

namespace prefold {

/// All are optional. What they point to must outlive the pass manager.
struct Hooks {
  /// Without it, work on named weights is kept, as `missing-data`.
  WeightSource *weights = nullptr;
  /// Gets the weights that the folded program names. Without it, they are
  /// inlined.
  WeightSink *weightsOut = nullptr;
  /// Called once, after a run that succeeded.
  std::function<void(const Report &)> onReport;
  /// Bytes of results so far, and in all. It starts over if an op must be kept.
  std::function<void(uint64_t done, uint64_t total)> onProgress;

  /// Overrules the policy for a computed value that is constant. A value that
  /// is refused may still be part of a larger expression that is stored. It is
  /// asked several times, and must not change the IR.
  std::function<StorageChoice(mlir::Value)> chooseStorage;
  /// The back end whose forms the layers take, in place of that of
  /// `--optimize-for`. It also gives the times of reports.
  const Target *target = nullptr;
  /// The tiles for one matmul or convolution that is being packed, in place of
  /// those in the options. Tiles of zero leave the op as it is.
  std::function<std::optional<Tiles>(mlir::Operation *)> chooseTiles;
  /// The read-only mapping of the bytecode file that the module's resources
  /// point into, if any. Pages that have been read are given back.
  llvm::ArrayRef<char> mappedModule;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_HOOKS_H
