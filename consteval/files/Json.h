// Reads JSON from files of any origin into `llvm::json` values.

#ifndef PREFOLD_CONSTEVAL_FILES_JSON_H
#define PREFOLD_CONSTEVAL_FILES_JSON_H

#include "prefold/interfaces/LLVM.h"

#include "llvm/Support/JSON.h"

#include <map>
#include <string>

namespace prefold {

using StringTable = std::map<std::string, std::string>;

/// `decodeText`, with advice for a file that is not JSON at all.
Expected<std::string> decodeJsonFile(StringRef bytes);

struct JsonMember {
  /// `NaN` and `Infinity` read as strings.
  Expected<llvm::json::Value> parse() const;

  std::string key;
  /// The key and the value, as the text has them.
  StringRef spelledKey, text;
};

/// Visits the members of a JSON object in order, without parsing their values.
/// Duplicate keys and excessive nesting, at any depth, are errors.
Error splitMembers(StringRef text,
                   function_ref<Error(const JsonMember &)> visit);
/// Visits each member with its value parsed.
Error forEachMember(StringRef text,
                    function_ref<Error(StringRef, llvm::json::Value &)> visit);

/// Converts an object whose values are all strings. `what` names it in errors.
Expected<StringTable> toStringTable(const llvm::json::Value &value,
                                    StringRef what);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_JSON_H
