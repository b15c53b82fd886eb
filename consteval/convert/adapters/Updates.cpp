// Gives each low-rank product of an adapter to the tensors that it changes.

#include "prefold/consteval/convert/adapters/MergePlanner.h"

#include "prefold/consteval/convert/adapters/FileNames.h"
#include "prefold/consteval/convert/facts/LayerNames.h"
#include "prefold/consteval/files/Errors.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;

/// PEFT wraps a module once for each of its parameters that `target_parameters`
/// names, with the last outermost. So each `.base_layer` of a key goes back
/// one.
Expected<MergePlanner::Target> MergePlanner::findTarget(const Adapter &adapter,
                                                        StringRef key,
                                                        StringRef layer) const {
  size_t depth = 0;
  while (layer.consume_back(".base_layer"))
    ++depth;
  std::map<std::string, Target> byName;
  for (StringRef wanted :
       getStrings(adapter.getSettings().get("target_parameters"))) {
    std::string name =
        (layer + "." + wanted.substr(wanted.rfind('.') + 1)).str();
    std::string loaded = model.lookUp(name).loaded[0];
    if (!StringRef("." + name).ends_with(("." + wanted).str()) ||
        !holders.contains(loaded))
      continue;
    const Architecture *architecture = model.getArchitecture();
    const Stack *stack =
        architecture ? architecture->findStack(loaded) : nullptr;
    byName[name] = {stack ? Location{loaded, holders.at(loaded)} : locate(name),
                    name, stack};
  }
  auto targets = llvm::to_vector<2>(llvm::make_second_range(byName));
  if (targets.size() > 1 && !llvm::all_of(targets, std::mem_fn(&Target::stack)))
    return createStringError("the order of the parameters of " + quote(layer) +
                             " is not known; " + kHowToDeriveFacts);
  llvm::sort(targets, [](const Target &lhs, const Target &rhs) {
    return lhs.stack->order > rhs.stack->order;
  });
  if (targets.empty())
    targets.push_back({locate((layer + ".weight").str()), key.str()});
  if (depth >= targets.size() || targets[depth].location.tensors.empty())
    return refuseMissing((layer + ".weight").str());
  return targets[depth];
}

/// A convolution of one tap is a matrix.
static ArrayRef<int64_t> dropUnitTaps(ArrayRef<int64_t> shape) {
  return shape.size() > 2 && llvm::all_equal(shape.drop_front(2)) &&
                 shape[2] == 1
             ? shape.take_front(2)
             : shape;
}

