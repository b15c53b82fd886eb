// Keeps the outputs of a run from replacing each other or its inputs, however
// their paths are spelt. A module or a checkpoint may be replaced by its own
// folded form.

#ifndef PREFOLD_TOOLS_CLI_PATHS_H
#define PREFOLD_TOOLS_CLI_PATHS_H

#include "prefold/consteval/checkpoint/CheckpointReader.h"
#include "prefold/tools/cli/Flags.h"

namespace prefold::cli {

/// For the files that the flags name.
llvm::Error checkPaths(const Flags &flags);

/// For the files that the input checkpoints turn out to have.
llvm::Error checkPaths(const Flags &flags, const CheckpointReader &reader);

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_PATHS_H
