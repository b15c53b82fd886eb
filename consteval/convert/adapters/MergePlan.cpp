#include "prefold/consteval/convert/adapters/MergePlanner.h"

#include "prefold/consteval/convert/facts/LayerNames.h"
#include "prefold/consteval/files/Errors.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;
namespace json = llvm::json;

bool convert::isMeantFor(const Adapter &adapter, const Model &model) {
  llvm::StringSet<> loaded;
  for (const std::string &name : model.getNames())
    loaded.insert_range(model.lookUp(name).loaded);
  size_t found = llvm::count_if(adapter.layers, [&](const auto &entry) {
    return loaded.contains(model.lookUp(entry.first + ".weight").loaded[0]);
  });
  return 2 * found > adapter.layers.size();
}

MergePlanner::MergePlanner(const Model &model, bool obeysPatterns,
                           MergedSource &source, CheckpointPlan &plan,
                           MLIRContext *context)
    : model(model), obeysPatterns(obeysPatterns), source(source), plan(plan),
      context(context) {
  for (TensorPlan &tensor : std::exchange(plan.tensors, {}))
    append(std::move(tensor));
  size_t present = plan.tensors.size();
  for (const Tie &tie : model.getTies()) {
    SmallVector<size_t, 1> members = holders.lookup(tie.origin);
    for (const Tie &other : model.getTies())
      if (other.origin == tie.origin)
        members.append(holders.lookup(other.target));
    llvm::erase_if(members, [&](size_t index) { return index >= present; });
    if (members.empty() ||
        plan.tensors[members[0]].role.loading != Loading::Rename)
      continue;
    for (const auto &[loaded, name] : {std::pair(tie.origin, tie.origin),
                                       std::pair(tie.target, tie.stored)}) {
      if (holders.contains(loaded))
        continue;
      TensorPlan copy = plan.tensors[members[0]];
      copy.name = name;
      copy.role = model.lookUp(loaded);
      copy.role.loaded = {loaded};
      copies[append(std::move(copy))] = members[0];
    }
  }
}

size_t MergePlanner::append(TensorPlan tensor) {
  size_t index = stored[tensor.name] = plan.tensors.size();
  for (StringRef name : tensor.role.loaded)
    holders[name].push_back(index);
  if (!model.getArchitecture())
    byTail[StringRef(tensor.name).split('.').second].push_back(index);
  plan.tensors.push_back(std::move(tensor));
  return index;
}

MergePlanner::Location MergePlanner::locate(StringRef parameter) const {
  Role role = model.lookUp(parameter);
  bool isRenamed = role.loading == Loading::Rename;
  if (!isRenamed && stored.contains(parameter) && !holders.contains(parameter))
    return {"", {stored.at(parameter)}};
  Location found{isRenamed ? role.loaded[0] : parameter.str(), {}};
  found.tensors = holders.lookup(found.loaded);
  // transformers adds or drops the prefix of a model with a head, for any
  // model.
  if (found.tensors.empty() && !model.getArchitecture()) {
    found.tensors = byTail.lookup(parameter);
    if (StringRef tail = parameter.split('.').second; tail.contains('.'))
      found.tensors.append(holders.lookup(tail));
    if (found.tensors.size() != 1)
      found.tensors.clear();
  }
  return found;
}

Error MergePlanner::refuseMissing(StringRef parameter) const {
  std::string cause = "the checkpoint has no " + quote(parameter);
  if (!model.getArchitecture() && model.getConfig().get("model_type"))
    return model.refuseUnknown(cause);
  return createStringError(cause + "; is the adapter for another model?");
}

Error MergePlanner::checkTiesAreKnown() const {
  if (model.getArchitecture() || model.isOfDiffusers() ||
      model.getConfig().getBoolean("tie_word_embeddings") == false)
    return Error::success();
  return model.refuseUnknown(
      "it changes a matrix that another layer may be tied to");
}

/// Replaces each vocabulary size of `from`, in `config` and the models inside
/// it.
static void resizeVocabulary(const json::Object &config, KeyPath path,
                             int64_t from, int64_t to, json::Object &patch) {
  path.emplace_back();
  for (const auto &[key, value] : config) {
    path.back() = key.str();
    if (key == "vocab_size" && value.getAsInteger() == from)
      setSetting(patch, path, to);
    else if (const json::Object *inner = value.getAsObject())
      resizeVocabulary(*inner, path, from, to, patch);
  }
}

