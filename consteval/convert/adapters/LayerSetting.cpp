#include "prefold/consteval/convert/adapters/LayerSetting.h"

#include "prefold/consteval/files/Errors.h"

#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::convert;

/// Stands before the text of a pattern that must match from the start.
static constexpr char kAnchor = '^';

/// The text that `pattern` matches, or nothing unless it is a plain name.
static std::optional<std::string> toPlain(StringRef pattern) {
  std::string text(pattern.consume_front("^") ? 1 : 0, kAnchor);
  for (pattern.consume_back("$"); !pattern.empty();
       pattern = pattern.drop_front()) {
    bool isEscaped = pattern.starts_with("\\.");
    pattern = pattern.drop_front(isEscaped ? 1 : 0);
    if (!isAlnum(pattern.front()) && pattern.front() != '_' &&
        pattern.front() != '.')
      return std::nullopt;
    text += pattern.front() == '.' && !isEscaped ? '\0' : pattern.front();
  }
  return text;
}

Error LayerSetting::read(const JsonFile &config, StringRef key,
                         StringRef patternKey) {
  // This is PEFT's default for both the rank and alpha.
  const json::Value *given = config.getMembers().get(key);
  std::optional<double> number = given ? given->getAsNumber() : 8;
  if (!number)
    return createStringError(quote(key) + " is not a number");
  usual = *number;
  given = config.getMembers().get(patternKey);
  if (given && *given != nullptr && !given->getAsObject())
    return createStringError(quote(patternKey) + " is not an object");
  for (const std::string &pattern : config.getKeysOf(patternKey)) {
    if (!(number = given->getAsObject()->getNumber(pattern)))
      return createStringError("the value of " + quote(pattern) + " in " +
                               quote(patternKey) + " is not a number");
    if (std::optional<std::string> text = toPlain(pattern)) {
      plain.try_emplace(*text, values.size());
      std::vector<size_t> dots;
      copy_if(seq(text->size()), std::back_inserter(dots),
              [&](size_t at) { return (*text)[at] == '\0'; });
      wildcards[text->size()].insert(std::move(dots));
    } else {
      Expected<NamePattern> regex =
          NamePattern::compile("^(.*\\.)?(" + pattern + ")$");
      if (!regex)
        return regex.takeError();
      others.emplace_back(std::move(*regex), values.size());
    }
    values.push_back(*number);
  }
  return Error::success();
}

Expected<double> LayerSetting::get(StringRef layer) const {
  size_t first = values.size();
  auto lookUp = [&](StringRef ending) {
    auto alike = wildcards.find(ending.size());
    if (alike == wildcards.end())
      return;
    for (const std::vector<size_t> &dots : alike->second) {
      std::string text = ending.str();
      for (size_t at : dots)
        // The anchor is no character of the name, so no dot matches it.
        text[at] = at == 0 && text[0] == kAnchor ? kAnchor : '\0';
      if (auto found = plain.find(text); found != plain.end())
        first = std::min(first, found->second);
    }
  };
  lookUp(kAnchor + layer.str());
  for (StringRef ending = layer; !ending.empty();
       ending = ending.split('.').second)
    lookUp(ending);
  for (const auto &[regex, place] : others) {
    if (place > first)
      break;
    Expected<bool> matches = regex.search(layer);
    if (!matches)
      return matches.takeError();
    if (*matches)
      return values[place];
  }
  return first == values.size() ? usual : values[first];
}
