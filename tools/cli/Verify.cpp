// Reads the two programs of `verify`, and prints how they compare.

#include "prefold/tools/Verify.h"
#include "prefold/tools/cli/ProgressBar.h"
#include "prefold/tools/cli/Session.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;

LogicalResult cli::runVerify(Session &session) {
  const Flags &flags = session.flags;
  ModuleOp original = session.readModule(flags.input);
  if (!original)
    return failure();
  ModuleOp folded =
      flags.folded == flags.input ? original : session.readModule(flags.folded);
  if (!folded)
    return failure();
  std::unique_ptr<CheckpointReader> before, after;
  auto open = [&](std::unique_ptr<CheckpointReader> &reader, ModuleOp module,
                  ArrayRef<std::string> paths, const CheckpointNaming &naming) {
    if (!paths.empty())
      reader = session.openCheckpoint(paths, naming, module);
    return paths.empty() || reader;
  };
  if (!open(before, original, flags.weights, flags.naming) ||
      !(flags.foldedWeights.empty()
            ? open(after, folded, flags.weights, flags.naming)
            : open(after, folded, flags.foldedWeights, {})))
    return failure();

  VerifyOptions options{flags.tolerance, flags.inputs, flags.seed,
                        flags.options};
  options.functions = flags.functions;
  options.timing = &session.timing;
  options.onResult = [&](const Comparison &made) {
    if (!made.isClose || !flags.quiet)
      llvm::outs() << made.function << " result " << made.result << ": "
                   << made.verdict << (made.isClose ? "\n" : ": FAILED\n");
  };
  std::optional<ProgressBar> progress;
  options.onProgress = [&](uint64_t done, uint64_t total) {
    if (done == 0)
      progress.emplace(!flags.quiet, ProgressBar::Unit::Work);
    progress->update(done, total);
  };
  return verifyFold({original, before.get()}, {folded, after.get()}, options);
}
