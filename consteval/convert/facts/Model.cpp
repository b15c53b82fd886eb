#include "prefold/consteval/convert/facts/Model.h"

#include "prefold/consteval/convert/facts/LayerNames.h"
#include "prefold/consteval/files/Errors.h"

#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;
namespace json = llvm::json;

Model::Model(const CheckpointReader &reader, const JsonFile &config,
             const Facts &facts)
    : config(config), facts(facts), names(reader.getNames()),
      classes(getStrings(
          facts
              .getTable("type " +
                        getConfig().getString("model_type").value_or(""))
              .get("classes"))) {
  llvm::sort(names, [](StringRef lhs, StringRef rhs) {
    return lhs.compare_numeric(rhs) < 0;
  });
  llvm::StringMap<StringRef> samples;
  for (StringRef name :
       classes.empty() ? ArrayRef<std::string>() : ArrayRef(names))
    samples.try_emplace(maskNumbers(name), name);

  // A configuration may name no class, or one that the tensors are not of.
  std::vector<std::string> named = getStrings(getConfig().get("architectures"));
  std::tuple<size_t, bool, size_t, size_t> best;
  for (StringRef name : classes) {
    auto candidate = std::make_unique<Architecture>(facts, name, getConfig());
    size_t covered = 0;
    size_t unrenamed = 0;
    for (StringRef sample : llvm::make_second_range(samples)) {
      Role role = candidate->lookUp(sample);
      covered += role.kind != LayerKind::Unknown ? 1 : 0;
      unrenamed +=
          role.kind != LayerKind::Unknown && role.loaded[0] == sample ? 1 : 0;
    }
    std::tuple score(covered, llvm::is_contained(named, name.split('@').first),
                     unrenamed, candidate->ties.size());
    if (!architecture || score > best) {
      best = score;
      architecture = std::move(candidate);
    }
  }
}

Role Model::lookUp(StringRef name) const {
  return architecture ? architecture->lookUp(name)
                      : Role{LayerKind::Unknown, {name.str()}};
}

ArrayRef<Tie> Model::getTies() const {
  return architecture ? ArrayRef(architecture->ties) : ArrayRef<Tie>();
}

std::set<std::string> Model::getPatternsOfAnyClass(StringRef kind) const {
  std::set<std::string> patterns;
  for (StringRef name : classes)
    for (std::string &pattern : getStrings(getOwnKinds(facts, name).get(kind)))
      patterns.insert(std::move(pattern));
  return patterns;
}

Expected<std::optional<NamePattern>> Model::findKeptInF32(Type type) const {
  std::vector<std::string> choices;
  // The words of diffusers are whole segments, and those of transformers are
  // regular expressions in which a star stands for any text.
  for (const std::string &word : getStrings(
           facts
               .getTable("diffusers " +
                         getConfig().getString("_class_name").value_or(""))
               .get("f32")))
    choices.push_back("(^|\\.)" + llvm::Regex::escape(word) + "(\\.|$)");
  auto add = [&](const std::set<std::string> &words) {
    for (StringRef word : words)
      choices.push_back(llvm::join(llvm::split(word, '*'), ".*"));
  };
  if (architecture)
    add(architecture->keptInF32);
  if (architecture && type.isF16())
    add(architecture->keptAmongF16);
  if (choices.empty() || (!type.isF16() && !type.isBF16()))
    return std::nullopt;
  return NamePattern::compile(llvm::join(choices, "|"));
}

Error Model::refuseUnknown(const Twine &job) const {
  std::optional<StringRef> type = getConfig().getString("model_type");
  std::string cause =
      type ? "the architecture " + quote(*type) + " is not known; "
           : "no config.json gives a model_type; convert the model's folder. "
             "For an architecture of your own, ";
  return createStringError(job + ", and " + cause + kHowToDeriveFacts);
}

bool Model::isSignOfQuantization(StringRef name) {
  return name.ends_with("_scale_inv") ||
         llvm::is_contained({"weight_scale", "qscale_weight", "weight_packed",
                             "qweight", "absmax", "SCB"},
                            name.rsplit('.').second);
}

std::string Model::findQuantization() const {
  if (getConfig().getObject("quantization_config") ||
      llvm::any_of(kTextConfigKeys, [&](StringRef key) {
        return getObject(getConfig().get(key)).getObject("quantization_config");
      }))
    return "its configuration has a quantization_config";
  for (StringRef name : names)
    if (isSignOfQuantization(name))
      return "it has the tensor " + quote(name);
  return "";
}
