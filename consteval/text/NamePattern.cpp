#include "prefold/consteval/text/NamePattern.h"

#include "prefold/consteval/files/Errors.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

using namespace llvm;
using namespace prefold;

static std::string describe(int status) {
  std::array<PCRE2_UCHAR, 256> message{};
  pcre2_get_error_message(status, message.data(), message.size());
  return reinterpret_cast<const char *>(message.data());
}

Expected<NamePattern> NamePattern::compile(StringRef text) {
  NamePattern pattern;
  pattern.text = text.str();
  int status = 0;
  PCRE2_SIZE offset = 0;
  pattern.code.reset(pcre2_compile(StringRef(pattern.text).bytes_begin(),
                                   text.size(),
                                   PCRE2_UTF | PCRE2_MATCH_INVALID_UTF, &status,
                                   &offset, nullptr),
                     pcre2_code_free);
  if (!pattern.code)
    return createStringError(
        quote(text) + " is not a regular expression: " + describe(status));
  return pattern;
}

Expected<bool> NamePattern::search(StringRef name) const {
  pcre2_match_data *match = pcre2_match_data_create(1, nullptr);
  int status = pcre2_match(code.get(), name.bytes_begin(), name.size(), 0, 0,
                           match, nullptr);
  pcre2_match_data_free(match);
  if (status < 0 && status != PCRE2_ERROR_NOMATCH)
    return createStringError("cannot match " + quote(text) + " against " +
                             quote(name) + ": " + describe(status));
  return status >= 0;
}
