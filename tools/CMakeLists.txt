prefold_embed(report/viewer.html report/viewer.css report/viewer.js)

prefold_library(Viewers LIGHT SOURCES report/*.cpp DEPENDS PrefoldInterfaces)
prefold_library(Main SOURCES cli/*.cpp
  DEPENDS PrefoldCheckpoint PrefoldPipeline PrefoldViewers MLIR_LIBS ALL)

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
