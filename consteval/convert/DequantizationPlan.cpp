// Finds how each weight of a quantized checkpoint is stored. The rules are
// those of transformers (finegrained_fp8.py, mxfp4.py) and of
// compressed-tensors (the `decompress` of each compressor).

#include "prefold/consteval/convert/Plans.h"

#include "prefold/consteval/convert/facts/LayerNames.h"
#include "prefold/consteval/files/Errors.h"

#include "mlir/IR/Builders.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Endian.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;
namespace json = llvm::json;

static constexpr StringLiteral kSettingsKey = "quantization_config";

using Sides = Dequantization::Block;
using Levels = Dequantization::Levels;

static bool isFp8(Type type) {
  return isa<Float8E4M3FNType, Float8E5M2Type, Float8E4M3FNUZType,
             Float8E5M2FNUZType>(type);
}

static bool isWideFloat(Type type) {
  return type.isF32() || type.isF16() || type.isBF16();
}

static std::optional<Sides> readBlock(const json::Value *value) {
  const json::Array &sides = getArray(value);
  if (sides.size() != 2)
    return std::nullopt;
  return Sides{sides[0].getAsInteger().value_or(0),
               sides[1].getAsInteger().value_or(0)};
}

/// Has a weight of `shape` one element of `scales` for each `block`?
static bool fits(ArrayRef<int64_t> shape, Sides block,
                 RankedTensorType scales) {
  if (block[0] <= 0 || block[1] <= 0)
    return false;
  SmallVector<int64_t> grid(shape);
  for (auto [extent, side] :
       llvm::zip_equal(MutableArrayRef(grid).take_back(2), block))
    extent = llvm::divideCeilSigned(extent, side);
  return scales.getShape() == ArrayRef(grid) ||
         (scales.getNumElements() == 1 &&
          ShapedType::getNumElements(grid) == 1);
}

namespace {
class Planner {
public:
  Planner(const Model &model, const json::Object &settings,
          WeightSource &source, MLIRContext *context)
      : model(model), settings(settings), source(source), b(context) {}

  Error planFp8(TensorPlan &tensor);
  Error planMxfp4(TensorPlan &tensor);
  Error planCompressed(TensorPlan &tensor);

  /// The tensors that have no use after dequantizing.
  llvm::StringSet<> spent;

private:
  RankedTensorType getType(const Twine &name) {
    return source.getType(name.str(), b.getContext());
  }
  Error readShape(StringRef name, SmallVector<int64_t> &shape);
  Error findScheme(const TensorPlan &tensor, ArrayRef<int64_t> shape,
                   Dequantization &how);
  void finish(TensorPlan &tensor, StringRef name, ArrayRef<int64_t> shape,
              Dequantization how);

  const Model &model;
  const json::Object &settings;
  WeightSource &source;
  Builder b;
};
} // namespace

static Error refuseShapes() {
  return createStringError("its shape and type, those of its scales, and the "
                           "quantization_config fit no format that is known");
}

void Planner::finish(TensorPlan &tensor, StringRef name,
                     ArrayRef<int64_t> shape, Dequantization how) {
  for (StringRef each : {how.scales, how.zeroPoints, how.globalScale})
    if (!each.empty())
      spent.insert(each);
  tensor.type = RankedTensorType::get(shape, b.getF32Type());
  tensor.elementType = b.getF32Type();
  tensor.role = model.lookUp(name);
  tensor.name = name.str();
  tensor.dequantization = std::move(how);
}

