// What steers a run. docs/reference.md has the flag and meaning of each field.

#ifndef PREFOLD_INTERFACES_OPTIONS_H
#define PREFOLD_INTERFACES_OPTIONS_H

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>

namespace prefold {

inline constexpr uint64_t kUnlimited = UINT64_MAX;

/// The fast evaluator has native kernels for the common ops. The general one
/// compiles each op as it stands.
enum class EvaluatorKind : uint8_t { Fast, General };
/// The M, N and K tiles of a packed product.
using Tiles = std::array<int64_t, 3>;

inline bool areValid(const Tiles &tiles) {
  auto [least, most] = std::minmax_element(tiles.begin(), tiles.end());
  return *least >= 1 && *most <= 4096;
}

/// What a compiler's callback says of a value that could be stored.
enum class StorageChoice : uint8_t { AskPolicy, Refuse, Force };

enum class WeightForm : uint8_t { AsBefore, Globals, Arguments, Inline, Iree };

/// `Host` stands for the machine that folds.
enum class Cpu : uint8_t { None, Host, Avx2, Avx512, Neon };

struct Options {
  /// Unset: 1 MiB plus 2% of the input's constant bytes.
  std::optional<uint64_t> maxGrowth;
  bool foldWidening = false;
  bool foldAll = false;
  bool exact = false;
  uint64_t maxWork = 100'000'000'000;
  /// The output tile, 2 or 4. 0 is off.
  unsigned winograd = 0;
  std::optional<Tiles> packMatmul;
  bool foldBatchnorm = false;
  bool outlineArguments = false;

  WeightForm weightsAs = WeightForm::AsBefore;
  bool castWeights = false;

  EvaluatorKind evaluator = EvaluatorKind::Fast;
  /// Unset: three quarters of the memory that the process may use.
  std::optional<uint64_t> memoryLimit;

  /// Rewrites that must not run, by name, such as "lift-layouts".
  std::set<std::string> skippedRewrites;
  /// Frees the blob of each resource that the module no longer refers to. No
  /// other module of the context may still need it. A nested module frees none.
  bool releaseBlobs = false;

  /// A regular expression. Each argument whose location has a name that it
  /// matches is a named weight.
  std::string weightArguments;

  std::optional<Tiles> packConv;
  bool expandWinograd = false;
  bool mergeMatmuls = false;
  /// Turns on the rewrites that pay on this CPU. Other fields that are set win.
  Cpu optimizeFor = Cpu::None;
  /// A file that describes a back end, in place of `optimizeFor`.
  std::string targetFile;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_OPTIONS_H
