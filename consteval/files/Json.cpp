// The parser of llvm::json recurses without limit, lets the last of two equal
// keys win, and holds kilobytes for each object, of which a checkpoint's header
// has one for each tensor. So nlohmann's event parser reads the text, and only
// one member of the outermost object is built at a time.

#include "prefold/consteval/files/Json.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Text.h"

#include "llvm/ADT/StringSet.h"

#include <deque>
#include <nlohmann/json.hpp>

using namespace llvm;
using namespace prefold;

static constexpr size_t kMaxDepth = 64;
static constexpr size_t kMaxObjectsInMember = 10'000;

Expected<std::string> prefold::decodeJsonFile(StringRef bytes) {
  if (Error error = rejectForeignFormat(bytes))
    return error;
  return decodeText(bytes);
}

namespace {
/// Each event returns whether to go on.
class MemberReader : public nlohmann::json::json_sax_t {
public:
  explicit MemberReader(function_ref<Error(StringRef, json::Value &)> visit)
      : visit(visit) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(int64_t value) override { return add(value); }
  bool number_unsigned(uint64_t value) override {
    return value <= INT64_MAX ? add(static_cast<int64_t>(value)) : add(value);
  }
  bool number_float(double value, const std::string &) override {
    return add(value);
  }
  bool string(std::string &value) override { return add(std::move(value)); }
  bool binary(binary_t &) override { return false; }
  bool start_object(size_t) override { return open(json::Object()); }
  bool start_array(size_t) override { return open(json::Array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(std::string &name) override {
    Container &parent = stack.back();
    if (stack.size() == 1 ? !outerKeys.insert(name).second
                          : parent.value.getAsObject()->get(name) != nullptr)
      return fail("duplicate key " + quote(name));
    parent.key = std::move(name);
    return true;
  }

  bool parse_error(size_t, const std::string &,
                   const nlohmann::json::exception &cause) override {
    // It starts with the exception's id, and ends with any amount of the text.
    return fail("invalid JSON: " + StringRef(cause.what())
                                       .split("] ")
                                       .second.split("; last read")
                                       .first.take_front(200));
  }

  std::optional<std::string> failure;

private:
  struct Container {
    json::Value value;
    std::string key;
  };

  bool fail(const Twine &message) {
    failure = message.str();
    return false;
  }

  bool open(json::Value container) {
    if (stack.size() == kMaxDepth)
      return fail("JSON is nested more than " + Twine(kMaxDepth) + " deep");
    if (container.getAsObject() && ++objects > kMaxObjectsInMember)
      return fail("a JSON value holds more than " + Twine(kMaxObjectsInMember) +
                  " objects");
    stack.push_back({std::move(container), {}});
    return true;
  }

  bool close() {
    json::Value value = std::move(stack.back().value);
    stack.pop_back();
    return stack.empty() || add(std::move(value));
  }

  bool add(json::Value value) {
    Container &parent = stack.back();
    if (stack.size() == 1) {
      objects = 0;
      if (Error error = visit(parent.key, value))
        return fail(toString(std::move(error)));
    } else if (json::Array *array = parent.value.getAsArray()) {
      array->push_back(std::move(value));
    } else {
      parent.value.getAsObject()->try_emplace(std::move(parent.key),
                                              std::move(value));
    }
    return true;
  }

  function_ref<Error(StringRef, json::Value &)> visit;
  std::deque<Container> stack;
  StringSet<> outerKeys;
  size_t objects = 0;
};
} // namespace

Error prefold::forEachMember(
    StringRef text, function_ref<Error(StringRef, json::Value &)> visit) {
  if (size_t offset; !json::isUTF8(text, &offset))
    return createStringError("invalid UTF-8 at byte " + Twine(offset));
  if (!text.ltrim().starts_with("{"))
    return createStringError("expected a JSON object, which starts with '{'");
  MemberReader reader(visit);
  nlohmann::json::sax_parse(text.begin(), text.end(), &reader);
  return reader.failure ? createStringError(*reader.failure) : Error::success();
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
