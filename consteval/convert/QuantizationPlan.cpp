// Chooses the layers to quantize: those that both transformers and vLLM will
// load in that form.

#include "prefold/consteval/convert/Plans.h"

#include "prefold/consteval/convert/facts/LayerNames.h"
#include "prefold/consteval/files/Errors.h"

#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;

/// The sizes of groups that vLLM has kernels for, best first.
static constexpr std::array<int64_t, 3> kGroupSizes = {128, 64, 32};

static bool isWeightMatrix(const TensorPlan &tensor) {
  return tensor.type.getRank() == 2 &&
         StringRef(tensor.name).ends_with(".weight");
}

bool convert::isLayerWeight(const TensorPlan &tensor) {
  return llvm::is_contained({LayerKind::Linear, LayerKind::Expert,
                             LayerKind::Head, LayerKind::Classifier,
                             LayerKind::Router, LayerKind::Shared},
                            tensor.role.kind) ||
         isWeightMatrix(tensor);
}

static bool isUnknownMatrix(const TensorPlan &tensor) {
  return tensor.role.kind == LayerKind::Unknown && tensor.type.getRank() == 2 &&
         isa<FloatType>(tensor.elementType);
}

/// Makes a linear layer of each matrix in a stack of experts, where the loader
/// takes those. No loader takes a quantized stack.
static std::vector<TensorPlan> separateExperts(const Architecture &architecture,
                                               ArrayRef<TensorPlan> tensors) {
  std::vector<TensorPlan> separate;
  for (const TensorPlan &tensor : tensors) {
    const Stack *stack = tensor.role.kind == LayerKind::Stacked &&
                                 tensor.role.loading == Loading::Rename &&
                                 tensor.type.getRank() == 3
                             ? architecture.findStack(tensor.role.loaded[0])
                             : nullptr;
    auto pieces = static_cast<int64_t>(stack ? stack->layers.size() : 0);
    if (pieces == 0 || !(tensor.isChosen || stack->isReplaced) ||
        tensor.type.getNumElements() == 0 ||
        tensor.type.getDimSize(stack->isReplaced ? 2 : 1) % pieces != 0) {
      separate.push_back(tensor);
      continue;
    }
    int64_t rows = tensor.type.getDimSize(1),
            columns = tensor.type.getDimSize(2);
    if (stack->isReplaced)
      std::swap(rows, columns);
    for (int64_t expert : llvm::seq(tensor.type.getDimSize(0))) {
      for (int64_t piece : llvm::seq(pieces)) {
        auto rename = [&](StringRef name) {
          return formatv("{0}.{1}.{2}.weight", name.rsplit('.').first, expert,
                         stack->layers[piece])
              .str();
        };
        TensorPlan &layer = separate.emplace_back(tensor);
        layer.name = rename(tensor.name);
        layer.type = tensor.type.clone({rows / pieces, columns});
        layer.slice = {expert, stack->isReplaced, {piece, pieces}};
        layer.role = stack->isReplaced ? Role{LayerKind::Expert,
                                              {rename(tensor.role.loaded[0])}}
                                       : Role{LayerKind::Stacked,
                                              tensor.role.loaded,
                                              Loading::Stack,
                                              expert,
                                              piece,
                                              pieces};
      }
    }
  }
  return separate;
}

namespace {
class QuantizationPlanner {
public:
  QuantizationPlanner(const Model &model, const ConvertOptions &options,
                      CheckpointPlan &plan);
  /// Returns whether anything is quantized.
  Expected<bool> run();

  bool unpacksAtLoad;

private:
  void findWhyLeft(TensorPlan &tensor, bool staysInF32) const;
  void findJoins();
  /// The sets of joined layers of which one cannot be quantized, if `unit` must
  /// divide the widths.
  llvm::BitVector findBrokenJoins(int64_t unit) const;
  int64_t chooseGroupSize() const;

  const Model &model;
  const ConvertOptions &options;
  bool isPacked;
  std::vector<TensorPlan *> layers;
  llvm::StringSet<> tied;
  /// Over `layers`. A loader takes each class as one.
  llvm::IntEqClasses joins;
  CheckpointPlan &plan;
};
} // namespace