/// Tells the configuration that the matrix has so many `rows` now.
void MergePlanner::resize(const TensorPlan &tensor, StringRef parameter,
                          int64_t rows) {
  const json::Object &config = model.getConfig();
  if (tensor.role.kind != LayerKind::Classifier &&
      !model.getPatternsOfAnyClass("classifier")
           .count(getModuleName(parameter).str())) {
    if (rows == tensor.type.getDimSize(0))
      return;
    oldVocabularies.insert(tensor.type.getDimSize(0));
    return resizeVocabulary(config, {}, tensor.type.getDimSize(0), rows,
                            plan.configPatch);
  }
  auto labels = static_cast<int64_t>(getObject(config.get("id2label")).size());
  if (rows ==
      (labels != 0 ? labels : config.getInteger("num_labels").value_or(2)))
    return;
  // The adapter has no names for its labels, so they get those of transformers.
  for (std::string table : {"id2label", "label2id"})
    for (const auto &member : getObject(config.get(table)))
      setSetting(plan.configPatch, {table, member.first.str()}, nullptr);
  for (int64_t label : llvm::seq(rows)) {
    std::string name = "LABEL_" + std::to_string(label);
    setSetting(plan.configPatch, {"id2label", std::to_string(label)}, name);
    setSetting(plan.configPatch, {"label2id", name}, label);
  }
  if (config.get("num_labels"))
    plan.configPatch["num_labels"] = rows;
  // It follows from the labels, and transformers infers it when it is unset.
  if (config.getString("problem_type"))
    plan.configPatch["problem_type"] = nullptr;
}

Error MergePlanner::addReplacements(const Adapter &adapter) {
  std::vector<std::string> modules =
      getStrings(adapter.getSettings().get("modules_to_save"));
  for (const auto &entry : adapter.replacements) {
    StringRef parameter = entry.first;
    std::string from = source.add(*adapter.reader, entry.second, context);
    RankedTensorType type = source.getType(from, context);
    bool isTrained = llvm::any_of(modules, [&](const std::string &module) {
      return parameter.contains(module + ".");
    });
    SmallVector<size_t, 1> found = locate(parameter).tensors;
    if (Error error =
            type.getRank() == 2 ? checkTiesAreKnown() : Error::success())
      return error;
    if (found.empty() && !isTrained)
      return refuseMissing(parameter);
    if (found.empty())
      found.push_back(append({parameter.str(), model.lookUp(parameter), from,
                              type, type.getElementType()}));
    TensorPlan &tensor = plan.tensors[found[0]];
    if (isLeftOut(tensor))
      continue;
    if (found.size() > 1 || tensor.role.loading != Loading::Rename)
      return createStringError(
          "it replaces " + quote(parameter) +
          ", which the checkpoint holds in another arrangement");
    if (trained.count(found[0]))
      return createStringError("an earlier adapter replaces " +
                               quote(parameter) + " too");
    (isTrained ? trained : saved).insert(found[0]);
    // Training may add tokens or change the labels, but no other extent.
    bool mayResize =
        type.getRank() == 1
            ? isTrained
            : tensor.role.isAtAnEnd() || tensor.role.kind == LayerKind::Unknown;
    size_t free = mayResize && type.getRank() != 0 ? 1 : 0;
    if (type.getRank() != tensor.type.getRank() ||
        type.getShape().drop_front(free) !=
            tensor.type.getShape().drop_front(free))
      return createStringError(
          formatv("{0} is {1}, but {2} in the checkpoint; is the adapter "
                  "for another model?",
                  quote(parameter), type, tensor.type));
    if (type.getRank() == 2)
      resize(tensor, parameter, type.getDimSize(0));
    tensor.source = from;
    tensor.type = type;
    if (!isa<FloatType>(type.getElementType()) ||
        !isa<FloatType>(tensor.elementType))
      tensor.elementType = type.getElementType();
  }
  return Error::success();
}

Error MergePlanner::followSavedEmbeddings() {
  for (auto [copy, original] : copies) {
    if (!saved.count(original) || saved.count(copy) || trained.count(copy))
      continue;
    plan.tensors[copy].source = plan.tensors[original].source;
    plan.tensors[copy].type = plan.tensors[original].type;
  }
  for (const TensorPlan &tensor : plan.tensors)
    if ((tensor.role.kind == LayerKind::Head ||
         tensor.role.kind == LayerKind::Embedding) &&
        tensor.type.getRank() == 2 &&
        oldVocabularies.count(tensor.type.getDimSize(0)))
      return createStringError(
          "it changes the number of tokens, but has no " + quote(tensor.name) +
          " of the new size; save it with save_embedding_layers=True");
  return Error::success();
}

/// The rows of `layer` that the adapter has trained. Those that are no numbers
/// come out as -1.
static std::vector<int64_t> getTokenIndices(const Adapter &adapter,
                                            StringRef layer) {
  constexpr StringLiteral setting = "trainable_token_indices";
  const json::Value *list = adapter.getSettings().get(setting);
  std::vector<std::string> keys = adapter.settings.getKeysOf(setting);
  if (auto key = llvm::find_if(
          keys, [&](StringRef each) { return layer.ends_with(each); });
      key != keys.end())
    list = getObject(list).get(*key);
  std::vector<int64_t> indices;
  for (const json::Value &index : getArray(list))
    indices.push_back(index.getAsInteger().value_or(-1));
  return indices;
}

