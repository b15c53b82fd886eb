// One library that stock mlir-opt loads as a dialect plugin and as a pass
// plugin.

#include "prefold/consteval/Prefold.h"

#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Prefold", PREFOLD_VERSION,
          [](mlir::DialectRegistry *registry) {
            prefold::registerPrefold(*registry);
          }};
}

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Prefold", PREFOLD_VERSION,
          prefold::registerPasses};
}
