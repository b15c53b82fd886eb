# A compiler for an imaginary accelerator, which uses Prefold as any other
# project would. docs/integrating.md walks through it.

cmake_minimum_required(VERSION 3.22)
project(Acme LANGUAGES C CXX)

set(PREFOLD_GIT_URL "" CACHE STRING "Build Prefold from here, instead of finding its package")
set(PREFOLD_GIT_TAG main CACHE STRING "The revision to build")
find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
if(PREFOLD_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Prefold GIT_REPOSITORY ${PREFOLD_GIT_URL} GIT_TAG ${PREFOLD_GIT_TAG})
  FetchContent_MakeAvailable(Prefold)
else()
  find_package(Prefold REQUIRED)
endif()

set(includes "$<TARGET_PROPERTY:Prefold::Interfaces,INTERFACE_INCLUDE_DIRECTORIES>")
foreach(part dialect-decls dialect-defs op-decls op-defs typedef-decls typedef-defs)
  list(APPEND generated ${part}.inc)
  add_custom_command(OUTPUT ${part}.inc DEPENDS Acme.td COMMAND_EXPAND_LISTS VERBATIM
    COMMAND mlir-tblgen -gen-${part} "-I$<JOIN:${includes},;-I>"
            ${PROJECT_SOURCE_DIR}/Acme.td -o ${part}.inc)
endforeach()

add_library(AcmeDialect STATIC Acme.cpp ${generated})
target_link_libraries(AcmeDialect PUBLIC Prefold::Interfaces)
target_include_directories(AcmeDialect SYSTEM PRIVATE ${PROJECT_BINARY_DIR})
set_target_properties(AcmeDialect PROPERTIES POSITION_INDEPENDENT_CODE ON)

add_executable(acmec acmec.cpp Target.cpp)
target_link_libraries(acmec PRIVATE AcmeDialect Prefold::Pipeline)

add_executable(acme-prefold acme-prefold.cpp)
target_link_libraries(acme-prefold PRIVATE AcmeDialect Prefold::Main)

add_executable(acme-checked acme-checked.cpp)
target_link_libraries(acme-checked PRIVATE AcmeDialect Prefold::Verify)

add_library(AcmePlugin MODULE Plugin.cpp)
target_link_libraries(AcmePlugin PRIVATE AcmeDialect)
# The dialect needs nothing of Prefold but its interfaces.
target_link_options(AcmePlugin PRIVATE LINKER:--no-undefined)

enable_testing()
add_test(NAME acme COMMAND sh ${PROJECT_SOURCE_DIR}/test.sh ${LLVM_TOOLS_BINARY_DIR}
  $<TARGET_FILE:Prefold::prefold> $<TARGET_FILE:Prefold::Plugin>)
