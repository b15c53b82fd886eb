#include "prefold/consteval/convert/Plans.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;
namespace json = llvm::json;

/// Sets each type that `config`, which lies at `path`, or a model inside it
/// names.
static void addTypes(const json::Object &config, StringRef name, KeyPath path,
                     json::Object &patch) {
  path.emplace_back();
  for (const auto &[key, value] : config) {
    path.back() = key.str();
    if (key == "dtype" || key == "torch_dtype")
      setSetting(patch, path, name);
    else if (getObject(&value).get("model_type"))
      addTypes(getObject(&value), name, path, patch);
  }
}

Error convert::planCast(const Model &model, FloatType type,
                        CheckpointPlan &plan) {
  std::optional<NamePattern> kept;
  if (Error error = model.findKeptInF32(type).moveInto(kept))
    return error;
  int64_t majority = 0;
  for (TensorPlan &tensor : plan.tensors) {
    if (!isa<FloatType>(tensor.type.getElementType()))
      continue;
    Expected<bool> isKept = kept ? kept->search(tensor.role.loaded[0]) : false;
    if (!isKept)
      return isKept.takeError();
    if (*isKept)
      continue;
    if (tensor.isChosen)
      tensor.elementType = type;
    majority +=
        (tensor.elementType == type ? 1 : -1) * tensor.type.getNumElements();
  }
  if (majority <= 0)
    return Error::success();
  StringRef name = type.isF32()   ? "float32"
                   : type.isF16() ? "float16"
                                  : "bfloat16";
  addTypes(model.getConfig(), name, {}, plan.configPatch);
  // Every version of transformers reads the older of the two keys.
  if (model.getConfig().get("model_type") && !plan.configPatch.get("dtype"))
    plan.configPatch["torch_dtype"] = name;
  return Error::success();
}
