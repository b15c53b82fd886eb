#include "prefold/consteval/files/OutputFolder.h"

#include "prefold/consteval/files/AtomicFile.h"
#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/ModelFiles.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

#include <filesystem>

using namespace llvm;
using namespace prefold;

/// Has a line for each file: its stamp, and its name in hexadecimal.
static constexpr StringLiteral kListName = ".prefold-output";
/// A file's stamp is its size and the hash of its start, which for a checkpoint
/// holds the fingerprint of its recipe.
static constexpr uint64_t kHashedBytes = 1 << 20;

/// Empty for anything but a regular file.
static std::string describeFile(StringRef folder, StringRef name) {
  std::string path = joinPath(folder, name);
  sys::fs::file_status status;
  if (sys::fs::status(path, status, /*follow=*/false) ||
      !sys::fs::is_regular_file(status))
    return "";
  auto start = MemoryBuffer::getFileSlice(
      path, std::min(status.getSize(), kHashedBytes), 0);
  if (!start)
    return "";
  return (Twine(status.getSize()) + " " +
          utohexstr(xxh3_64bits((*start)->getBuffer())) + " " + toHex(name))
      .str();
}

/// The files that an earlier run has written, and that nobody has changed.
static std::set<std::string> findEarlierOutput(StringRef folder) {
  std::set<std::string> names;
  std::string list = joinPath(folder, kListName);
  if (!sys::fs::is_regular_file(list))
    return names;
  if (auto text = MemoryBuffer::getFile(list)) {
    std::set<StringRef> lines(line_iterator(**text), line_iterator{});
    for (const std::string &name : listTree(folder, /*wantsHidden=*/false))
      if (lines.count(describeFile(folder, name)))
        names.insert(name);
  }
  return names;
}

bool OutputFolder::isEarlierOutput(StringRef path) {
  return sys::fs::exists(joinPath(path, kListName));
}

Error OutputFolder::open(StringRef given) {
  path = given.str();
  return StagedFolder::open(path).moveInto(staged);
}

Error OutputFolder::claim(ArrayRef<std::string> given, bool overwrites) {
  for (const std::string &each : given)
    if (!each.empty() && each != "-")
      append_range(spared, std::array{getEntry(each), getRealPath(each)});
  std::set<std::string> earlier = findEarlierOutput(getTarget());
  for (const std::string &name : listTree(getTarget(), /*wantsHidden=*/false)) {
    std::string entry = joinPath(getTarget(), name);
    // An input that lies around this folder is no part of what it holds.
    if (any_of(spared, [&](StringRef each) {
          return isWithin(entry, each) && isWithin(each, getTarget());
        }))
      continue;
    if (!earlier.count(name) && !overwrites)
      return createStringError(
          quote(path) + " holds " + quote(name) +
          ", which is neither the input nor an earlier output of Prefold's; "
          "choose another folder, or pass --overwrite to replace the model in "
          "this one");
    if (earlier.count(name))
      stale.insert(name);
    else
      foreign.push_back(name);
  }
  return Error::success();
}

void OutputFolder::supersede(ArrayRef<std::string> paths) {
  isInput = true;
  for (const std::string &each : paths)
    if (std::string entry = getEntry(each); isWithin(entry, getTarget()))
      stale.insert(entry.substr(getTarget().size() + 1));
}

Expected<std::string> OutputFolder::stage(StringRef name) {
  std::string place = joinPath(staged->getStage(), name);
  if (std::error_code code = sys::fs::create_directories(
          getFolder(place), /*IgnoreExisting=*/true, sys::fs::all_all))
    return createFileError(joinPath(path, name), code);
  return place;
}

Error OutputFolder::write(StringRef name, StringRef contents) {
  Expected<std::string> place = stage(name);
  if (!place || sys::fs::exists(*place))
    return place.takeError();
  Expected<AtomicFile> file = AtomicFile::createWith(*place, contents);
  return file ? file->commit() : file.takeError();
}

Error OutputFolder::copy(StringRef name, StringRef source) {
  Expected<std::string> place = stage(name);
  if (!place || sys::fs::exists(*place))
    return place.takeError();
  namespace fs = std::filesystem;
  std::error_code code;
  if (!fs::copy_file(source.str(), *place, code))
    return createStringError("cannot copy " + quote(source) + " to " +
                             quote(path) + ": " + code.message());
  fs::permissions(*place, fs::perms::owner_write, fs::perm_options::add, code);
  return Error::success();
}

Error OutputFolder::commit() {
  std::string stage = staged->getStage();
  std::vector<std::string> written = listTree(stage, /*wantsHidden=*/false);
  std::string list;
  for (const std::string &name : written) {
    if (is_contained(spared, joinPath(getTarget(), name)))
      return createStringError("writing " + quote(path) + " would replace " +
                               quote(joinPath(path, name)) +
                               ", which this run also reads or writes");
    list += describeFile(stage, name) + "\n";
  }
  // What a loader would find beside the new files goes. Another model in a
  // subfolder of its own stays.
  std::set<std::string> folders = {"."};
  for (const std::string &name : written)
    folders.insert(getFolder(name));
  for (const std::string &name : foreign)
    if (isChatTemplate(name) || (folders.count(getFolder(name)) &&
                                 isReadByLoaders(sys::path::filename(name))))
      stale.insert(name);
  for (const std::string &name : findEarlierOutput(getTarget()))
    if (isInput && !stale.count(name) && !binary_search(written, name))
      list += describeFile(getTarget(), name) + "\n";
  if (Error error = write(kListName, list))
    return error;
  return staged->commit(to_vector(stale), /*isDurable=*/isInput);
}
