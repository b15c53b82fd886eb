// Names of parameters, and the patterns under which the facts list them.
//
// A pattern has `#` for some of the numbers in a name, and may lack a final
// `.weight` or `.bias`: `layers.#.mlp.up_proj` stands for
// `layers.7.mlp.up_proj.weight`. A number is a whole segment, or ends one after
// an underscore.

#ifndef PREFOLD_CONSTEVAL_CONVERT_FACTS_LAYERNAMES_H
#define PREFOLD_CONSTEVAL_CONVERT_FACTS_LAYERNAMES_H

#include "prefold/interfaces/LLVM.h"
#include <optional>
#include <string>

namespace prefold::convert {

/// The name without `.weight` or `.bias`.
StringRef getModuleName(StringRef parameter);
SmallVector<StringRef, 4> findNumbers(StringRef name);
/// With `#` for every number.
std::string maskNumbers(StringRef name);

struct NameMatch {
  /// Another pattern with as many `#`, made a name in the same way.
  std::string fill(StringRef other) const;

  std::string pattern;
  /// What stands for each `#`, and what the pattern lacks at its end.
  SmallVector<StringRef, 4> numbers;
  StringRef leaf;
};

/// The most general pattern of `name` that `isListed`.
std::optional<NameMatch> matchName(StringRef name,
                                   function_ref<bool(StringRef)> isListed);

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_FACTS_LAYERNAMES_H
