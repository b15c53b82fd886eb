// An index comes with a download, so the paths in it are not trusted. They are
// checked as text: in the Hugging Face cache every shard is rightly a symbolic
// link that leaves the folder.

#include "prefold/consteval/safetensors/Index.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Text.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace prefold;

/// Gives each shard one spelling, and refuses a path that could leave the
/// folder on any system.
static Error normalizeShardPath(std::string &shard) {
  // First, since a leading "./" can hide a root.
  SmallString<64> path(shard);
  sys::path::remove_dots(path);
  constexpr auto windows = sys::path::Style::windows;
  if (sys::path::has_root_path(path, windows) ||
      is_contained(
          make_range(sys::path::begin(path, windows), sys::path::end(path)),
          ".."))
    return createStringError("its shard " + quote(shard) +
                             " is outside the index's folder");
  if (path.empty() || is_contained(path, '\0'))
    return createStringError("its shard " + quote(shard) +
                             " is not a file name");
  shard = path.str();
  return Error::success();
}

Expected<ShardIndex> prefold::parseIndex(StringRef bytes) {
  Expected<std::string> text = decodeJsonFile(bytes);
  if (!text)
    return text.takeError();

  ShardIndex index;
  bool hasWeightMap = false;
  auto parseMember = [&](StringRef key, json::Value &value) -> Error {
    if (json::Object *object = value.getAsObject(); object && key == "metadata")
      index.totalSize = (*object)["total_size"].getAsUINT64().value_or(0);
    if (key != "weight_map")
      return Error::success();
    hasWeightMap = true;
    return toStringTable(value, key).moveInto(index.weightMap);
  };
  if (Error error = forEachMember(*text, parseMember))
    return error;
  if (!hasWeightMap)
    return createStringError(
        "this is not a checkpoint's index: it has no 'weight_map'");
  for (auto &[name, shard] : index.weightMap)
    if (Error error = normalizeShardPath(shard))
      return inTensor(name, std::move(error));
  return index;
}

Expected<ShardIndex> prefold::readIndex(StringRef path) {
  return parseFile(path, parseIndex);
}

std::string prefold::renderIndex(const ShardIndex &index) {
  std::string text;
  raw_string_ostream os(text);
  json::OStream out(os, /*IndentSize=*/2);
  out.object([&] {
    out.attribute("metadata", json::Object{{"total_size", index.totalSize}});
    out.attributeObject("weight_map", [&] {
      for (const auto &[name, shard] : index.weightMap)
        out.attribute(name, shard);
    });
  });
  os << '\n';
  return text;
}

SmallVector<std::string, 2> prefold::getIndexNames(StringRef file) {
  SmallVector<std::string, 2> names = {(file + kIndexSuffix).str()};
  if (StringRef variant; file.consume_back(kFileSuffix) &&
                         !(variant = sys::path::extension(file)).empty())
    names.push_back((file.drop_back(variant.size()) + kFileSuffix + ".index" +
                     variant + ".json")
                        .str());
  return names;
}

std::string prefold::getCheckpointName(StringRef path) {
  StringRef name = sys::path::filename(path);
  SmallVector<StringRef, 3> groups;
  if (!Regex("^(.*)\\.safetensors\\.index(\\.[^./]+)?\\.json$")
           .match(name, &groups))
    return name.str();
  return (groups[1] + groups[2] + kFileSuffix).str();
}

std::string prefold::getShardName(StringRef stem, size_t number, size_t count) {
  return formatv("{0}-{1:D5}-of-{2:D5}{3}", stem, number, count, kFileSuffix);
}

std::optional<StringRef> prefold::getShardStem(StringRef name) {
  SmallVector<StringRef, 2> groups;
  if (!Regex("^(.*)-[0-9]+-of-[0-9]+(\\.[^./]+)?\\.safetensors$")
           .match(name, &groups))
    return std::nullopt;
  return groups[1];
}
