#include "prefold/consteval/Assess.h"

#include "prefold/consteval/OptionTable.h"
#include "prefold/consteval/evaluation/Constants.h"
#include "prefold/consteval/iree/CpuTarget.h"
#include "prefold/consteval/weights/ArgumentNames.h"
#include "prefold/hoisting/explain/Decisions.h"
#include "prefold/hoisting/explain/ProgramTime.h"
#include "prefold/hoisting/policy/Decide.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Walks.h"

using namespace mlir;
using namespace prefold;

/// A smaller share of the time is within the error of the estimates.
static constexpr double kLeastGain = 0.001;

static uint64_t sumWeightWork(const Report &report, bool onlyKept) {
  uint64_t work = 0;
  for (const Decision &decision : report.decisions)
    if (decision.isWeightWork &&
        (!onlyKept || getOutcome(decision.reason) == Outcome::Kept))
      work = llvm::SaturatingAdd(work, decision.cost);
  return work;
}

static double sumTimes(ArrayRef<TimedFunction> functions) {
  double total = 0;
  for (const TimedFunction &function : functions)
    total += function.after;
  return total;
}

static int64_t countMade(const Report &report, StringRef kind) {
  return llvm::count_if(report.rewrites, [&](const Rewrite &rewrite) {
    return rewrite.made && rewrite.kind == kind;
  });
}

/// Fills in what `trial` does beyond `base`.
static void describeChanges(const Report &base, const Report &trial,
                            Advice &advice) {
  static constexpr std::array<const char *, 3> phrases[] = {
      {"merge-matmuls", "merges {0} low-rank branch or shared input",
       "merges {0} low-rank branches or shared inputs"},
      {"fold-batchnorm", "folds {0} batch norm or scale",
       "folds {0} batch norms or scales"},
      {"winograd", "uses Winograd for {0} convolution",
       "uses Winograd for {0} convolutions"},
      {"pack-conv", "packs {0} convolution", "packs {0} convolutions"},
      {"pack-matmul", "packs {0} matmul", "packs {0} matmuls"}};
  SmallVector<std::string> parts;
  for (const auto &[kind, one, several] : phrases)
    if (int64_t count = countMade(trial, kind) - countMade(base, kind);
        count > 0)
      parts.push_back(formatv(count == 1 ? one : several, count));
  advice.summary = parts.empty()
                       ? "stores values that are now computed in each run"
                       : llvm::join(parts, ", ");
  auto countRounding = [](const Report &report) {
    return llvm::count_if(report.rewrites,
                          std::mem_fn(&Rewrite::changesRounding));
  };
  advice.changesRounding |= countRounding(trial) > countRounding(base);
}

namespace {

/// `base` is the report of folding a copy of `original` under `request`.
class Assessor {
public:
  Assessor(ModuleOp original, const Report &base, const Request &request)
      : original(original), base(base), request(request),
        given(llvm::expectedToOptional(findTarget(request)).value_or(nullptr)),
        target(chooseTarget(given.get())) {}

  Assessment run(ModuleOp folded);

private:
  static const Target &chooseTarget(const Target *given) {
    for (const Target *target : {given, getIreeTarget(Cpu::Host)})
      if (target)
        return *target;
    return *getIreeTarget(Cpu::Avx2);
  }
  bool hasNamedWeights() const {
    return request.assumesWeights || request.hooks.weights;
  }
  bool runTrial(const Options &options, Report &report, Inference &inference);
  void tryOptions(const Options &options, Advice advice);
  void tryFlag(const std::string &flag);
  void tryLargerBudget();

  ModuleOp original;
  const Report &base;
  const Request &request;
  std::shared_ptr<const Target> given;
  const Target &target;
  Assessment assessment;
};

} // namespace

bool Assessor::runTrial(const Options &options, Report &report,
                        Inference &inference) {
  ScopedDiagnosticHandler silence(original.getContext(),
                                  [](Diagnostic &) { return success(); });
  Hooks hooks = request.hooks;
  hooks.weights =
      options.weightsAs == WeightForm::Inline ? hooks.weights : nullptr;
  hooks.weightsOut = nullptr;
  hooks.onProgress = nullptr;
  hooks.onReport = [&](const Report &made) { report = made; };
  OwningOpRef<ModuleOp> copy = original.clone();
  TimingScope untimed;
  if (failed(fold(*copy, {options, hooks, untimed, hasNamedWeights()})))
    return false;
  inference = {sumWeightWork(report, /*onlyKept=*/true),
               sumTimes(estimateTimes(*copy, target))};

  // The context would keep the values of each trial for good.
  releaseUnusedBlobs(original, findResources(*copy));
  return true;
}

