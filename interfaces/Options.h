// What steers a run. Options.cpp gives each field its flag and its meaning.

#ifndef PREFOLD_INTERFACES_OPTIONS_H
#define PREFOLD_INTERFACES_OPTIONS_H

#include <array>
#include <cstdint>
#include <optional>

namespace prefold {

inline constexpr uint64_t kUnlimited = UINT64_MAX;

enum class Road : uint8_t { Fast, General };
enum class WeightForm : uint8_t { AsBefore, Globals, Arguments, Inline };

struct Options {
  /// Unset: 1 MiB plus 2% of the input's constant bytes.
  std::optional<uint64_t> maxGrowth;
  bool foldWidening = false;
  bool foldAll = false;
  bool exact = false;
  uint64_t maxWork = 100'000'000'000;
  /// The output tile, 2 or 4. 0 is off.
  unsigned winograd = 0;
  /// The M, N and K tiles.
  std::optional<std::array<int64_t, 3>> packMatmul;
  bool foldBatchnorm = false;
  bool outlineArguments = false;

  WeightForm weightsAs = WeightForm::AsBefore;
  bool castWeights = false;

  Road evaluator = Road::Fast;
  /// Unset: three quarters of the machine's memory.
  std::optional<uint64_t> memoryLimit;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_OPTIONS_H
