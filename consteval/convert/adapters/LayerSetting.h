// A number of an adapter, such as its rank, that patterns override by layer.

#ifndef PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_LAYERSETTING_H
#define PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_LAYERSETTING_H

#include "prefold/consteval/files/JsonFile.h"
#include "prefold/consteval/text/NamePattern.h"

#include "llvm/ADT/StringMap.h"

#include <map>
#include <set>

namespace prefold::convert {

/// The first pattern counts that matches the end of a layer's name, from the
/// start of a segment on.
class LayerSetting {
public:
  Error read(const JsonFile &config, StringRef key, StringRef patternKey);
  Expected<double> get(StringRef layer) const;

private:
  double usual = 0;
  /// In the order of the file.
  std::vector<double> values;
  /// Most patterns are plain names, and there may be one for each layer. So
  /// they are looked up: by their text, in which a NUL stands for a dot that
  /// matches anything. Each has its place in `values`.
  llvm::StringMap<size_t> plain;
  /// By the length of those: where they have such dots.
  std::map<size_t, std::set<std::vector<size_t>>> wildcards;
  std::vector<std::pair<NamePattern, size_t>> others;
};

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_ADAPTERS_LAYERSETTING_H
