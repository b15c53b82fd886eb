#include "prefold/tools/cli/Paths.h"

#include "prefold/consteval/Formats.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/ModelFiles.h"
#include "prefold/consteval/files/Posix.h"

#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::cli;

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

SmallVector<StringRef> cli::getPlainOutputs(const Flags &flags) {
  SmallVector<StringRef> outputs = {flags.output, flags.recipe, flags.warnings};
  append_range(outputs, make_first_range(flags.reports));
  erase_if(outputs,
           [](StringRef path) { return path.empty() || path == "/dev/null"; });
  return outputs;
}

static bool isInNewCheckpoint(const Flags &flags, StringRef entry) {
  if (flags.weightsOut.empty() || flags.weightsOut == "/dev/null")
    return false;
  std::string path = identifyCheckpoint(flags.weightsOut);
  return path == entry || getCheckpointFormat(path).mayReplace(path, entry);
}

/// `exempt` is the output that may replace `input`, if any.
static Error protect(const Flags &flags, StringRef input,
                     const std::string *exempt) {
  auto refuse = [&](StringRef output) {
    return createStringError("writing '" + output +
                             "' would destroy the input '" + input + "'");
  };
  for (const std::string &entry : identifyInput(input)) {
    for (StringRef output : getPlainOutputs(flags))
      if ((!exempt || output.data() != exempt->data()) && output != "-" &&
          identify(output) == entry)
        return refuse(output);
    if (exempt != &flags.weightsOut && isInNewCheckpoint(flags, entry))
      return refuse(flags.weightsOut);
  }
  return Error::success();
}

Error cli::checkPaths(const Flags &flags) {
  SmallVector<std::string> entries;
  for (StringRef output : getPlainOutputs(flags)) {
    std::string entry = output == "-" ? "-" : identify(output);
    if (is_contained(entries, entry) || isInNewCheckpoint(flags, entry))
      return createStringError("two outputs have the same path");
    entries.push_back(entry);
  }
  if (Error error = protect(flags, flags.input, &flags.output))
    return error;
  return protect(flags, flags.naming.mapFile, nullptr);
}

bool cli::replacesInputModule(const Flags &flags) {
  return is_contained(identifyInput(flags.input), identify(flags.output));
}

SmallVector<size_t, 1>
cli::findReplacedCheckpoints(const Flags &flags,
                             const CheckpointReader &reader) {
  SmallVector<size_t, 1> replaced;
  if (flags.weightsOut.empty())
    return replaced;
  std::string output = identifyCheckpoint(flags.weightsOut);
  for (auto [index, given, files] : enumerate(flags.weights, reader.getFiles()))
    if (output == identifyCheckpoint(given) ||
        is_contained(identifyInput(files.front()), output) ||
        (sys::fs::is_directory(output) &&
         any_of(identifyInput(files.front()), [&](StringRef entry) {
           return isInNewCheckpoint(flags, entry);
         })))
      replaced.push_back(index);
  return replaced;
}

Error cli::protectSettings(const Flags &flags, StringRef checkpoint) {
  std::string folder = getFolder(checkpoint);
  for (const std::string &name : listFolder(folder, /*wantsFolders=*/false))
    if (isReadByLoaders(name) && !isWeightFile(name))
      if (Error error = protect(flags, joinPath(folder, name), nullptr))
        return error;
  return Error::success();
}

Error cli::checkPaths(const Flags &flags, const CheckpointReader &reader) {
  SmallVector<size_t, 1> replaced = findReplacedCheckpoints(flags, reader);
  for (const std::vector<std::string> &files : reader.getFiles())
    if (Error error = protectSettings(flags, files.front()))
      return error;
  for (auto [index, files] : enumerate(reader.getFiles()))
    for (const std::string &file : files)
      if (Error error = protect(
              flags, file,
              is_contained(replaced, index) ? &flags.weightsOut : nullptr))
        return error;
  return Error::success();
}
