// `fold`, `explain` and `split` are one run that differs in what it writes, so
// they cannot disagree. `apply` is the part of it that needs no program.

#include "prefold/consteval/Assess.h"
#include "prefold/consteval/Driver.h"
#include "prefold/consteval/OptionTable.h"
#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/weights/Apply.h"
#include "prefold/consteval/weights/ArgumentNames.h"
#include "prefold/consteval/weights/Recipe.h"
#include "prefold/tools/cli/Checkpoints.h"
#include "prefold/tools/cli/Paths.h"
#include "prefold/tools/report/Format.h"
#include "prefold/tools/report/Render.h"

#include "mlir/IR/Verifier.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::cli;

static Error render(const Report &report, const Flags &flags, Format format,
                    raw_ostream &os) {
  if (!flags.why.empty())
    return renderWhy(report, flags.why, os);
  std::array renderers = {flags.showsAll ? renderFullText : renderText,
                          renderJson, renderDot, renderHtml};
  renderers[static_cast<size_t>(format)](report, os);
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
  Checkpoints checkpoints(session);
  Output program(flags.output), recipeFile(flags.recipe);
  if (failed(check(program.open())) || failed(check(recipeFile.open())))
    return failure();
  std::vector<Output> reportFiles;
  for (StringRef path : llvm::make_first_range(flags.reports))
    if (failed(check(reportFiles.emplace_back(path).open())))
      return failure();
  auto commitReports = [&] {
    return success(llvm::all_of(reportFiles, [](Output &file) {
      return succeeded(check(file.commit()));
    }));
  };
  ModuleOp module = session.readModule(flags.input);
  if (!module ||
      failed(nameWeightArguments(module, flags.options.weightArguments)) ||
      failed(checkpoints.open(module)))
    return failure();

  Report report;
  if (!reportFiles.empty() || !flags.quiet || !flags.failOn.empty())
    checkpoints.hooks.onReport = [&](const Report &made) { report = made; };
  bool assumesWeights = flags.command != Command::Fold && flags.weights.empty();
  Request request{flags.options, checkpoints.hooks, session.timing,
                  assumesWeights};
  OwningOpRef<ModuleOp> original =
      !reportFiles.empty() && flags.why.empty() ? module.clone() : nullptr;
  FailureOr<RunResult> result = fold(module, request);
  if (failed(result))
    return failure();
  checkpoints.progress.clear();
  report.model = flags.input;
  report.flags = formatOptions(flags.options, OptionInfo::All, "--");
  if (original) {
    TimingScope trials = session.timing.nest("Try other flags");
    report.assessment = assess(*original, module, report, request);
  }

  TimingScope timing = session.timing.nest("Write");
  if (failed(verify(module)) || failed(check(program.write(module))) ||
      failed(check(recipeFile.write(*result->recipe, /*withLocations=*/true))))
    return failure();
  for (auto [file, given] : llvm::zip_equal(reportFiles, flags.reports))
    if (failed(check(file.write([&, format = given.second](raw_ostream &os) {
          return render(report, flags, format, os);
        }))))
      return failure();
  // The report says why the guard failed, so it alone is kept.
  if (failed(checkKept(report, flags.failOn))) {
    (void)commitReports();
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
  if (failed(commitReports()))
    return failure();
  if (!flags.quiet && flags.command != Command::Explain)
    renderSummary(report, checkpoints.progress.getSeconds(), llvm::errs());
  return success();
}

LogicalResult cli::runApply(Session &session) {
  const Flags &flags = session.flags;
  Checkpoints checkpoints(session);
  ModuleOp recipe = session.readModule(flags.input);
  if (!recipe || failed(verifyRecipe(recipe)) ||
      failed(checkResources(recipe)) || failed(checkpoints.open(recipe)))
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
