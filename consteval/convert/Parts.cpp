// Finds the checkpoints of a model, and the place of each in the output.

#include "prefold/consteval/convert/Conversion.h"

#include "prefold/consteval/Formats.h"
#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/ModelFiles.h"
#include "prefold/consteval/safetensors/Index.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;
namespace fs = llvm::sys::fs;

static std::set<std::string> listCheckpoints(StringRef folder) {
  std::set<std::string> names;
  for (const std::string &entry : listFolder(folder, /*wantsFolders=*/false))
    if (std::string name = getCheckpointName(entry);
        StringRef(name).ends_with(kFileSuffix) && !getShardStem(name))
      names.insert(name);
  return names;
}

Error Conversion::openFolder() {
  if (output.empty())
    return Error::success();
  if (namesFolder(output))
    return folder.open(output);
  // A model's own checkpoint is replaced together with its configuration.
  std::string place = getRealPath(getFolder(output));
  std::string name = getCheckpointName(output);
  bool isInput =
      fs::is_directory(input)
          ? getRealPath(input) == place && listCheckpoints(input).count(name)
          : getRealPath(getFolder(input)) == place &&
                getCheckpointName(input) == name;
  if (!isInput || !isMainCheckpoint(name) ||
      !fs::exists(joinPath(place, kConfigName)))
    return Error::success();
  input = fs::is_directory(input) ? joinPath(input, name) : input;
  return folder.open(output = getFolder(output));
}

Error Conversion::openPart(Part &part) {
  if (Error error = getCheckpointFormat(part.input)
                        .open(part.input, {})
                        .moveInto(part.reader))
    return error;
  part.input = part.reader->getFiles()[0][0];
  part.name = getCheckpointName(part.input);
  if (!fs::is_directory(input) && !isMainCheckpoint(part.name)) {
    part.name = kDefaultFileName;
    return Error::success();
  }
  std::string config = joinPath(getFolder(part.input), kConfigName);
  return fs::exists(config)
             ? JsonFile::read(part.inputConfig = config).moveInto(part.config)
             : Error::success();
}

Error Conversion::findParts() {
  bool isWhole = fs::is_directory(input) && (output.empty() || folder.isOpen());
  bool isPipeline = fs::exists(joinPath(input, "model_index.json"));
  if (isPipeline && !isWhole)
    return llvm::createFileError(
        input, createStringError(
                   "it has several parts, so the output must be a folder"));
  if (isPipeline && !output.empty() &&
      getFolder(getRealPath(output)) == getRealPath(input) &&
      !OutputFolder::isEarlierOutput(output) &&
      !listFolder(output, /*wantsFolders=*/false).empty())
    return createStringError(quote(output) +
                             " is a part of the input; choose another output");
  // Variants such as model.fp16.safetensors share one configuration, so all of
  // them change with it.
  auto addParts = [&](const std::string &label) {
    std::string place = joinPath(input, label);
    std::set<std::string> names = listCheckpoints(place);
    bool hasMain = llvm::any_of(names, isMainCheckpoint);
    for (const std::string &name : names)
      if (hasMain ? isMainCheckpoint(name) : !label.empty())
        parts.push_back({label, joinPath(place, name)});
    // Opening the folder itself finds its checkpoint, or says what is wrong.
    if (label.empty()
            ? !hasMain
            : names.empty() &&
                  llvm::any_of(listFolder(place, /*wantsFolders=*/false),
                               isWeightFile))
      parts.push_back({label, label.empty() ? input : place});
  };
  if (!isWhole)
    parts.push_back({"", input});
  else if (!isPipeline)
    addParts("");
  // The sentence-transformers library keeps further layers in subfolders too.
  if (isWhole && (isPipeline || fs::exists(joinPath(input, "modules.json"))))
    for (const std::string &subfolder :
         listFolder(input, /*wantsFolders=*/true))
      if (!fs::equivalent(joinPath(input, subfolder), output) &&
          !fs::exists(
              joinPath(joinPath(input, subfolder), kAdapterConfigName)) &&
          (isPipeline || llvm::isDigit(subfolder.front())))
        addParts(subfolder + "/");
  if (parts.empty())
    return llvm::createFileError(
        input, createStringError("none of its parts holds a checkpoint"));
  for (Part &part : parts)
    if (Error error = openPart(part))
      return error;
  return Error::success();
}

std::string Conversion::getOutput(const Part &part) const {
  return folder.isOpen() ? joinPath(joinPath(output, part.label), part.name)
                         : output;
}

Error Conversion::checkFileOutput() {
  FolderChange change = getChange(parts[0]);
  if (change.isNeededToLoad())
    warnings.push_back(quote(output) +
                       " needs a new configuration to load; write to a "
                       "folder, which gets a config.json");
  return change.checkLoneFile(output);
}

Error Conversion::claimFolder(ArrayRef<std::string> others) {
  bool isInput = llvm::all_of(parts, [&](const Part &part) {
    return getRealPath(getFolder(part.input)) ==
               getRealPath(joinPath(folder.getTarget(), part.label)) &&
           getCheckpointName(part.input) == part.name;
  });
  std::vector<std::string> spared(others);
  spared.insert(spared.end(), {input, options.facts});
  for (const Part &part : parts) {
    if (isInput && fs::is_symlink_file(joinPath(
                       folder.getTarget(), StringRef(part.label).rtrim('/'))))
      return createStringError(
          quote(joinPath(output, part.label)) +
          " is a link to another folder; choose another output");
    if (isInput)
      folder.supersede(part.reader->getFiles()[0]);
    llvm::append_range(spared, part.reader->getFiles()[0]);
  }
  if (isInput && parts.size() == 1)
    if (Error error =
            getChange(parts[0]).checkVariants(parts[0].reader->getFiles()[0]))
      return error;
  llvm::append_range(spared, llvm::make_first_range(options.adapters));
  return isInput ? Error::success() : folder.claim(spared, options.overwrites);
}

Error Conversion::stageOtherFiles() {
  ModelFiles files(folder);
  for (const Part &part : parts) {
    files.skipCheckpoint(part.reader->getFiles()[0]);
    if (Error error =
            getChange(part).stageConfig(part.config, part.label, folder))
      return error;
  }
  for (const Adapter &adapter : llvm::reverse(adapters))
    if (Error error = files.addAdapter(adapter.getPath()))
      return error;
  if (Error error =
          fs::is_directory(input) ? files.carry(input) : Error::success())
    return error;
  llvm::append_range(warnings, files.warnings);
  return Error::success();
}
