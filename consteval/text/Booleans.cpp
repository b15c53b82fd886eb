#include "prefold/consteval/text/ModuleText.h"

#include "prefold/interfaces/Scanner.h"
#include "prefold/interfaces/Sizes.h"

#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace prefold;

/// Goes to the definition of the type that comes next, if that is an alias.
static Scanner resolve(Scanner scanner, const StringMap<Scanner> &aliases) {
  auto alias = aliases.find(scanner.peek());
  return alias == aliases.end() ? scanner : alias->second;
}

/// The shape in the rest of `dense<"0x..."> : tensor<2x3xi1>`, or nothing for
/// any other type.
static std::optional<SmallVector<int64_t>>
readShape(Scanner scanner, const StringMap<Scanner> &aliases) {
  if (!scanner.consume(">") || !scanner.consume(":"))
    return std::nullopt;
  scanner = resolve(scanner, aliases);
  if (!(scanner.consume("tensor") || scanner.consume("vector")) ||
      !scanner.consume("<"))
    return std::nullopt;
  StringRef type = scanner.next();
  SmallVector<int64_t> shape;
  for (int64_t extent = 0;
       !type.consumeInteger(10, extent) && type.consume_front("x");)
    shape.push_back(extent);
  if (type.empty())
    type = resolve(scanner, aliases).next();
  return type == "i1" || type == "ui1" ? std::optional(shape) : std::nullopt;
}

static void appendList(std::string &text, ArrayRef<int64_t> shape,
                       llvm::function_ref<bool()> takeElement) {
  if (shape.empty()) {
    text += takeElement() ? '1' : '0';
    return;
  }
  for (int64_t index = 0; index < shape.front(); ++index) {
    text += index == 0 ? '[' : ',';
    appendList(text, shape.drop_front(), takeElement);
  }
  text += ']';
}

void prefold::respellBooleans(std::string &text, unsigned bitsPerElement) {
  // Deeper lists would pass the limit on nesting.
  constexpr size_t maxRank = 64;
  StringMap<Scanner> aliases;
  std::string respelled;
  const char *copied = text.data();
  Scanner scanner(text);
  for (StringRef token; !(token = scanner.next()).empty();) {
    if (token.starts_with("!") && scanner.consume("="))
      aliases.try_emplace(token, resolve(scanner, aliases));
    if (token != "dense" || !scanner.consume("<"))
      continue;
    StringRef literal = scanner.next();
    std::optional<SmallVector<int64_t>> shape = readShape(scanner, aliases);
    std::string bytes;
    if (!literal.starts_with("\"0x") || !shape || shape->size() > maxRank ||
        !tryGetFromHex(literal.drop_front(3).drop_back(), bytes) ||
        bytes.size() < 2 ||
        bytes.size() != divideCeil(getElementCount(*shape), 8 / bitsPerElement))
      continue;
    respelled.append(copied, literal.begin());
    copied = literal.end();
    size_t bit = 0;
    appendList(respelled, *shape, [&] {
      size_t at = std::exchange(bit, bit + bitsPerElement);
      return (bytes[at / 8] >> at % 8 & 1) != 0;
    });
  }
  if (!respelled.empty())
    text = std::move(respelled.append(text, copied - text.data()));
}
