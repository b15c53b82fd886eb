#include "prefold/tools/cli/Checkpoints.h"

#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/JsonFile.h"
#include "prefold/consteval/files/ModelFiles.h"
#include "prefold/consteval/weights/CarryOver.h"
#include "prefold/consteval/weights/Loading.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/tools/cli/Paths.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;

namespace {
/// `explain` computes the weights too, since that may change a decision.
struct DiscardingSink : WeightSink {
  Error begin(ArrayRef<WeightEntry>, StringRef) override {
    return Error::success();
  }
  Error write(StringRef, uint64_t, ArrayRef<char>) override {
    return Error::success();
  }
};
} // namespace

Checkpoints::Checkpoints(Session &session)
    : progress(!session.flags.quiet), session(session) {
  hooks.onProgress = [this](uint64_t done, uint64_t total) {
    progress.update(done, total);
  };
}

LogicalResult Checkpoints::carryOver(ModuleOp module,
                                     ArrayRef<size_t> replaced) {
  auto paths = llvm::map_to_vector(
      replaced, [&](size_t index) { return session.flags.weights[index]; });
  std::unique_ptr<CheckpointReader> source = session.openCheckpoint(paths, {});
  if (!source)
    return failure();
  llvm::StringSet<> named;
  for (const WeightUse &use : findWeightUses(module))
    named.insert(reader->getStoredName(use.name));
  std::vector<WeightEntry> carried;
  for (const std::string &name : source->getNames())
    if (!named.contains(name))
      carried.push_back({name, source->getType(name, &session.context)});
  writer = std::make_unique<CarryingWriter>(
      std::move(writer), std::move(source), std::move(carried));
  return success();
}

/// Beside adapters, in any order, the model is the one that has a model's name.
static size_t findModel(ArrayRef<std::vector<std::string>> inputs) {
  const auto *model = llvm::find_if(inputs, [](ArrayRef<std::string> files) {
    return isModelWeights(llvm::sys::path::filename(files.front()));
  });
  return model == inputs.end() ? 0 : model - inputs.begin();
}

/// A recipe of `convert` is for one shape of model, and one scale of adapter.
static Error checkInputs(const FolderChange &change,
                         const CheckpointReader &reader) {
  auto count = static_cast<int64_t>(reader.getNames().size());
  if (change.tensors && count > *change.tensors)
    return createStringError("the inputs have " + Twine(count) +
                             " tensors, and the recipe was made for " +
                             Twine(*change.tensors) +
                             "; run convert on this model");
  for (auto [index, files] : llvm::enumerate(reader.getFiles()))
    if (index != findModel(reader.getFiles()))
      if (Error error = change.checkAdapter(files.front()))
        return error;
  return Error::success();
}

LogicalResult Checkpoints::open(ModuleOp module) {
  const Flags &flags = session.flags;
  hooks.mappedModule = session.mappedModule;
  if (flags.weights.empty())
    return success();
  if (!flags.weightsOut.empty() && namesFolder(flags.weightsOut) &&
      failed(check(folder.open(flags.weightsOut))))
    return failure();
  // A recipe's fingerprint is that of the checkpoint it makes, not of its
  // input.
  reader = session.openCheckpoint(flags.weights, flags.naming,
                                  module->hasAttr(kRecipeAttr) ? ModuleOp()
                                                               : module);
  if (!reader || failed(check(checkPaths(flags, *reader))))
    return failure();
  hooks.weights = reader.get();
  if (flags.weightsOut.empty()) {
    hooks.weightsOut = (discard = std::make_unique<DiscardingSink>()).get();
    return success();
  }

  SmallVector<size_t, 1> replaced = findReplacedCheckpoints(flags, *reader);
  FailureOr<std::optional<FolderChange>> read = FolderChange::read(module);
  if (failed(read))
    return failure();
  std::optional<FolderChange> change = std::move(*read);
  std::string path = flags.weightsOut;
  if (change && failed(check(checkInputs(*change, *reader))))
    return failure();
  if (folder.isOpen()) {
    if (failed(check(prepareFolder(replaced, change))) ||
        failed(check(
            folder.stage(change ? change->checkpoint : "").moveInto(path))))
      return failure();
  } else if (change && change->isNeededToLoad()) {
    return check(createStringError("the recipe also changes config.json, "
                                   "so --weights-out must be a folder"));
  } else if (change && failed(check(change->checkLoneFile(path)))) {
    return failure();
  }
  writer = getCheckpointFormat(path).create(
      path,
      {reader->getMetadata(),
       flags.maxShardSize.value_or(
           change && folder.isOpen() ? change->maxShardBytes : kUnlimited),
       !replaced.empty() && !folder.isOpen()});
  if (!replaced.empty() && failed(carryOver(module, replaced)))
    return failure();
  hooks.weightsOut = writer.get();
  return success();
}

Error Checkpoints::prepareFolder(ArrayRef<size_t> replaced,
                                 const std::optional<FolderChange> &change) {
  const Flags &flags = session.flags;
  ArrayRef<std::vector<std::string>> inputs = reader->getFiles();
  std::vector<std::string> spared = {flags.input, flags.naming.mapFile};
  for (StringRef output : getPlainOutputs(flags))
    spared.push_back(output.str());
  llvm::append_range(spared, flags.weights);
  for (const std::vector<std::string> &files : inputs)
    llvm::append_range(spared, files);
  for (size_t index : replaced)
    folder.supersede(inputs[index]);
  if (replaced.empty())
    if (Error error = folder.claim(spared, flags.overwrites))
      return error;

  size_t model = findModel(inputs);
  if (change && llvm::is_contained(replaced, model))
    if (Error error = change->checkVariants(inputs[model]))
      return error;
  ModelFiles files(folder);
  for (const std::vector<std::string> &input : llvm::reverse(inputs)) {
    if (!change || &input == &inputs[model])
      files.skipCheckpoint(input);
    else if (Error error = files.addAdapter(input.front()))
      return error;
  }
  if (change) {
    std::string path = joinPath(getFolder(inputs[model][0]), kConfigName);
    Expected<JsonFile> config =
        llvm::sys::fs::exists(path) || change->isNeededToLoad()
            ? JsonFile::read(path)
            : JsonFile();
    if (!config)
      return config.takeError();
    if (Error error = change->stageConfig(*config, "", folder))
      return error;
  }
  if (llvm::sys::fs::is_directory(flags.weights[model]))
    if (Error error = files.carry(flags.weights[model]))
      return error;
  for (const std::string &warning : files.warnings)
    session.warn(warning);
  return Error::success();
}

LogicalResult Checkpoints::commit() {
  return success(!writer ||
                 (succeeded(check(writer->commit())) &&
                  (!folder.isOpen() || succeeded(check(folder.commit())))));
}
