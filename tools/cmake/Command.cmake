# The prefold command. Loading the shared MLIR and LLVM takes it 30 ms, as long as
# folding a small model, so it links their archives where it can. A plugin needs
# the shared libraries, and for that it hands over to prefold-shared.

option(PREFOLD_STATIC_COMMAND "Link MLIR and LLVM into the prefold command" ON)

function(prefold_add_shared_command name)
  add_executable(${name} prefold.cpp)
  prefold_configure(${name})
  target_link_libraries(${name} PRIVATE PrefoldMain)
  set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
endfunction()

# The archives of some components and of all that they depend on. They are named
# by file, since the targets would bring the shared libraries along.
function(prefold_find_archives result)
  set(pending ${ARGN})
  set(seen "")
  set(files "")
  while(NOT "${pending}" STREQUAL "")
    list(POP_FRONT pending component)
    string(REGEX REPLACE "^.<LINK_ONLY:(.*)>$" "\\1" component "${component}")
    if(component IN_LIST seen OR NOT TARGET "${component}")
      continue()
    endif()
    list(APPEND seen ${component})
    get_target_property(type ${component} TYPE)
    get_target_property(dependencies ${component} INTERFACE_LINK_LIBRARIES)
    if(type STREQUAL "STATIC_LIBRARY")
      list(APPEND files $<TARGET_FILE:${component}>)
      list(APPEND pending ${dependencies})
    endif()
  endwhile()
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# The GPU dialects refer to their back ends.
llvm_map_components_to_libnames(llvm_components ${LLVM_TARGETS_TO_BUILD} OrcJIT Passes)
get_property(dialects GLOBAL PROPERTY MLIR_DIALECT_LIBS)
get_property(extensions GLOBAL PROPERTY MLIR_EXTENSION_LIBS)
get_property(conversions GLOBAL PROPERTY MLIR_CONVERSION_LIBS)
prefold_find_archives(archives ${llvm_components} ${dialects} ${extensions} ${conversions}
  MLIRBuiltinToLLVMIRTranslation MLIRBytecodeWriter
  MLIRLLVMToLLVMIRTranslation MLIRRegisterAllDialects MLIRRegisterAllExtensions MLIRPluginsLib)
find_library(PREFOLD_ZLIB NAMES z libz.so.1)
find_library(PREFOLD_ZSTD NAMES zstd libzstd.so.1)
if(NOT (PREFOLD_STATIC_COMMAND AND TARGET MLIR AND PREFOLD_ZLIB AND PREFOLD_ZSTD
        AND archives MATCHES ":MLIRIR>" AND archives MATCHES ":LLVMCore>"
        AND CMAKE_EXE_LINKER_FLAGS MATCHES "lld"))
  prefold_add_shared_command(prefold)
  return()
endif()

prefold_add_shared_command(prefold-shared)
if(PREFOLD_INSTALL)
  install(TARGETS prefold-shared)
endif()

# lld takes archives in any order.
get_property(own_targets GLOBAL PROPERTY PREFOLD_LIBRARIES)
list(TRANSFORM own_targets REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE own)
add_executable(prefold prefold.cpp)
prefold_configure(prefold)
target_compile_definitions(prefold PRIVATE PREFOLD_SHARED_COMMAND="prefold-shared")
target_link_libraries(prefold PRIVATE ${own} ${archives} hwy::hwy PCRE2::8BIT
  ${PREFOLD_ZLIB} ${PREFOLD_ZSTD})
target_link_options(prefold PRIVATE -no-pie LINKER:--gc-sections,--as-needed)
# Loading the shared C++ library is a third of the start. Not all systems have its archive.
# libgcc stays shared, since kernels look up their arithmetic on 128 bits in it.
include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ PREFOLD_HAS_STATIC_STDLIB)
if(PREFOLD_HAS_STATIC_STDLIB)
  target_link_options(prefold PRIVATE -static-libstdc++)
endif()
# The wheel holds the command with its few libraries beside it.
set_target_properties(prefold PROPERTIES BUILD_RPATH $ORIGIN/../lib)
add_dependencies(prefold ${own_targets})
if(NOT SKBUILD)
  add_dependencies(prefold prefold-shared)
endif()
