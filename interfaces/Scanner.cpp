#include "prefold/interfaces/Scanner.h"

using namespace llvm;
using namespace prefold;

/// Literals that hold weights run to gigabytes, so this jumps from one quote to
/// the next.
static size_t findEndOfString(StringRef text, size_t quote) {
  while ((quote = text.find('"', quote + 1)) != StringRef::npos)
    if ((quote - text.take_front(quote).rtrim('\\').size()) % 2 == 0)
      return quote + 1;
  return text.size();
}

static bool isInWord(char c) {
  return isAlnum(c) || c == '_' || c == '$' || c == '.';
}

static size_t measureToken(StringRef text) {
  size_t size = 1;
  switch (text.front()) {
  case '"':
    return findEndOfString(text, 0);
  case '-':
    return text.starts_with("->") ? 2 : 1;
  case '<':
  case '>':
    return text.drop_front().starts_with("=") ? 2 : 1;
  case '@':
    if (text.starts_with("@\""))
      return findEndOfString(text, 1);
    break;
  case '#':
  case '!':
  case '%':
  case '^':
    // These names may have hyphens, but an arrow can follow one.
    while (size < text.size() &&
           (isInWord(text[size]) ||
            (text[size] == '-' && !text.substr(size).starts_with("->"))))
      ++size;
    return size;
  default:
    if (!isInWord(text.front()))
      return 1;
  }
  while (size < text.size() && isInWord(text[size]))
    ++size;
  return size;
}

StringRef Scanner::next() {
  rest = rest.drop_while(isSpace);
  while (bodyDepth == 0 && rest.starts_with("//"))
    rest = rest.substr(rest.find('\n')).drop_while(isSpace);
  StringRef token = rest.take_front(rest.empty() ? 0 : measureToken(rest));
  rest = rest.drop_front(token.size());
  if (token.starts_with("<") && (followsSigil || bodyDepth != 0))
    ++bodyDepth;
  else if (token.starts_with(">") && bodyDepth != 0)
    --bodyDepth;
  followsSigil = token.starts_with("#") || token.starts_with("!");
  return token;
}

bool Scanner::consume(StringRef token) {
  if (peek() != token)
    return false;
  next();
  return true;
}
