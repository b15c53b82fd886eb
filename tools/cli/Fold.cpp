// `fold`, `explain` and `split` are one run that differs in what it writes, so
// they cannot disagree. `apply` is the part of it that needs no program.

#include "prefold/consteval/Assess.h"
#include "prefold/consteval/Driver.h"
#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/run/Checkpoints.h"
#include "prefold/consteval/run/Paths.h"
#include "prefold/consteval/run/Reports.h"
#include "prefold/consteval/weights/Apply.h"
#include "prefold/consteval/weights/ArgumentNames.h"
#include "prefold/consteval/weights/Loading.h"
#include "prefold/consteval/weights/LowerRecipe.h"
#include "prefold/consteval/weights/Recipe.h"
#include "prefold/tools/cli/ProgressBar.h"
#include "prefold/tools/cli/Session.h"
#include "prefold/tools/report/Format.h"
#include "prefold/tools/report/Render.h"

#include "mlir/IR/Verifier.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;

namespace {
/// The checkpoints of a command, which shows its progress.
struct ShownCheckpoints : Checkpoints {
  explicit ShownCheckpoints(Session &session)
      : Checkpoints(&session.context, session.flags), session(session),
        progress(!session.flags.quiet, ProgressBar::Unit::Bytes,
                 session.flags.forcesProgress) {
    hooks.onProgress = [this](uint64_t done, uint64_t total) {
      progress.update(done, total);
    };
  }

  LogicalResult openAndWatch(ModuleOp module) {
    hooks.mappedModule = session.mappedModule;
    if (failed(open(module)))
      return failure();
    if (reader)
      Session::watch(*reader);
    return success();
  }

  Session &session;
  ProgressBar progress;
};
} // namespace

static Error renderAsText(const Report &report, const Flags &flags,
                          raw_ostream &os) {
  if (!flags.why.empty())
    return renderWhy(report, flags.why, os);
  (flags.showsAll ? renderFullText : renderText)(report, os);
  return Error::success();
}

/// Reports the ops that `--fail-on` forbids.
static LogicalResult checkKept(const Report &made, ArrayRef<Reason> forbidden) {
  LogicalResult result = success();
  for (Reason reason :
       llvm::SmallSetVector<Reason, 4>(llvm::from_range, forbidden)) {
    auto kept =
        llvm::make_filter_range(made.decisions, [&](const Decision &decision) {
          return decision.reason == reason;
        });
    if (!kept.empty())
      result = check(createStringError(report::escapeUnprintable(
          formatv("--fail-on: {0} kept as {1}. The first is {2}. {3}",
                  report::formatCount(std::distance(kept.begin(), kept.end()),
                                      "op"),
                  stringify(reason), report::formatSite(kept.begin()->site),
                  kept.begin()->detail)
              .str())));
  }
  return result;
}

LogicalResult cli::runFold(Session &session) {
  const Flags &flags = session.flags;
  ShownCheckpoints checkpoints(session);
  Output program(flags.output), recipeFile(flags.recipe);
  Reports reports;
  if (failed(check(program.open())) || failed(check(recipeFile.open())) ||
      failed(check(reports.open(flags))))
    return failure();
  ModuleOp module = session.readModule(flags.input);
  if (!module ||
      failed(nameWeightArguments(module, flags.options.weightArguments)) ||
      failed(checkpoints.openAndWatch(module)))
    return failure();

  Report report;
  if (!flags.reports.empty() || !flags.quiet || !flags.failOn.empty())
    checkpoints.hooks.onReport = [&](const Report &made) { report = made; };
  bool assumesWeights = flags.command != Command::Fold && flags.weights.empty();
  Request request{flags.options, checkpoints.hooks, session.timing,
                  assumesWeights};
  FailureOr<RunResult> result = !flags.reports.empty() && flags.why.empty()
                                    ? foldAndAssess(module, request)
                                    : fold(module, request);
  if (failed(result))
    return failure();
  checkpoints.progress.clear();
  report.model = flags.input;
  if (recipeFile)
    lowerRecipe(*result->recipe);

  TimingScope timing = session.timing.nest("Write");
  if (failed(verify(module)) || failed(check(program.write(module))) ||
      failed(check(recipeFile.write(*result->recipe, /*withLocations=*/true))))
    return failure();
  if (failed(check(reports.write(report, [&](raw_ostream &os) {
        return renderAsText(report, flags, os);
      }))))
    return failure();
  // The report says why the guard failed, so it alone is kept.
  if (failed(checkKept(report, flags.failOn))) {
    (void)check(reports.commit());
    return failure();
  }
  // Both carry the recipe's fingerprint, so a mismatch after a kill is
  // detected.
  if (failed(checkpoints.commit()) || failed(check(recipeFile.commit())))
    return failure();
  if (failed(check(program.commit(replacesInputModule(flags)))))
    return checkpoints.writer || recipeFile
               ? check(createStringError("'" + flags.weightsOut + flags.recipe +
                                         "' was written, and does not match '" +
                                         flags.output + "'"))
               : failure();
  if (failed(check(reports.commit())))
    return failure();
  if (!flags.quiet && flags.command != Command::Explain)
    renderSummary(report, checkpoints.progress.getSeconds(), llvm::errs());
  return success();
}

LogicalResult cli::runApply(Session &session) {
  const Flags &flags = session.flags;
  ShownCheckpoints checkpoints(session);
  ModuleOp recipe = session.readModule(flags.input);
  if (!recipe || failed(verifyRecipe(recipe)) ||
      failed(checkResources(recipe)) ||
      failed(checkpoints.openAndWatch(recipe)))
    return failure();
  if (findWeightUses(recipe).empty())
    emitWarning(recipe.getLoc(), "the recipe names no weight");
  if (failed(checkWeights(findWeightUses(recipe), *checkpoints.reader,
                          flags.options))) {
    if (checkpoints.reader->getMetadata().count(kRecipeAttr.str()))
      llvm::WithColor::note(llvm::errs(), "prefold")
          << "'" << flags.weights.front()
          << "' is already the output of a recipe\n";
    return failure();
  }

  jit::Evaluator evaluator(&session.context, flags.options, session.timing);
  std::vector<jit::Refusal> refusals;
  Error error =
      applyRecipe(recipe, evaluator, checkpoints.hooks).moveInto(refusals);
  checkpoints.progress.clear();
  for (const jit::Refusal &refusal : refusals)
    emitStepError(refusal);
  if (failed(check(std::move(error))) || !refusals.empty() ||
      !checkpoints.writer || failed(checkpoints.commit()))
    return failure();
  if (!flags.quiet)
    llvm::errs() << formatv("prefold: wrote {0} in {1:F2} s\n",
                            flags.weightsOut,
                            checkpoints.progress.getSeconds());
  return success();
}
