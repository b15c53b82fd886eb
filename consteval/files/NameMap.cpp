// A map is often written by hand, so it is read in any usual encoding.

#include "prefold/consteval/files/NameMap.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Text.h"

using namespace llvm;
using namespace prefold;

Expected<StringTable> prefold::parseNameMap(StringRef bytes) {
  Expected<std::string> text = decodeJsonFile(bytes);
  if (!text)
    return text.takeError();

  StringTable renames;
  auto parseMember = [&](StringRef name, json::Value &value) -> Error {
    std::optional<StringRef> target = value.getAsString();
    if (!target)
      return createStringError(
          "the value of " + quote(name) +
          " is not a string; a map has the form "
          "{\"name in the program\": \"name in the checkpoint\"}");
    renames.emplace(name, *target);
    return Error::success();
  };
  if (Error error = forEachMember(*text, parseMember))
    return error;
  return renames;
}

Expected<NameMap> NameMap::load(const CheckpointNaming &naming) {
  NameMap map;
  map.prefix = naming.prefix;
  if (naming.mapFile.empty())
    return map;
  if (Error error =
          parseFile(naming.mapFile, parseNameMap).moveInto(map.renames))
    return error;
  return map;
}

SmallVector<std::string, 2> NameMap::getCandidates(StringRef name) const {
  if (auto it = renames.find(name.str()); it != renames.end())
    return {it->second};
  SmallVector<std::string, 2> candidates = {prefix + name.str()};
  if (prefix.empty())
    return candidates;
  // A model's head has no prefix on either side.
  name.consume_front(prefix);
  candidates.push_back(name.str());
  return candidates;
}
