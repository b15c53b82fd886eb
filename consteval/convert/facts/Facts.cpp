#include "prefold/consteval/convert/facts/Facts.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::convert;

/// It has one entry on each line, so that only those in use are parsed.
static constexpr char kText[] =
#include "architectures.json.inc"
    ;
static constexpr StringRef kShipped(kText, sizeof(kText) - 1);

Error Facts::add(StringRef path) {
  if (Error error = JsonFile::read(path).moveInto(given))
    return error;
  if (given.getMembers().getInteger("version") != 1)
    return createFileError(
        path, createStringError("it is not what this version of prefold-facts "
                                "writes"));
  return Error::success();
}

const json::Value *Facts::get(const Twine &twine) const {
  std::string key = twine.str();
  if (const json::Value *own = given.getMembers().get(key))
    return own;
  auto [entry, isNew] = parsed.try_emplace(key, nullptr);
  std::string start = "\n\"" + key + "\":";
  if (size_t at = isNew ? kShipped.find(start) : StringRef::npos;
      at != StringRef::npos)
    entry->second =
        expectedToOptional(json::parse(kShipped.substr(at + start.size())
                                           .split('\n')
                                           .first.rtrim(',')))
            .value_or(nullptr);
  return entry->second == nullptr ? nullptr : &entry->second;
}

const json::Object &Facts::getTable(const Twine &key) const {
  return getObject(get(key));
}

const json::Object &convert::getObject(const json::Value *value) {
  static const json::Object none;
  return value && value->getAsObject() ? *value->getAsObject() : none;
}

const json::Array &convert::getArray(const json::Value *value) {
  static const json::Array none;
  return value && value->getAsArray() ? *value->getAsArray() : none;
}

std::vector<std::string> convert::getStrings(const json::Value *value) {
  std::vector<std::string> strings;
  for (const json::Value &element : getArray(value))
    strings.emplace_back(element.getAsString().value_or(""));
  return strings;
}

const json::Value *convert::getSetting(const json::Object &config,
                                       ArrayRef<std::string> path) {
  if (path.empty())
    return nullptr;
  const json::Value *first = config.get(path.front());
  return path.size() == 1 ? first
                          : getSetting(getObject(first), path.drop_front());
}

void convert::setSetting(json::Object &config, ArrayRef<std::string> path,
                         json::Value value) {
  json::Value &first = config[path.front()];
  if (path.size() == 1) {
    first = std::move(value);
    return;
  }
  if (!first.getAsObject())
    first = json::Object();
  setSetting(*first.getAsObject(), path.drop_front(), std::move(value));
}
