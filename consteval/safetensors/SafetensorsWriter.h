// A safetensors checkpoint as a sink for weights.

#ifndef PREFOLD_CONSTEVAL_SAFETENSORS_SAFETENSORSWRITER_H
#define PREFOLD_CONSTEVAL_SAFETENSORS_SAFETENSORSWRITER_H

#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/consteval/safetensors/Destination.h"
#include "prefold/consteval/safetensors/Header.h"

#include <mutex>

namespace prefold {

/// The bytes depend on the weights and the metadata, and not on the order in
/// which weights are announced or written.
class SafetensorsWriter : public CheckpointWriter {
public:
  /// What is written depends on `path`:
  ///
  ///   a.safetensors   that file or, if several shards are needed,
  ///                   a.safetensors.index.json and a-00001-of-00002...
  ///   a.json          that index and its shards, even if there is only one
  ///   anything else   an existing folder, which gets model.safetensors as
  ///                   above, or else a file or a device
  SafetensorsWriter(std::string path, WriterOptions options);

  /// Adds "prefold.recipe" to the metadata, and "format" if it is absent.
  Error begin(ArrayRef<WeightEntry> entries, StringRef fingerprint) override;
  Error write(StringRef name, uint64_t offset, ArrayRef<char> data) override;
  bool streamsNarrowElements() const override { return true; }
  bool takesWeightsInAnyOrder() const override { return true; }

  Error commit() override;

private:
  /// The place of one weight, and what has arrived of it.
  struct Slot {
    size_t shard;
    uint64_t fileOffset;
    uint64_t size;
    /// From the start of each range to its end. No two touch.
    std::map<uint64_t, uint64_t> written;
  };

  Error openShard(ArrayRef<HeaderEntry> tensors);
  Error writePart(Slot &slot, uint64_t offset, ArrayRef<char> data);
  void reset();

  std::string path;
  WriterOptions options;

  /// Set while a checkpoint is under way.
  std::optional<Destination> destination;
  std::vector<AtomicFile> files;
  std::map<std::string, Slot, std::less<>> slots;
  uint64_t totalBytes = 0;
  /// Guards `written` in every slot.
  std::mutex mutex;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_SAFETENSORS_SAFETENSORSWRITER_H