QuantizationPlanner::QuantizationPlanner(const Model &model,
                                         const ConvertOptions &options,
                                         CheckpointPlan &plan)
    : model(model), options(options),
      isPacked(options.quantization != Quantization::Fp8), plan(plan) {
  const llvm::StringSet<> &flags = model.getArchitecture()->flags;
  // An unknown matrix may be a linear layer, under a name that is not known.
  unpacksAtLoad = !flags.contains("cannotDequantize") &&
                  (flags.contains("runsEncoderAlone") ||
                   llvm::any_of(plan.tensors, isUnknownMatrix));
  for (const Tie &tie : model.getTies())
    if (!plan.isUntied || tie.settings.empty())
      tied.insert_range(std::array{tie.target, tie.origin});
}

void QuantizationPlanner::findWhyLeft(TensorPlan &tensor,
                                      bool staysInF32) const {
  const Role &role = tensor.role;
  auto leave = [&](const Twine &why, bool isSurprise) {
    tensor.whyLeft = why.str();
    tensor.isSurprise = isSurprise;
  };
  // The loader would split the shape of a packed tensor too.
  bool isSplitWell = role.loading == Loading::Split &&
                     role.kind == LayerKind::Linear && !isPacked &&
                     !unpacksAtLoad;
  if (!tensor.isChosen)
    leave("the patterns leave it out", false);
  else if (role.kind == LayerKind::Unknown)
    leave("the facts do not say what it is; " + kHowToDeriveFacts, true);
  else if (role.kind == LayerKind::Stacked && !role.isInStack())
    leave("transformers loads no quantized form of these stacked experts",
          true);
  else if (role.kind == LayerKind::Router)
    leave("it is a router", false);
  else if (role.kind == LayerKind::Other || !isWeightMatrix(tensor))
    leave("it is not the weight of a linear layer", false);
  else if (role.isAtAnEnd() && options.only.empty())
    leave(role.kind == LayerKind::Embedding ? "it is an embedding"
                                            : "it is part of the head",
          false);
  else if (role.kind == LayerKind::Shared || tied.contains(role.loaded[0]))
    leave("several layers share it", true);
  else if (tensor.type.getNumElements() == 0)
    leave("it is empty", false);
  else if (staysInF32)
    leave("the model keeps it in f32", false);
  else if (StringRef(role.loaded[0]).contains("weight."))
    leave("transformers would take its module's name for that of a weight",
          true);
  else if (role.isRenamedAlone || !(role.loading == Loading::Rename ||
                                    role.isInStack() || isSplitWell))
    leave("transformers rearranges it as it loads, and would not do so for its "
          "quantized form",
          true);
}

void QuantizationPlanner::findJoins() {
  llvm::StringMap<SmallVector<unsigned, 2>> groupsOf;
  for (auto [index, group] :
       llvm::enumerate(getArray(model.getFacts().get("joined"))))
    for (const std::string &layer : getStrings(&group))
      groupsOf[layer].push_back(index);
  joins.grow(layers.size());
  llvm::StringMap<unsigned> firsts;
  for (unsigned index : llvm::seq<unsigned>(layers.size())) {
    const TensorPlan &tensor = *layers[index];
    auto join = [&](const Twine &key) {
      joins.join(index, firsts.try_emplace(key.str(), index).first->second);
    };
    if (tensor.role.kind == LayerKind::Router || tensor.type.getRank() != 2)
      continue;
    // Where experts are packed, transformers drops any that are not.
    if (tensor.role.isInStack() && isPacked)
      join("");
    SmallVector<StringRef, 4> numbers = findNumbers(tensor.name);
    auto [parent, layer] = getModuleName(tensor.name).rsplit('.');
    if (tensor.role.isExpert() && !numbers.empty())
      join(StringRef(tensor.name)
               .take_front(numbers.back().data() - tensor.name.data()));
    else
      for (unsigned group : groupsOf.lookup(layer))
        join(parent + " " + Twine(group));
  }
  joins.compress();
}

llvm::BitVector QuantizationPlanner::findBrokenJoins(int64_t unit) const {
  llvm::BitVector broken(joins.getNumClasses());
  for (auto [index, tensor] : llvm::enumerate(layers))
    if (!tensor->whyLeft.empty() || tensor->type.getDimSize(1) % unit != 0)
      broken.set(joins[index]);
  return broken;
}

