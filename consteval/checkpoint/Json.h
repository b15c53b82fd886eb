// llvm::json, made safe for files from anywhere.

#ifndef PREFOLD_CONSTEVAL_CHECKPOINT_JSON_H
#define PREFOLD_CONSTEVAL_CHECKPOINT_JSON_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"

#include <map>
#include <string>

namespace prefold {

using StringTable = std::map<std::string, std::string>;

/// Gives UTF-8 with no byte-order mark, from a file as editors and shells save
/// it: UTF-8, or UTF-16 of either byte order.
llvm::Expected<std::string> decodeText(llvm::StringRef bytes);

/// Parses a JSON object and visits its members in order. Duplicate keys and
/// excessive nesting, at any depth, are errors.
llvm::Error forEachMember(
    llvm::StringRef text,
    llvm::function_ref<llvm::Error(llvm::StringRef, llvm::json::Value &)>
        visit);

/// Converts an object whose values are all strings. `what` names it in errors.
llvm::Expected<StringTable> toStringTable(const llvm::json::Value &value,
                                          llvm::StringRef what);

llvm::json::Object toObject(const StringTable &table);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_CHECKPOINT_JSON_H
