find_program(PREFOLD_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

# One configuration serves two suites: this folder, and the pages of the manual.
function(prefold_lit_suite name source_root folder)
  configure_file(lit.site.cfg.py.in ${folder}/lit.site.cfg.py @ONLY)
endfunction()
prefold_lit_suite(prefold ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
prefold_lit_suite(manual ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/docs)

add_test(NAME lit COMMAND ${PREFOLD_LIT} -sv "--filter-out=-(chromium|dot)\\.test"
  ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_BINARY_DIR}/docs)
# ctest shows no output of a test that passes, so those that need a tool run apart.
foreach(tool chromium dot)
  add_test(NAME lit-${tool} COMMAND ${PREFOLD_LIT} -v "--filter=-${tool}\\.test" ${CMAKE_CURRENT_BINARY_DIR})
  set_tests_properties(lit-${tool} PROPERTIES SKIP_REGULAR_EXPRESSION "UNSUPPORTED: ")
endforeach()
