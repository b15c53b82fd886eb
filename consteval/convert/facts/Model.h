// A checkpoint's header and configuration, with what the facts say of them.

#ifndef PREFOLD_CONSTEVAL_CONVERT_FACTS_MODEL_H
#define PREFOLD_CONSTEVAL_CONVERT_FACTS_MODEL_H

#include "prefold/consteval/convert/facts/Architecture.h"
#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/consteval/text/NamePattern.h"

namespace prefold::convert {

/// Where else transformers looks for a `quantization_config`.
inline constexpr StringLiteral kTextConfigKeys[] = {"text_config", "decoder",
                                                    "generator"};

class Model {
public:
  Model(const CheckpointReader &reader, const JsonFile &config,
        const Facts &facts);

  /// In their natural order.
  const std::vector<std::string> &getNames() const { return names; }
  const llvm::json::Object &getConfig() const { return config.getMembers(); }
  const Facts &getFacts() const { return facts; }

  /// Null unless it is a model of transformers that the facts know.
  const Architecture *getArchitecture() const { return architecture.get(); }
  bool isOfDiffusers() const {
    return getConfig().get("_class_name") != nullptr;
  }
  Role lookUp(StringRef name) const;
  ArrayRef<Tie> getTies() const;
  /// The patterns of that kind in each class of its type, without their parts.
  std::set<std::string> getPatternsOfAnyClass(StringRef kind) const;

  /// Finds the loaded names of the parameters that stay in f32 in a model of
  /// `type`. Nothing if there are none.
  Expected<std::optional<NamePattern>> findKeptInF32(Type type) const;
  /// The error for a `job` that cannot be done without an architecture.
  Error refuseUnknown(const Twine &job) const;
  /// What shows that the checkpoint is quantized already, or empty.
  std::string findQuantization() const;
  /// Has only a quantized checkpoint a tensor of this name?
  static bool isSignOfQuantization(StringRef name);

private:
  const JsonFile &config;
  const Facts &facts;
  std::vector<std::string> names, classes;
  std::unique_ptr<Architecture> architecture;
};

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_FACTS_MODEL_H
