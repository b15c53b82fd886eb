#include "prefold/consteval/run/Checkpoints.h"

#include "prefold/consteval/Formats.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/JsonFile.h"
#include "prefold/consteval/files/ModelFiles.h"
#include "prefold/consteval/run/Paths.h"
#include "prefold/consteval/weights/CarryOver.h"
#include "prefold/consteval/weights/Loading.h"
#include "prefold/consteval/weights/NumberedCheckpoints.h"
#include "prefold/interfaces/Dialect.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace prefold;

LogicalResult prefold::diagnose(MLIRContext *context, Error error) {
  if (!error)
    return success();
  return emitError(UnknownLoc::get(context)) << toString(std::move(error));
}

std::unique_ptr<CheckpointReader>
prefold::openCheckpoint(MLIRContext *context, ArrayRef<std::string> paths,
                        const CheckpointNaming &naming, ModuleOp program) {
  std::unique_ptr<CheckpointReader> reader;
  if (failed(diagnose(context, getCheckpointFormat(paths.front())
                                   .open(paths, naming)
                                   .moveInto(reader))))
    return nullptr;
  auto wanted =
      program ? program->getAttrOfType<StringAttr>(kFingerprintAttr) : nullptr;
  auto held = reader->getMetadata().find(kRecipeAttr.str());
  if (wanted && held != reader->getMetadata().end() &&
      held->second != wanted.getValue()) {
    emitError(program.getLoc())
        << "the program was folded for recipe " << wanted.getValue()
        << ", but '" << paths.front() << "' comes from recipe " << held->second;
    return nullptr;
  }
  return reader;
}

LogicalResult Checkpoints::carryOver(ModuleOp module,
                                     ArrayRef<size_t> replaced) {
  auto paths = llvm::map_to_vector(
      replaced, [&](size_t index) { return run.weights[index]; });
  std::unique_ptr<CheckpointReader> source = openCheckpoint(context, paths, {});
  if (!source)
    return failure();
  llvm::StringSet<> named;
  for (const WeightUse &use : findWeightUses(module))
    named.insert(reader->getStoredName(use.name));
  std::vector<WeightEntry> carried;
  for (const std::string &name : source->getNames())
    if (!named.contains(name))
      carried.push_back({name, source->getType(name, context)});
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

std::unique_ptr<CheckpointReader> Checkpoints::openNumbered(Attribute count) {
  auto number = dyn_cast<IntegerAttr>(count);
  if (!number || number.getValue() != run.weights.size()) {
    (void)check(createStringError(
        formatv("the recipe has {0} = {1}, so give --weights that many times, "
                "in its order",
                kCheckpointsAttr, count)
            .str()));
    return nullptr;
  }
  std::vector<std::unique_ptr<CheckpointReader>> readers;
  for (const std::string &path : run.weights)
    if (!readers.emplace_back(openCheckpoint(context, path, run.naming)))
      return nullptr;
  return numberCheckpoints(std::move(readers));
}

LogicalResult Checkpoints::open(ModuleOp module) {
  if (run.weights.empty())
    return success();
  if (!run.weightsOut.empty() && namesFolder(run.weightsOut) &&
      failed(check(folder.open(run.weightsOut))))
    return failure();
  isNumbered =
      module->hasAttr(kRecipeAttr) && module->hasAttr(kCheckpointsAttr);
  // A recipe's fingerprint is that of the checkpoint it makes, not of its
  // input.
  reader = isNumbered ? openNumbered(module->getAttr(kCheckpointsAttr))
                      : openCheckpoint(context, run.weights, run.naming,
                                       module->hasAttr(kRecipeAttr) ? ModuleOp()
                                                                    : module);
  if (!reader || failed(check(checkPaths(run, *reader))))
    return failure();
  hooks.weights = reader.get();
  if (run.weightsOut.empty()) {
    hooks.weightsOut = &discard;
    return success();
  }

  SmallVector<size_t, 1> replaced = findReplacedCheckpoints(run, *reader);
  FailureOr<std::optional<FolderChange>> read = FolderChange::read(module);
  if (failed(read))
    return failure();
  std::optional<FolderChange> change = std::move(*read);
  std::string path = run.weightsOut;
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
       run.maxShardSize.value_or(
           change && folder.isOpen() ? change->maxShardBytes : kUnlimited),
       !replaced.empty() && !folder.isOpen()});
  if (!replaced.empty() && !isNumbered && failed(carryOver(module, replaced)))
    return failure();
  hooks.weightsOut = writer.get();
  return success();
}

Error Checkpoints::prepareFolder(ArrayRef<size_t> replaced,
                                 const std::optional<FolderChange> &change) {
  ArrayRef<std::vector<std::string>> inputs = reader->getFiles();
  std::vector<std::string> spared = {run.input, run.naming.mapFile};
  for (StringRef output : getPlainOutputs(run))
    spared.push_back(output.str());
  llvm::append_range(spared, run.weights);
  for (const std::vector<std::string> &files : inputs)
    llvm::append_range(spared, files);
  for (size_t index : replaced)
    folder.supersede(inputs[index]);
  if (replaced.empty())
    if (Error error = folder.claim(spared, run.overwrites))
      return error;

  if (isNumbered && !change)
    return Error::success();
  size_t model = isNumbered ? 0 : findModel(inputs);
  if (change && llvm::is_contained(replaced, model))
    if (Error error = change->checkVariants(inputs[model]))
      return error;
  ModelFiles files(folder);
  for (const std::vector<std::string> &input : llvm::reverse(inputs)) {
    if (!change || isNumbered || &input == &inputs[model])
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
  if (llvm::sys::fs::is_directory(run.weights[model]))
    if (Error error = files.carry(run.weights[model]))
      return error;
  for (const std::string &warning : files.warnings)
    emitWarning(UnknownLoc::get(context), warning);
  return Error::success();
}

LogicalResult Checkpoints::commit() {
  return success(!writer ||
                 (succeeded(check(writer->commit())) &&
                  (!folder.isOpen() || succeeded(check(folder.commit())))));
}
