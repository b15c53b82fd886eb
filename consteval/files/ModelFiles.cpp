#include "prefold/consteval/files/ModelFiles.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"

#include "prefold/consteval/files/JsonFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace prefold;

/// Such a file is a whole model for another run time, wherever it lies.
static bool isExportedModel(StringRef name) {
  return name.starts_with("openvino_model") ||
         is_contained({".onnx", ".onnx_data", ".gguf", ".tflite", ".mlmodel"},
                      sys::path::extension(name));
}

bool prefold::isWeightFile(StringRef name) {
  return (name.contains(".index.") && name.ends_with(".json")) ||
         isExportedModel(name) ||
         is_contained({".safetensors", ".bin", ".pt", ".pth", ".ckpt", ".h5",
                       ".msgpack", ".ot"},
                      sys::path::extension(name));
}

bool prefold::isModelWeights(StringRef name) {
  return isWeightFile(name) &&
         is_contained({"model", "pytorch_model", "tf_model", "flax_model",
                       "rust_model", "diffusion_pytorch_model",
                       "diffusion_flax_model", "consolidated"},
                      name.take_front(name.find_first_of(".-")));
}

bool prefold::isMainCheckpoint(StringRef name) {
  return isModelWeights(name) && name.contains(".safetensors") &&
         !name.starts_with("consolidated");
}

static bool isVocabulary(StringRef name) {
  return is_contained({"bpe.codes", "merges.txt", "sentencepiece.bpe.model",
                       "sentencepiece.model", "source.spm", "spiece.model",
                       "spm.model", "target.spm", "tekken.json",
                       "tokenizer.json", "tokenizer.model", "vocab.json",
                       "vocab.txt"},
                      name);
}

static bool isTokenizerFile(StringRef name) {
  return isVocabulary(name) ||
         is_contained({"added_tokens.json", "special_tokens_map.json",
                       "tokenizer_config.json"},
                      name);
}

bool prefold::isChatTemplate(StringRef name) {
  return name.starts_with("chat_template.") ||
         name.starts_with("additional_chat_templates/");
}

static bool isAdapterFile(StringRef name) {
  return name == kAdapterConfigName || name.starts_with("adapter_model.");
}

bool prefold::isReadByLoaders(StringRef name) {
  return isModelWeights(name) || isTokenizerFile(name) ||
         isChatTemplate(name) || isAdapterFile(name) ||
         is_contained(
             {"config.json", "generation_config.json", "hf_quant_config.json",
              "model_index.json", "modules.json", "params.json",
              "preprocessor_config.json", "processor_config.json",
              "quantize_config.json", "video_preprocessor_config.json"},
             name);
}

void ModelFiles::skipCheckpoint(ArrayRef<std::string> files) {
  for (const std::string &file : files)
    skipped.insert(getEntry(file));
  changed.insert(getRealPath(getFolder(files.front())));
}

Error ModelFiles::addAdapter(StringRef file) {
  std::string folder = getRealPath(getFolder(file));
  skipped.insert(getEntry(file));
  // A single file, as diffusers and kohya write, may lie among anything.
  if (!sys::fs::exists(joinPath(folder, kAdapterConfigName)))
    return Error::success();
  if (folder == output.getTarget())
    return createStringError(
        "the output folder holds the adapter " + quote(file) +
        ", which would be lost, or applied once more when the model is loaded; "
        "choose another folder");
  skipped.insert(folder);
  bool hadTokenizer = hasVocabulary, hadChatTemplate = hasChatTemplate;
  for (const std::string &name : listTree(folder, /*wantsHidden=*/false)) {
    if (isAdapterFile(name))
      skipped.insert(joinPath(folder, name));
    bool isTokenizer = isTokenizerFile(name);
    if (isTokenizer ? hadTokenizer : hadChatTemplate || !isChatTemplate(name))
      continue;
    hasVocabulary |= isVocabulary(name);
    hasChatTemplate |= !isTokenizer;
    if (Error error = output.copy(name, joinPath(folder, name)))
      return error;
    // Older tokenizers hold their template, and a file would win over that.
    if (name != "tokenizer_config.json")
      continue;
    Expected<JsonFile> settings = JsonFile::read(joinPath(folder, name));
    if (!settings)
      return settings.takeError();
    const json::Value *own = settings->getMembers().get("chat_template");
    hasChatTemplate |= own && *own != nullptr;
  }
  return Error::success();
}

/// Files of two vocabularies must not mix. The settings stay unless the adapter
/// has its own.
bool ModelFiles::isReplaced(StringRef name) const {
  return (hasChatTemplate && isChatTemplate(name)) ||
         (hasVocabulary && isTokenizerFile(name) &&
          name != "tokenizer_config.json");
}

/// A badly copied snapshot of a cache has links to nothing.
Error ModelFiles::checkReadable(StringRef folder) {
  std::error_code code;
  for (sys::fs::directory_iterator it(folder, code), end; !code && it != end;
       it.increment(code)) {
    if (sys::fs::exists(it->path()))
      continue;
    if (isReadByLoaders(sys::path::filename(it->path())))
      return createStringError(quote(it->path()) + " is a link to nothing");
    warnings.push_back(quote(it->path()) + " is a link to nothing");
  }
  if (code)
    warnings.push_back("cannot carry " + quote(folder) +
                       " over: " + code.message());
  return Error::success();
}

Error ModelFiles::carry(StringRef folder, StringRef prefix,
                        std::set<std::string> &visited) {
  std::string real = getRealPath(folder);
  bool isInPlace = prefix.empty()
                       ? real == output.getTarget()
                       : real == joinPath(output.getTarget(), prefix);
  if (!visited.insert(real).second)
    return Error::success();
  if (Error error = isInPlace ? Error::success() : checkReadable(folder))
    return error;
  std::vector<std::string> names = listFolder(folder, /*wantsFolders=*/false);
  for (StringRef name : names) {
    std::string path = joinPath(folder, name);
    std::string relative = joinPath(prefix, name);
    if (skipped.count(joinPath(real, name)) || name.ends_with(".mlir") ||
        name.ends_with(".mlirbc"))
      continue;
    if (isExportedModel(name) ||
        (isModelWeights(name) &&
         (changed.count(real) || name.starts_with("consolidated"))))
      warnings.push_back(quote(path) + " holds the old weights, and is " +
                         (isInPlace ? "left as it is" : "not carried over"));
    else if (isInPlace && isReplaced(relative))
      output.supersede(path);
    else if (Error error = isInPlace || isReplaced(relative)
                               ? Error::success()
                               : output.copy(relative, path))
      return error;
  }

  // Beside a loose checkpoint may lie anything, such as a home folder.
  if (prefix.empty() && !is_contained(names, kConfigName) &&
      !is_contained(names, "model_index.json"))
    return Error::success();
  for (StringRef name : listFolder(folder, /*wantsFolders=*/true)) {
    std::string inner = joinPath(folder, name);
    std::string target = getRealPath(inner);
    // An earlier output is a copy of the model, unless it is a pipeline's part.
    if (!skipped.count(target) && target != output.getTarget() &&
        !isWithin(real, target) &&
        (!OutputFolder::isEarlierOutput(inner) ||
         is_contained(names, "model_index.json") ||
         is_contained(names, "modules.json")))
      if (Error error = carry(inner, joinPath(prefix, name), visited))
        return error;
  }
  visited.erase(real);
  return Error::success();
}

Error ModelFiles::carry(StringRef folder) {
  std::set<std::string> visited;
  return carry(folder, "", visited);
}
