// The checkpoints that one command reads and writes, as hooks for the driver.

#ifndef PREFOLD_TOOLS_CLI_CHECKPOINTS_H
#define PREFOLD_TOOLS_CLI_CHECKPOINTS_H

#include "prefold/consteval/Hooks.h"
#include "prefold/consteval/files/OutputFolder.h"
#include "prefold/consteval/weights/FolderChange.h"
#include "prefold/tools/cli/Output.h"
#include "prefold/tools/cli/Session.h"

namespace prefold::cli {

class Checkpoints {
public:
  explicit Checkpoints(Session &session);

  /// Opens those of the flags, if any. `module` is the program or the recipe
  /// that names the weights.
  LogicalResult open(ModuleOp module);

  /// Publishes the new checkpoint, if any, with the files that go with it.
  LogicalResult commit();

  ProgressBar progress;
  std::unique_ptr<CheckpointReader> reader;
  /// Open if the new checkpoint goes into a folder.
  OutputFolder folder;
  /// Null unless a checkpoint is to be written.
  std::unique_ptr<CheckpointWriter> writer;
  Hooks hooks;

private:
  /// Makes the writer keep what `module` does not name of the `replaced`
  /// inputs.
  LogicalResult carryOver(ModuleOp module, ArrayRef<size_t> replaced);

  /// Stages the files that go with the checkpoint.
  Error prepareFolder(ArrayRef<size_t> replaced,
                      const std::optional<FolderChange> &change);

  Session &session;
  std::unique_ptr<WeightSink> discard;
};

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_CHECKPOINTS_H
