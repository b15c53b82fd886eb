// MLIR's parser recurses at each bracket and at each sign, and its printer also
// at each alias and at each operator of an affine expression.

#include "prefold/consteval/text/ModuleText.h"

#include "prefold/interfaces/Scanner.h"

#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace prefold;

/// A stack of 8 MiB overflows not far beyond this depth.
static constexpr size_t kMaxNesting = 2048;

/// A level of a chain such as `d0 + d1 + d0` takes this much less of it.
static constexpr size_t kOperatorsPerLevel = 8;

Error prefold::checkNesting(StringRef text) {
  SmallVector<char> open;
  StringMap<size_t> aliasDepths;
  size_t *defined = nullptr;
  // The operators of the expression so far, and of those around each bracket.
  size_t operators = 0;
  SmallVector<size_t> outerOperators;
  StringRef previous;
  Scanner scanner(text);
  for (StringRef token; !(token = scanner.next()).empty();) {
    size_t beyond = 0;
    if (token == "-" && previous == "-")
      operators += kOperatorsPerLevel;
    else if (!open.empty() && open.back() != '{' &&
             is_contained({"+", "-", "*", "floordiv", "ceildiv", "mod"}, token))
      ++operators;
    else if (token == ",")
      operators = outerOperators.empty() ? 0 : outerOperators.back();
    previous = token;
    switch (token.front()) {
    case '<':
    case '{':
    case '[':
    case '(':
      if (token != "<=")
        open.push_back(token.front());
      break;
    case '>':
      if (!open.empty() && open.back() == '<' && token == ">")
        open.pop_back();
      break;
    case '}':
    case ']':
    case ')':
      while (!open.empty() && open.pop_back_val() == '<') {
      }
      break;
    case '#':
    case '!':
      if (open.empty() && scanner.consume("="))
        defined = &aliasDepths[token];
      else
        beyond = aliasDepths.lookup(token);
      break;
    default:
      // An op ends the definition before it. Each has a dialect, or a body.
      if (open.empty() && (token.contains('.') || token == "module"))
        defined = nullptr;
    }
    if (open.size() < outerOperators.size())
      operators = outerOperators[open.size()];
    outerOperators.resize(open.size(), operators);
    size_t depth = open.size() + beyond + operators / kOperatorsPerLevel;
    if (defined)
      *defined = std::max(*defined, depth);
    if (depth > kMaxNesting)
      return createStringError(
          "line " +
          Twine(text.take_front(token.data() - text.data()).count('\n') + 1) +
          " is nested over " + Twine(kMaxNesting) + " brackets deep");
  }
  return Error::success();
}
