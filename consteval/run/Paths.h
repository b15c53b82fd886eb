// Keeps the outputs of a run from replacing each other or its inputs, however
// their paths are spelt. A module or a checkpoint may be replaced by its own
// folded form.

#ifndef PREFOLD_CONSTEVAL_RUN_PATHS_H
#define PREFOLD_CONSTEVAL_RUN_PATHS_H

#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/consteval/run/RunFiles.h"
#include "prefold/interfaces/Options.h"

namespace prefold {

/// All outputs but the checkpoint.
SmallVector<StringRef> getPlainOutputs(const RunFiles &run);

/// Has a fold both checkpoints that it needs, and no other?
Error checkFoldedWeights(const RunFiles &run, WeightForm form);

/// For the files that the user names.
Error checkPaths(const RunFiles &run);

/// For the files that the input checkpoints turn out to have.
Error checkPaths(const RunFiles &run, const CheckpointReader &reader);

/// For the configuration and the tokenizer beside an input checkpoint.
Error protectSettings(const RunFiles &run, StringRef checkpoint);

/// The indices of the `--weights` that the new checkpoint takes the place of.
SmallVector<size_t, 1> findReplacedCheckpoints(const RunFiles &run,
                                               const CheckpointReader &reader);
/// Makes room for the plain outputs that lie in the new checkpoint's folder.
/// Returns the folders that it made, the innermost first.
SmallVector<std::string> createOutputFolders(const RunFiles &run);

/// Does the output take the place of the input module?
bool replacesInputModule(const RunFiles &run);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_RUN_PATHS_H
