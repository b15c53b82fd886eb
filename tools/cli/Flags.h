// The command line, parsed and checked.

#ifndef PREFOLD_TOOLS_CLI_FLAGS_H
#define PREFOLD_TOOLS_CLI_FLAGS_H

#include "prefold/consteval/convert/TensorPlan.h"
#include "prefold/consteval/files/NameMap.h"
#include "prefold/interfaces/Options.h"
#include "prefold/interfaces/Report.h"

#include <string>
#include <vector>

namespace prefold::cli {

enum class Command : uint8_t {
  Fold,
  Explain,
  Split,
  Apply,
  Verify,
  Convert,
  Arguments
};
enum class Format : uint8_t { Text, Json, Dot, Html };

struct Flags {
  Command command = Command::Fold;
  Options options;
  std::string input;
  /// The second module of `verify`.
  std::string folded;
  std::string output;

  std::vector<std::string> weights;
  std::vector<std::string> foldedWeights;
  CheckpointNaming naming;
  std::string weightsOut;
  std::optional<uint64_t> maxShardSize;
  bool overwrites = false;
  std::string recipe;

  /// The output of `explain` is the first.
  std::vector<std::pair<std::string, Format>> reports;
  std::string warnings;
  std::string why;

  double tolerance = 0;
  uint64_t seed = 0;
  std::vector<std::string> inputs;

  /// 0 for one on each core.
  unsigned threads = 0;
  bool quiet = false;
  std::vector<std::string> plugins;
  convert::ConvertOptions conversion;
  bool isDryRun = false;
  /// Does the text list also what is kept by design?
  bool showsAll = false;
  std::vector<Reason> failOn;
};

/// Nothing for a wrong call, which it has reported. `--help` ends the process.
std::optional<Flags> parseFlags(int argc, char **argv);

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_FLAGS_H
