#include "prefold/jit/dense/DenseKernels.h"

#include "prefold/jit/dense/InstructionSet.h"

namespace prefold::jit {

namespace portable {
DenseKernels getKernels(bool isDouble);
} // namespace portable
namespace avx2 {
DenseKernels getKernels(bool isDouble);
} // namespace avx2
namespace avx512 {
DenseKernels getKernels(bool isDouble);
} // namespace avx512

DenseKernels getDenseKernels(bool isDouble) {
#ifdef __x86_64__
  return dispatch(portable::getKernels, avx2::getKernels,
                  avx512::getKernels)(isDouble);
#else
  return portable::getKernels(isDouble);
#endif
}

} // namespace prefold::jit
