// The options with which a pass names its files, as the command does.

#ifndef PREFOLD_CONSTEVAL_RUN_PASSFILES_H
#define PREFOLD_CONSTEVAL_RUN_PASSFILES_H

#include "prefold/consteval/Driver.h"
#include "prefold/consteval/run/RunFiles.h"

#include "mlir/Pass/Pass.h"

namespace prefold {

/// `Parent` is a pass, or a set of options that is being parsed.
template <typename Parent>
struct FileOptions {
  explicit FileOptions(Parent &parent) : parent(parent) {}

  template <typename Other>
  void copyFrom(const FileOptions<Other> &other) {
    weights = std::vector(other.weights.begin(), other.weights.end());
    reports = std::vector(other.reports.begin(), other.reports.end());
    prefix = other.prefix.getValue();
    map = other.map.getValue();
    weightsOut = other.weightsOut.getValue();
    maxShardSize = other.maxShardSize.getValue();
    overwrites = other.overwrites.getValue();
  }

  using Text = typename Parent::template Option<std::string>;
  using Texts = typename Parent::template ListOption<std::string>;

  Parent &parent;
  Texts weights{parent, "weights", llvm::cl::desc("The checkpoints to read")};
  Text prefix{parent, "weights-prefix",
              llvm::cl::desc("A prefix that only the checkpoint's names, or "
                             "only the program's, have")};
  Text map{parent, "weights-map",
           llvm::cl::desc("A JSON file that renames the program's weights")};
  Text weightsOut{parent, "weights-out",
                  llvm::cl::desc("The new checkpoint: a file or a folder")};
  Text maxShardSize{parent, "max-shard-size",
                    llvm::cl::desc("Shard the new checkpoint")};
  typename Parent::template Option<bool> overwrites{
      parent, "overwrite",
      llvm::cl::desc("Replace a model that Prefold did not write")};
  Texts reports{parent, "report",
                llvm::cl::desc("The files for the decisions: .json, .html, "
                               ".dot or .txt")};
};

Expected<RunFiles>
readFileOptions(const FileOptions<mlir::detail::PassOptions> &options);

using RunFunction = function_ref<FailureOr<RunResult>(const Request &)>;

/// Calls `body` with the checkpoints and reports of `run` in its hooks, and
/// publishes them if it succeeds.
FailureOr<RunResult> runWithFiles(ModuleOp module, RunFiles run,
                                  const Request &request, RunFunction body);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_RUN_PASSFILES_H
