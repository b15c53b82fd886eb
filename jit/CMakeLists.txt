prefold_library(Jit
  SOURCES *.cpp compile/*.cpp dense/DenseKernels.cpp dense/InstructionSet.cpp
    dense/PanelProduct.cpp lowering/*.cpp ops/*.cpp runtime/*.cpp
  DEPENDS PrefoldInterfaces MLIR_LIBS ALL)
target_link_libraries(PrefoldJit PRIVATE hwy::hwy)
if(NOT TARGET MLIR)
  llvm_map_components_to_libnames(orc_libraries native orcjit passes)
  target_link_libraries(PrefoldJit PRIVATE ${orc_libraries})
endif()
set_source_files_properties(runtime/SimdCopy.cpp dense/PanelProduct.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# Always optimized: an inline function of the standard library that stayed out of
# line could be shared with code that must run on any CPU.
function(prefold_add_eigen_kernels isa)
  add_library(PrefoldEigen_${isa} OBJECT dense/EigenKernels.cpp)
  prefold_configure(PrefoldEigen_${isa})
  target_link_libraries(PrefoldEigen_${isa} PRIVATE Eigen3::Eigen)
  target_compile_definitions(PrefoldEigen_${isa} PRIVATE
    PREFOLD_ISA=${isa} Eigen=PrefoldEigen_${isa} EIGEN_DONT_PARALLELIZE EIGEN_NO_DEBUG)
  target_compile_options(PrefoldEigen_${isa} PRIVATE -O3 -ffp-contract=fast ${ARGN})
  target_sources(PrefoldJit PRIVATE $<TARGET_OBJECTS:PrefoldEigen_${isa}>)
endfunction()

prefold_add_eigen_kernels(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  prefold_add_eigen_kernels(avx2 -mavx2 -mfma)
  prefold_add_eigen_kernels(avx512 -mavx512f -mavx512dq -mfma)
endif()
