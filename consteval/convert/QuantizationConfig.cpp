// Writes the `quantization_config` of the compressed-tensors format, so that
// transformers and vLLM both find each layer in the form that it has.

#include "prefold/consteval/convert/Plans.h"

#include "prefold/consteval/convert/facts/LayerNames.h"

#include "llvm/Support/Regex.h"

#include <functional>

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;
namespace json = llvm::json;

static std::string toRegex(StringRef pattern) {
  return llvm::join(llvm::split(llvm::Regex::escape(pattern), '#'), "\\d+") +
         "$";
}

namespace {
/// The linear layers that are not quantized. vLLM looks for the names of the
/// checkpoint, and transformers for those of the loaded model.
class IgnoreList {
public:
  IgnoreList(const Model &model, ArrayRef<TensorPlan> tensors);
  json::Array get() const { return json::Array(entries); }

private:
  StringRef dropBase(StringRef name) const {
    name.consume_front(prefix);
    return name;
  }
  void addStored(StringRef pattern) {
    entries.insert(pattern.contains('#') ? "re:" + toRegex(pattern)
                                         : pattern.str());
  }
  /// The model may be loaded with a head, or without.
  void addLoaded(StringRef pattern) {
    entries.insert("re:(" + llvm::Regex::escape(prefix) + ")?" +
                   toRegex(dropBase(pattern)));
  }
  bool isAnyQuantized(StringRef layer) const {
    return quantized.contains(dropBase(maskNumbers(layer)));
  }
  void addLeft(const TensorPlan &tensor);
  void addAbsent(const Model &model);

  std::string prefix;
  /// The patterns of which some layer is quantized, without the prefix.
  llvm::StringSet<> quantized;
  std::set<std::string> entries;
};
} // namespace

IgnoreList::IgnoreList(const Model &model, ArrayRef<TensorPlan> tensors)
    : prefix(model.getArchitecture()->base + ".") {
  for (const TensorPlan &tensor : tensors)
    if (tensor.isQuantized())
      for (StringRef name : llvm::concat<const std::string>(
               ArrayRef(tensor.name), tensor.role.loaded))
        quantized.insert(dropBase(maskNumbers(getModuleName(name))));
  for (const TensorPlan &tensor : tensors)
    if (!tensor.isQuantized() && isLayerWeight(tensor) &&
        tensor.role.kind != LayerKind::Embedding &&
        tensor.role.kind != LayerKind::Other)
      addLeft(tensor);
  addAbsent(model);
}

void IgnoreList::addLeft(const TensorPlan &tensor) {
  auto generalize = [&](StringRef name) {
    StringRef layer = getModuleName(name);
    return isAnyQuantized(layer) ? layer.str() : maskNumbers(layer);
  };
  addStored(generalize(tensor.name));
  if (!tensor.role.isInStack())
    for (StringRef name : tensor.role.loaded)
      addLoaded(generalize(name));
}

/// A tied head, or one that is added for a task, is in no checkpoint. It would
/// be taken for quantized, and get a scale that nobody has set.
void IgnoreList::addAbsent(const Model &model) {
  std::set<std::string> layers = model.getPatternsOfAnyClass("head");
  layers.merge(model.getPatternsOfAnyClass("classifier"));
  for (const auto &[pattern, kind] : model.getArchitecture()->kinds)
    if (llvm::is_contained(
            {LayerKind::Head, LayerKind::Classifier, LayerKind::Shared}, kind))
      layers.insert(pattern.str());
  for (const Tie &tie : model.getTies()) {
    layers.insert(getModuleName(tie.target).str());
    if (!isAnyQuantized(getModuleName(tie.target)))
      addStored(getModuleName(tie.stored));
  }
  for (StringRef layer : layers) {
    if (isAnyQuantized(layer))
      continue;
    addStored(layer);
    addLoaded(layer);
  }
}

static StringRef getFormat(Quantization scheme) {
  return scheme == Quantization::Fp8 ? "float-quantized" : "pack-quantized";
}

static json::Object makeGroup(json::Array targets, Quantization scheme,
                              int64_t groupSize = 0) {
  bool isGrouped = scheme == Quantization::Int4;
  json::Object weights{{"num_bits", isGrouped ? 4 : 8},
                       {"type", scheme == Quantization::Fp8 ? "float" : "int"},
                       {"symmetric", true},
                       {"dynamic", false},
                       {"strategy", isGrouped ? "group" : "channel"}};
  if (isGrouped)
    weights["group_size"] = groupSize;
  return json::Object{{"targets", std::move(targets)},
                      {"weights", std::move(weights)},
                      {"format", getFormat(scheme)}};
}

