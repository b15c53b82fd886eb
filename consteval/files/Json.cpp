// The parser of llvm::json recurses without limit, lets the last of two equal
// keys win, and holds kilobytes for each object, of which a checkpoint's header
// has one for each tensor. So the outermost object is first cut into its
// members, and the parser gets one of those at a time.

#include "prefold/consteval/files/Json.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Text.h"

#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace prefold;

static constexpr size_t kMaxDepth = 64;
static constexpr size_t kMaxObjectsInMember = 10'000;

Expected<std::string> prefold::decodeJsonFile(StringRef bytes) {
  if (Error error = rejectForeignFormat(bytes))
    return error;
  return decodeText(bytes);
}

/// Takes a string with its quotes off `text`, or else one character.
static StringRef takeToken(StringRef &text) {
  size_t last = text.starts_with("\"") ? 1 : 0;
  while (last != 0 && last < text.size() && text[last] != '"')
    last += text[last] == '\\' ? 2 : 1;
  return std::exchange(text, text.substr(last + 1)).take_front(last + 1);
}

Error prefold::splitMembers(
    StringRef text, llvm::function_ref<Error(const JsonMember &)> visit) {
  StringRef rest = text.ltrim();
  auto invalid = [&](const Twine &cause) {
    StringRef done = text.drop_back(rest.size());
    return createStringError(
        "invalid JSON at line " + Twine(done.count('\n') + 1) + ", column " +
        Twine(done.size() - (done.rfind('\n') + 1)) + ": " + cause);
  };
  if (size_t offset; !json::isUTF8(text, &offset))
    return createStringError("invalid UTF-8 at byte " + Twine(offset));
  if (!rest.consume_front("{"))
    return createStringError("expected a JSON object, which starts with '{'");
  // The keys so far, for each bracket that is open.
  std::vector<StringSet<>> open(1);
  JsonMember member;
  size_t objects = 0;
  for (const char *start = rest.data(); !open.empty();) {
    if (rest.empty())
      return invalid("it ends too early");
    StringRef token = takeToken(rest);
    auto getBefore = [&] {
      return StringRef(start, token.data() - start).trim();
    };
    if (token.front() == '"' && rest.ltrim().starts_with(":")) {
      Expected<std::string> key = json::parse<std::string>(token);
      if (!key)
        return invalid(toString(key.takeError()));
      if (!open.back().insert(*key).second)
        return createStringError("duplicate key " + quote(*key));
      if (open.size() > 1)
        continue;
      if (!getBefore().empty() || !member.spelledKey.empty())
        return invalid("expected a comma before " + quote(*key));
      member = {std::move(*key), token, ""};
      start = (rest = rest.ltrim().drop_front()).data();
    } else if (token == "{" || token == "[") {
      if (open.size() == kMaxDepth)
        return createStringError("JSON is nested more than " +
                                 Twine(kMaxDepth) + " deep");
      if (token == "{" && ++objects > kMaxObjectsInMember)
        return createStringError("a JSON value holds more than " +
                                 Twine(kMaxObjectsInMember) + " objects");
      open.emplace_back();
    } else if (open.size() == 1 && (token == "," || token == "}")) {
      if (member.spelledKey.empty() &&
          (token == "," || !getBefore().empty() || !open[0].empty()))
        return invalid("expected a key and a value");
      member.text = getBefore();
      if (Error error = member.spelledKey.empty()
                            ? Error::success()
                            : visit(std::exchange(member, {})))
        return error;
      open.resize(token == "," ? 1 : 0);
      start = rest.data();
      objects = 0;
    } else if (open.size() > 1 && (token == "}" || token == "]")) {
      open.pop_back();
    }
  }
  return rest.ltrim().empty() ? Error::success()
                              : invalid("text follows the object");
}

Expected<json::Value> JsonMember::parse() const {
  // Python writes these words for numbers that JSON lacks.
  std::string quoted;
  if (text.contains("NaN") || text.contains("Infinity"))
    for (StringRef rest = text; !rest.empty(); quoted += takeToken(rest))
      for (StringRef word : {"NaN", "Infinity", "-Infinity"})
        if (rest.consume_front(word))
          quoted += ("\"" + word + "\"").str();
  Expected<json::Value> value = json::parse(quoted.empty() ? text : quoted);
  if (!value)
    return createStringError("invalid JSON in the value of " + quote(key) +
                             ", at " + toString(value.takeError()));
  return value;
}

Error prefold::forEachMember(
    StringRef text, llvm::function_ref<Error(StringRef, json::Value &)> visit) {
  return splitMembers(text, [&](const JsonMember &member) {
    Expected<json::Value> value = member.parse();
    return value ? visit(member.key, *value) : value.takeError();
  });
}

Expected<StringTable> prefold::toStringTable(const json::Value &value,
                                             StringRef what) {
  const json::Object *object = value.getAsObject();
  if (!object)
    return createStringError(quote(what) + " is not an object");
  StringTable table;
  // In sorted order, so that the error is the same from run to run.
  for (const json::Object::value_type *member : json::sortedElements(*object)) {
    std::optional<StringRef> string = member->second.getAsString();
    if (!string)
      return createStringError("the value of " + quote(member->first) + " in " +
                               quote(what) + " is not a string");
    table.emplace_hint(table.end(), member->first.str(), *string);
  }
  return table;
}
