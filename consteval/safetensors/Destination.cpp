// Several files cannot be replaced in one step, and the old ones may be the
// only copy of the input. So a sharded checkpoint takes over in four:
//
//  1. Old shards whose names are needed get a second, hidden name, and the old
//     index is replaced by one that uses those.
//  2. The new shards are committed. No index refers to them yet.
//  3. The new index is committed.
//  4. The old shards go, as does a single file that readers would prefer.

#include "prefold/consteval/safetensors/Destination.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/ModelFiles.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace prefold;

/// Starts the hidden name of a shard that is being replaced.
static constexpr StringLiteral kAsidePrefix = ".replaced-";

static std::optional<ShardIndex> findIndex(StringRef path) {
  if (!sys::fs::is_regular_file(path))
    return std::nullopt;
  return expectedToOptional(readIndex(path));
}

static Error removeFile(StringRef path) {
  if (std::error_code code = sys::fs::remove(path))
    return createStringError("cannot remove the outdated " + quote(path) +
                             ": " + code.message());
  return Error::success();
}

Destination::Destination(StringRef path) {
  isFolder = namesFolder(path);
  folder = isFolder ? path : sys::path::parent_path(path);
  StringRef name =
      sys::path::filename(isFolder ? StringRef(kDefaultFileName) : path);

  StringRef rest = name;
  isIndexed = name.ends_with(".json");
  if (rest.consume_back(kIndexSuffix) || rest.consume_back(".json")) {
    indexName = name;
    if (name.ends_with(kIndexSuffix) && rest.ends_with(kFileSuffix))
      fileName = rest;
  } else {
    fileName = name;
    if (name.ends_with(kFileSuffix))
      indexName = isModelWeights(name) ? getIndexNames(name).back()
                                       : getIndexNames(name).front();
  }
  rest.consume_back(kFileSuffix);
  stem = rest;
}

bool Destination::mayReplace(StringRef path, StringRef file) {
  Destination names(path);
  StringRef name = sys::path::filename(file);
  return names.locate(name) == file &&
         (name == names.fileName || name == names.indexName ||
          getShardStem(name) == StringRef(names.stem));
}

Expected<Destination> Destination::create(StringRef path, size_t shardCount) {
  if (path.empty())
    return createStringError("the path of the output checkpoint is empty");
  Destination self(path);
  self.isIndexed |= shardCount > 1;
  bool isDevice = sys::fs::exists(path) && !self.isFolder &&
                  !sys::fs::is_regular_file(path);
  if (self.isIndexed && (self.indexName.empty() || isDevice))
    return createStringError("cannot write shards to " + quote(path) +
                             "; give a folder, or the name of a regular "
                             "'.safetensors' or '.json' file");
  for (size_t number = 1; number <= shardCount; ++number)
    self.shardNames.push_back(self.isIndexed
                                  ? getShardName(self.stem, number, shardCount)
                                  : self.fileName);
  if (Error error = self.checkOtherIndexes())
    return error;
  return self;
}

std::string Destination::locate(StringRef name) const {
  return joinPath(folder, name);
}

/// Fails if a new shard would overwrite one of another checkpoint in the
/// folder. The indexes "a.json" and "a.safetensors.index.json" name their
/// shards alike.
Error Destination::checkOtherIndexes() const {
  for (const char *suffix : {".json", ".index.json", ".safetensors.json",
                             ".safetensors.index.json"}) {
    std::string name = stem + suffix;
    if (!isIndexed || name == indexName)
      continue;
    if (std::optional<ShardIndex> other = findIndex(locate(name)))
      for (const auto &[tensor, shard] : other->weightMap)
        if (is_contained(shardNames, shard))
          return createStringError("cannot write " + quote(locate(shard)) +
                                   ": it is a shard of " + quote(locate(name)));
  }
  return Error::success();
}

Error Destination::moveAside(ShardIndex old, bool isDurable) const {
  StringSet<> needed(from_range, shardNames), moved;
  for (auto &[tensor, shard] : old.weightMap) {
    if (!needed.contains(shard))
      continue;
    std::string aside = (kAsidePrefix + shard).str();
    // If the old shard cannot be linked aside, remove the old index. After a
    // crash a reader then finds no checkpoint, and not a mix of old and new
    // shards.
    if (moved.insert(shard).second &&
        (sys::fs::remove(locate(aside)) ||
         sys::fs::create_hard_link(locate(shard), locate(aside))))
      return removeFile(locate(indexName));
    shard = aside;
  }
  if (moved.empty())
    return Error::success();
  Expected<AtomicFile> file =
      AtomicFile::createWith(locate(indexName), renderIndex(old));
  return file ? file->commit(isDurable) : file.takeError();
}

Error Destination::removeSuperseded(
    const std::optional<ShardIndex> &old) const {
  StringRef shadow = isIndexed ? fileName : indexName;
  if (!shadow.empty() && sys::fs::is_regular_file(locate(shadow)))
    if (Error error = removeFile(locate(shadow)))
      return error;

  // The rest only wastes space, so failing to remove it is no error. A shard
  // that is not named after this checkpoint may belong to another as well.
  StringSet<> stale;
  for (const std::string &name : shardNames)
    stale.insert((kAsidePrefix + name).str());
  if (old)
    stale.insert_range(make_second_range(old->weightMap));
  for (const std::string &name : shardNames)
    stale.erase(name);
  for (StringRef name : stale.keys()) {
    StringRef original = name;
    original.consume_front(kAsidePrefix);
    if (getShardStem(original) == StringRef(stem))
      (void)sys::fs::remove(locate(name));
  }
  return Error::success();
}

Error Destination::publish(MutableArrayRef<AtomicFile> shards,
                           const ShardIndex &index, bool isDurable) {
  std::optional<ShardIndex> old = findIndex(locate(indexName));
  // Written first, so that a full disk is found before anything has changed.
  std::optional<AtomicFile> indexFile;
  if (isIndexed)
    if (Error error =
            AtomicFile::createWith(locate(indexName), renderIndex(index))
                .moveInto(indexFile))
      return error;

  if (Error error = old ? moveAside(*old, isDurable) : Error::success())
    return error;
  for (AtomicFile &shard : shards)
    if (Error error = shard.commit(isDurable))
      return error;
  if (Error error = indexFile ? indexFile->commit(isDurable) : Error::success())
    return error;
  return removeSuperseded(old);
}
