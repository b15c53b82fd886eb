// A checkpoint in files, whatever its format.

#ifndef PREFOLD_CONSTEVAL_FILES_CHECKPOINT_H
#define PREFOLD_CONSTEVAL_FILES_CHECKPOINT_H

#include "prefold/consteval/WeightStore.h"

#include <map>

namespace prefold {

using CheckpointMetadata = std::map<std::string, std::string>;

struct CheckpointNaming {
  /// The name N is looked up as prefix + N, and then as N without any prefix.
  std::string prefix;
  /// A JSON object from program name to checkpoint name. It wins over the
  /// prefix.
  std::string mapFile;
};

/// Names that are passed in are the program's, and go through its naming. All
/// methods may be called from several threads at once.
class CheckpointReader : public WeightSource {
public:
  /// The metadata of all files. Where they disagree, the first wins.
  virtual const CheckpointMetadata &getMetadata() const = 0;
  /// For each path that was opened, the files that it stands for. The first is
  /// the one that names the others.
  virtual llvm::ArrayRef<std::vector<std::string>> getFiles() const = 0;
  /// What the checkpoint calls the program's `name`. Empty if it lacks it.
  virtual llvm::StringRef getStoredName(llvm::StringRef name) const = 0;
  /// The file that holds `name`, which the checkpoint has.
  virtual llvm::StringRef getFileOf(llvm::StringRef name) const = 0;
};

/// So many shards of a checkpoint stay open. Others are opened for each access.
inline constexpr size_t kMaxOpenShards = 64;

struct WriterOptions {
  CheckpointMetadata metadata;
  uint64_t maxShardBytes = UINT64_MAX;
  /// Must the new files reach the disk before the old ones go? That is slow,
  /// and needed only when the old ones are the input.
  bool isDurable = false;
};

/// Nothing is visible before `commit`.
class CheckpointWriter : public WeightSink {
public:
  /// Publishes the checkpoint. Fails if any byte was not written.
  virtual llvm::Error commit() = 0;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_CHECKPOINT_H
