// The files that one run of the command, or of a pass, reads and writes. An
// empty path stands for no file.

#ifndef PREFOLD_CONSTEVAL_RUN_RUNFILES_H
#define PREFOLD_CONSTEVAL_RUN_RUNFILES_H

#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/interfaces/LLVM.h"

namespace prefold {

enum class ReportFormat : uint8_t { Text, Json, Dot, Html };

struct RunFiles {
  /// The modules.
  std::string input, output;
  /// That of the options.
  std::string targetFile;

  std::vector<std::string> weights;
  CheckpointNaming naming;
  std::string weightsOut;
  std::optional<uint64_t> maxShardSize;
  bool overwrites = false;
  std::string recipe;

  /// The output of `explain` is the first.
  std::vector<std::pair<std::string, ReportFormat>> reports;
  std::string warnings;
  /// That of `convert`, as JSON.
  std::string plan;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_RUN_RUNFILES_H