Error MergePlanner::addUpdate(const Adapter &adapter, const Target &target,
                              TensorPlan &weight, Update update) {
  for (StringRef name :
       {weight.source, update.down, update.up, update.magnitude, update.bias})
    if (RankedTensorType type =
            name.empty() ? nullptr : source.getType(name, context);
        type && (!isa<FloatType>(type.getElementType()) ||
                 type.getElementTypeBitWidth() < 16))
      return inTensor(name, createStringError(
                                "it is quantized already, or holds no floats"));

  const Role &role = weight.role;
  const Stack *stack = target.stack;
  Loading loading =
      target.location.loaded.empty() ? Loading::Rename : role.loading;
  if (loading == Loading::Other ||
      (loading == Loading::Stack && (!stack || stack->isTransposed)) ||
      ((loading == Loading::Split || stack) && !update.magnitude.empty()))
    return createStringError(
        "it updates " + quote(target.name) +
        ", which the checkpoint holds in another arrangement");
  if (loading == Loading::Stack) {
    update.expert = role.expert;
    update.ofProduct = {role.piece, role.pieces};
  } else if (loading == Loading::Split) {
    update.ofWeight = {llvm::find(role.loaded, target.location.loaded) -
                           role.loaded.begin(),
                       static_cast<int64_t>(role.loaded.size())};
  }

  RankedTensorType down = source.getType(update.down, context),
                   up = source.getType(update.up, context);
  ArrayRef<int64_t> shape = weight.type.getShape();
  bool fits = down.getRank() >= 2 && dropUnitTaps(up.getShape()).size() == 2 &&
              up.getDimSize(1) == down.getDimSize(0) &&
              up.getDimSize(0) % update.ofProduct.count == 0 &&
              update.expert.value_or(-1) < update.experts &&
              update.ofProduct.index < update.ofProduct.count &&
              shape.size() >= (stack && !update.expert ? 3 : 2);
  if (fits) {
    shape = dropUnitTaps(shape.drop_front(stack && !update.expert ? 1 : 0));
    SmallVector<int64_t> product(dropUnitTaps(down.getShape()));
    product[0] =
        up.getDimSize(0) / update.ofProduct.count * update.ofWeight.count;
    auto hasShape = [&] {
      return update.isTransposed
                 ? product.size() == 2 &&
                       llvm::equal(shape, llvm::reverse(product))
                 : llvm::equal(shape, product);
    };
    // PEFT goes by the class of each layer, whatever its settings say. Without
    // facts the shape tells that, and for a square the settings must.
    if (role.kind == LayerKind::Unknown && !update.isTransposed &&
        !model.isOfDiffusers() && shape.size() == 2)
      update.isTransposed =
          shape[0] == shape[1] ? adapter.isOn("fan_in_fan_out") : !hasShape();
    update.isTransposed |=
        role.kind == LayerKind::Conv1D || (stack && stack->isTransposed);
    if (loading == Loading::Transpose ||
        (loading == Loading::Fit && !hasShape()))
      update.isTransposed = !update.isTransposed;
    fits = hasShape() && (!update.isTransposed || update.ofWeight.count == 1);
    for (StringRef name : {update.magnitude, update.bias})
      fits &= name.empty() || source.getType(name, context).getNumElements() ==
                                  up.getDimSize(0);
  }
  if (!fits)
    return createStringError(
        formatv("layer {0} has A of {1} and B of {2}, which do not fit "
                "its weight of {3}; "
                "is the adapter for another model?",
                quote(target.name), down, up, weight.type));

  std::string bias = std::exchange(update.bias, "");
  weight.updates.push_back(update);
  if (bias.empty())
    return Error::success();
  std::string name = (getModuleName(weight.name) + ".bias").str();
  TensorPlan *sum =
      stored.contains(name) ? &plan.tensors[stored.at(name)] : nullptr;
  if (!sum || stack || !isa<FloatType>(sum->type.getElementType()) ||
      sum->type.getShape() !=
          ArrayRef(up.getDimSize(0) * update.ofWeight.count))
    return createStringError("layer " + quote(target.name) +
                             " has a lora_bias, but no bias to add it to");
  Update &shift =
      sum->updates.emplace_back(Update{"", "", "", bias, update.scale});
  shift.ofWeight = update.ofWeight;
  return Error::success();
}

Error MergePlanner::addUpdates(const Adapter &adapter) {
  std::optional<FileNames> names;
  if (adapter.isSingleFile)
    names.emplace(model, plan.tensors);
  for (const auto &[key, layer] : adapter.layers) {
    Expected<Target> target =
        findTarget(adapter, key, names ? names->translate(key) : key);
    if (!target)
      return target.takeError();
    if (Error error =
            layer.isEmbedding ? checkTiesAreKnown() : Error::success())
      return error;
    ArrayRef<size_t> tensors = target->location.tensors;
    const TensorPlan &first = plan.tensors[tensors.front()];
    Update update = layer.update;
    update.isTransposed = layer.isEmbedding;
    for (std::string *name :
         {&update.down, &update.up, &update.magnitude, &update.bias})
      *name = source.add(*adapter.reader, *name, context);
    if (target->stack && first.type.getRank() != 0)
      update.experts =
          first.role.isInStack()
              ? static_cast<int64_t>(tensors.size()) / first.role.pieces
              : first.type.getDimSize(0);
    ArrayRef<int64_t> down = source.getType(update.down, context).getShape();
    int64_t count = target->stack ? update.experts : 1;
    if (down.empty() || down[0] == 0 || count == 0 || down[0] % count != 0)
      return createStringError(
          "the lora_A of layer " + quote(key) +
          " has no rank that fits; is the adapter for another model?");
    if (Error error =
            adapter.getScale(target->name, layer, down[0] / count, context)
                .moveInto(update.scale))
      return error;
    for (size_t index : tensors)
      if (TensorPlan &weight = plan.tensors[index]; !isLeftOut(weight))
        if (Error error = addUpdate(adapter, *target, weight, update))
          return error;
  }
  return Error::success();
}
