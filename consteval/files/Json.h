// Reads JSON from files of any origin into `llvm::json` values.

#ifndef PREFOLD_CONSTEVAL_FILES_JSON_H
#define PREFOLD_CONSTEVAL_FILES_JSON_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"

#include <map>
#include <string>

namespace prefold {

using StringTable = std::map<std::string, std::string>;

/// `decodeText`, with advice for a file that is not JSON at all.
llvm::Expected<std::string> decodeJsonFile(llvm::StringRef bytes);

struct JsonMember {
  /// `NaN` and `Infinity` read as strings.
  llvm::Expected<llvm::json::Value> parse() const;

  std::string key;
  /// The key and the value, as the text has them.
  llvm::StringRef spelledKey, text;
};

/// Visits the members of a JSON object in order, without parsing their values.
/// Duplicate keys and excessive nesting, at any depth, are errors.
llvm::Error
splitMembers(llvm::StringRef text,
             llvm::function_ref<llvm::Error(const JsonMember &)> visit);
/// Visits each member with its value parsed.
llvm::Error forEachMember(
    llvm::StringRef text,
    llvm::function_ref<llvm::Error(llvm::StringRef, llvm::json::Value &)>
        visit);

/// Converts an object whose values are all strings. `what` names it in errors.
llvm::Expected<StringTable> toStringTable(const llvm::json::Value &value,
                                          llvm::StringRef what);

llvm::json::Object toObject(const StringTable &table);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_JSON_H
