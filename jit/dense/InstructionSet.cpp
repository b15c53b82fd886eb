#include "prefold/jit/dense/InstructionSet.h"

using namespace prefold;
using namespace prefold::jit;

static InstructionSet detect() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"))
    return InstructionSet::Avx512;
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi2"))
    return InstructionSet::Avx2;
#endif
  return InstructionSet::Baseline;
}

InstructionSet &jit::getInstructionSet() {
  static InstructionSet widest = detect();
  return widest;
}
