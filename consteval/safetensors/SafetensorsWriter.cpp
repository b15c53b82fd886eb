// Every weight's place is fixed before the first arrives, so each part goes
// straight from the caller's buffer to the file, and nothing is held back.

#include "prefold/consteval/safetensors/SafetensorsWriter.h"

#include "prefold/consteval/files/Errors.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace prefold;

/// The tensors of one file, in the order of their data.
using ShardPlan = std::vector<HeaderEntry>;

static Error describeTensor(const WeightEntry &entry, HeaderEntry &tensor) {
  if (entry.name == kMetadataKey)
    return createStringError("safetensors reserves this name");
  if (!json::isUTF8(entry.name))
    return createStringError("its name is not UTF-8");
  if (!entry.type.hasStaticShape())
    return createStringError("its shape is not static");
  tensor.name = entry.name;
  RankedTensorType type = getTypeInFile(entry.type);
  tensor.shape = to_vector(type.getShape());
  tensor.dtype = DType::lookup(type.getElementType());
  if (!tensor.dtype)
    return createStringError(
        formatv("safetensors has no type for {0}", entry.type.getElementType())
            .str());
  if (Error error = tensor.dtype->checkBitOrder())
    return error;
  return tensor.dtype->getStoredSize(tensor.shape).moveInto(tensor.size);
}

static bool byName(const HeaderEntry &a, const HeaderEntry &b) {
  return StringRef(a.name).compare_numeric(b.name) < 0;
}

/// The format allows no padding, so wider types come first, and every tensor is
/// then aligned to its element.
static void assignOffsets(ShardPlan &shard) {
  sort(shard, [](const HeaderEntry &a, const HeaderEntry &b) {
    return a.dtype->bits != b.dtype->bits ? a.dtype->bits > b.dtype->bits
                                          : byName(a, b);
  });
  uint64_t offset = 0;
  for (HeaderEntry &tensor : shard) {
    tensor.offset = offset;
    offset += tensor.size;
  }
}

/// Gives at least one shard. None has more than `maxShardBytes` of data, unless
/// a single tensor does. Shards are filled in the natural order of names, which
/// keeps a layer's weights together, whatever the order of `entries`. Fails for
/// a weight that the format cannot hold.
static Expected<std::vector<ShardPlan>>
planShards(ArrayRef<WeightEntry> entries, uint64_t maxShardBytes) {
  std::vector<HeaderEntry> tensors;
  DenseSet<StringRef> names;
  uint64_t totalBytes = 0;
  for (const WeightEntry &entry : entries) {
    if (!names.insert(entry.name).second)
      return inTensor(entry.name, createStringError("its name is used twice"));
    if (Error error = describeTensor(entry, tensors.emplace_back()))
      return inTensor(entry.name, std::move(error));
    if ((totalBytes += tensors.back().size) > INT64_MAX)
      return createStringError("the total size of the tensors overflows");
  }
  sort(tensors, byName);

  std::vector<ShardPlan> shards(1);
  uint64_t shardBytes = 0;
  for (HeaderEntry &tensor : tensors) {
    if (shardBytes != 0 && tensor.size != 0 &&
        shardBytes + tensor.size > maxShardBytes) {
      shards.emplace_back();
      shardBytes = 0;
    }
    shardBytes += tensor.size;
    shards.back().push_back(std::move(tensor));
  }
  for (ShardPlan &shard : shards)
    assignOffsets(shard);
  return shards;
}

SafetensorsWriter::SafetensorsWriter(std::string path, WriterOptions options)
    : path(std::move(path)), options(std::move(options)) {}

void SafetensorsWriter::reset() {
  slots.clear();
  files.clear();
  destination.reset();
  totalBytes = 0;
}

Error SafetensorsWriter::begin(ArrayRef<WeightEntry> entries,
                               StringRef fingerprint) {
  reset();
  options.metadata["prefold.recipe"] = fingerprint;
  // The transformers library refuses metadata that names no format.
  options.metadata.try_emplace("format", "pt");

  Expected<std::vector<ShardPlan>> shards =
      planShards(entries, options.maxShardBytes);
  if (!shards)
    return createFileError(path, shards.takeError());
  if (Error error =
          Destination::create(path, shards->size()).moveInto(destination))
    return error;
  for (const ShardPlan &shard : *shards) {
    if (Error error = openShard(shard)) {
      reset();
      return error;
    }
  }
  return Error::success();
}

Error SafetensorsWriter::openShard(ArrayRef<HeaderEntry> tensors) {
  size_t shard = files.size();
  Expected<std::string> header = renderHeader(tensors, options.metadata);
  if (!header)
    return createFileError(destination->getPath(shard), header.takeError());
  Expected<AtomicFile> file = AtomicFile::create(destination->getPath(shard));
  if (!file)
    return file.takeError();

  uint64_t dataBytes = 0;
  for (const HeaderEntry &tensor : tensors) {
    slots[tensor.name] = {
        shard, header->size() + tensor.offset, tensor.size, {}};
    dataBytes += tensor.size;
  }
  totalBytes += dataBytes;

  // This also saves time: ext4 starts to flush a file that replaces another,
  // unless its blocks are already allocated.
  if (Error error = file->reserve(header->size() + dataBytes))
    return error;
  if (Error error = shard < kMaxOpenShards ? Error::success() : file->park())
    return error;
  files.push_back(std::move(*file));
  return files.back().writeAt(0, {header->data(), header->size()});
}

/// A transpose keeps thousands of ranges open, too many for a sorted vector.
static void addRange(std::map<uint64_t, uint64_t> &ranges, uint64_t begin,
                     uint64_t end) {
  auto next = ranges.upper_bound(begin);
  auto range = next != ranges.begin() && std::prev(next)->second >= begin
                   ? std::prev(next)
                   : ranges.emplace_hint(next, begin, end);
  for (; next != ranges.end() && next->first <= end; next = ranges.erase(next))
    end = std::max(end, next->second);
  range->second = std::max(range->second, end);
}

Error SafetensorsWriter::writePart(Slot &slot, uint64_t offset,
                                   ArrayRef<char> data) {
  if (offset > slot.size || data.size() > slot.size - offset)
    return createStringError("a part of " + Twine(data.size()) +
                             " bytes at offset " + Twine(offset) +
                             " goes beyond its " + Twine(slot.size) + " bytes");
  if (Error error = files[slot.shard].writeAt(slot.fileOffset + offset, data))
    return error;

  // Ranges and not a count, so that a part written twice cannot hide a gap.
  std::lock_guard<std::mutex> lock(mutex);
  addRange(slot.written, offset, offset + data.size());
  return Error::success();
}

Error SafetensorsWriter::write(StringRef name, uint64_t offset,
                               ArrayRef<char> data) {
  auto it = slots.find(name);
  if (it == slots.end())
    return createFileError(
        path, inTensor(name, createStringError("it was not announced")));
  return inTensor(name, writePart(it->second, offset, data));
}

Error SafetensorsWriter::commit() {
  if (!destination)
    return createFileError(path, createStringError("no checkpoint was begun"));

  ShardIndex index;
  index.totalSize = totalBytes;
  for (const auto &[name, slot] : slots) {
    uint64_t missing = slot.size;
    for (auto [begin, end] : slot.written)
      missing -= end - begin;
    if (missing != 0)
      return createFileError(
          path, inTensor(name, createStringError(Twine(missing) + " of its " +
                                                 Twine(slot.size) +
                                                 " bytes were not written")));
    index.weightMap.emplace(name, destination->getName(slot.shard));
  }
  Error error = destination->publish(files, index, options.isDurable);
  reset();
  return error;
}
