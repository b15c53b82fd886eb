#include "prefold/consteval/run/PassFiles.h"

#include "prefold/consteval/OptionTable.h"
#include "prefold/consteval/run/Checkpoints.h"
#include "prefold/consteval/run/Paths.h"
#include "prefold/consteval/run/Reports.h"
#include "prefold/consteval/weights/ArgumentNames.h"

using namespace mlir;
using namespace prefold;

Expected<RunFiles> prefold::readFileOptions(
    const FileOptions<mlir::detail::PassOptions> &options) {
  RunFiles run;
  run.weights.assign(options.weights.begin(), options.weights.end());
  run.naming = {options.prefix, options.map};
  run.weightsOut = options.weightsOut;
  run.overwrites = options.overwrites;
  if (!options.maxShardSize.empty()) {
    run.maxShardSize = parseSize(options.maxShardSize);
    if (!run.maxShardSize)
      return createStringError("max-shard-size takes " + kValidSizes);
  }
  for (const std::string &path : options.reports)
    if (Error error = addReport(run, path))
      return error;
  return run;
}

FailureOr<RunResult> prefold::runWithFiles(ModuleOp module, RunFiles run,
                                           const Request &request,
                                           RunFunction body) {
  auto fails = [&](Error error) {
    return failed(diagnose(module.getContext(), std::move(error)));
  };
  if (auto position = module.getLoc()->findInstanceOf<FileLineColRange>())
    run.input = position.getFilename().str();
  run.targetFile = request.options.targetFile;
  Checkpoints checkpoints(module.getContext(), run);
  Reports reports;
  if (fails(checkPaths(run)) || fails(reports.open(run)) ||
      failed(nameWeightArguments(module, request.options.weightArguments)) ||
      failed(checkpoints.open(module)))
    return failure();
  if (checkpoints.reader &&
      !findReplacedCheckpoints(run, *checkpoints.reader).empty())
    return emitError(
        module.getLoc(),
        "a pass cannot replace the checkpoint that it reads, since "
        "its program may never be written; give another "
        "weights-out");

  Report report;
  if (!run.reports.empty())
    checkpoints.hooks.onReport = [&](const Report &made) { report = made; };
  FailureOr<RunResult> result =
      body({request.options, checkpoints.hooks, request.timing});
  report.model = run.input;
  if (failed(result) || fails(reports.write(report)) ||
      failed(checkpoints.commit()) || fails(reports.commit()))
    return failure();
  return result;
}
