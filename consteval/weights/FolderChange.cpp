#include "prefold/consteval/weights/FolderChange.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/ModelFiles.h"
#include "prefold/consteval/weights/Recipe.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace prefold;
namespace json = llvm::json;

FailureOr<std::optional<FolderChange>> FolderChange::read(ModuleOp recipe) {
  Attribute given = recipe->getAttr(kFolderAttr);
  if (!given)
    return std::optional<FolderChange>();
  auto fields = dyn_cast<DictionaryAttr>(given);
  auto config = fields ? fields.getAs<StringAttr>("config") : nullptr;
  auto name = fields ? fields.getAs<StringAttr>("checkpoint") : nullptr;
  if (!config || !name || name.getValue().contains('/') ||
      !name.getValue().ends_with(".safetensors"))
    return emitError(recipe.getLoc())
           << kFolderAttr
           << " needs the strings 'config' and 'checkpoint', and the second "
              "must be the bare name of a safetensors file";
  Expected<JsonFile> patch = JsonFile::parse(config.str());
  if (!patch)
    return emitError(recipe.getLoc()) << "in the 'config' of " << kFolderAttr
                                      << ": " << toString(patch.takeError());
  auto bytes = fields.getAs<IntegerAttr>("max_shard_bytes");
  FolderChange change{patch->getMembers(), name.str(),
                      bytes ? bytes.getValue().getLimitedValue() : UINT64_MAX};
  if (auto count = fields.getAs<IntegerAttr>("tensors"))
    change.tensors = static_cast<int64_t>(count.getValue().getLimitedValue());
  if (auto list = fields.getAs<ArrayAttr>("adapters"))
    for (Attribute each : list)
      if (auto settings = dyn_cast<StringAttr>(each))
        change.adapters.push_back(settings.str());
  return std::optional(std::move(change));
}

void FolderChange::write(ModuleOp recipe) const {
  Builder b(recipe);
  NamedAttrList fields;
  fields.append("checkpoint", b.getStringAttr(checkpoint));
  fields.append("config", b.getStringAttr(formatv(
                              "{0}", json::Value(json::Object(configPatch)))));
  if (maxShardBytes != UINT64_MAX)
    fields.append("max_shard_bytes",
                  b.getI64IntegerAttr(static_cast<int64_t>(maxShardBytes)));
  if (tensors)
    fields.append("tensors", b.getI64IntegerAttr(*tensors));
  if (!adapters.empty())
    fields.append("adapters",
                  b.getStrArrayAttr(llvm::to_vector_of<StringRef>(adapters)));
  recipe->setAttr(kFolderAttr, fields.getDictionary(b.getContext()));
  recipe->setAttr(kRecipeAttr, b.getI64IntegerAttr(kFolderRecipeVersion));
}

static bool changesMoreThanTypes(const json::Object &patch) {
  return llvm::any_of(patch, [](const auto &member) {
    const json::Object *inner = member.second.getAsObject();
    return inner ? changesMoreThanTypes(*inner)
                 : member.first != "dtype" && member.first != "torch_dtype";
  });
}

bool FolderChange::isNeededToLoad() const {
  return changesMoreThanTypes(configPatch);
}

Error FolderChange::checkLoneFile(StringRef output) const {
  std::string path = joinPath(getFolder(output), kConfigName);
  if (!isMainCheckpoint(llvm::sys::path::filename(output)) ||
      !llvm::sys::fs::exists(path))
    return Error::success();
  Expected<JsonFile> config = JsonFile::read(path);
  if (!config)
    return config.takeError();
  if (isNeededToLoad() || config->getMembers().getObject("quantization_config"))
    return createStringError(quote(output) + " would not match " + quote(path) +
                             " beside it; give the folder as the output");
  return Error::success();
}

Error FolderChange::checkVariants(ArrayRef<std::string> files) const {
  std::string folder = getFolder(files.front());
  std::set<StringRef> own;
  for (StringRef file : files)
    own.insert(llvm::sys::path::filename(file));
  for (const std::string &name : listFolder(folder, /*wantsFolders=*/false))
    if (isNeededToLoad() && isMainCheckpoint(name) && !own.count(name))
      return createStringError(
          quote(joinPath(folder, name)) +
          " would no longer match the configuration that it shares; convert "
          "the whole folder, or write to another");
  return Error::success();
}

static std::string describeAdapter(const json::Object &settings) {
  json::Object chosen;
  for (StringRef key :
       {"alpha_pattern", "fan_in_fan_out", "lora_alpha", "r", "rank_pattern",
        "trainable_token_indices", "use_rslora"})
    if (const json::Value *value = settings.get(key);
        value && *value != nullptr && *value != false &&
        *value != json::Object())
      chosen[key] = *value;
  return formatv("{0}", json::Value(std::move(chosen)));
}

void FolderChange::addAdapter(const json::Object &settings) {
  adapters.push_back(describeAdapter(settings));
}

Error FolderChange::checkAdapter(StringRef file) const {
  std::string path = joinPath(getFolder(file), kAdapterConfigName);
  if (adapters.empty() || !llvm::sys::fs::exists(path))
    return Error::success();
  Expected<JsonFile> config = JsonFile::read(path);
  if (!config)
    return config.takeError();
  if (!llvm::is_contained(adapters, describeAdapter(config->getMembers())))
    return llvm::createFileError(
        path, createStringError(
                  "the recipe has the scale of an adapter with other settings "
                  "built in; run convert with this one"));
  return Error::success();
}

Error FolderChange::stageConfig(const JsonFile &config, StringRef subfolder,
                                OutputFolder &folder) const {
  if (config.getMembers().empty() && !isNeededToLoad())
    return Error::success();
  return folder.write(joinPath(subfolder, kConfigName),
                      config.renderWith(configPatch));
}
