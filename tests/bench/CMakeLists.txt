prefold_test_program(prefold-kernel-bench SOURCES Kernels.cpp
  DEPENDS PrefoldJit benchmark::benchmark)
