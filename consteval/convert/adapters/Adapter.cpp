#include "prefold/consteval/convert/adapters/Adapter.h"

#include "prefold/consteval/Formats.h"
#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/ModelFiles.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/Support/FileSystem.h"

#include <cmath>

using namespace llvm;
using namespace prefold;
using namespace prefold::convert;

/// The settings that are read here, or that the tensors themselves reflect, or
/// that matter only to training.
static constexpr StringLiteral kKnownSettings[] = {"alpha_pattern",
                                                   "auto_mapping",
                                                   "base_model_name_or_path",
                                                   "bias",
                                                   "corda_config",
                                                   "ensure_weight_tying",
                                                   "eva_config",
                                                   "exclude_modules",
                                                   "fan_in_fan_out",
                                                   "inference_mode",
                                                   "init_lora_weights",
                                                   "layers_pattern",
                                                   "layers_to_transform",
                                                   "loftq_config",
                                                   "lora_alpha",
                                                   "lora_bias",
                                                   "lora_dropout",
                                                   "megatron_core",
                                                   "merge_weights",
                                                   "modules_to_save",
                                                   "modules_to_tie",
                                                   "peft_type",
                                                   "peft_version",
                                                   "qalora_group_size",
                                                   "r",
                                                   "rank_pattern",
                                                   "revision",
                                                   "runtime_config",
                                                   "target_modules",
                                                   "target_modules_to_tie",
                                                   "target_parameters",
                                                   "task_type",
                                                   "trainable_token_indices",
                                                   "use_dora",
                                                   "use_rslora"};

static bool isUnset(const json::Value &value) {
  return value == nullptr || value == false || value == json::Array() ||
         value == json::Object();
}

static Error checkSettings(const json::Object &config, StringRef defaultType) {
  if (StringRef type = config.getString("peft_type").value_or(defaultType);
      type != "LORA")
    return createStringError("its peft_type is " + quote(type) +
                             ", and only LORA can be merged");
  for (const auto *member : json::sortedElements(config)) {
    StringRef key = member->first;
    if (!is_contained(kKnownSettings, key) && !isUnset(member->second))
      return createStringError("the setting " + quote(key) +
                               " may change the result, and is not supported");
    if (is_contained({"use_dora", "use_rslora", "fan_in_fan_out"}, key) &&
        !member->second.getAsBoolean() && member->second != nullptr)
      return createStringError(quote(key) + " is neither true nor false");
  }
  if (std::optional<StringRef> init = config.getString("init_lora_weights");
      init && !is_contained({"gaussian", "eva", "orthogonal"}, init->lower()))
    return createStringError(
        "init_lora_weights is " + quote(*init) +
        ", which changes the base weights; save the adapter as a plain LoRA");
  return Error::success();
}

namespace {
struct Suffix {
  StringLiteral text;
  std::string Update::*tensor;
  bool isOfPeft = true;
};
} // namespace

static constexpr Suffix kSuffixes[] = {
    {".lora_A.weight", &Update::down},
    {".lora_B.weight", &Update::up},
    {".lora_B.bias", &Update::bias},
    {".lora_embedding_A", &Update::down},
    {".lora_embedding_B", &Update::up},
    {".lora_magnitude_vector", &Update::magnitude},
    {".lora_magnitude_vector.weight", &Update::magnitude},
    {".lora_down.weight", &Update::down, false},
    {".lora_up.weight", &Update::up, false},
    {".lora.down.weight", &Update::down, false},
    {".lora.up.weight", &Update::up, false},
    {".lora_linear_layer.down.weight", &Update::down, false},
    {".lora_linear_layer.up.weight", &Update::up, false},
    {"_lora.down.weight", &Update::down, false},
    {"_lora.up.weight", &Update::up, false}};

Error Adapter::addTensor(StringRef name, StringRef tensor) {
  name.consume_front("base_model.model.");
  for (const Suffix &suffix : kSuffixes) {
    if (!(suffix.isOfPeft || isSingleFile) || !name.consume_back(suffix.text))
      continue;
    AdapterLayer &layer = layers[name.str()];
    layer.update.*suffix.tensor = tensor;
    layer.isEmbedding |= suffix.text.contains("embedding");
    return Error::success();
  }
  if (isSingleFile && name.consume_back(".alpha")) {
    layers[name.str()].alpha = tensor;
  } else if (name.consume_back(".token_adapter.trainable_tokens_delta")) {
    trainedTokens[name.str()] = tensor;
  } else if (isSingleFile || name.contains(".lora_")) {
    return inTensor(tensor,
                    createStringError(
                        "it belongs to a kind of LoRA that is not supported"));
  } else if (!name.contains(".original_module.")) {
    SmallVector<StringRef> segments(llvm::split(name, '.'));
    erase_if(segments, [](StringRef segment) {
      return is_contained({"base_layer", "modules_to_save", "token_adapter"},
                          segment);
    });
    replacements[join(segments, ".")] = tensor;
  }
  return Error::success();
}

Error Adapter::finish() {
  if (layers.empty() && trainedTokens.empty())
    return createStringError("it holds no lora_A and lora_B");
  for (const auto &[name, layer] : layers) {
    if (layer.update.down.empty() || layer.update.up.empty())
      return createStringError("layer " + quote(name) +
                               " lacks its lora_A or its lora_B");
    if (!isSingleFile && isOn("use_dora") == layer.update.magnitude.empty())
      return createStringError(
          "use_dora does not agree with the tensors of layer " + quote(name));
  }
  if (Error error = ranks.read(settings, "r", "rank_pattern"))
    return error;
  return alphas.read(settings, "lora_alpha", "alpha_pattern");
}