Error Planner::planFp8(TensorPlan &tensor) {
  Type element = tensor.type.getElementType();
  StringRef layer = tensor.name;
  Dequantization how;
  how.scales = tensor.name + "_scale_inv";
  if (layer.consume_back(".weight") && element.getIntOrFloatBitWidth() <= 8)
    for (StringRef other : {".scale", ".qscale_weight"})
      if (!getType(how.scales) && getType(layer + other))
        how.scales = (layer + other).str();
  RankedTensorType scales = getType(how.scales);
  if (!scales)
    return Error::success();
  SmallVector<int64_t> shape(tensor.type.getShape());
  Type scale = scales.getElementType();
  if (shape.size() < 2 || (!isFp8(element) && !element.isSignlessInteger(8)) ||
      (!isWideFloat(scale) && !scale.isUnsignedInteger(8) &&
       !isa<Float8E8M0FNUType>(scale)))
    return refuseShapes();
  if (!isFp8(element)) {
    how.levels = Levels::Fp4Pairs;
    shape.back() *= 2;
  }
  // The setting alone tells the size where the last block is not whole. Some
  // layers have other blocks than it says, and those are whole.
  how.block = readBlock(settings.get("weight_block_size")).value_or(Sides{});
  if (!fits(shape, how.block, scales)) {
    for (size_t side : {0, 1}) {
      int64_t extent = shape[shape.size() - 2 + side];
      int64_t count =
          scales.getRank() < 2 ? 1 : scales.getShape().take_back(2)[side];
      how.block[side] = count != 0 && extent % count == 0 ? extent / count : 0;
    }
    if (!fits(shape, how.block, scales))
      return refuseShapes();
  }
  how.product = b.getF32Type();
  spent.insert((layer + ".activation_scale").str());
  spent.insert(tensor.name + "_activation_scale");
  finish(tensor, tensor.source, shape, how);
  return Error::success();
}

Error Planner::planMxfp4(TensorPlan &tensor) {
  StringRef name = tensor.source;
  if (!name.consume_back("_blocks"))
    return Error::success();
  Dequantization how;
  how.scales = (name + "_scales").str();
  RankedTensorType scales = getType(how.scales);
  ArrayRef<int64_t> blocks = tensor.type.getShape();
  if (!scales || blocks.size() != 4 ||
      scales.getShape() != blocks.drop_back() ||
      !tensor.type.getElementType().isUnsignedInteger(8) ||
      !scales.getElementType().isUnsignedInteger(8))
    return refuseShapes();
  how.levels = Levels::Fp4Pairs;
  how.block = {1, 2 * blocks[3]};
  how.product = b.getF32Type();
  how.isTransposed = true;
  finish(tensor, name, {blocks[0], blocks[2] * how.block[1], blocks[1]}, how);
  return Error::success();
}

Error Planner::readShape(StringRef name, SmallVector<int64_t> &shape) {
  RankedTensorType type = getType(name);
  if (!type || type.getShape() != ArrayRef<int64_t>(2) ||
      (!type.getElementType().isInteger(64) &&
       !type.getElementType().isInteger(32)))
    return createStringError(quote(name) + " does not hold a matrix's shape");
  Expected<AsmResourceBlob> blob = source.read(name);
  if (!blob)
    return blob.takeError();
  const char *data = blob->getData().data();
  using namespace llvm::support::endian;
  bool isWide = type.getElementType().isInteger(64);
  for (size_t dim : {0, 1})
    shape[dim] = isWide ? static_cast<int64_t>(read64le(data + 8 * dim))
                        : read32le(data + 4 * dim);
  spent.insert(name);
  return llvm::all_of(shape, llvm::isUInt<31>) ? Error::success()
                                               : refuseShapes();
}

