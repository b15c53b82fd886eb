// Folds a program with its checkpoint, and prints the result only if it
// computes the same. Usage: acme-checked MODEL WEIGHTS WEIGHTS_OUT

#include "Acme.h"

#include "prefold/consteval/Explain.h"
#include "prefold/consteval/Prefold.h"
#include "prefold/consteval/Safetensors.h"
#include "prefold/tools/Verify.h"

#include "mlir/InitAllDialects.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;

static llvm::ExitOnError check("acme-checked: ");

static LogicalResult foldChecked(ModuleOp module, std::string in,
                                 std::string out) {
  auto weights = check(prefold::openSafetensors(in));
  auto writer = prefold::createSafetensors(out, {weights->getMetadata()});
  prefold::Hooks hooks{weights.get(), writer.get()};

  FailureOr<prefold::Report> report = prefold::explain(module, {}, hooks);
  if (failed(report))
    return failure();
  for (const prefold::Advice &advice : report->assessment->advice)
    llvm::errs() << "advice: " << advice.flag << '\n';

  OwningOpRef<ModuleOp> original = module.clone();
  PassManager passes(module.getContext());
  prefold::buildPipeline(passes, {}, hooks);
  if (failed(passes.run(module)))
    return failure();
  check(writer->commit());

  auto derived = check(prefold::openSafetensors(out));
  prefold::VerifyOptions options;
  options.onResult = [](const prefold::Comparison &made) {
    llvm::errs() << made.function << ": " << made.verdict << '\n';
  };
  return prefold::verifyFold({*original, weights.get()},
                             {module, derived.get()}, options);
}

int main(int argc, char **argv) {
  if (argc != 4)
    return 2;
  DialectRegistry registry;
  registerAllDialects(registry);
  acme::registerAcme(registry);
  prefold::registerPrefold(registry);
  MLIRContext context(registry);
  auto module = parseSourceFile<ModuleOp>(argv[1], &context);
  if (!module || failed(foldChecked(*module, argv[2], argv[3])))
    return 1;
  module->print(llvm::outs());
}
