prefold_test_program(prefold-differential
  SOURCES *.cpp generator/*.cpp reference/*.cpp DEPENDS PrefoldPipeline)

add_test(NAME differential COMMAND prefold-differential --seed=0 --count=1000)
file(GLOB regressions CONFIGURE_DEPENDS regressions/*.mlir)
add_test(NAME differential-regressions COMMAND prefold-differential ${regressions})
set_source_files_properties(generator/NarrowLayers.cpp PROPERTIES
  COMPILE_DEFINITIONS PREFOLD_TEST_TARGET="${CMAKE_CURRENT_SOURCE_DIR}/target.json")
