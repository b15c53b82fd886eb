prefold_embed(convert/architectures.json)

prefold_library(Checkpoint LIGHT
  SOURCES Formats.cpp files/*.cpp safetensors/*.cpp DEPENDS PrefoldInterfaces MLIR_LIBS MLIRIR)
prefold_library(Pipeline
  SOURCES Assess.cpp Driver.cpp OptionTable.cpp Passes.cpp convert/*.cpp convert/*/*.cpp
    evaluation/*.cpp
    iree/*.cpp run/*.cpp stages/*.cpp text/*.cpp weights/*.cpp
  DEPENDS PrefoldCheckpoint PrefoldHoisting PrefoldJit PrefoldModels PrefoldViewers MLIR_LIBS ALL)
target_link_libraries(PrefoldPipeline PRIVATE PCRE2::8BIT)
