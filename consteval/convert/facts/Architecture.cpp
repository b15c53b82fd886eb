#include "prefold/consteval/convert/facts/Architecture.h"

#include "prefold/consteval/convert/facts/LayerNames.h"

#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::convert;

/// A user's facts could make a class a part of itself.
static constexpr unsigned kMaxDepth = 8;

static LayerKind parseKind(StringRef name) {
  return StringSwitch<LayerKind>(name)
      .Case("linear", LayerKind::Linear)
      .Case("conv1d", LayerKind::Conv1D)
      .Case("embedding", LayerKind::Embedding)
      .Case("head", LayerKind::Head)
      .Case("classifier", LayerKind::Classifier)
      .Case("router", LayerKind::Router)
      .Case("expert", LayerKind::Expert)
      .Case("stacked", LayerKind::Stacked)
      .Case("shared", LayerKind::Shared)
      .Case("other", LayerKind::Other)
      .Default(LayerKind::Unknown);
}

static Role makeRename(StringRef loaded) {
  return {LayerKind::Unknown, {loaded.str()}};
}

static Role parseSource(const json::Value &value) {
  const json::Object &fields = getObject(&value);
  std::vector<std::string> loaded = getStrings(fields.get("loaded"));
  if (loaded.empty())
    return makeRename(value.getAsString().value_or(""));
  return {LayerKind::Unknown,
          {loaded.begin(), loaded.end()},
          StringSwitch<Loading>(fields.getString("how").value_or(""))
              .Case("rename", Loading::Rename)
              .Case("stack", Loading::Stack)
              .Case("split", Loading::Split)
              .Case("transpose", Loading::Transpose)
              .Case("fit", Loading::Fit)
              .Default(Loading::Other),
          0,
          fields.getInteger("piece").value_or(0),
          std::max<int64_t>(fields.getInteger("pieces").value_or(1), 1)};
}

const json::Object &convert::getOwnKinds(const Facts &facts,
                                         StringRef className) {
  const json::Object &table = facts.getTable("class " + className);
  std::optional<StringRef> like = table.getString("kinds");
  return getObject(
      (like ? facts.getTable("class " + *like) : table).get("kinds"));
}

Architecture::Architecture(const Facts &facts, StringRef className,
                           const json::Object &config)
    : base(facts.getTable("class " + className).getString("base").value_or("")),
      facts(facts), config(config) {
  for (const auto &[old, now] : facts.getTable("legacy"))
    legacy[old.str()] = now.getAsString().value_or("");
  expand(className, "", {}, kinds, sources, 0);
}

void Architecture::addTies(const json::Object &table, const std::string &prefix,
                           const KeyPath &path) {
  const json::Object &tying = getObject(table.get("tying"));
  std::vector<KeyPath> settings;
  for (const json::Value &setting : getArray(tying.get("settings")))
    if (KeyPath keys = getStrings(&setting); !keys.empty())
      append_range(settings.emplace_back(path), keys);
  auto read = [&](const KeyPath &setting) {
    const json::Value *value = getSetting(config, setting);
    return value ? value->getAsBoolean() : std::nullopt;
  };
  if (none_of(settings,
              [&](const KeyPath &each) { return read(each) == true; }) &&
      (tying.getBoolean("default") != true ||
       (!settings.empty() && read(settings.front()))))
    return;
  for (const auto *tie : json::sortedElements(getObject(table.get("ties"))))
    if (std::vector<std::string> names = getStrings(&tie->second);
        names.size() == 2)
      ties.push_back({prefix + tie->first.str(), prefix + names[0],
                      prefix + names[1], settings, !prefix.empty()});
}

