#include "prefold/consteval/convert/facts/LayerNames.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::convert;

/// Each number doubles the patterns to try. Later ones are always masked.
static constexpr size_t kMaxLiteralNumbers = 8;

StringRef convert::getModuleName(StringRef parameter) {
  auto [module, leaf] = parameter.rsplit('.');
  return !module.empty() && (leaf == "weight" || leaf == "bias") ? module
                                                                 : parameter;
}

SmallVector<StringRef, 4> convert::findNumbers(StringRef name) {
  SmallVector<StringRef, 4> numbers;
  for (StringRef segment : split(name, '.')) {
    StringRef stem = segment.rtrim("0123456789");
    if (stem.size() != segment.size() && (stem.empty() || stem.back() == '_'))
      numbers.push_back(segment.drop_front(stem.size()));
  }
  return numbers;
}

/// `numbers` are parts of `name`.
static std::string mask(StringRef name, ArrayRef<StringRef> numbers) {
  std::string pattern;
  const char *copied = name.begin();
  for (StringRef number : numbers)
    pattern.append(std::exchange(copied, number.end()), number.begin()) += '#';
  return pattern.append(copied, name.end());
}

std::string convert::maskNumbers(StringRef name) {
  return mask(name, findNumbers(name));
}

std::string NameMatch::fill(StringRef other) const {
  std::string name;
  for (StringRef number : numbers) {
    if (!other.contains('#'))
      break;
    name += (other.split('#').first + number).str();
    other = other.split('#').second;
  }
  return name + (other + leaf).str();
}

std::optional<NameMatch>
convert::matchName(StringRef name,
                   llvm::function_ref<bool(StringRef)> isListed) {
  for (StringRef key : {name, getModuleName(name)}) {
    SmallVector<StringRef, 4> all = findNumbers(key);
    for (unsigned kept = 0;
         kept < 1U << std::min(all.size(), kMaxLiteralNumbers); ++kept) {
      NameMatch match{"", {}, name.drop_front(key.size())};
      for (auto [index, number] : enumerate(all))
        if (index >= kMaxLiteralNumbers || (kept >> index & 1) == 0)
          match.numbers.push_back(number);
      if (isListed(match.pattern = mask(key, match.numbers)))
        return match;
    }
  }
  return std::nullopt;
}
