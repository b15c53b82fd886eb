#include "prefold/consteval/weights/NumberedCheckpoints.h"

using namespace mlir;
using namespace prefold;

namespace {
class NumberedReader : public CheckpointReader {
public:
  explicit NumberedReader(std::vector<std::unique_ptr<CheckpointReader>> given)
      : readers(std::move(given)) {
    for (const auto &reader : readers)
      llvm::append_range(files, reader->getFiles());
  }

  const CheckpointMetadata &getMetadata() const override {
    return readers.front()->getMetadata();
  }
  ArrayRef<std::vector<std::string>> getFiles() const override { return files; }
  StringRef getStoredName(StringRef name) const override {
    CheckpointReader *reader = takeNumber(name);
    return reader ? reader->getStoredName(name) : "";
  }
  StringRef getFileOf(StringRef name) const override {
    CheckpointReader *reader = takeNumber(name);
    return reader ? reader->getFileOf(name) : "";
  }
  std::vector<std::string> getNames() const override {
    std::vector<std::string> names;
    for (auto [number, reader] : llvm::enumerate(readers))
      for (const std::string &name : reader->getNames())
        names.push_back(std::to_string(number) + ":" + name);
    return names;
  }
  RankedTensorType getType(StringRef name,
                           MLIRContext *context) const override {
    CheckpointReader *reader = takeNumber(name);
    return reader ? reader->getType(name, context) : nullptr;
  }
  Expected<AsmResourceBlob> read(StringRef name) override {
    if (CheckpointReader *reader = takeNumber(name))
      return reader->read(name);
    return createStringError("no tensor '" + name + "' in " + describe(name));
  }
  std::string describe(StringRef name) const override {
    CheckpointReader *reader = takeNumber(name);
    return reader ? reader->describe(name)
                  : "the checkpoints, whose names start with their numbers";
  }
  bool isMapped(StringRef name) const override {
    CheckpointReader *reader = takeNumber(name);
    return reader && reader->isMapped(name);
  }

private:
  /// The reader whose number starts `name`, which loses it. Null if none does.
  CheckpointReader *takeNumber(StringRef &name) const {
    auto [prefix, rest] = name.split(':');
    size_t number = 0;
    if (prefix == name || prefix.getAsInteger(10, number) ||
        number >= readers.size())
      return nullptr;
    name = rest;
    return readers[number].get();
  }

  std::vector<std::unique_ptr<CheckpointReader>> readers;
  std::vector<std::vector<std::string>> files;
};
} // namespace

std::unique_ptr<CheckpointReader> prefold::numberCheckpoints(
    std::vector<std::unique_ptr<CheckpointReader>> checkpoints) {
  return std::make_unique<NumberedReader>(std::move(checkpoints));
}
