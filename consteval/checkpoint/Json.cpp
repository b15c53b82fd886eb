// llvm::json recurses without limit, lets the last of two equal keys win, and
// takes kilobytes for each object, of which a header has one a tensor. So a
// scan first checks nesting and keys and finds the outermost commas, and the
// members are then parsed one at a time. Syntax is left to llvm::json.

#include "prefold/consteval/checkpoint/Json.h"

#include "prefold/consteval/checkpoint/Errors.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;
using namespace prefold;

static constexpr size_t kMaxDepth = 64;
static constexpr size_t kMaxContainersInMember = 10'000;

Expected<std::string> prefold::decodeText(StringRef bytes) {
  if (Error error = rejectForeignFormat(bytes))
    return error;
  if (!hasUTF16ByteOrderMark({bytes.data(), bytes.size()})) {
    bytes.consume_front("\xEF\xBB\xBF");
    return bytes.str();
  }
  // The converter wants aligned input.
  std::vector<char> aligned(bytes.begin(), bytes.end());
  std::string text;
  if (!convertUTF16ToUTF8String(aligned, text))
    return createStringError("invalid UTF-16 after a UTF-16 byte-order mark");
  return text;
}

/// The string literal that `text` starts with, or all of it if that never ends.
static StringRef takeLiteral(StringRef text) {
  size_t end = 1;
  while (end < text.size() && text[end] != '"')
    end += text[end] == '\\' ? 2 : 1;
  return text.take_front(end + 1);
}

/// Escapes let one key be spelled in several ways.
static std::string decodeKey(StringRef literal) {
  if (!literal.contains('\\'))
    return literal.drop_front().drop_back().str();
  return expectedToOptional(json::parse<std::string>(literal))
      .value_or(literal.str());
}

/// Where each member of the outermost object ends: at a comma, or with `text`.
static Expected<std::vector<size_t>> findMemberEnds(StringRef text) {
  std::vector<size_t> ends;
  std::vector<StringSet<>> keysOfOpenContainers;
  size_t containers = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    size_t depth = keysOfOpenContainers.size();
    if (c == '{' || c == '[') {
      if (depth == kMaxDepth)
        return createStringError("JSON is nested more than " +
                                 Twine(kMaxDepth) + " deep");
      if (++containers > kMaxContainersInMember)
        return createStringError("a JSON value holds more than " +
                                 Twine(kMaxContainersInMember) +
                                 " arrays and objects");
      keysOfOpenContainers.emplace_back();
    } else if (c == '}' || c == ']') {
      if (depth <= 1)
        break;
      keysOfOpenContainers.pop_back();
    } else if (c == ',' && depth == 1) {
      ends.push_back(i);
      containers = 0;
    } else if (c == '"' && depth > 0) {
      StringRef literal = takeLiteral(text.substr(i));
      i += literal.size() - 1;
      if (!text.substr(i + 1).ltrim().starts_with(":"))
        continue;
      std::string key = decodeKey(literal);
      if (!keysOfOpenContainers.back().insert(key).second)
        return createStringError("duplicate key " + quote(key));
    }
  }
  ends.push_back(text.size());
  return ends;
}

/// The error for a `member` that does not parse. Blanks stand in for the text
/// `before` it, so that the line and column are those of the file.
static Error explainSyntax(StringRef before, StringRef member) {
  std::string padded = before.str();
  for (char &c : padded)
    if (c != '\n')
      c = ' ';
  padded += member;
  return createStringError("invalid JSON: " +
                           toString(json::parse(padded).takeError()));
}

Error prefold::forEachMember(
    StringRef text, function_ref<Error(StringRef, json::Value &)> visit) {
  if (size_t offset; !json::isUTF8(text, &offset))
    return createStringError("invalid UTF-8 at byte " + Twine(offset));
  if (!text.ltrim().starts_with("{"))
    return createStringError("expected a JSON object, which starts with '{'");
  Expected<std::vector<size_t>> ends = findMemberEnds(text);
  if (!ends)
    return ends.takeError();

  size_t begin = 0;
  for (size_t end : *ends) {
    // The commas on either side become braces.
    std::string member = text.slice(begin, end + 1).str();
    if (begin != 0)
      member.front() = '{';
    if (end != text.size())
      member.back() = '}';
    std::optional<json::Value> parsed = expectedToOptional(json::parse(member));
    if (!parsed)
      return explainSyntax(text.take_front(begin), member);
    json::Object &object = *parsed->getAsObject();
    if (object.empty() && ends->size() > 1)
      return createStringError("invalid JSON: stray comma on line " +
                               Twine(text.take_front(begin).count('\n') + 1));
    for (auto &[key, value] : object)
      if (Error error = visit(key, value))
        return error;
    begin = end;
  }
  return Error::success();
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

json::Object prefold::toObject(const StringTable &table) {
  json::Object object;
  for (const auto &[key, value] : table)
    object.try_emplace(key, value);
  return object;
}
