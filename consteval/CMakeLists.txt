prefold_tablegen(Passes.td prefold/consteval/Passes.h.inc -gen-pass-decls -name Prefold)

prefold_library(Checkpoint LIGHT SOURCES checkpoint/*.cpp MLIR_LIBS MLIRIR)
prefold_library(Pipeline SOURCES *.cpp weights/*.cpp
  DEPENDS PrefoldHoisting PrefoldJit PrefoldModels MLIR_LIBS ALL)