/// Of two entries for one pattern, the first counts.
void Architecture::expand(StringRef className, const std::string &prefix,
                          const KeyPath &path, StringMap<LayerKind> &ownKinds,
                          Sources &ownSources, unsigned depth) {
  const json::Object &table = facts.getTable("class " + className);
  for (const auto &[kind, patterns] : getOwnKinds(facts, className))
    for (const std::string &pattern : getStrings(&patterns))
      ownKinds[pattern] = parseKind(kind);
  for (const auto &[pattern, source] : getObject(table.get("sources")))
    ownSources[pattern] = parseSource(source);
  flags.insert_range(getStrings(table.get("flags")));
  for (auto [key, words] :
       {std::pair("f32", &keptInF32), std::pair("f32InF16", &keptAmongF16)})
    copy(getStrings(table.get(key)), std::inserter(*words, words->end()));
  for (const auto &[pattern, value] : getObject(table.get("stacks"))) {
    const json::Object &stack = getObject(&value);
    stacks.try_emplace(prefix + pattern.str(),
                       Stack{stack.getInteger("order").value_or(0),
                             stack.getBoolean("isTransposed") == true,
                             getStrings(stack.get("layers")),
                             stack.getBoolean("isReplaced") == true});
  }
  addTies(table, prefix, path);

  for (const auto *member :
       json::sortedElements(getObject(table.get("parts")))) {
    std::string at = member->first.str();
    const json::Object &part = getObject(&member->second);
    KeyPath inner = path;
    append_range(inner, getStrings(part.get("config")));
    // A part such as a language model is whatever its configuration names.
    std::optional<StringRef> chosen = part.getString("class");
    if (std::optional<StringRef> type =
            (inner.empty() ? config : getObject(getSetting(config, inner)))
                .getString("model_type");
        type && !type->empty() && part.getString("auto"))
      chosen = getObject(facts.getTable("type " + *type).get("auto"))
                   .getString(*part.getString("auto"));
    if (!chosen || depth == kMaxDepth)
      continue;
    StringMap<LayerKind> innerKinds;
    Sources innerSources;
    expand(*chosen, prefix + at, inner, innerKinds, innerSources, depth + 1);
    for (const auto &[pattern, kind] : innerKinds)
      ownKinds.try_emplace(at + pattern.str(), kind);
    for (auto &[pattern, source] : innerSources) {
      for (std::string &loaded : source.loaded)
        loaded.insert(0, at);
      ownSources.try_emplace(at + pattern.str(), std::move(source));
    }
  }

  Sources known = ownSources;
  for (StringRef pattern : ownKinds.keys())
    known.try_emplace(pattern, makeRename(pattern));
  for (const json::Value &pair : getArray(table.get("prefixes")))
    if (std::vector<std::string> ends = getStrings(&pair); ends.size() == 2)
      for (const auto &[pattern, source] : known)
        if (pattern.starts_with(ends[1]))
          ownSources.try_emplace(ends[0] + pattern.substr(ends[1].size()).str(),
                                 source);
}

Role Architecture::lookUp(StringRef given) const {
  std::string name = given.str();
  for (const auto &[old, now] : legacy)
    if (StringRef(name).ends_with(old))
      name.replace(name.size() - old.size(), old.size(), now);
  // A model with a head loads a checkpoint without one, and the other way
  // round.
  StringRef bare = name;
  bare.consume_front(base + ".");
  for (const std::string &spelling : {name, bare.str(), base + "." + name}) {
    Role role = makeRename(spelling);
    if (std::optional<NameMatch> match = matchName(
            spelling, [&](StringRef key) { return sources.contains(key); })) {
      role = sources.at(match->pattern);
      for (std::string &loaded : role.loaded)
        loaded = match->fill(loaded);
      if (role.loading == Loading::Stack &&
          (match->numbers.empty() ||
           match->numbers.back().getAsInteger(10, role.expert)))
        role.loading = Loading::Other;
      role.isRenamedAlone =
          role.loading == Loading::Rename && match->leaf.empty();
    }
    std::optional<NameMatch> match = matchName(
        role.loaded[0], [&](StringRef key) { return kinds.contains(key); });
    if (!match || kinds.at(match->pattern) == LayerKind::Unknown)
      continue;
    role.kind =
        match->leaf == ".bias" ? LayerKind::Other : kinds.at(match->pattern);
    return role;
  }
  return makeRename(given);
}

const Stack *Architecture::findStack(StringRef parameter) const {
  auto found = stacks.find(maskNumbers(getModuleName(parameter)));
  return found == stacks.end() ? nullptr : &found->second;
}
