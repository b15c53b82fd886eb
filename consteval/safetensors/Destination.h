// The place where a checkpoint is written: what its files are called, and how
// they take over from those of the checkpoint that was there.

#ifndef PREFOLD_CONSTEVAL_SAFETENSORS_DESTINATION_H
#define PREFOLD_CONSTEVAL_SAFETENSORS_DESTINATION_H

#include "prefold/consteval/files/AtomicFile.h"
#include "prefold/consteval/safetensors/Index.h"

#include <vector>

namespace prefold {

/// The files of one checkpoint that is being written.
class Destination {
public:
  /// `path` is as SafetensorsWriter describes it.
  static Expected<Destination> create(StringRef path, size_t shardCount);

  /// Could writing to `path` replace or remove `file`? Both are spelt alike.
  static bool mayReplace(StringRef path, StringRef file);

  /// Relative to the index.
  StringRef getName(size_t shard) const { return shardNames[shard]; }
  std::string getPath(size_t shard) const { return locate(shardNames[shard]); }

  /// Commits `shards`, then `index` if one is needed, and removes what they
  /// supersede. Wherever this stops, a reader finds the old checkpoint or the
  /// new one, and never a mix.
  Error publish(llvm::MutableArrayRef<AtomicFile> shards,
                const ShardIndex &index, bool isDurable);

private:
  explicit Destination(StringRef path);

  std::string locate(StringRef name) const;

  Error checkOtherIndexes() const;
  Error moveAside(ShardIndex old, bool isDurable) const;
  Error removeSuperseded(const std::optional<ShardIndex> &old) const;

  std::string folder;
  /// The checkpoint's name without suffixes, such as "model".
  std::string stem;
  /// Its names as one file and as an index. Either may be empty, where the
  /// other is not of the usual form and so has no counterpart.
  std::string fileName, indexName;
  bool isFolder = false, isIndexed = false;
  std::vector<std::string> shardNames;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_SAFETENSORS_DESTINATION_H
