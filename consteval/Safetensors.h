// Safetensors checkpoints, for `Hooks::weights` and `Hooks::weightsOut`.

#ifndef PREFOLD_CONSTEVAL_SAFETENSORS_H
#define PREFOLD_CONSTEVAL_SAFETENSORS_H

#include "prefold/consteval/files/Checkpoint.h"

namespace prefold {

/// Each path is a file, a sharded index, or a folder with either.
llvm::Expected<std::unique_ptr<CheckpointReader>>
openSafetensors(llvm::ArrayRef<std::string> paths,
                const CheckpointNaming &naming = {});

/// Call `commit` on it after the run has succeeded.
std::unique_ptr<CheckpointWriter> createSafetensors(llvm::StringRef path,
                                                    WriterOptions options = {});

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_SAFETENSORS_H
