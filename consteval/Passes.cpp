// The passes. They differ only in the function of the driver that they call and
// in the options that they show, so one class serves all, and each rewrite gets
// its pass from its entry in the table of rewrites.

#include "prefold/consteval/Prefold.h"

#include "prefold/consteval/Assess.h"
#include "prefold/consteval/Driver.h"
#include "prefold/consteval/OptionTable.h"
#include "prefold/consteval/run/PassFiles.h"
#include "prefold/consteval/run/Paths.h"
#include "prefold/hoisting/rewrites/RewriteTable.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"

#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include <atomic>
#include <deque>

using namespace mlir;
using namespace prefold;

namespace {
struct PassKind {
  StringRef name;
  StringRef summary;
  /// The groups of options that it uses.
  unsigned groups;
  /// Null for a pass of rewrites.
  FailureOr<RunResult> (*run)(ModuleOp, const Request &);
  /// Set for the pass of one rewrite.
  const RewriteInfo *rewrite = nullptr;

  /// Does it end the work, so that it has weights and decisions to write?
  bool writesFiles() const { return (groups & OptionInfo::Weights) != 0; }
  bool uses(const OptionInfo &info) const {
    return (info.group & groups) != 0 ||
           (rewrite && rewrite->defaults.split('=').first == info.flag);
  }
};

/// MLIR's form of some entries of the option table.
template <typename Parent>
class Flags {
public:
  Flags(Parent &parent, function_ref<bool(const OptionInfo &)> isWanted) {
    for (const OptionInfo &info : getOptionTable()) {
      auto declare = [&](auto &list) {
        list.emplace_back(std::piecewise_construct, std::tuple(&info),
                          std::forward_as_tuple(parent, info.flag,
                                                llvm::cl::desc(info.help)));
      };
      if (isWanted(info))
        info.isSwitch() ? declare(switches) : declare(values);
    }
  }

  Error read(Options &options) const {
    for (const auto &[info, flag] : switches)
      if (Error error = flag ? info->set(options, "") : Error::success())
        return error;
    for (const auto &[info, flag] : values)
      if (Error error =
              flag.empty() ? Error::success() : info->set(options, flag))
        return error;
    return Error::success();
  }

  void show(const Options &options) {
    for (auto &[info, flag] : switches)
      flag = !info->print(options).empty();
    for (auto &[info, flag] : values)
      flag = info->print(options);
  }

private:
  template <typename T>
  using Option = typename Parent::template Option<T>;

  std::deque<std::pair<const OptionInfo *, Option<bool>>> switches;
  std::deque<std::pair<const OptionInfo *, Option<std::string>>> values;
};

/// It may be scheduled on any op, so that the wrong one gets a diagnostic. MLIR
/// would abort.
class PrefoldPass : public OperationPass<> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PrefoldPass)

  PrefoldPass(const PassKind &kind, Options given, Hooks hooks)
      : OperationPass(resolveTypeID()), kind(kind),
        argument(("prefold-" + kind.name).str()), options(std::move(given)),
        hooks(std::move(hooks)),
        shown(*this, [&](const OptionInfo &info) { return kind.uses(info); }) {
    shown.show(options);
  }

  PrefoldPass(const PrefoldPass &other)
      : PrefoldPass(other.kind, other.options, other.hooks) {
    files = other.files;
    hasWritten = other.hasWritten;
  }

  StringRef getName() const override { return argument; }
  StringRef getArgument() const override { return argument; }
  StringRef getDescription() const override { return kind.summary; }
  void getDependentDialects(DialectRegistry &registry) const override {
    getFoldDialects(registry);
  }
  std::unique_ptr<Pass> clonePass() const override {
    return std::make_unique<PrefoldPass>(*this);
  }

  /// Every pass accepts every option, so that one string can serve them all.
  LogicalResult initializeOptions(
      StringRef text,
      function_ref<LogicalResult(const Twine &)> onError) override {
    mlir::detail::PassOptions parser;
    Flags<mlir::detail::PassOptions> all(
        parser, [](const OptionInfo &) { return true; });
    FileOptions<mlir::detail::PassOptions> named(parser);
    std::string message;
    if (llvm::raw_string_ostream os(message);
        failed(parser.parseFromString(text, os)))
      return onError(message);
    if (Error error = all.read(options))
      return onError(llvm::toString(std::move(error)));
    if (Error error = readFileOptions(named).moveInto(files))
      return onError(llvm::toString(std::move(error)));
    if (!kind.writesFiles()) {
      files.weightsOut.clear();
      files.reports.clear();
    } else if (!files.weights.empty() || !files.weightsOut.empty()) {
      if (Error error = checkFoldedWeights(files, options.weightsAs))
        return onError(llvm::toString(std::move(error)));
    }
    shown.show(options);
    shownFiles.copyFrom(named);
    return success();
  }

  void runOnOperation() override {
    auto module = dyn_cast<ModuleOp>(getOperation());
    if (!module) {
      emitError(getOperation()->getLoc())
          << "'" << argument << "' must run on 'builtin.module', not on '"
          << getOperation()->getName() << "'";
      return signalPassFailure();
    }
    FailureOr<RunResult> result = runOnModule(module);
    if (failed(result))
      return signalPassFailure();
    const Statistics &counted = result->statistics;
    rewrites += counted.rewrites;
    storedValues += counted.storedValues;
    storedBytes += counted.storedBytes;
    refusedOps += counted.refusedOps;
    rounds += counted.rounds;
    kernels += counted.kernels;
  }