/// A group names its layers by class or by their names after loading, so the
/// shapes decide here. All groups that fit them must agree.
Error Planner::findScheme(const TensorPlan &tensor, ArrayRef<int64_t> shape,
                          Dequantization &how) {
  std::set<std::pair<Sides, int64_t>> found;
  std::string missing;
  for (const auto &group : getObject(settings.get("config_groups"))) {
    const json::Object &scheme =
        getObject(getObject(&group.second).get("weights"));
    StringRef strategy = scheme.getString("strategy").value_or("");
    StringRef kind = scheme.getString("type").value_or("int");
    int64_t bits = scheme.getInteger("num_bits").value_or(8);
    Sides block = {};
    if (strategy == "tensor" || strategy == "channel")
      block = {strategy == "tensor" ? shape[0] : 1, shape[1]};
    else if (strategy == "group" || strategy == "tensor_group")
      block = {1, scheme.getInteger("group_size").value_or(0)};
    else if (strategy == "block")
      block = readBlock(scheme.get("block_structure")).value_or(block);
    bool isInteger = tensor.type.getElementType().isSignlessInteger();
    bool fitsBits = how.levels == Levels::Fields
                        ? bits >= 1 && bits <= 8 &&
                              llvm::divideCeilSigned(shape[1] * bits, 32) ==
                                  tensor.type.getDimSize(1)
                        : how.levels == Levels::Plain || bits == 4;
    if (kind == (isInteger ? "int" : "float") && fitsBits &&
        fits(shape, block, getType(how.scales))) {
      StringRef weight = StringRef(how.scales).drop_back(strlen("_scale"));
      StringRef needed = scheme.getBoolean("symmetric") == false ? "_zero_point"
                         : strategy == "tensor_group" ? "_global_scale"
                                                      : "_scale";
      if (!getType(weight + needed))
        missing = (weight + needed).str();
      else
        found.insert(
            {{std::min(block[0], shape[0]), std::min(block[1], shape[1])},
             how.levels == Levels::Fields ? bits : 0});
    }
  }
  if (found.empty() && !missing.empty())
    return createStringError("its scheme needs " + quote(missing) +
                             ", which the checkpoint lacks");
  if (found.size() != 1)
    return found.empty() ? refuseShapes()
                         : createStringError("several of the config_groups fit "
                                             "it, and give different values");
  std::tie(how.block, how.fieldBits) = *found.begin();
  if (how.fieldBits != 0 && 32 % how.fieldBits != 0)
    return createStringError("its levels of " + Twine(how.fieldBits) +
                             " bits cross words, which is not supported");
  return Error::success();
}

Error Planner::planCompressed(TensorPlan &tensor) {
  StringRef name = tensor.source;
  if (settings.getObject("kv_cache_scheme") &&
      llvm::is_contained({"q_scale", "k_scale", "v_scale", "q_zero_point",
                          "k_zero_point", "v_zero_point"},
                         name.rsplit('.').second))
    spent.insert(name);
  bool isPacked = name.consume_back("_packed");
  RankedTensorType scales = getType(name + "_scale");
  // A layer whose weight is plain may have quantized activations too.
  if (name.ends_with(".weight") &&
      (scales || tensor.role.kind == LayerKind::Linear ||
       tensor.role.isExpert() || tensor.role.isAtAnEnd()))
    for (StringRef side : {".input", ".output"})
      for (StringRef part : {"_scale", "_zero_point", "_global_scale"})
        spent.insert((name.rsplit('.').first + side + part).str());
  if (!name.ends_with(".weight") || !scales)
    return Error::success();
  if (getType(name + "_g_idx"))
    return createStringError("its groups are reordered by weight_g_idx, which "
                             "compressed-tensors no longer reads");
  Dequantization how;
  how.scales = (name + "_scale").str();
  Type element = tensor.type.getElementType(), scale = scales.getElementType();
  SmallVector<int64_t> shape(tensor.type.getShape());
  if (shape.size() != 2)
    return refuseShapes();
  if (isPacked && element.isSignlessInteger(32)) {
    how.levels = Levels::Fields;
    if (Error error = readShape((name + "_shape").str(), shape))
      return error;
  } else if (isPacked && element.isUnsignedInteger(8)) {
    how.levels = Levels::Fp4Pairs;
    shape[1] *= 2;
  } else if (isPacked || (!isFp8(element) && !element.isSignlessInteger(8))) {
    return refuseShapes();
  }
  bool isMicroscaled = how.levels == Levels::Fp4Pairs ||
                       (isFp8(element) && scale.isUnsignedInteger(8));
  if (shape[0] != tensor.type.getDimSize(0) ||
      !(isWideFloat(scale) ||
        (isMicroscaled && (isFp8(scale) || scale.isUnsignedInteger(8)))))
    return refuseShapes();
  if (Error error = findScheme(tensor, shape, how))
    return error;
  how.product = isMicroscaled ? b.getBF16Type() : scale;

  if (RankedTensorType global = getType(name + "_global_scale")) {
    if (how.levels != Levels::Fp4Pairs || !isFp8(scale) ||
        global != RankedTensorType::get(1, b.getF32Type()))
      return refuseShapes();
    how.globalScale = (name + "_global_scale").str();
  }
  if (RankedTensorType points = getType(name + "_zero_point")) {
    Type point = points.getElementType();
    bool isSound =
        point.isSignlessInteger(32)
            ? how.fieldBits != 0 && how.block[0] == 1 &&
                  scales.getRank() == 2 &&
                  points.getShape() ==
                      ArrayRef<int64_t>(
                          {llvm::divideCeilSigned(shape[0] * how.fieldBits, 32),
                           scales.getDimSize(1)})
            : points.getShape() == scales.getShape() &&
                  (isFp8(point) || point.isSignlessInteger(8));
    if (!isSound || how.levels == Levels::Fp4Pairs)
      return refuseShapes();
    how.zeroPoints = (name + "_zero_point").str();
  }
  finish(tensor, name, shape, how);
  return Error::success();
}

