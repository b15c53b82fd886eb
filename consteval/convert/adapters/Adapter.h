// Reads a LoRA: a folder as PEFT saves it, or a single file of diffusers or
// kohya. Its names are matched to a model later.

#ifndef PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_ADAPTER_H
#define PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_ADAPTER_H

#include "prefold/consteval/convert/TensorPlan.h"
#include "prefold/consteval/convert/adapters/LayerSetting.h"
#include "prefold/consteval/files/Checkpoint.h"

namespace prefold::convert {

/// The tensors that an adapter has for one layer.
struct AdapterLayer {
  Update update;
  /// The scalar that kohya's files have in place of settings, or empty.
  std::string alpha;
  bool isEmbedding = false;
};

/// What one file holds for one part of a model.
struct Adapter {
  /// `weight` multiplies each update. `parts` are the subfolders of a pipeline.
  static Expected<std::vector<Adapter>> open(StringRef path, double weight,
                                             ArrayRef<std::string> parts);

  const std::string &getPath() const { return reader->getFiles()[0][0]; }
  const llvm::json::Object &getSettings() const {
    return settings.getMembers();
  }
  bool isOn(StringRef setting) const {
    return getSettings().getBoolean(setting) == true;
  }
  /// The factor on the product of `layer`, which has `rank`. The patterns of
  /// the settings are matched against `name`.
  Expected<double> getScale(StringRef name, const AdapterLayer &layer,
                            int64_t rank, MLIRContext *context) const;

  std::shared_ptr<CheckpointReader> reader;
  double weight = 1;
  bool isSingleFile = false;
  /// The subfolder that a single file names, or empty.
  std::string part;
  /// Empty for a file that has none.
  JsonFile settings;
  LayerSetting ranks, alphas;
  /// By the name of a layer.
  std::map<std::string, AdapterLayer> layers;
  /// Tensors, by the name of the parameter whose place they take, and by that
  /// of the layer of which they are some rows.
  std::map<std::string, std::string> replacements, trainedTokens;

private:
  Error addTensor(StringRef name, StringRef tensor);
  Error finish();
  Expected<std::vector<Adapter>> split(ArrayRef<std::string> parts) const;
};

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_ADAPTER_H
