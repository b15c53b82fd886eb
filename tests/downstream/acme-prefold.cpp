// The `prefold` command, with the acme dialect built in.

#include "Acme.h"

#include "prefold/tools/Main.h"

#include "mlir/IR/DialectRegistry.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  acme::registerAcme(registry);
  return prefold::prefoldMain(argc, argv, registry);
}
