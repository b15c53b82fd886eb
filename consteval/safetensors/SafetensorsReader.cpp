// Finds the files that the given paths stand for, and gathers their tensors
// under one set of names.

#include "prefold/consteval/safetensors/SafetensorsReader.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/safetensors/Index.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace llvm;
using namespace prefold;

template <typename Range>
static std::string joinQuoted(const Range &names, StringRef separator) {
  return join(map_range(names, quote), separator);
}

/// The name that the checkpoint in `folder` has, or would have as one file.
static Expected<std::string> findInFolder(StringRef folder) {
  std::set<std::string> found;
  StringRef hint;
  std::error_code code;
  for (sys::fs::directory_iterator it(folder, code), end; !code && it != end;
       it.increment(code)) {
    std::string entry = getCheckpointName(it->path());
    StringRef name = entry;
    if (name.starts_with("."))
      continue;
    if (getShardStem(name))
      hint = "; it has shards, but their index is missing";
    else if (name.ends_with(kFileSuffix))
      found.insert(name.str());
    else if (hint.empty() && is_contained({".bin", ".pt", ".pth", ".gguf"},
                                          sys::path::extension(name)))
      hint = "; pickle and GGUF files must be converted first";
  }
  if (code)
    return errorCodeToError(code);
  if (found.count(kDefaultFileName.str()))
    return kDefaultFileName.str();
  if (found.empty())
    return createStringError("the folder holds no safetensors checkpoint" +
                             hint);
  if (found.size() > 1)
    return createStringError("the folder holds several checkpoints (" +
                             joinQuoted(found, ", ") + "); name one of them");
  return *found.begin();
}

/// The file or index that `given` stands for. A file wins over its index, as it
/// does in the transformers library.
static Expected<std::string> resolve(StringRef given) {
  std::string path = given.str();
  if (sys::fs::is_directory(given)) {
    Expected<std::string> name = findInFolder(given);
    if (!name)
      return createFileError(given, name.takeError());
    path = joinPath(given, *name);
  }
  if (!sys::fs::exists(path))
    for (const std::string &index : getIndexNames(path))
      if (sys::fs::exists(index))
        return index;
  return path;
}

Expected<std::unique_ptr<SafetensorsReader>>
SafetensorsReader::open(ArrayRef<std::string> paths,
                        const CheckpointNaming &naming) {
  std::unique_ptr<SafetensorsReader> reader(new SafetensorsReader);
  reader->paths = paths;
  if (Error error = NameMap::load(naming).moveInto(reader->nameMap))
    return error;
  for (StringRef given : paths) {
    Expected<std::string> path = resolve(given);
    if (!path)
      return path.takeError();
    reader->filesByPath.push_back({*path});
    bool isIndex = StringRef(*path).ends_with_insensitive(".json");
    if (Error error =
            isIndex ? reader->addIndex(*path) : reader->addFile(*path))
      return error;
  }
  return reader;
}

Expected<const InputFile *> SafetensorsReader::openFile(StringRef path) {
  Expected<std::unique_ptr<InputFile>> file = InputFile::open(path);
  if (!file)
    return file.takeError();
  if (files.size() >= kMaxOpenShards)
    (*file)->park();
  const StringTable &added = (*file)->getHeader().metadata;
  metadata.insert(added.begin(), added.end());
  return files.emplace_back(std::move(*file)).get();
}

Error SafetensorsReader::addFile(StringRef path) {
  Expected<const InputFile *> file = openFile(path);
  if (!file)
    return file.takeError();
  for (const HeaderEntry &tensor : (*file)->getHeader().tensors)
    if (Error error = addTensor(**file, tensor))
      return error;
  return Error::success();
}

Error SafetensorsReader::addIndex(StringRef path) {
  Expected<ShardIndex> index = readIndex(path);
  if (!index)
    return index.takeError();
  std::map<StringRef, std::set<StringRef>> namesByShard;
  for (const auto &[name, shard] : index->weightMap)
    namesByShard[shard].insert(name);

  for (auto &[shard, names] : namesByShard) {
    // Beside the index as it was named: in the Hugging Face cache, its real
    // path is among blobs that are named by their hashes.
    std::string shardPath = joinPath(sys::path::parent_path(path), shard);
    auto fail = [&](StringRef name, const Twine &cause) {
      return createFileError(
          path, inTensor(name, createStringError("its shard " +
                                                 quote(shardPath) + cause)));
    };
    if (!sys::fs::exists(shardPath))
      return fail(*names.begin(), " is missing");
    filesByPath.back().emplace_back(shardPath);
    Expected<const InputFile *> file = openFile(shardPath);
    if (!file)
      return file.takeError();
    // The index decides what is in the checkpoint; a shard may hold more.
    for (const HeaderEntry &tensor : (*file)->getHeader().tensors)
      if (names.erase(tensor.name))
        if (Error error = addTensor(**file, tensor))
          return error;
    if (!names.empty())
      return fail(*names.begin(), " does not hold it");
  }
  return Error::success();
}

Error SafetensorsReader::addTensor(const InputFile &file,
                                   const HeaderEntry &tensor) {
  auto [it, isNew] = locations.insert({tensor.name, {&file, &tensor}});
  if (isNew)
    return Error::success();
  return createStringError("tensor " + quote(tensor.name) + " is in both " +
                           quote(it->second.file->getPath()) + " and " +
                           quote(file.getPath()));
}

const SafetensorsReader::Location *
SafetensorsReader::find(StringRef name) const {
  for (const std::string &candidate : nameMap.getCandidates(name))
    if (auto it = locations.find(candidate); it != locations.end())
      return &it->second;
  return nullptr;
}

StringRef SafetensorsReader::getStoredName(StringRef name) const {
  const Location *location = find(name);
  return location ? StringRef(location->tensor->name) : "";
}

std::vector<std::string> SafetensorsReader::getNames() const {
  std::vector<std::string> names(locations.keys().begin(),
                                 locations.keys().end());
  sort(names);
  return names;
}

RankedTensorType SafetensorsReader::getType(StringRef name,
                                            MLIRContext *context) const {
  const Location *location = find(name);
  if (!location)
    return nullptr;
  return RankedTensorType::get(
      location->tensor->shape,
      location->tensor->dtype->getElementType(context));
}

Expected<mlir::AsmResourceBlob> SafetensorsReader::read(StringRef name) {
  if (const Location *location = find(name))
    return location->file->read(*location->tensor);
  return createStringError("no tensor " + quote(name) + " in " +
                           describe(name));
}

bool SafetensorsReader::isMapped(StringRef name) const {
  const Location *location = find(name);
  return location && InputFile::isMapped(*location->tensor);
}

std::string SafetensorsReader::describe(StringRef name) const {
  std::string place = joinQuoted(paths, " or ");
  SmallVector<std::string, 2> storedNames = nameMap.getCandidates(name);
  if (const Location *location = find(name)) {
    place = quote(location->file->getPath());
    storedNames = {location->tensor->name};
  }
  if (storedNames.front() == name)
    return place;
  return place + " (as " + joinQuoted(storedNames, " or ") + ")";
}
