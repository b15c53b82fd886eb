prefold_embed(report/viewer.html report/viewer.css report/viewer.js)

prefold_library(Viewers LIGHT SOURCES report/*.cpp DEPENDS PrefoldInterfaces)
prefold_library(Verify SOURCES verify/*.cpp DEPENDS PrefoldPipeline MLIR_LIBS ALL)
prefold_library(Main SOURCES cli/*.cpp DEPENDS PrefoldPipeline PrefoldVerify MLIR_LIBS ALL)

include(cmake/Command.cmake)
add_executable(prefold-opt prefold-opt.cpp)
target_link_libraries(prefold-opt PRIVATE PrefoldPipeline)
add_library(PrefoldPlugin MODULE Plugin.cpp)
target_link_libraries(PrefoldPlugin PRIVATE PrefoldPipeline)
set_target_properties(PrefoldPlugin PROPERTIES PREFIX "" EXPORT_NAME Plugin)
add_executable(Prefold::prefold ALIAS prefold)
add_executable(Prefold::prefold-opt ALIAS prefold-opt)
add_library(Prefold::Plugin ALIAS PrefoldPlugin)
# A dialect plugin finds Prefold's interfaces in the program that loads it.
set_target_properties(prefold-opt PROPERTIES ENABLE_EXPORTS ON)
foreach(target prefold-opt PrefoldPlugin)
  prefold_configure(${target})
endforeach()
# Only these know the version, so that a new one rebuilds nothing else.
set_property(SOURCE cli/Flags.cpp Plugin.cpp APPEND PROPERTY
  COMPILE_DEFINITIONS PREFOLD_VERSION="${PROJECT_VERSION}")