void Assessor::tryOptions(const Options &options, Advice advice) {
  Report report;
  if (!runTrial(options, report, advice.inference))
    return;
  const Inference &now = assessment.after, &then = advice.inference;
  if (then.milliseconds >= now.milliseconds * (1 - kLeastGain) &&
      (then.weightWork >= now.weightWork ||
       then.milliseconds > now.milliseconds))
    return;
  advice.bytesAfter = report.bytesAfter;
  describeChanges(base, report, advice);
  assessment.advice.push_back(std::move(advice));
}

void Assessor::tryFlag(const std::string &flag) {
  Options options = request.options;
  llvm::cantFail(parseOptions(flag, options));
  if (formatOptions(options) != formatOptions(request.options))
    tryOptions(options, {"--" + flag});
}

/// A first trial finds how large a budget all values need together.
void Assessor::tryLargerBudget() {
  Options options = request.options;
  options.maxGrowth = kUnlimited;
  Report report;
  Inference inference;
  if (runTrial(options, report, inference))
    tryFlag("max-growth=" + formatBudget(report.budgetUsed));
}

Assessment Assessor::run(ModuleOp folded) {
  const Options &options = request.options;
  Report unchanged;
  Decided decided(original, {options, hasNamedWeights()});
  DecisionWriter writer(decided.getPlan(), unchanged);
  assessment.cpu = target.getName();
  std::vector<TimedFunction> earlier = estimateTimes(original, target);
  assessment.functions = estimateTimes(folded, target);
  llvm::StringMap<double> before;
  for (const TimedFunction &function : earlier)
    before[function.name] = function.after;
  for (TimedFunction &function : assessment.functions)
    function.before = before.lookup(function.name);
  assessment.before = {sumWeightWork(unchanged, /*onlyKept=*/false),
                       sumTimes(earlier)};
  assessment.after = {sumWeightWork(base, /*onlyKept=*/true),
                      sumTimes(assessment.functions)};

  bool hasLayers = containsOp(
      folded, [](Operation *op) { return OpModel(op).getLayer().has_value(); });
  if (hasLayers && !given)
    tryFlag("optimize-for=host");
  if (hasLayers && options.optimizeFor == Cpu::None)
    for (const char *flag : {"fold-batchnorm", "merge-matmuls"})
      tryFlag(flag);

  auto isKeptAs = [&](Reason reason) {
    return llvm::any_of(base.decisions, [&](const Decision &decision) {
      return decision.reason == reason;
    });
  };

  if (isKeptAs(Reason::WidensWeights))
    tryFlag("fold-widening");
  if (isKeptAs(Reason::MissingData))
    tryFlag("outline-arguments");
  // A trial must not store more than the machine could hold.
  uint64_t wanted = 0;
  for (const Decision &decision : base.decisions)
    wanted = llvm::SaturatingAdd(
        wanted, decision.reason == Reason::SizeGrowth ? decision.bytes : 0);
  if (wanted != 0 && wanted <= base.bytesBefore + (uint64_t{256} << 20))
    tryLargerBudget();
  if (isKeptAs(Reason::Inexact)) {
    Options inexact = options;
    inexact.exact = false;
    Advice advice{"--exact", /*dropsFlag=*/true};
    advice.changesRounding = true;
    tryOptions(inexact, advice);
  }

  llvm::sort(assessment.advice, [](const Advice &lhs, const Advice &rhs) {
    return std::tie(lhs.inference.milliseconds, lhs.inference.weightWork,
                    lhs.flag) < std::tie(rhs.inference.milliseconds,
                                         rhs.inference.weightWork, rhs.flag);
  });
  return std::move(assessment);
}

FailureOr<RunResult> prefold::foldAndAssess(ModuleOp module,
                                            const Request &request) {
  if (failed(nameWeightArguments(module, request.options.weightArguments)))
    return failure();
  // The trials need the blobs of the original, so those go last.
  Options options = request.options;
  options.releaseBlobs = false;
  Report report;
  Hooks hooks = request.hooks;
  hooks.onReport = [&](const Report &made) { report = made; };
  Request own{options, hooks, request.timing, request.assumesWeights};
  OwningOpRef<ModuleOp> original = module.clone();
  FailureOr<RunResult> result = fold(module, own);
  if (failed(result))
    return failure();

  TimingScope trials = request.timing.nest("Try other flags");
  report.assessment = Assessor(*original, report, own).run(module);
  if (request.options.releaseBlobs)
    releaseUnusedBlobs(module, findResources(*original));
  request.hooks.onReport(report);
  return result;
}
