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

file(GLOB archives ${LLVM_LIBRARY_DIR}/libMLIR*.a ${LLVM_LIBRARY_DIR}/libLLVM*.a)
find_library(PREFOLD_ZLIB NAMES z libz.so.1)
find_library(PREFOLD_ZSTD NAMES zstd libzstd.so.1)
if(NOT (PREFOLD_STATIC_COMMAND AND TARGET MLIR AND PREFOLD_ZLIB AND PREFOLD_ZSTD
        AND archives MATCHES "libMLIRIR.a" AND archives MATCHES "libLLVMCore.a"
        AND CMAKE_EXE_LINKER_FLAGS MATCHES "lld"))
  prefold_add_shared_command(prefold)
  return()
endif()

prefold_add_shared_command(prefold-shared)
if(PREFOLD_INSTALL)
  install(TARGETS prefold-shared)
endif()

# By file, since the targets would bring the shared libraries along. lld takes
# archives in any order.
get_property(own GLOBAL PROPERTY PREFOLD_LIBRARIES)
list(TRANSFORM own REPLACE "(.+)" "$<TARGET_FILE:\\1>")
add_executable(prefold prefold.cpp)
prefold_configure(prefold)
target_compile_definitions(prefold PRIVATE PREFOLD_SHARED_COMMAND="prefold-shared")
target_link_libraries(prefold PRIVATE ${own} ${archives} hwy::hwy ${PREFOLD_ZLIB} ${PREFOLD_ZSTD})
target_link_options(prefold PRIVATE -no-pie LINKER:--gc-sections,--as-needed)
add_dependencies(prefold prefold-shared)