static Expected<double> readScalar(WeightSource &source, StringRef name,
                                   MLIRContext *context) {
  RankedTensorType type = source.getType(name, context);
  Expected<mlir::AsmResourceBlob> blob = source.read(name);
  if (!blob)
    return blob.takeError();
  uint64_t word = 0;
  if (type.getNumElements() != 1 || !type.getElementType().isIntOrFloat())
    return inTensor(name, createStringError("it is not one number"));
  std::memcpy(&word, blob->getData().data(), blob->getData().size());
  APInt bits(type.getElementTypeBitWidth(), word);
  auto real = dyn_cast<mlir::FloatType>(type.getElementType());
  return real ? mlir::FloatAttr::getValueAsDouble(
                    APFloat(real.getFloatSemantics(), bits))
              : bits.roundToDouble(!type.getElementType().isUnsignedInteger());
}

Expected<double> Adapter::getScale(StringRef name, const AdapterLayer &layer,
                                   int64_t tensorRank,
                                   MLIRContext *context) const {
  auto rank = static_cast<double>(tensorRank);
  Expected<double> alpha = !getSettings().empty() ? alphas.get(name)
                           : layer.alpha.empty()
                               ? Expected<double>(rank)
                               : readScalar(*reader, layer.alpha, context);
  if (!alpha)
    return alpha;
  Expected<double> wanted = getSettings().empty() ? rank : ranks.get(name);
  if (!wanted)
    return wanted;
  if (*wanted != rank)
    return createStringError(formatv(
        "layer {0} should have rank {1:F0}, but its lora_A has rank {2}",
        quote(name), *wanted, tensorRank));
  return weight * *alpha / (isOn("use_rslora") ? std::sqrt(rank) : rank);
}

/// Takes the part of a pipeline off the front of `name`. Empty if it names
/// none.
static StringRef takePart(StringRef &name, ArrayRef<std::string> parts) {
  const std::pair<StringRef, StringRef> known[] = {
      {"lora_unet_",
       is_contained(parts, "transformer") ? "transformer" : "unet"},
      {"lora_transformer_", "transformer"},
      {"lora_te_", "text_encoder"},
      {"lora_te1_", "text_encoder"},
      {"lora_te2_", "text_encoder_2"},
      {"lora_te3_", "text_encoder_3"}};
  for (auto [prefix, part] : known)
    if (name.consume_front(prefix))
      return part;
  auto [first, rest] = name.split('.');
  if (first != "unet" && !is_contained(parts, first) &&
      !is_contained(make_second_range(known), first))
    return "";
  name = rest;
  return first;
}

Expected<std::vector<Adapter>>
Adapter::split(ArrayRef<std::string> parts) const {
  std::map<std::string, Adapter> byPart;
  for (const std::string &tensor : reader->getNames()) {
    StringRef name = tensor;
    Adapter &adapter =
        byPart.try_emplace(takePart(name, parts).str(), *this).first->second;
    if (Error error = adapter.addTensor(name, tensor))
      return error;
  }
  if (byPart.empty())
    byPart.try_emplace("", *this);

  // diffusers keeps PEFT's settings there, with the part before each key.
  auto text = reader->getMetadata().find("lora_adapter_metadata");
  Expected<JsonFile> all = text == reader->getMetadata().end()
                               ? JsonFile()
                               : JsonFile::parse(text->second);
  if (!all)
    return all.takeError();
  std::vector<Adapter> adapters;
  for (auto &[name, adapter] : byPart) {
    adapter.part = name;
    adapter.settings = all->select(name.empty() ? "" : name + ".");
    if (Error error = checkSettings(adapter.getSettings(), "LORA"))
      return error;
    if (Error error = adapter.finish())
      return error;
    adapters.push_back(std::move(adapter));
  }
  return adapters;
}

Expected<std::vector<Adapter>> Adapter::open(StringRef given, double weight,
                                             ArrayRef<std::string> parts) {
  if (!sys::fs::exists(given))
    return createFileError(
        given, std::make_error_code(std::errc::no_such_file_or_directory));
  std::string path = joinPath(given, "adapter_model.safetensors");
  if (!sys::fs::exists(path))
    path = given;
  Adapter adapter;
  adapter.weight = weight;
  if (Error error =
          getCheckpointFormat(path).open(path, {}).moveInto(adapter.reader))
    return error;

  std::string configPath =
      joinPath(getFolder(adapter.getPath()), kAdapterConfigName);
  // Without its settings, a file of PEFT's would get the wrong scale.
  adapter.isSingleFile =
      !sys::fs::exists(configPath) &&
      none_of(adapter.reader->getNames(), [](StringRef name) {
        return name.starts_with("base_model.model.");
      });
  if (adapter.isSingleFile) {
    Expected<std::vector<Adapter>> adapters = adapter.split(parts);
    if (!adapters)
      return createFileError(adapter.getPath(), adapters.takeError());
    return adapters;
  }

  if (Error error = JsonFile::read(configPath).moveInto(adapter.settings))
    return error;
  if (Error error = checkSettings(adapter.getSettings(), "missing"))
    return createFileError(configPath, std::move(error));
  for (const std::string &tensor : adapter.reader->getNames())
    if (Error error = adapter.addTensor(tensor, tensor))
      return createFileError(adapter.getPath(), std::move(error));
  if (Error error = adapter.finish())
    return createFileError(given, std::move(error));
  return std::vector{std::move(adapter)};
}