/// Is `name` one expert's part of a stack that the loader takes in parts only
/// while the model is quantized?
static bool isOfReplacedStack(const Model &model, StringRef name) {
  auto [expert, layer] = getModuleName(name).rsplit('.');
  auto [experts, number] = expert.rsplit('.');
  const Architecture *architecture = model.getArchitecture();
  if (!architecture || number.empty() || !llvm::all_of(number, llvm::isDigit))
    return false;
  Role role = model.lookUp((experts + "." + layer).str());
  const Stack *stack = architecture->findStack(role.loaded[0]);
  return stack && stack->isReplaced;
}

Error convert::planDequantization(const Model &model, WeightSource &source,
                                  CheckpointPlan &plan, MLIRContext *context) {
  const json::Object *settings = model.getConfig().getObject(kSettingsKey);
  if (settings)
    plan.configPatch[kSettingsKey] = nullptr;
  for (StringRef key : kTextConfigKeys)
    if (const json::Object *inner =
            getObject(model.getConfig().get(key)).getObject(kSettingsKey)) {
      setSetting(plan.configPatch, {key.str(), kSettingsKey.str()}, nullptr);
      settings = settings ? settings : inner;
    }
  if (!settings)
    return createStringError(
        "the checkpoint is quantized already: " + model.findQuantization() +
        ", and no quantization_config says how");
  StringRef method = settings->getString("quant_method").value_or("");
  auto planOne = method == "fp8" || method == "mxfp8" ? &Planner::planFp8
                 : method == "mxfp4"                  ? &Planner::planMxfp4
                 : method == "compressed-tensors"     ? &Planner::planCompressed
                                                      : nullptr;
  if (!planOne)
    return createStringError(
        "the checkpoint is quantized already, by the method " + quote(method) +
        "; --dtype dequantizes fp8, mxfp8, mxfp4 and compressed-tensors");
  if (!getObject(settings->get("transform_config")).empty() ||
      getObject(settings->get("sparsity_config"))
              .getString("format")
              .value_or("dense") != "dense")
    return createStringError("its weights are also rotated or stored sparsely, "
                             "which dequantizing cannot undo");

  Planner planner(model, *settings, source, context);
  for (TensorPlan &tensor : plan.tensors)
    if (tensor.type.getElementType().isIntOrFloat() &&
        tensor.type.getNumElements() != 0)
      if (Error error = (planner.*planOne)(tensor))
        return inTensor(tensor.source, std::move(error));
  llvm::erase_if(plan.tensors, [&](const TensorPlan &tensor) {
    return planner.spent.contains(tensor.source);
  });
  // Without its settings, what is left would load as plain weights.
  for (const TensorPlan &tensor : plan.tensors) {
    Type element = tensor.type.getElementType();
    if (Model::isSignOfQuantization(tensor.name) ||
        (element.isIntOrFloat() && element.getIntOrFloatBitWidth() <= 8 &&
         !element.isInteger(1) && tensor.type.getRank() >= 2))
      return inTensor(tensor.name,
                      createStringError("it looks quantized, but not as " +
                                        quote(method) + " stores a weight"));
    if (isOfReplacedStack(model, tensor.name))
      return inTensor(
          tensor.name,
          createStringError("transformers loads these experts one by one only "
                            "while they are quantized, and dequantizing "
                            "cannot stack them"));
  }
  return Error::success();
}
