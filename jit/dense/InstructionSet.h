// Which build of a native kernel runs. Highway could choose too, but its
// library takes 5 ms to load in version 1.0, as it calibrates a timer.

#ifndef PREFOLD_JIT_DENSE_INSTRUCTIONSET_H
#define PREFOLD_JIT_DENSE_INSTRUCTIONSET_H

#include <cstdint>

/// Highway builds only those that `InstructionSet` names. Vectors of unknown
/// size could not be kept in arrays.
#define HWY_DISABLED_TARGETS                                                   \
  (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 |     \
   HWY_SSE4 | (HWY_AVX3 - 1))

/// The build of a function in Highway's namespaces that suits this CPU.
#define PREFOLD_DISPATCH(name)                                                 \
  dispatch<decltype(&HWY_STATIC_DISPATCH(name))>(&HWY_STATIC_DISPATCH(name),   \
                                                 HWY_CHOOSE_AVX2(name),        \
                                                 HWY_CHOOSE_AVX3(name))

namespace prefold::jit {

enum class InstructionSet : uint8_t { Baseline, Avx2, Avx512 };

/// The widest that this CPU has. Tests lower it, to run the other builds.
InstructionSet &getInstructionSet();

/// A build that does not exist is null.
template <typename Function>
Function dispatch(Function baseline, Function avx2, Function avx512) {
  InstructionSet widest = getInstructionSet();
  if (avx512 && widest >= InstructionSet::Avx512)
    return avx512;
  return avx2 && widest >= InstructionSet::Avx2 ? avx2 : baseline;
}

} // namespace prefold::jit

#endif // PREFOLD_JIT_DENSE_INSTRUCTIONSET_H
