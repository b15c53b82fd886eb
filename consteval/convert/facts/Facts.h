// What transformers and diffusers say of their architectures. `prefold-facts`
// derives it from the libraries themselves, and its sources describe the
// format.

#ifndef PREFOLD_CONSTEVAL_CONVERT_FACTS_FACTS_H
#define PREFOLD_CONSTEVAL_CONVERT_FACTS_FACTS_H

#include "prefold/consteval/files/JsonFile.h"

#include "llvm/ADT/StringMap.h"

namespace prefold::convert {

/// What to tell a user whose job needs facts that are missing.
inline constexpr StringLiteral kHowToDeriveFacts =
    "run `prefold-facts MODEL -o facts.json`, with --trust-remote-code if the "
    "model brings its own code, and pass --facts=facts.json";

class Facts {
public:
  /// Adds a user's file, whose entries win over those that ship.
  Error add(StringRef path);

  /// Null if there is no such entry. It lives as long as this object.
  const llvm::json::Value *get(const Twine &key) const;
  /// Empty if there is no such entry.
  const llvm::json::Object &getTable(const Twine &key) const;

private:
  JsonFile given;
  /// The shipped entries that were asked for.
  mutable llvm::StringMap<llvm::json::Value> parsed;
};

// These give an empty answer for a member that is absent or of another type.
const llvm::json::Object &getObject(const llvm::json::Value *value);
const llvm::json::Array &getArray(const llvm::json::Value *value);
std::vector<std::string> getStrings(const llvm::json::Value *value);

/// The keys that lead to a setting of a configuration.
using KeyPath = std::vector<std::string>;
const llvm::json::Value *getSetting(const llvm::json::Object &config,
                                    ArrayRef<std::string> path);
void setSetting(llvm::json::Object &config, ArrayRef<std::string> path,
                llvm::json::Value value);

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_FACTS_FACTS_H
