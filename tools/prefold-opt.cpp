// mlir-opt with Prefold's dialect and passes.

#include "prefold/consteval/Prefold.h"
#include "prefold/consteval/text/ModuleFile.h"

#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/ToolOutputFile.h"

int main(int argc, char **argv) {
  mlir::registerAllPasses();
  prefold::registerPasses();
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  prefold::registerPrefold(registry);
  auto [inputPath, outputPath] = mlir::registerAndParseCLIOptions(
      argc, argv, "mlir-opt with Prefold's dialect and passes\n", registry);
  auto config = mlir::MlirOptMainConfig::createFromCLOptions();
  if (config.shouldShowDialects() || config.shouldListPasses())
    return mlir::asMainReturnCode(
        mlir::MlirOptMain(argc, argv, inputPath, outputPath, registry));

  // Stock mlir-opt does not align a small file for the resources in it.
  llvm::InitLLVM init(argc, argv);
  auto input = prefold::readModuleFile(inputPath, registry);
  std::string failure = input ? "" : llvm::toString(input.takeError());
  auto output =
      failure.empty() ? mlir::openOutputFile(outputPath, &failure) : nullptr;
  if (!output) {
    llvm::errs() << failure << "\n";
    return 1;
  }
  if (mlir::failed(
          mlir::MlirOptMain(output->os(), std::move(*input), registry, config)))
    return 1;
  output->keep();
  return 0;
}