Error MergePlanner::addTrainedTokens(const Adapter &adapter) {
  llvm::StringSet<> withOwnRows;
  for (const std::string &layer : llvm::make_first_range(adapter.trainedTokens))
    withOwnRows.insert(locate(layer + ".weight").loaded);
  for (const auto &[layer, name] : adapter.trainedTokens) {
    Location found = locate(layer + ".weight");
    if (found.tensors.size() != 1)
      return refuseMissing(layer + ".weight");
    TrainedRows rows{source.add(*adapter.reader, name, context),
                     getTokenIndices(adapter, layer)};
    // Where the head is tied, it gets the same rows, and so stays tied.
    SmallVector<size_t, 1> takers = found.tensors;
    for (const Tie &tie : model.getTies()) {
      if (tie.target == found.loaded)
        trained.insert(found.tensors[0]);
      if (tie.origin == found.loaded && !withOwnRows.contains(tie.target))
        takers.append(holders.lookup(tie.target));
    }
    RankedTensorType type = source.getType(rows.tensor, context);
    for (size_t index : takers) {
      TensorPlan &tensor = plan.tensors[index];
      if (tensor.role.loading != Loading::Rename ||
          tensor.type.getRank() != 2 ||
          !isa<FloatType>(type.getElementType()) ||
          !isa<FloatType>(tensor.elementType) ||
          !llvm::equal(type.getShape(),
                       std::array{static_cast<int64_t>(rows.indices.size()),
                                  tensor.type.getDimSize(1)}) ||
          llvm::any_of(rows.indices, [&](int64_t row) {
            return row < 0 || row >= tensor.type.getDimSize(0);
          }))
        return createStringError("its trainable_token_indices and rows for " +
                                 quote(layer) + " do not fit " +
                                 quote(tensor.name));
      if (!isLeftOut(plan.tensors[takers[0]]))
        tensor.trainedRows.push_back(rows);
    }
  }
  return Error::success();
}

Error MergePlanner::settleTies(bool keepsTies) {
  auto isUpdated = [&](size_t index) {
    return !plan.tensors[index].updates.empty();
  };
  auto isTrained = [&](StringRef loaded) {
    return llvm::any_of(holders.lookup(loaded), [&](size_t index) {
      return isUpdated(index) || trained.count(index);
    });
  };
  plan.isUntied = llvm::any_of(model.getTies(), [&](const Tie &tie) {
    return keepsTies ? isTrained(tie.target) && !isTrained(tie.origin)
                     : isTrained(tie.target) || isTrained(tie.origin);
  });
  if (!plan.isUntied) {
    for (size_t copy : llvm::reverse(llvm::make_first_range(copies)))
      plan.tensors.erase(plan.tensors.begin() + static_cast<ptrdiff_t>(copy));
    return Error::success();
  }
  if (llvm::any_of(plan.tensors, [](const TensorPlan &tensor) {
        return tensor.role.kind == LayerKind::Shared;
      }))
    return createStringError(
        "it changes one side of the tied embedding, and untying "
        "would also separate the layers that the model shares");
  for (const Tie &tie : model.getTies()) {
    if (tie.isInPart && llvm::any_of(holders.lookup(tie.target), isUpdated))
      return createStringError("it changes " + quote(tie.target) +
                               ", which is tied inside a part of the model");
    for (ArrayRef<std::string> setting : tie.settings)
      if (setting.size() == 1 ||
          !getObject(getSetting(model.getConfig(), setting.drop_back()))
               .empty())
        setSetting(plan.configPatch, setting, false);
  }
  return Error::success();
}

Error convert::planMerge(const Model &model, ArrayRef<const Adapter *> adapters,
                         bool obeysPatterns, MergedSource &source,
                         CheckpointPlan &plan, MLIRContext *context) {
  if (adapters.empty())
    return Error::success();
  MergePlanner planner(model, obeysPatterns, source, plan, context);
  for (const Adapter *adapter : adapters)
    if (Error error = planner.addReplacements(*adapter))
      return llvm::createFileError(adapter->getPath(), std::move(error));
  if (Error error = planner.followSavedEmbeddings())
    return llvm::createFileError(adapters.back()->getPath(), std::move(error));
  for (const Adapter *adapter : adapters)
    for (auto step :
         {&MergePlanner::addTrainedTokens, &MergePlanner::addUpdates})
      if (Error error = (planner.*step)(*adapter))
        return llvm::createFileError(adapter->getPath(), std::move(error));
  if (Error error =
          planner.settleTies(llvm::all_of(adapters, [](const Adapter *adapter) {
            return adapter->isOn("ensure_weight_tying");
          })))
    return llvm::createFileError(adapters.back()->getPath(), std::move(error));
  return Error::success();
}
