find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# An executable from the sources that match the patterns. LIGHT ones include too
# little of MLIR to gain from the precompiled header.
function(prefold_test_program target)
  cmake_parse_arguments(arg "LIGHT" "" "SOURCES;DEPENDS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  add_executable(${target} ${sources})
  prefold_configure(${target})
  target_link_libraries(${target} PRIVATE ${arg_DEPENDS})
  if(NOT arg_LIGHT)
    # It was compiled as for a library, and clang takes it only with the same flag.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE -fPIC)
    target_precompile_headers(${target} REUSE_FROM PrefoldPrecompiled)
  endif()
endfunction()

function(prefold_unit_test name)
  prefold_test_program(prefold-${name}-test ${ARGN})
  target_link_libraries(prefold-${name}-test PRIVATE GTest::gtest_main)
  add_test(NAME unit-${name} COMMAND prefold-${name}-test --gtest_brief=1)
endfunction()

prefold_unit_test(checkpoint LIGHT SOURCES unit/checkpoint/*.cpp DEPENDS PrefoldCheckpoint)
prefold_unit_test(report LIGHT SOURCES unit/report/*.cpp DEPENDS PrefoldViewers)
set_property(SOURCE unit/report/ReasonsTest.cpp PROPERTY
  COMPILE_DEFINITIONS PREFOLD_POLICY_PAGE="${PROJECT_SOURCE_DIR}/docs/policy.md")

add_test(NAME exporter COMMAND ${Python3_EXECUTABLE} -B -m unittest discover -s tests -t .
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tools/export)

add_test(NAME convert COMMAND ${Python3_EXECUTABLE} -B -m unittest
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/convert)
set_tests_properties(convert PROPERTIES ENVIRONMENT PREFOLD=$<TARGET_FILE:prefold>)

foreach(folder bench differential fuzz lit package unit/jit unit/pipeline)
  add_subdirectory(${folder})
endforeach()
