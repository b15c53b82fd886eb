// Safetensors checkpoints as a source of weights.

#ifndef PREFOLD_CONSTEVAL_SAFETENSORS_SAFETENSORSREADER_H
#define PREFOLD_CONSTEVAL_SAFETENSORS_SAFETENSORSREADER_H

#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/consteval/files/NameMap.h"
#include "prefold/consteval/safetensors/InputFile.h"
#include "llvm/ADT/StringMap.h"

namespace prefold {

/// Finds the files that some paths stand for, and reads their tensors.
class SafetensorsReader : public CheckpointReader {
public:
  /// Each path is a safetensors file, an index (.json), or a folder that holds
  /// either. A file that is absent stands for its index, so a path that was
  /// given to SafetensorsWriter can be read however the output was sharded.
  /// Every header is checked here; no data is read.
  static Expected<std::unique_ptr<SafetensorsReader>>
  open(ArrayRef<std::string> paths, const CheckpointNaming &naming);

  const StringTable &getMetadata() const override { return metadata; }
  ArrayRef<std::vector<std::string>> getFiles() const override {
    return filesByPath;
  }
  StringRef getStoredName(StringRef name) const override;
  StringRef getFileOf(StringRef name) const override {
    return find(name)->file->getPath();
  }

  /// The checkpoint's own names, sorted.
  std::vector<std::string> getNames() const override;
  RankedTensorType getType(StringRef name, MLIRContext *context) const override;
  Expected<mlir::AsmResourceBlob> read(StringRef name) override;
  std::string describe(StringRef name) const override;
  bool isMapped(StringRef name) const override;

private:
  struct Location {
    const InputFile *file;
    const HeaderEntry *tensor;
  };

  SafetensorsReader() = default;

  Expected<const InputFile *> openFile(StringRef path);
  Error addFile(StringRef path);
  Error addIndex(StringRef path);
  Error addTensor(const InputFile &file, const HeaderEntry &tensor);
  const Location *find(StringRef name) const;

  std::vector<std::string> paths;
  std::vector<std::vector<std::string>> filesByPath;
  NameMap nameMap;
  std::vector<std::unique_ptr<InputFile>> files;
  llvm::StringMap<Location> locations;
  StringTable metadata;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_SAFETENSORS_SAFETENSORSREADER_H
