// The index of a sharded checkpoint, and the names that Hugging Face gives to
// the files of one.

#ifndef PREFOLD_CONSTEVAL_SAFETENSORS_INDEX_H
#define PREFOLD_CONSTEVAL_SAFETENSORS_INDEX_H

#include "prefold/consteval/files/Json.h"

namespace prefold {

inline constexpr StringLiteral kFileSuffix = ".safetensors";
/// Added to the name that the checkpoint would have as a single file.
inline constexpr StringLiteral kIndexSuffix = ".index.json";
/// The name of a folder's checkpoint.
inline constexpr StringLiteral kDefaultFileName = "model.safetensors";

struct ShardIndex {
  /// From a tensor's name to its shard, as a path within the index's folder.
  StringTable weightMap;
  /// The bytes of all tensors. Only informative, and zero if it is not given.
  uint64_t totalSize = 0;
};

Expected<ShardIndex> parseIndex(StringRef bytes);
Expected<ShardIndex> readIndex(StringRef path);
std::string renderIndex(const ShardIndex &index);

/// The names that the index of the checkpoint `file` may have, the usual one
/// first. That of a variant, such as "model.fp16.safetensors", is also found as
/// "model.safetensors.index.fp16.json".
SmallVector<std::string, 2> getIndexNames(StringRef file);
/// The name that the checkpoint at `path` has as one file. For an index, that
/// is the inverse of `getIndexNames`.
std::string getCheckpointName(StringRef path);

/// Such as "model-00001-of-00004.safetensors". `number` counts from one.
std::string getShardName(StringRef stem, size_t number, size_t count);

/// The stem of a name of that form, if it is one.
std::optional<StringRef> getShardStem(StringRef name);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_SAFETENSORS_INDEX_H
