// The files of a model's folder, by the names under which transformers,
// diffusers, PEFT and vLLM look for them.

#ifndef PREFOLD_CONSTEVAL_FILES_MODELFILES_H
#define PREFOLD_CONSTEVAL_FILES_MODELFILES_H

#include "prefold/consteval/files/OutputFolder.h"

namespace prefold {

inline constexpr StringLiteral kConfigName = "config.json";
inline constexpr StringLiteral kAdapterConfigName = "adapter_config.json";

/// Does a file of this name hold weights, in any format, or an index of them?
bool isWeightFile(StringRef name);
/// Is it the folder's own model, in any format, variant or shard?
bool isModelWeights(StringRef name);
/// Is it a file of the safetensors checkpoint that a config.json beside it
/// describes?
bool isMainCheckpoint(StringRef name);
bool isChatTemplate(StringRef name);
/// Could a file of this name change the model that its folder loads as?
bool isReadByLoaders(StringRef name);

/// Stages the files that go with a new checkpoint.
class ModelFiles {
public:
  explicit ModelFiles(OutputFolder &output) : output(output) {}

  /// `files` are those of a checkpoint that the output has a new form of.
  void skipCheckpoint(ArrayRef<std::string> files);
  /// For an adapter that is merged: its own files stay out, and its tokenizer
  /// and chat template take the place of the model's. The last adapter comes
  /// first.
  Error addAdapter(StringRef file);
  /// Copies the rest of `folder`, but for hidden files, programs, and other
  /// copies of the weights that were changed.
  Error carry(StringRef folder);

  std::vector<std::string> warnings;

private:
  Error carry(StringRef folder, StringRef prefix,
              std::set<std::string> &visited);
  Error checkReadable(StringRef folder);
  bool isReplaced(StringRef name) const;

  OutputFolder &output;
  /// Entries of folders.
  std::set<std::string> skipped;
  /// The folders whose own model was changed.
  std::set<std::string> changed;
  bool hasVocabulary = false, hasChatTemplate = false;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_MODELFILES_H
