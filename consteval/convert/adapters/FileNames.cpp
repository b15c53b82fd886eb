#include "prefold/consteval/convert/adapters/FileNames.h"

#include "prefold/consteval/convert/facts/LayerNames.h"

#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;

static std::string flatten(StringRef name) {
  std::string flat = name.str();
  llvm::replace(flat, '.', '_');
  return flat;
}

FileNames::FileNames(const Model &model, ArrayRef<TensorPlan> tensors)
    : model(model) {
  for (const TensorPlan &tensor : tensors) {
    for (StringRef name : llvm::concat<const std::string>(ArrayRef(tensor.name),
                                                          tensor.role.loaded)) {
      StringRef layer = getModuleName(name);
      if (std::string &known =
              layers.try_emplace(flatten(layer), layer).first->second;
          known != layer)
        known.clear();
    }
  }
}

/// Stability's UNet numbers all blocks of one side in a row. Each has a
/// residual layer, then attention, and after `perBlock` of those comes a
/// resampler.
static std::string renameBlock(StringRef name, int64_t perBlock) {
  int64_t index = 0;
  int64_t inner = 0;
  StringRef rest = name;
  if (rest.consume_front("middle_block_") && !rest.consumeInteger(10, index) &&
      index >= 0 && index < 3)
    return (std::array{"mid_block_resnets_0", "mid_block_attentions_0",
                       "mid_block_resnets_1"}[index] +
            rest)
        .str();
  rest = name;
  bool isDown = rest.consume_front("input_blocks_");
  if (!(isDown || rest.consume_front("output_blocks_")) ||
      rest.consumeInteger(10, index) || !rest.consume_front("_") ||
      rest.consumeInteger(10, inner) || !rest.consume_front("_"))
    return name.str();
  index -= isDown ? 1 : 0;
  StringRef side = isDown ? "down" : "up";
  if (rest == "op" || rest == "conv")
    return formatv("{0}_blocks_{1}_{0}samplers_0_conv", side,
                   index / (perBlock + 1));
  return formatv("{0}_blocks_{1}_{2}_{3}_{4}", side, index / (perBlock + 1),
                 inner == 1 ? "attentions" : "resnets", index % (perBlock + 1),
                 rest);
}

static std::string fromStability(StringRef given, int64_t perBlock) {
  std::string name = renameBlock(given, perBlock);
  for (auto [old, now] :
       {std::pair<StringRef, StringRef>("_in_layers_2", "_conv1"),
        {"_out_layers_3", "_conv2"},
        {"_emb_layers_1", "_time_emb_proj"},
        {"_skip_connection", "_conv_shortcut"}})
    if (StringRef stem = name; stem.consume_back(old))
      return (stem + now).str();
  return llvm::StringSwitch<std::string>(name)
      .Case("input_blocks_0_0", "conv_in")
      .Case("out_2", "conv_out")
      .Case("time_embed_0", "time_embedding_linear_1")
      .Case("time_embed_2", "time_embedding_linear_2")
      .Case("label_emb_0_0", "add_embedding_linear_1")
      .Case("label_emb_0_2", "add_embedding_linear_2")
      .Default(name);
}

std::string FileNames::translate(StringRef layer) const {
  // Older files of diffusers have the names of its attention processors.
  std::string name = layer.str();
  if (size_t at = name.find(".processor."); at != std::string::npos)
    name.erase(at, StringRef(".processor").size());
  if (auto [parent, last] = StringRef(name).rsplit(".to_");
      model.getArchitecture() &&
      llvm::is_contained({"q", "k", "v", "out"}, last))
    name = (parent + "." + last + "_proj").str();

  std::string key = flatten(name);
  StringRef bare = key;
  bare.consume_front("text_model_");
  int64_t perBlock = std::clamp<int64_t>(
      model.getConfig().getInteger("layers_per_block").value_or(2), 1,
      INT32_MAX);
  for (const std::string &spelling :
       {key, key + "_0", bare.str(), fromStability(key, perBlock)})
    if (std::string found = layers.lookup(spelling); !found.empty())
      return found;
  return name;
}
