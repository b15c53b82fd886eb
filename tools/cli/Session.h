// What every command needs: a context, diagnostics, and the files that it
// reads.

#ifndef PREFOLD_TOOLS_CLI_SESSION_H
#define PREFOLD_TOOLS_CLI_SESSION_H

#include "prefold/tools/cli/Flags.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/Timing.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/ThreadPool.h"

namespace prefold::cli {

/// One run of the command.
class Session {
public:
  Session(const Flags &flags, const mlir::DialectRegistry &registry);

  /// Text or bytecode. Null after an error. The module lives as long as the
  /// process.
  ModuleOp readModule(StringRef path);

  /// Opens and watches it. Null after an error.
  std::unique_ptr<CheckpointReader>
  openCheckpoint(ArrayRef<std::string> paths, const CheckpointNaming &naming,
                 ModuleOp program = {});

  /// Makes the command name a file of `reader` that is cut short meanwhile.
  static void watch(const CheckpointReader &reader);

  /// Prints nothing under `--quiet`.
  void warn(const Twine &message, StringRef place = "prefold");

  const Flags &flags;
  /// Those that were printed.
  llvm::json::Array warnings;
  /// The file of the last module that was read, if it is mapped.
  ArrayRef<char> mappedModule;

private:
  void print(mlir::Diagnostic &diagnostic, bool isNote = false);

  std::optional<llvm::DefaultThreadPool> threadPool;
  std::vector<std::shared_ptr<llvm::SourceMgr>> textFiles;

public:
  MLIRContext context;
  mlir::DefaultTimingManager timingManager;
  mlir::TimingScope timing;
};

/// Prints `error`, if it is one.
LogicalResult check(Error error);

LogicalResult runFold(Session &session);
LogicalResult runApply(Session &session);
LogicalResult runVerify(Session &session);
LogicalResult runConvert(Session &session);
LogicalResult runArguments(Session &session);
LogicalResult runTensors(Session &session);
LogicalResult runLayout(Session &session);

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_SESSION_H
