#include "prefold/consteval/files/JsonFile.h"

#include "prefold/consteval/files/Json.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace prefold;

static constexpr uint64_t kMaxBytes = 64 << 20;

static std::string quoteNonFinite(StringRef text) {
  std::string quoted;
  for (bool isInString = false; !text.empty();) {
    size_t length = isInString && text.front() == '\\' ? 2 : 1;
    isInString ^= text.front() == '"';
    for (StringRef word : {"NaN", "Infinity", "-Infinity"}) {
      if (!isInString && text.consume_front(word)) {
        quoted += ("\"" + word + "\"").str();
        length = 0;
      }
    }
    quoted += text.take_front(length);
    text = text.substr(length);
  }
  return quoted;
}

Expected<JsonFile> JsonFile::parse(std::string text) {
  JsonFile file;
  file.text = std::move(text);
  if (Error error = forEachMember(
          quoteNonFinite(file.text), [&](StringRef key, json::Value &value) {
            file.members.try_emplace(key.str(), std::move(value));
            return Error::success();
          }))
    return error;
  return file;
}

Expected<JsonFile> JsonFile::read(StringRef path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> bytes = MemoryBuffer::getFile(path);
  if (!bytes)
    return createFileError(path, bytes.getError());
  if ((*bytes)->getBufferSize() > kMaxBytes)
    return createFileError(
        path, createStringError("a file of settings may have at most 64 MiB"));
  Expected<std::string> text = decodeJsonFile((*bytes)->getBuffer());
  if (!text)
    return createFileError(path, text.takeError());
  Expected<JsonFile> file = parse(std::move(*text));
  if (!file)
    return createFileError(path, file.takeError());
  return file;
}

namespace {
/// As the file spells it.
struct Member {
  std::string getKey() const {
    return cantFail(json::parse(key)).getAsString()->str();
  }
  StringRef key, value;
};
} // namespace

/// `object` is known to be valid.
static std::vector<Member> splitMembers(StringRef object) {
  std::vector<Member> members;
  size_t start = object.find('{') + 1;
  size_t colon = 0;
  for (size_t at = start, depth = 1; depth != 0; ++at) {
    char next = object[at];
    if (next == '"')
      while (object[++at] != '"')
        at += object[at] == '\\' ? 1 : 0;
    depth += next == '{' || next == '[' ? 1 : 0;
    depth -= next == '}' || next == ']' ? 1 : 0;
    if (depth == 1 && next == ':')
      colon = at;
    if (((depth == 1 && next == ',') || depth == 0) && colon > start) {
      members.push_back({object.slice(start, colon).trim(),
                         object.slice(colon + 1, at).trim()});
      start = at + 1;
    }
  }
  return members;
}

std::vector<std::string> JsonFile::getKeysOf(StringRef name) const {
  std::vector<std::string> keys;
  for (const Member &outer : splitMembers(text))
    if (outer.getKey() == name && outer.value.starts_with("{"))
      for (const Member &member : splitMembers(outer.value))
        keys.push_back(member.getKey());
  return keys;
}

JsonFile JsonFile::select(StringRef prefix) const {
  std::vector<std::string> selected;
  for (const Member &member : splitMembers(text))
    if (std::string key = member.getKey(); StringRef(key).starts_with(prefix))
      selected.push_back(formatv(
          "{0}:{1}", json::Value(key.substr(prefix.size())), member.value));
  return cantFail(parse("{" + join(selected, ",") + "}"));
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
  for (const Member &member : splitMembers(object)) {
    std::string key = member.getKey();
    present.insert(key);
    add(member.key, member.value, patch.get(key));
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
