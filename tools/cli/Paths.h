// Keeps the outputs of a run from replacing each other or its inputs, however
// their paths are spelt. A module or a checkpoint may be replaced by its own
// folded form.

#ifndef PREFOLD_TOOLS_CLI_PATHS_H
#define PREFOLD_TOOLS_CLI_PATHS_H

#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/tools/cli/Flags.h"

namespace prefold::cli {

/// All outputs but the checkpoint.
SmallVector<StringRef> getPlainOutputs(const Flags &flags);

/// For the files that the flags name.
Error checkPaths(const Flags &flags);

/// For the files that the input checkpoints turn out to have.
Error checkPaths(const Flags &flags, const CheckpointReader &reader);

/// For the configuration and the tokenizer beside an input checkpoint.
Error protectSettings(const Flags &flags, StringRef checkpoint);

/// The indices of the `--weights` that the new checkpoint takes the place of.
SmallVector<size_t, 1> findReplacedCheckpoints(const Flags &flags,
                                               const CheckpointReader &reader);
/// Does the output take the place of the input module?
bool replacesInputModule(const Flags &flags);

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_PATHS_H
