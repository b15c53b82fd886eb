#include "prefold/consteval/Fold.h"
#include "prefold/hoisting/extraction/Hoist.h"
#include "prefold/hoisting/rewrites/Rewrites.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/Models.h"
#include "prefold/interfaces/OptionTable.h"
#include "prefold/jit/Evaluator.h"

#include "mlir/Dialect/MLProgram/IR/MLProgram.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"

#include <deque>

using namespace mlir;

namespace prefold {
#define GEN_PASS_DEF_EVALUATE
#define GEN_PASS_DEF_FOLDBATCHNORM
#define GEN_PASS_DEF_HOIST
#define GEN_PASS_DEF_LIFTLAYOUTS
#define GEN_PASS_DEF_PACKMATMUL
#define GEN_PASS_DEF_PIPELINE
#define GEN_PASS_DEF_SIMPLIFYFILLS
#define GEN_PASS_DEF_SINKBROADCASTS
#define GEN_PASS_DEF_WINOGRAD
#include "prefold/consteval/Passes.h.inc"

namespace {
/// Gives a pass the flags of the option table.
template <typename Base>
class WithOptions : public Base {
public:
  explicit WithOptions(const Options &given = {}) : options(given) {
    for (const OptionInfo &info : getOptionTable()) {
      if (info.placeholder.empty())
        switches.emplace_back(*this, info.flag, llvm::cl::desc(info.help));
      else
        values.emplace_back(*this, info.flag, llvm::cl::desc(info.help));
    }
  }
  WithOptions(const WithOptions &other) : WithOptions(other.options) {}
  WithOptions &operator=(const WithOptions &) = delete;

  void getDependentDialects(DialectRegistry &registry) const override {
    getFoldDialects(registry);
  }

  LogicalResult initializeOptions(
      StringRef text,
      function_ref<LogicalResult(const Twine &)> onError) override {
    if (failed(Base::initializeOptions(text, onError)))
      return failure();
    auto flag = switches.begin();
    auto value = values.begin();
    for (const OptionInfo &info : getOptionTable()) {
      bool isSwitch = info.placeholder.empty();
      std::string given =
          isSwitch ? (*flag++ ? "true" : "") : (value++)->getValue();
      if (llvm::Error error =
              given.empty() ? llvm::Error::success() : info.set(options, given))
        return onError(llvm::toString(std::move(error)));
    }
    return success();
  }

protected:
  void rewrite(void (*apply)(RewriteContext &)) {
    std::vector<Rewrite> log;
    RewriteContext context(this->getOperation(), {options}, log);
    context.repeat(apply);
  }

  Options options;

private:
  std::deque<Pass::Option<bool>> switches;
  std::deque<Pass::Option<std::string>> values;
};

struct Pipeline : WithOptions<impl::PipelineBase<Pipeline>> {
  explicit Pipeline(const Options &options = {}, Hooks hooks = {})
      : WithOptions(options), hooks(std::move(hooks)) {}

  void runOnOperation() override {
    TimingScope untimed;
    if (failed(fold(getOperation(), {options, hooks, untimed})))
      signalPassFailure();
  }

  Hooks hooks;
};

struct Hoist : WithOptions<impl::HoistBase<Hoist>> {
  void runOnOperation() override { hoist(getOperation(), options); }
};

struct Evaluate : WithOptions<impl::EvaluateBase<Evaluate>> {
  void runOnOperation() override {
    TimingScope untimed;
    if (failed(evaluate(getOperation(), {options, Hooks(), untimed})))
      signalPassFailure();
  }
};

struct SimplifyFills : WithOptions<impl::SimplifyFillsBase<SimplifyFills>> {
  void runOnOperation() override { rewrite(simplifyFills); }
};

struct SinkBroadcasts : WithOptions<impl::SinkBroadcastsBase<SinkBroadcasts>> {
  void runOnOperation() override { rewrite(sinkBroadcasts); }
};

struct LiftLayouts : WithOptions<impl::LiftLayoutsBase<LiftLayouts>> {
  void runOnOperation() override { rewrite(liftLayouts); }
};

struct FoldBatchnorm : WithOptions<impl::FoldBatchnormBase<FoldBatchnorm>> {
  void runOnOperation() override { rewrite(foldBatchnorm); }
};

struct Winograd : WithOptions<impl::WinogradBase<Winograd>> {
  Winograd() { options.winograd = 4; }
  void runOnOperation() override { rewrite(convertToWinograd); }
};

struct PackMatmul : WithOptions<impl::PackMatmulBase<PackMatmul>> {
  PackMatmul() { options.packMatmul = {16, 16, 1}; }
  void runOnOperation() override { rewrite(packMatmuls); }
};
} // namespace

template <typename... Passes>
static void registerAll() {
  (PassRegistration<Passes>(), ...);
}

void registerPasses() {
  registerAll<Pipeline, Hoist, Evaluate, SimplifyFills, SinkBroadcasts,
              LiftLayouts, FoldBatchnorm, Winograd, PackMatmul>();
}

void registerPrefold(DialectRegistry &registry) {
  registry.insert<PrefoldDialect>();
  registerUpstreamModels(registry);
}

void getFoldDialects(DialectRegistry &registry) {
  registerPrefold(registry);
  jit::getEvaluatorDialects(registry);
  registry.insert<ml_program::MLProgramDialect>();
}

void buildPipeline(OpPassManager &passManager, const Options &options,
                   const Hooks &hooks) {
  passManager.addPass(std::make_unique<Pipeline>(options, hooks));
}

} // namespace prefold