private:
  FailureOr<RunResult> runOnModule(ModuleOp module) {
    bool writes = !files.weightsOut.empty() || !files.reports.empty();
    if (writes && module->getParentOp() && hasWritten->exchange(true))
      return emitError(module.getLoc())
             << "'" << argument << "' would write its files for a second "
             << "module; run it on the module around both";
    auto body = [&](const Request &request) {
      if (kind.run == fold && !files.reports.empty())
        return foldAndAssess(module, request);
      return kind.run ? kind.run(module, request)
                      : rewrite(module, request, kind.rewrite);
    };
    TimingScope untimed;
    Request request{options, hooks, untimed};
    return writes || !files.weights.empty()
               ? runWithFiles(module, files, request, body)
               : body(request);
  }

  PassKind kind;
  std::string argument;
  Options options;
  Hooks hooks;
  RunFiles files;
  /// The copies that run on sibling modules share it.
  std::shared_ptr<std::atomic<bool>> hasWritten =
      std::make_shared<std::atomic<bool>>(false);
  Flags<Pass> shown;
  FileOptions<Pass> shownFiles{*this};

  Statistic rewrites{this, "rewrites", "Rewrites made"};
  Statistic storedValues{this, "stored-values", "Values stored"};
  Statistic storedBytes{this, "stored-bytes", "Bytes in those values"};
  Statistic refusedOps{this, "refused-ops", "Ops that could not be evaluated"};
  Statistic rounds{this, "rounds", "Rounds of deciding and evaluating"};
  Statistic kernels{this, "kernels", "Kernels compiled"};
};
} // namespace

static constexpr PassKind kPipeline = {
    "pipeline", "Rewrite, hoist and evaluate the computation on constants",
    OptionInfo::All, fold};
static constexpr PassKind kRewrite = {
    "rewrite", "Run the rewrites that the options enable",
    OptionInfo::Policy | OptionInfo::Rewrites, nullptr};
static constexpr PassKind kHoist = {
    "hoist", "Move the constant expressions worth storing into initializers",
    OptionInfo::Policy, hoist};
static constexpr PassKind kEvaluate = {
    "evaluate", "Replace initializers by constants",
    OptionInfo::All & ~OptionInfo::Rewrites, evaluate};

void prefold::registerPasses() {
  SmallVector<PassKind> kinds = {kPipeline, kRewrite, kHoist, kEvaluate};
  for (const RewriteInfo &rewrite : getRewriteTable())
    kinds.push_back(
        {rewrite.name, rewrite.summary, OptionInfo::Policy, nullptr, &rewrite});
  for (const PassKind &kind : kinds)
    registerPass([kind] {
      Options options;
      llvm::cantFail(parseOptions(
          kind.rewrite ? StringRef(kind.rewrite->defaults) : "", options));
      return std::make_unique<PrefoldPass>(kind, options, Hooks());
    });
}

void prefold::registerPrefold(DialectRegistry &registry) {
  getFoldDialects(registry);
  // A transform script starts its passes inside a running one, where no dialect
  // may be loaded any more.
  registry.addExtension(
      +[](MLIRContext *context, transform::TransformDialect *) {
        loadFoldDialects(context);
      });
}

static void addPass(OpPassManager &passManager, const PassKind &kind,
                    const Options &options, const Hooks &hooks) {
  // With implicit nesting, a manager on another op looks for modules inside it.
  bool nests = passManager.getNesting() == OpPassManager::Nesting::Implicit &&
               passManager.getOpName().value_or(ModuleOp::getOperationName()) !=
                   ModuleOp::getOperationName();
  (nests ? passManager.nest<ModuleOp>() : passManager)
      .addPass(std::make_unique<PrefoldPass>(kind, options, hooks));
}

void prefold::buildPipeline(OpPassManager &passManager, const Options &options,
                            const Hooks &hooks) {
  addPass(passManager, kPipeline, options, hooks);
}

void prefold::buildHoistPipeline(OpPassManager &passManager,
                                 const Options &options, const Hooks &hooks) {
  addPass(passManager, kRewrite, options, hooks);
  addPass(passManager, kHoist, options, hooks);
}

void prefold::buildEvaluatePipeline(OpPassManager &passManager,
                                    const Options &options,
                                    const Hooks &hooks) {
  addPass(passManager, kEvaluate, options, hooks);
}
