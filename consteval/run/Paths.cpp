#include "prefold/consteval/run/Paths.h"

#include "prefold/consteval/Formats.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/ModelFiles.h"
#include "prefold/consteval/files/Posix.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace prefold;

/// The entry that writing a module or a report to `path` replaces.
static std::string identify(StringRef path) {
  return getEntry(posix::followLinks(path).back());
}

/// A checkpoint goes into the folder that a link names, but replaces a link to
/// a file.
static std::string identifyCheckpoint(StringRef path) {
  return sys::fs::is_directory(path) ? getRealPath(path) : getEntry(path);
}

/// The entries that must stay for `input` to keep its contents.
static SmallVector<std::string, 2> identifyInput(StringRef input) {
  SmallString<128> target;
  if (input == "-" || sys::fs::real_path(input, target) ||
      !sys::fs::is_regular_file(target))
    return {};
  return {getEntry(input), std::string(target)};
}

SmallVector<StringRef> prefold::getPlainOutputs(const RunFiles &run) {
  SmallVector<StringRef> outputs = {run.output, run.recipe, run.warnings,
                                    run.plan};
  append_range(outputs, make_first_range(run.reports));
  erase_if(outputs,
           [](StringRef path) { return path.empty() || path == "/dev/null"; });
  return outputs;
}

static bool isInNewCheckpoint(const RunFiles &run, StringRef entry) {
  if (run.weightsOut.empty() || run.weightsOut == "/dev/null")
    return false;
  std::string path = identifyCheckpoint(run.weightsOut);
  return path == entry || getCheckpointFormat(path).mayReplace(path, entry);
}

/// `exempt` is the output that may replace `input`, if any.
static Error protect(const RunFiles &run, StringRef input,
                     const std::string *exempt) {
  auto refuse = [&](StringRef output) {
    return createStringError("writing '" + output +
                             "' would destroy the input '" + input + "'");
  };
  for (const std::string &entry : identifyInput(input)) {
    for (StringRef output : getPlainOutputs(run))
      if ((!exempt || output.data() != exempt->data()) && output != "-" &&
          identify(output) == entry)
        return refuse(output);
    if (exempt != &run.weightsOut && isInNewCheckpoint(run, entry))
      return refuse(run.weightsOut);
  }
  return Error::success();
}

Error prefold::checkPaths(const RunFiles &run) {
  SmallVector<std::string> entries;
  for (StringRef output : getPlainOutputs(run)) {
    std::string entry = output == "-" ? "-" : identify(output);
    if (is_contained(entries, entry) || isInNewCheckpoint(run, entry))
      return createStringError("two outputs have the same path");
    entries.push_back(entry);
  }
  if (Error error = protect(run, run.input, &run.output))
    return error;
  if (Error error = protect(run, run.targetFile, nullptr))
    return error;
  return protect(run, run.naming.mapFile, nullptr);
}

SmallVector<std::string> prefold::createOutputFolders(const RunFiles &run) {
  SmallVector<std::string> created;
  if (run.weightsOut.empty() || !namesFolder(run.weightsOut))
    return created;
  std::string target = getRealPath(run.weightsOut);
  for (StringRef output : getPlainOutputs(run)) {
    std::string folder = getRealPath(getFolder(output));
    if (output == "-" || !isWithin(folder, target))
      continue;
    SmallVector<std::string> missing;
    for (std::string above = folder; !sys::fs::exists(above);
         above = getFolder(above))
      missing.push_back(above);
    created.insert(created.begin(), missing.begin(), missing.end());
    // If this fails, opening the file says why.
    (void)sys::fs::create_directories(folder, /*IgnoreExisting=*/true,
                                      sys::fs::all_all);
  }
  return created;
}

Error prefold::checkFoldedWeights(const RunFiles &run, WeightForm form) {
  bool isInline = form == WeightForm::Inline;
  if (run.weights.empty() &&
      (!run.weightsOut.empty() || form != WeightForm::AsBefore))
    return createStringError("--weights-out and --weights-as need --weights; "
                             "without a checkpoint, use split");
  if (!run.weights.empty() && run.weightsOut.empty() && !isInline)
    return createStringError(
        "--weights needs --weights-out=PATH, or --weights-as=inline");
  if (isInline && !run.weightsOut.empty())
    return createStringError(
        "--weights-as=inline writes no checkpoint; drop --weights-out");
  return Error::success();
}

bool prefold::replacesInputModule(const RunFiles &run) {
  return is_contained(identifyInput(run.input), identify(run.output));
}

SmallVector<size_t, 1>
prefold::findReplacedCheckpoints(const RunFiles &run,
                                 const CheckpointReader &reader) {
  SmallVector<size_t, 1> replaced;
  if (run.weightsOut.empty())
    return replaced;
  std::string output = identifyCheckpoint(run.weightsOut);
  for (auto [index, given, files] : enumerate(run.weights, reader.getFiles()))
    if (output == identifyCheckpoint(given) ||
        is_contained(identifyInput(files.front()), output) ||
        (sys::fs::is_directory(output) &&
         any_of(identifyInput(files.front()), [&](StringRef entry) {
           return isInNewCheckpoint(run, entry);
         })))
      replaced.push_back(index);
  return replaced;
}

Error prefold::protectSettings(const RunFiles &run, StringRef checkpoint) {
  std::string folder = getFolder(checkpoint);
  for (const std::string &name : listFolder(folder, /*wantsFolders=*/false))
    if (isReadByLoaders(name) && !isWeightFile(name))
      if (Error error = protect(run, joinPath(folder, name), nullptr))
        return error;
  return Error::success();
}

Error prefold::checkPaths(const RunFiles &run, const CheckpointReader &reader) {
  SmallVector<size_t, 1> replaced = findReplacedCheckpoints(run, reader);
  for (const std::vector<std::string> &files : reader.getFiles())
    if (Error error = protectSettings(run, files.front()))
      return error;
  for (auto [index, files] : enumerate(reader.getFiles()))
    for (const std::string &file : files)
      if (Error error = protect(run, file,
                                is_contained(replaced, index) ? &run.weightsOut
                                                              : nullptr))
        return error;
  return Error::success();
}
