// Lets a recipe read checkpoints that share names. With `prefold.checkpoints =
// 2`, "0:fc.weight" is the first one's tensor and "1:fc.weight" the second's.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_NUMBEREDCHECKPOINTS_H
#define PREFOLD_CONSTEVAL_WEIGHTS_NUMBEREDCHECKPOINTS_H

#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/interfaces/LLVM.h"

namespace prefold {

inline constexpr StringLiteral kCheckpointsAttr = "prefold.checkpoints";

/// One reader for all `checkpoints`, of which there is at least one. It has the
/// metadata of the first.
std::unique_ptr<CheckpointReader>
numberCheckpoints(std::vector<std::unique_ptr<CheckpointReader>> checkpoints);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_NUMBEREDCHECKPOINTS_H
