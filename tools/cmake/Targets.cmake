# How every target of Prefold is compiled and linked.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
# With hidden visibility, traits have other identities than in a libMLIR that
# another compiler built, and hasTrait<> is silently false.
set(CMAKE_CXX_VISIBILITY_PRESET default)
set(CMAKE_VISIBILITY_INLINES_HIDDEN OFF)

# Sources include headers as installed ones are: prefold/<folder>/...
set(PREFOLD_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
set(PREFOLD_GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${PREFOLD_INCLUDE_DIR}/prefold ${PREFOLD_GENERATED_DIR})
foreach(folder interfaces hoisting jit consteval tools tests)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PREFOLD_INCLUDE_DIR}/prefold/${folder} SYMBOLIC)
endforeach()

add_custom_target(prefold-generated)

# Runs mlir-tblgen on `source`. `output` is relative to the generated folder.
function(prefold_tablegen source output)
  set(file ${PREFOLD_GENERATED_DIR}/${output})
  get_filename_component(folder ${file} DIRECTORY)
  file(MAKE_DIRECTORY ${folder})
  list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
  add_custom_command(OUTPUT ${file}
    COMMAND mlir-tblgen ${ARGN} ${includes} ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${file}
    DEPENDS ${source} VERBATIM)
  string(MAKE_C_IDENTIFIER ${output} name)
  add_custom_target(generate-${name} DEPENDS ${file})
  add_dependencies(prefold-generated generate-${name})
endfunction()

# Makes NAME.inc of each file, which holds its text as a string literal.
function(prefold_embed)
  foreach(asset ${ARGN})
    get_filename_component(name ${asset} NAME)
    file(READ ${asset} text)
    file(CONFIGURE OUTPUT ${PREFOLD_GENERATED_DIR}/${name}.inc
      CONTENT "R\"prefold(@text@)prefold\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${asset})
  endforeach()
endfunction()

function(prefold_configure target)
  target_compile_options(${target} PRIVATE
    -fno-exceptions -ffp-contract=off -Wall -Wextra -Wno-unused-parameter
    -Wno-missing-field-initializers $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
  target_include_directories(${target} PRIVATE ${PREFOLD_INCLUDE_DIR})
  target_include_directories(${target} SYSTEM PRIVATE
    ${PREFOLD_GENERATED_DIR} ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
  add_dependencies(${target} prefold-generated)
endfunction()

# One precompiled header for all targets: it saves each file about ten seconds.
file(CONFIGURE OUTPUT ${PREFOLD_GENERATED_DIR}/Precompiled.cpp CONTENT "")
add_library(PrefoldPrecompiled OBJECT ${PREFOLD_GENERATED_DIR}/Precompiled.cpp)
prefold_configure(PrefoldPrecompiled)
target_precompile_headers(PrefoldPrecompiled PRIVATE
  <mlir/Dialect/Complex/IR/Complex.h> <mlir/Dialect/ControlFlow/IR/ControlFlowOps.h>
  <mlir/Dialect/Func/IR/FuncOps.h> <mlir/Dialect/Linalg/IR/Linalg.h>
  <mlir/Dialect/SCF/IR/SCF.h> <mlir/Dialect/Tosa/IR/TosaOps.h> <mlir/IR/BuiltinOps.h>
  <mlir/IR/IRMapping.h> <mlir/IR/ImplicitLocOpBuilder.h> <mlir/Pass/Pass.h>
  <mlir/Transforms/DialectConversion.h> <llvm/ADT/TypeSwitch.h>
  <llvm/Support/FormatVariadic.h> <deque> <map> <queue>)

# Adds Prefold<name>, known to users as Prefold::<name>. MLIR_LIBS are what it
# needs of an MLIR that has no shared library; ALL stands for all of it.
function(prefold_library name)
  cmake_parse_arguments(arg "LIGHT" "" "SOURCES;DEPENDS;MLIR_LIBS" ${ARGN})
  set(target Prefold${name})
  file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
  add_library(${target} STATIC ${sources})
  add_library(Prefold::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY PREFOLD_LIBRARIES ${target})
  prefold_configure(${target})
  if(NOT arg_LIGHT)
    target_precompile_headers(${target} REUSE_FROM PrefoldPrecompiled)
  endif()

  if(TARGET MLIR)
    set(arg_MLIR_LIBS MLIR LLVM)
  elseif(arg_MLIR_LIBS STREQUAL "ALL")
    get_property(arg_MLIR_LIBS GLOBAL PROPERTY MLIR_ALL_LIBS)
    foreach(part Dialects Extensions Passes)
      list(APPEND arg_MLIR_LIBS $<TARGET_NAME_IF_EXISTS:MLIRRegisterAll${part}>)
    endforeach()
  endif()
  target_link_libraries(${target} PUBLIC ${arg_DEPENDS} ${arg_MLIR_LIBS})
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_compile_options(${target} PUBLIC -fvisibility=default)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${PREFOLD_INCLUDE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_include_directories(${target} SYSTEM INTERFACE
    "$<BUILD_INTERFACE:${PREFOLD_GENERATED_DIR};${MLIR_INCLUDE_DIRS};${LLVM_INCLUDE_DIRS}>")
endfunction()
