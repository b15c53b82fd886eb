// The acme dialect, for --load-dialect-plugin.

#include "Acme.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT mlir::DialectPluginLibraryInfo
mlirGetDialectPluginInfo() {
  return {
      MLIR_PLUGIN_API_VERSION, "Acme", "1",
      [](mlir::DialectRegistry *registry) { acme::registerAcme(*registry); }};
}