/// Every `Linear`, and the quantized layers that some loader has another class
/// for.
static json::Array findTargets(ArrayRef<TensorPlan> tensors) {
  std::set<std::string> targets = {"Linear"};
  for (const TensorPlan &tensor : tensors) {
    LayerKind kind = tensor.isQuantized() ? tensor.role.kind : LayerKind::Other;
    if (kind == LayerKind::Embedding || kind == LayerKind::Head)
      targets.insert(getModuleName(tensor.name).str());
    if (kind == LayerKind::Embedding)
      targets.insert(getModuleName(tensor.role.loaded[0]).str());
  }
  return json::Array(targets);
}

void convert::describeQuantization(const Model &model, bool unpacksAtLoad,
                                   CheckpointPlan &plan) {
  const llvm::StringSet<> &flags = model.getArchitecture()->flags;
  const TensorPlan &first =
      *llvm::find_if(plan.tensors, std::mem_fn(&TensorPlan::isQuantized));
  bool isPacked = first.quantization != Quantization::Fp8;
  auto quantizes = [&](auto isSuch) {
    return llvm::any_of(plan.tensors, [&](const TensorPlan &tensor) {
      return tensor.isQuantized() && std::invoke(isSuch, tensor.role);
    });
  };
  bool packsExperts = isPacked && quantizes(&Role::isInStack);
  bool isConverted = flags.contains("convertsWeights") &&
                     llvm::any_of(plan.tensors, [&](const TensorPlan &tensor) {
                       return tensor.role.loading != Loading::Rename &&
                              !tensor.role.isInStack() &&
                              StringRef(tensor.name).ends_with(".weight");
                     });

  json::Object groups{
      {"group_0", makeGroup(findTargets(plan.tensors), first.quantization,
                            first.groupSize)}};
  if (!isPacked && quantizes(&Role::isExpert)) {
    // vLLM has no kernel for fp8 experts whose inputs are not quantized too.
    json::Object experts =
        makeGroup(json::Array{"RoutedExperts", "FusedMoE"}, Quantization::Fp8);
    experts["input_activations"] = json::Object{{"num_bits", 8},
                                                {"type", "float"},
                                                {"symmetric", true},
                                                {"dynamic", true},
                                                {"strategy", "token"}};
    groups["group_1"] = std::move(experts);
  } else if (isPacked && !packsExperts &&
             (isConverted ||
              llvm::any_of(plan.tensors, [&](const TensorPlan &tensor) {
                return tensor.role.isInStack();
              }))) {
    // transformers takes a group that mentions experts for their scheme, and
    // only under one of fp8 does it let plain tensors through.
    groups["group_1"] =
        makeGroup(json::Array{"re:^no_experts$"}, Quantization::Fp8);
  }
  json::Object config{{"quant_method", "compressed-tensors"},
                      {"quantization_status", "compressed"},
                      {"format", getFormat(first.quantization)},
                      {"config_groups", std::move(groups)},
                      {"ignore", IgnoreList(model, plan.tensors).get()}};

  bool hasConv1D = quantizes(
      [](const Role &role) { return role.kind == LayerKind::Conv1D; });
  bool mustUnpack = hasConv1D || (isPacked && (flags.contains("readsWeights") ||
                                               quantizes(&Role::isAtAnEnd)));
  bool canUnpack = !flags.contains("cannotDequantize");
  if (canUnpack && (mustUnpack || unpacksAtLoad))
    config["dequantize"] = true;
  plan.configPatch["quantization_config"] = std::move(config);

  if (hasConv1D)
    plan.warnings.emplace_back("vLLM cannot load quantized Conv1D layers");
  if ((mustUnpack && !canUnpack) || (packsExperts && isConverted))
    plan.warnings.emplace_back(
        "transformers cannot load this architecture with packed weights; load "
        "it in vLLM, or use --quantize=fp8");
  auto isSplit = [](const Role &role) {
    return role.loading == Loading::Split;
  };
  if (flags.contains("splitsWeights"))
    plan.warnings.push_back(
        std::string("transformers ") +
        (quantizes(isSplit) ? "may not" : "cannot") +
        " load this architecture in this compressed-tensors "
        "format; load it in vLLM, or only cast it");
}
