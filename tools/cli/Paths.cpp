#include "prefold/tools/cli/Paths.h"

#include "prefold/consteval/checkpoint/Destination.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::cli;

/// The entry of a folder that `path` names. An output replaces that entry, even
/// if it is a symbolic link.
static std::string identify(StringRef path) {
  SmallString<128> absolute(path);
  (void)sys::fs::make_absolute(absolute);
  sys::path::remove_dots(absolute);
  SmallString<128> entry;
  if (sys::fs::real_path(sys::path::parent_path(absolute), entry))
    return std::string(absolute);
  sys::path::append(entry, sys::path::filename(absolute));
  return std::string(entry);
}

/// The entries that must stay for `input` to keep its contents.
static SmallVector<std::string, 2> identifyInput(StringRef input) {
  SmallString<128> target;
  if (input == "-" || sys::fs::real_path(input, target) ||
      !sys::fs::is_regular_file(target))
    return {};
  return {identify(input), std::string(target)};
}

static SmallVector<StringRef> getPlainOutputs(const Flags &flags) {
  SmallVector<StringRef> outputs = {flags.output, flags.recipe, flags.report};
  erase_if(outputs,
           [](StringRef path) { return path.empty() || path == "/dev/null"; });
  return outputs;
}

static bool isInNewCheckpoint(const Flags &flags, StringRef entry) {
  if (flags.weightsOut.empty() || flags.weightsOut == "/dev/null")
    return false;
  std::string path = identify(flags.weightsOut);
  SmallString<128> folder;
  if (sys::fs::is_directory(path) && !sys::fs::real_path(path, folder))
    path = folder.str();
  return path == entry || Destination::mayReplace(path, entry);
}

/// `exempt` is the output that may replace `input`, if any.
static Error protect(const Flags &flags, StringRef input,
                     const std::string *exempt) {
  auto refuse = [&](StringRef output) {
    return createStringError("writing '" + output +
                             "' would destroy the input '" + input + "'");
  };
  for (const std::string &entry : identifyInput(input)) {
    for (const std::string *output :
         {&flags.output, &flags.recipe, &flags.report})
      if (output != exempt && *output != "-" && identify(*output) == entry)
        return refuse(*output);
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
  if (Error error =
          protect(flags, flags.input,
                  flags.command == Command::Explain ? nullptr : &flags.output))
    return error;
  return protect(flags, flags.naming.mapFile, nullptr);
}

Error cli::checkPaths(const Flags &flags, const CheckpointReader &reader) {
  std::string output = identify(flags.weightsOut);
  for (auto [given, files] : zip_equal(flags.weights, reader.getFiles())) {
    bool isInPlace = output == identify(given) ||
                     output == identify(files.front()) ||
                     (sys::fs::is_directory(output) &&
                      isInNewCheckpoint(flags, identify(files.front())));
    for (const std::string &file : files)
      if (Error error =
              protect(flags, file, isInPlace ? &flags.weightsOut : nullptr))
        return error;
  }
  return Error::success();
}
