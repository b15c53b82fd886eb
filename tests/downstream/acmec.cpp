// The compiler: runs Prefold on a module, then lowers it to the LLVM dialect.

#include "Acme.h"

#include "prefold/consteval/Prefold.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "mlir/Transforms/Passes.h"

#include "mlir/Dialect/Linalg/Transforms/Transforms.h"
#include <numeric>

using namespace mlir;

static constexpr llvm::StringLiteral kCodegen =
    "convert-elementwise-to-linalg,"
    "one-shot-bufferize{bufferize-function-boundaries},"
    "convert-linalg-to-loops,expand-strided-metadata,lower-affine,"
    "convert-scf-to-cf,convert-vector-to-llvm,"
    "convert-to-llvm,reconcile-unrealized-casts";

namespace {
/// Stands for a file format of the compiler's own.
class AcmeWeights : public prefold::WeightSource {
public:
  std::vector<std::string> getNames() const override { return {"codes"}; }

  RankedTensorType getType(StringRef name,
                           MLIRContext *context) const override {
    if (name != "codes")
      return {};
    return RankedTensorType::get({1024}, IntegerType::get(context, 8));
  }

  llvm::Expected<AsmResourceBlob> read(StringRef) override {
    std::array<uint8_t, 1024> codes{};
    std::iota(codes.begin(), codes.end(), 0);
    return HeapAsmResourceBlob::allocateAndCopyInferAlign<uint8_t>(codes);
  }
};
} // namespace

static LogicalResult foldConstants(ModuleOp module) {
  AcmeWeights weights;
  prefold::Options options;
  options.maxGrowth = 64 << 10;
  prefold::Hooks hooks;
  hooks.weights = &weights;
  hooks.target = &acme::getTarget();
  hooks.onReport = [](const prefold::Report &report) {
    for (const prefold::Decision &decision : report.decisions)
      llvm::errs() << decision.site.op << ": " << stringify(decision.reason)
                   << '\n';
    for (const prefold::StoredTensor &tensor : report.tensors)
      llvm::errs() << "stored: " << tensor.type << '\n';
  };
  PassManager passes(module.getContext());
  prefold::buildHoistPipeline(passes, options, hooks);
  // The compiler's own passes see the initializers here.
  passes.addPass(createCSEPass());
  prefold::buildEvaluatePipeline(passes, options, hooks);
  return passes.run(module);
}

static LogicalResult generateCode(ModuleOp module) {
  acme::lowerAcme(module);
  IRRewriter rewriter(module.getContext());
  module.walk([&](Operation *op) {
    if (auto pack = dyn_cast<linalg::PackOp>(op))
      (void)linalg::lowerPack(rewriter, pack);
    else if (auto unpack = dyn_cast<linalg::UnPackOp>(op))
      (void)linalg::lowerUnPack(rewriter, unpack);
  });
  PassManager passes(module.getContext());
  return success(succeeded(parsePassPipeline(kCodegen, passes)) &&
                 succeeded(passes.run(module)));
}

int main(int argc, char **argv) {
  registerAllPasses();
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  acme::registerAcme(registry);
  MLIRContext context(registry);
  context.printOpOnDiagnostic(false);

  auto module = parseSourceFile<ModuleOp>(argc > 1 ? argv[1] : "-", &context);
  if (!module || failed(foldConstants(*module)) ||
      failed(generateCode(*module)))
    return 1;
  module->print(llvm::outs());
}
