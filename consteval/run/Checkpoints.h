// The checkpoints that one run reads and writes, as hooks for the driver.

#ifndef PREFOLD_CONSTEVAL_RUN_CHECKPOINTS_H
#define PREFOLD_CONSTEVAL_RUN_CHECKPOINTS_H

#include "prefold/consteval/Hooks.h"
#include "prefold/consteval/files/OutputFolder.h"
#include "prefold/consteval/run/DiscardingSink.h"
#include "prefold/consteval/run/RunFiles.h"
#include "prefold/consteval/weights/FolderChange.h"

namespace prefold {

/// Null after an error, such as that `program` was folded for another recipe
/// than the checkpoint was.
std::unique_ptr<CheckpointReader> openCheckpoint(MLIRContext *context,
                                                 ArrayRef<std::string> paths,
                                                 const CheckpointNaming &naming,
                                                 ModuleOp program = {});

/// Reports `error`, if it is one, as a diagnostic without a place.
LogicalResult diagnose(MLIRContext *context, Error error);

/// Failures and warnings are diagnostics of the context.
class Checkpoints {
public:
  Checkpoints(MLIRContext *context, const RunFiles &run)
      : context(context), run(run) {}

  /// Opens those of the run, if any. `module` is the program or the recipe
  /// that names the weights.
  LogicalResult open(ModuleOp module);

  /// Publishes the new checkpoint, if any, with the files that go with it.
  LogicalResult commit();

  std::unique_ptr<CheckpointReader> reader;
  /// Open if the new checkpoint goes into a folder.
  OutputFolder folder;
  /// Null unless a checkpoint is to be written.
  std::unique_ptr<CheckpointWriter> writer;
  Hooks hooks;

private:
  /// Null after an error.
  std::unique_ptr<CheckpointReader> openNumbered(mlir::Attribute count);

  /// Makes the writer keep what `module` does not name of the `replaced`
  /// inputs.
  LogicalResult carryOver(ModuleOp module, ArrayRef<size_t> replaced);

  /// Stages the files that go with the checkpoint.
  Error prepareFolder(ArrayRef<size_t> replaced,
                      const std::optional<FolderChange> &change);

  LogicalResult check(Error error) {
    return diagnose(context, std::move(error));
  }

  MLIRContext *context;
  const RunFiles &run;
  /// Does the recipe name its inputs by number? It then says all that the
  /// output holds, and only a `FolderChange` brings the first input's other
  /// files.
  bool isNumbered = false;
  DiscardingSink discard;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_RUN_CHECKPOINTS_H
