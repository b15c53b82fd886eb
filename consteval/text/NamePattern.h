// The regular expressions that users write. They are PCRE2's, whose syntax
// takes in both Python's and that of POSIX.

#ifndef PREFOLD_CONSTEVAL_TEXT_NAMEPATTERN_H
#define PREFOLD_CONSTEVAL_TEXT_NAMEPATTERN_H

#include "prefold/interfaces/LLVM.h"

struct pcre2_real_code_8;

namespace prefold {

class NamePattern {
public:
  static Expected<NamePattern> compile(StringRef text);

  /// Does it match anywhere in `name`? It is an error if finding that out takes
  /// too many steps.
  Expected<bool> search(StringRef name) const;

private:
  std::string text;
  std::shared_ptr<pcre2_real_code_8> code;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_TEXT_NAMEPATTERN_H
