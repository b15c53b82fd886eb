#include "prefold/consteval/files/JsonFile.h"

#include "prefold/consteval/files/Json.h"

#include "prefold/consteval/files/Text.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace prefold;

static constexpr uint64_t kMaxBytes = 64 << 20;

Expected<JsonFile> JsonFile::parse(std::string text) {
  JsonFile file;
  file.text = std::move(text);
  if (Error error =
          forEachMember(file.text, [&](StringRef key, json::Value &value) {
            file.members.try_emplace(key.str(), std::move(value));
            return Error::success();
          }))
    return error;
  return file;
}

Expected<JsonFile> JsonFile::read(StringRef path) {
  return parseFile<JsonFile>(path, [](StringRef bytes) -> Expected<JsonFile> {
    if (bytes.size() > kMaxBytes)
      return createStringError("a file of settings may have at most 64 MiB");
    Expected<std::string> text = decodeJsonFile(bytes);
    return text ? parse(std::move(*text)) : text.takeError();
  });
}

/// `object` is known to be valid.
static std::vector<JsonMember> listMembers(StringRef object) {
  std::vector<JsonMember> members;
  cantFail(splitMembers(object, [&](const JsonMember &member) {
    members.push_back(member);
    return Error::success();
  }));
  return members;
}

std::vector<std::string> JsonFile::getKeysOf(StringRef name) const {
  std::vector<std::string> keys;
  for (const JsonMember &outer : listMembers(text))
    if (outer.key == name && outer.text.starts_with("{"))
      for (const JsonMember &member : listMembers(outer.text))
        keys.push_back(member.key);
  return keys;
}

JsonFile JsonFile::select(StringRef prefix) const {
  JsonFile part;
  std::vector<std::string> lines;
  for (const JsonMember &member : listMembers(text)) {
    if (StringRef key = member.key; key.consume_front(prefix)) {
      part.members[key.str()] = *members.get(member.key);
      lines.push_back(formatv("{0}:{1}", json::Value(key), member.text));
    }
  }
  part.text = "{" + join(lines, ",") + "}";
  return part;
}

/// A merge patch, as RFC 7396 has it.
static std::string merge(StringRef object, const json::Object &patch,
                         const std::string &indent) {
  std::string inner = indent + "  ";
  std::vector<std::string> lines;
  auto add = [&](StringRef key, StringRef old, const json::Value *change) {
    if (change && change->kind() == json::Value::Null)
      return;
    lines.push_back(inner + key.str() + ": " +
                    (!change ? old.str()
                     : change->getAsObject()
                         ? merge(old.starts_with("{") ? old : "{}",
                                 *change->getAsObject(), inner)
                         : formatv("{0}", *change).str()));
  };
  StringSet<> present;
  for (const JsonMember &member : listMembers(object)) {
    present.insert(member.key);
    add(member.spelledKey, member.text, patch.get(member.key));
  }
  for (const auto *change : json::sortedElements(patch))
    if (!present.contains(change->first))
      add(formatv("{0}", json::Value(change->first.str())).str(), "",
          &change->second);
  return lines.empty() ? "{}"
                       : "{\n" + join(lines, ",\n") + "\n" + indent + "}";
}

std::string JsonFile::renderWith(const json::Object &patch) const {
  return patch.empty() ? text : merge(text, patch, "") + "\n";
}