/// There is one size for the model, since transformers takes only one where it
/// unpacks at load. It is the one that gives the smallest output.
int64_t QuantizationPlanner::chooseGroupSize() const {
  auto countSavedBits = [&](int64_t size) {
    llvm::BitVector broken = findBrokenJoins(size);
    int64_t saved = 0;
    for (auto [index, tensor] : llvm::enumerate(layers))
      if (!broken[joins[index]])
        saved += tensor->type.getNumElements() / size * ((16 - 4) * size - 16);
    return saved;
  };
  return *llvm::max_element(kGroupSizes, [&](int64_t lhs, int64_t rhs) {
    return countSavedBits(lhs) < countSavedBits(rhs);
  });
}

static Type getMainType(ArrayRef<TensorPlan> tensors) {
  llvm::MapVector<Type, int64_t> counts;
  for (const TensorPlan &tensor : tensors)
    counts[tensor.elementType] += tensor.type.getNumElements();
  return llvm::max_element(counts, llvm::less_second())->first;
}

Expected<bool> QuantizationPlanner::run() {
  std::optional<NamePattern> kept;
  if (Error error =
          model.findKeptInF32(getMainType(plan.tensors)).moveInto(kept))
    return error;
  for (TensorPlan &tensor : plan.tensors) {
    if (!isLayerWeight(tensor) && !isUnknownMatrix(tensor) &&
        tensor.role.kind != LayerKind::Stacked)
      continue;
    Expected<bool> isKept = kept ? kept->search(tensor.role.loaded[0]) : false;
    if (!isKept)
      return isKept.takeError();
    findWhyLeft(tensor, *isKept);
    if (Type held = tensor.type.getElementType();
        tensor.whyLeft.empty() &&
        (!isa<FloatType>(held) || held.getIntOrFloatBitWidth() < 16))
      return inTensor(
          tensor.name,
          createStringError(formatv("it is quantized already, to {0}", held)));
    if (isLayerWeight(tensor))
      layers.push_back(&tensor);
  }

  findJoins();
  bool isGrouped = options.quantization == Quantization::Int4;
  int64_t unit = !isPacked                ? 1
                 : !isGrouped             ? 4
                 : options.groupSize != 0 ? options.groupSize
                                          : chooseGroupSize();
  if (isGrouped && !llvm::is_contained(kGroupSizes, unit))
    plan.warnings.emplace_back(
        "vLLM loads int4 only in groups of 32, 64 or 128");
  llvm::BitVector broken = findBrokenJoins(unit);
  bool isAnyQuantized = false;
  for (auto [index, tensor] : llvm::enumerate(layers)) {
    if (!tensor->whyLeft.empty())
      continue;
    int64_t width = tensor->type.getDimSize(1);
    if ((tensor->isSurprise = broken[joins[index]])) {
      tensor->whyLeft =
          width % unit == 0
              ? "a loader joins it with a layer that is left"
              : formatv("{0} {1} does not divide its width {2}",
                        isGrouped ? "the group size" : "a word of", unit, width)
                    .str();
      continue;
    }
    tensor->quantization = options.quantization;
    tensor->groupSize = isGrouped ? unit : width;
    isAnyQuantized = true;
  }
  return isAnyQuantized;
}

Error convert::planQuantization(const Model &model,
                                const ConvertOptions &options,
                                CheckpointPlan &plan) {
  if (!model.getArchitecture())
    return model.refuseUnknown(
        "quantizing needs to know which tensors are linear layers");
  if (plan.tensors.empty())
    return Error::success();
  std::vector<TensorPlan> stacked = std::move(plan.tensors);
  plan.tensors = separateExperts(*model.getArchitecture(), stacked);
  bool isSeparated = llvm::any_of(plan.tensors, [](const TensorPlan &tensor) {
    return tensor.slice.has_value();
  });
  if (!isSeparated)
    stacked = {};
  QuantizationPlanner planner(model, options, plan);
  Expected<bool> isAnyQuantized = planner.run();
  if (!isAnyQuantized)
    return isAnyQuantized.takeError();
  if (*isAnyQuantized)
    describeQuantization(model, planner.unpacksAtLoad, plan);
  else if (isSeparated)
    plan.tensors = std::move(stacked);
  return Error::success();
}
