add_test(NAME tutorial COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/check_snippets.py)

# A test that this build cannot run is reported as skipped.
function(prefold_skip_test name reason)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
endfunction()

if(PREFOLD_INSTALL)
  # The libraries are static, so their user needs the same flags: a sanitizer, say.
  add_test(NAME downstream COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/downstream.sh ${PROJECT_BINARY_DIR}
    -G ${CMAKE_GENERATOR} -DMLIR_DIR=${MLIR_DIR}
    -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
    "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}" "-DCMAKE_EXE_LINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS}")
else()
  prefold_skip_test(downstream "PREFOLD_INSTALL is off")
endif()

if(TARGET prefold-shared)
  add_test(NAME wheel COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/wheel.sh ${PROJECT_SOURCE_DIR}
    --config-settings=cmake.define.PREFOLD_COMMAND=$<TARGET_FILE:prefold>)
else()
  prefold_skip_test(wheel "the wheel's command needs MLIR's archives and lld")
endif()
