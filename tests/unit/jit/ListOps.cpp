// Prints the registered ops of the dialects that its arguments name, for the
// test that each is evaluated or documented.

#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/OperationSupport.h"
#include "mlir/InitAllDialects.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::MLIRContext context(registry);
  for (llvm::StringRef dialect : llvm::ArrayRef(argv + 1, argv + argc)) {
    if (!context.getOrLoadDialect(dialect))
      return 1;
    for (mlir::RegisteredOperationName op : context.getRegisteredOperations())
      if (op.getDialectNamespace() == dialect)
        llvm::outs() << op.getStringRef() << '\n';
  }
}
