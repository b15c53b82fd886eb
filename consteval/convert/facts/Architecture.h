// One class of transformers with all its parts, as a configuration selects
// them.

#ifndef PREFOLD_CONSTEVAL_CONVERT_FACTS_ARCHITECTURE_H
#define PREFOLD_CONSTEVAL_CONVERT_FACTS_ARCHITECTURE_H

#include "prefold/consteval/convert/facts/Facts.h"

#include "llvm/ADT/StringSet.h"

#include <map>
#include <set>

namespace prefold::convert {

enum class LayerKind : uint8_t {
  /// The facts do not cover it.
  Unknown,
  Linear,
  /// GPT-2's layer, whose matrix has the inputs as its rows.
  Conv1D,
  Embedding,
  Head,
  /// A head that has a row for each label.
  Classifier,
  /// The gate of a mixture of experts.
  Router,
  /// A linear layer in a list of experts.
  Expert,
  /// The matrices of all experts, in one parameter.
  Stacked,
  /// Several layers are tied to it.
  Shared,
  Other,
};

/// How the loader makes parameters of a tensor.
enum class Loading : uint8_t {
  Rename,
  /// It is a run of rows of one expert's matrix in a stack.
  Stack,
  /// Equal runs of its rows are several parameters.
  Split,
  /// Its last two dimensions swap.
  Transpose,
  /// They swap if it does not have the parameter's shape.
  Fit,
  Other,
};

/// What a tensor of a checkpoint is to the loaded model.
struct Role {
  /// Does it take the model's input, or give its output?
  bool isAtAnEnd() const {
    return llvm::is_contained(
        {LayerKind::Embedding, LayerKind::Head, LayerKind::Classifier}, kind);
  }
  bool isInStack() const { return loading == Loading::Stack; }
  bool isExpert() const { return isInStack() || kind == LayerKind::Expert; }

  LayerKind kind = LayerKind::Unknown;
  /// The parameters that it goes into.
  SmallVector<std::string, 1> loaded;
  Loading loading = Loading::Rename;
  /// For `Loading::Stack`: it is run `piece` of `pieces` of that expert.
  int64_t expert = 0, piece = 0, pieces = 1;
  /// Is it renamed by a rule that would miss its scale?
  bool isRenamedAlone = false;
};

/// Two parameters that are one.
struct Tie {
  std::string target, origin;
  /// The name that a checkpoint has for the target, once it is untied.
  std::string stored;
  std::vector<KeyPath> settings;
  bool isInPart = false;
};

/// A parameter that holds all experts.
struct Stack {
  /// Its place among the parameters of its module.
  int64_t order = 0;
  /// Has each expert the inputs as its rows?
  bool isTransposed = false;
  /// The layers of one expert that the loader can make it of, if any.
  std::vector<std::string> layers;
  /// Does loading a quantized model always make separate layers of it?
  bool isReplaced = false;
};

class Architecture {
public:
  Architecture(const Facts &facts, StringRef className,
               const llvm::json::Object &config);

  /// For the name that a checkpoint or the loaded model has for a parameter.
  Role lookUp(StringRef name) const;
  /// For a name in the loaded model. Null unless it is a stack.
  const Stack *findStack(StringRef parameter) const;

  /// The prefix of the model without a head.
  std::string base;
  /// By the patterns of the loaded model.
  llvm::StringMap<LayerKind> kinds;
  /// Those that the configuration turns on.
  std::vector<Tie> ties;
  /// Words for the parameters that stay in f32: always, or among f16 ones.
  std::set<std::string> keptInF32, keptAmongF16;
  /// What is unusual in how it loads a quantized checkpoint.
  llvm::StringSet<> flags;

private:
  /// By the patterns of a checkpoint. Each has patterns as its `loaded`.
  using Sources = llvm::StringMap<Role>;

  void expand(StringRef className, const std::string &prefix,
              const KeyPath &path, llvm::StringMap<LayerKind> &ownKinds,
              Sources &ownSources, unsigned depth);
  void addTies(const llvm::json::Object &table, const std::string &prefix,
               const KeyPath &path);

  const Facts &facts;
  const llvm::json::Object &config;
  Sources sources;
  llvm::StringMap<Stack> stacks;
  /// Endings of old names, and those of today.
  std::map<std::string, std::string> legacy;
};

/// The patterns of a class without its parts, by the names of their kinds.
const llvm::json::Object &getOwnKinds(const Facts &facts, StringRef className);

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_FACTS_ARCHITECTURE_H
