# Finds MLIR 22, for the build and for users of the installed package.

if(NOT MLIR_FOUND)
  find_package(MLIR CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
endif()
if(NOT MLIR_FOUND)
  message(FATAL_ERROR "Prefold needs MLIR 22. Install libmlir-22-dev, or set MLIR_DIR "
    "to the folder that holds MLIRConfig.cmake.")
endif()
if(NOT LLVM_VERSION_MAJOR EQUAL 22)
  message(FATAL_ERROR "Prefold needs MLIR 22, but ${MLIR_DIR} holds version "
    "${LLVM_PACKAGE_VERSION}. Set MLIR_DIR to an MLIR 22.")
endif()
