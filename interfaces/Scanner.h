// Cuts MLIR's text into tokens without parsing it. That serves for text which
// the parser must not see as it is, and for text that it does not look into.

#ifndef PREFOLD_INTERFACES_SCANNER_H
#define PREFOLD_INTERFACES_SCANNER_H

#include "prefold/interfaces/LLVM.h"

namespace prefold {

class Scanner {
public:
  /// `isInBody` says that all of `text` is between the brackets of a dialect's
  /// attribute or type.
  explicit Scanner(StringRef text, bool isInBody = false)
      : rest(text), bodyDepth(isInBody ? 1 : 0) {}

  /// A string with its quotes, a word or a number with any of `#!@%^` before
  /// it, an arrow, a comparison, or else one character. Empty at the end.
  StringRef next();
  StringRef peek() const { return Scanner(*this).next(); }
  /// Takes the next token if it is `token`.
  bool consume(StringRef token);

private:
  StringRef rest;
  /// The angle brackets that are open in a dialect's attribute or type. MLIR
  /// looks for its end without regard to comments.
  size_t bodyDepth;
  bool followsSigil = false;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_SCANNER_H
