# libFuzzer targets for the readers of checkpoints: `tools/dev fuzz readers`.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  return()
endif()

set(sanitizers address,undefined -fno-sanitize-recover=all)
set(parsers files/Errors files/Json files/NameMap files/Text safetensors/DType safetensors/Header
  safetensors/Index)
list(TRANSFORM parsers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/consteval/\\1.cpp")
add_library(PrefoldFuzzedParsers OBJECT EXCLUDE_FROM_ALL ${parsers})
prefold_configure(PrefoldFuzzedParsers)
target_compile_options(PrefoldFuzzedParsers PUBLIC -g -fsanitize=fuzzer-no-link,${sanitizers})
target_link_options(PrefoldFuzzedParsers PUBLIC -fsanitize=fuzzer,${sanitizers})
target_link_libraries(PrefoldFuzzedParsers PUBLIC PrefoldInterfaces)
set_target_properties(PrefoldFuzzedParsers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

foreach(reader Header Index Map)
  string(TOLOWER prefold-fuzz-${reader} target)
  prefold_test_program(${target} LIGHT SOURCES ${reader}Fuzzer.cpp DEPENDS PrefoldFuzzedParsers)
  set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()
