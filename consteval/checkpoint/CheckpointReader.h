// Safetensors checkpoints as a source of weights.

#ifndef PREFOLD_CONSTEVAL_CHECKPOINT_CHECKPOINTREADER_H
#define PREFOLD_CONSTEVAL_CHECKPOINT_CHECKPOINTREADER_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/consteval/checkpoint/InputFile.h"
#include "prefold/consteval/checkpoint/NameMap.h"
#include "llvm/ADT/StringMap.h"

namespace prefold {

/// Names that are passed in are the program's, and go through the naming. All
/// methods may be called from several threads at once.
class CheckpointReader : public WeightSource {
public:
  /// Each path is a safetensors file, an index (.json), or a folder that holds
  /// either. A file that is absent stands for its index, so a path that was
  /// given to CheckpointWriter can be read however the output was sharded.
  /// Every header is checked here; no data is read.
  static llvm::Expected<std::unique_ptr<CheckpointReader>>
  open(llvm::ArrayRef<std::string> paths, const CheckpointNaming &naming);

  /// The metadata of all files. Where they disagree, the first wins.
  const std::map<std::string, std::string> &getMetadata() const {
    return metadata;
  }

  /// For each path: the file or index that it stands for, then the shards.
  llvm::ArrayRef<std::vector<std::string>> getFiles() const {
    return filesByPath;
  }

  /// The checkpoint's own names, sorted.
  std::vector<std::string> getNames() const override;
  mlir::RankedTensorType getType(llvm::StringRef name,
                                 mlir::MLIRContext *context) const override;
  llvm::Expected<mlir::AsmResourceBlob> read(llvm::StringRef name) override;
  std::string describe(llvm::StringRef name) const override;

private:
  struct Location {
    const InputFile *file;
    const HeaderEntry *tensor;
  };

  CheckpointReader() = default;

  llvm::Expected<const InputFile *> openFile(llvm::StringRef path);
  llvm::Error addFile(llvm::StringRef path);
  llvm::Error addIndex(llvm::StringRef path);
  llvm::Error addTensor(const InputFile &file, const HeaderEntry &tensor);
  const Location *find(llvm::StringRef name) const;

  std::vector<std::string> paths;
  std::vector<std::vector<std::string>> filesByPath;
  NameMap nameMap;
  std::vector<std::unique_ptr<InputFile>> files;
  llvm::StringMap<Location> locations;
  StringTable metadata;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_CHECKPOINT_CHECKPOINTREADER_H
