// The parser alone knows where the definition of an alias ends. So text that
// needs its aliases expanded is parsed once more, in a context of its own.

#include "prefold/consteval/text/ModuleText.h"

#include "prefold/interfaces/Printing.h"
#include "prefold/interfaces/Scanner.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/AsmParser/AsmParserState.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/SourceMgr.h"

using namespace mlir;
using namespace prefold;

/// Aliases of aliases can double the text at each level.
static constexpr size_t kMaxAddedBytes = 256 << 20;

static bool hasSigil(StringRef token) {
  return token.size() > 1 && (token[0] == '#' || token[0] == '!');
}

/// The tokens of `text` that may be aliases, and that the parser will not see.
static SmallVector<StringRef>
findHiddenAliases(StringRef text, const DialectRegistry &registry) {
  SmallVector<StringRef> aliases;
  unsigned depth = 0;
  Scanner scanner(text);
  for (StringRef token; !(token = scanner.next()).empty();) {
    if (depth != 0 && (token == "<" || token == "<="))
      ++depth;
    else if (depth != 0 && token.starts_with(">"))
      --depth;
    if (!hasSigil(token))
      continue;
    bool hasBody = scanner.peek() == "<";
    if (depth != 0 && !hasBody && !token.contains('.'))
      aliases.push_back(token);
    else if (depth == 0 && hasBody &&
             !registry.getDialectAllocator(token.drop_front().split('.').first))
      depth = scanner.consume("<") ? 1 : 0;
  }
  return aliases;
}

/// The text of each alias, in the order of their definitions. Empty if `text`
/// does not parse.
static std::vector<std::pair<std::string, std::string>>
readDefinitions(StringRef text, const DialectRegistry &registry) {
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  ScopedDiagnosticHandler silence(&context, [](Diagnostic &) {});
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBuffer(text), {});
  Block block;
  AsmParserState parsed;
  if (failed(parseAsmSourceFile(
          sources, &block, ParserConfig(&context, /*verifyAfterParse=*/false),
          &parsed)))
    return {};
  std::map<const char *, std::pair<std::string, std::string>> definitions;
  AsmState state(&context, getFaithfulPrintingFlags());
  auto add = [&](StringRef sigil, const auto &alias) {
    auto &[name, value] = definitions[alias.definition.loc.Start.getPointer()];
    name = (sigil + alias.name).str();
    llvm::raw_string_ostream os(value);
    alias.value.print(os, state);
  };
  for (const auto &alias : parsed.getAttributeAliasDefs())
    add("#", alias);
  for (const auto &alias : parsed.getTypeAliasDefs())
    add("!", alias);
  auto ordered = llvm::make_second_range(definitions);
  return {ordered.begin(), ordered.end()};
}

/// MLIR looks for the end of a dialect's attribute by counting brackets, and
/// takes the `>=` of an integer set for one. A bracket in a comment evens that.
static std::string balanceComparisons(StringRef text) {
  std::string balanced;
  const char *copied = text.begin();
  Scanner scanner(text);
  for (StringRef token; !(token = scanner.next()).empty();)
    if (token == ">=" &&
        !StringRef(copied, token.begin() - copied).ends_with("<\n"))
      balanced.append(std::exchange(copied, token.begin()), token.begin())
          .append("//<\n");
  return balanced.append(copied, text.end());
}

Error prefold::expandAliasesOfUnknownDialects(std::string &text,
                                              const DialectRegistry &registry) {
  if (findHiddenAliases(text, registry).empty())
    return Error::success();
  llvm::StringMap<std::string> values;
  size_t added = 0;
  auto expand = [&](StringRef source) {
    std::string expanded;
    const char *copied = source.begin();
    for (StringRef alias : findHiddenAliases(source, registry)) {
      auto value = values.find(alias);
      if (value == values.end() ||
          (added += value->second.size()) > kMaxAddedBytes)
        continue;
      expanded.append(copied, alias.begin()).append(value->second);
      copied = alias.end();
    }
    return expanded.append(copied, source.end());
  };
  for (auto &[name, value] : readDefinitions(text, registry))
    values.try_emplace(name, balanceComparisons(expand(value)));
  text = expand(text);
  if (added > kMaxAddedBytes)
    return createStringError("the aliases in attributes of unknown "
                             "dialects stand for over 256 MiB of text");
  return Error::success();
}
