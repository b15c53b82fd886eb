// Shards are filled in the natural order of names, which keeps a layer's
// weights together. The format allows no padding, so within a shard wider types
// come first, and every tensor is then aligned to its element.

#include "prefold/consteval/safetensors/ShardPlan.h"

#include "prefold/consteval/files/Errors.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace prefold;

static Error describeTensor(const WeightEntry &entry, HeaderEntry &tensor) {
  if (entry.name == kMetadataKey)
    return createStringError("safetensors reserves this name");
  if (!json::isUTF8(entry.name))
    return createStringError("its name is not UTF-8");
  if (!entry.type.hasStaticShape())
    return createStringError("its shape is not static");
  tensor.name = entry.name;
  tensor.shape = to_vector(entry.type.getShape());
  tensor.dtype = DType::lookup(entry.type.getElementType());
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

Expected<std::vector<ShardPlan>>
prefold::planShards(ArrayRef<WeightEntry> entries, uint64_t maxShardBytes) {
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
