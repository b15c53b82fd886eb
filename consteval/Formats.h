// Opens and creates checkpoints in whichever format a path calls for.

#ifndef PREFOLD_CONSTEVAL_FORMATS_H
#define PREFOLD_CONSTEVAL_FORMATS_H

#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/interfaces/LLVM.h"

namespace prefold {

struct CheckpointFormat {
  /// Is `path`, which need not exist yet, meant for this format?
  bool (*recognizes)(StringRef path);
  Expected<std::unique_ptr<CheckpointReader>> (*open)(
      ArrayRef<std::string> paths, const CheckpointNaming &naming);
  std::unique_ptr<CheckpointWriter> (*create)(StringRef path,
                                              WriterOptions options);
  /// Could writing to `path` replace or remove `file`? Both are spelt alike.
  bool (*mayReplace)(StringRef path, StringRef file);
  bool (*canHold)(RankedTensorType type);
};

/// The default format takes every path that no other recognizes.
const CheckpointFormat &getCheckpointFormat(StringRef path = "");

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FORMATS_H
