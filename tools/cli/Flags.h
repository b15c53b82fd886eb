// The command line, parsed and checked.

#ifndef PREFOLD_TOOLS_CLI_FLAGS_H
#define PREFOLD_TOOLS_CLI_FLAGS_H

#include "prefold/consteval/convert/TensorPlan.h"
#include "prefold/consteval/run/RunFiles.h"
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
  Arguments,
  Tensors,
  Layout
};

struct Flags : RunFiles {
  Command command = Command::Fold;
  Options options;
  /// The second module of `verify`, and its checkpoint.
  std::string folded;
  std::vector<std::string> foldedWeights;
  std::string why;
  /// The two operands of `layout`.
  std::string pattern, type;

  double tolerance = 0;
  uint64_t seed = 0;
  std::vector<std::string> inputs;
  std::vector<std::string> functions;

  /// 0 for one on each core.
  unsigned threads = 0;
  bool quiet = false;
  /// Is the bar drawn even if standard error is no terminal?
  bool forcesProgress = false;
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
