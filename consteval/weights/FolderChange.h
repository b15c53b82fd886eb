// What a recipe of `convert` does to a model's folder besides its tensors. It
// is the attribute `prefold.folder`, and makes the recipe one of version 2.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_FOLDERCHANGE_H
#define PREFOLD_CONSTEVAL_WEIGHTS_FOLDERCHANGE_H

#include "prefold/consteval/files/JsonFile.h"
#include "prefold/consteval/files/OutputFolder.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

struct FolderChange {
  /// Nothing if `recipe` has none.
  static FailureOr<std::optional<FolderChange>> read(ModuleOp recipe);
  void write(ModuleOp recipe) const;

  /// Would the checkpoint load as another model under the old configuration?
  bool isNeededToLoad() const;
  /// A lone file has no configuration, so it must not land under one that would
  /// make it load as something else.
  Error checkLoneFile(StringRef path) const;
  /// For the files of a checkpoint that is replaced in its folder: no other may
  /// be left under a configuration that no longer describes it.
  Error checkVariants(ArrayRef<std::string> files) const;
  /// Notes the settings of an adapter that the steps have built in.
  void addAdapter(const llvm::json::Object &settings);
  /// `file` is the checkpoint of an adapter that the recipe is applied to.
  Error checkAdapter(StringRef file) const;
  /// Writes the new form of `config` into `subfolder`, unless both are empty.
  Error stageConfig(const JsonFile &config, StringRef subfolder,
                    OutputFolder &folder) const;

  /// A JSON merge patch for config.json.
  llvm::json::Object configPatch;
  /// The name that the checkpoint has as one file.
  std::string checkpoint;
  uint64_t maxShardBytes = UINT64_MAX;
  /// How many tensors the inputs had. Any further one would be lost.
  std::optional<int64_t> tensors = {};
  /// The settings of each adapter, as JSON.
  std::vector<std::string> adapters = {};
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_FOLDERCHANGE_H
