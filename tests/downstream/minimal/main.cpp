#include "mlir/InitAllDialects.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "prefold/consteval/Prefold.h"

int main(int, char **argv) {
  mlir::MLIRContext context;
  mlir::registerAllDialects(context);
  auto module = mlir::parseSourceFile(argv[1], &context);
  mlir::PassManager passes(&context);
  prefold::buildPipeline(passes);
  if (!module || failed(passes.run(*module)))
    return 1;
  module->print(llvm::outs());
}
