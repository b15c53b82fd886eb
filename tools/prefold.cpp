#include "prefold/tools/Main.h"

#include "mlir/IR/DialectRegistry.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  return prefold::prefoldMain(argc, argv, registry);
}
