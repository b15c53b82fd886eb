#include "prefold/jit/dense/DenseKernels.h"

#include <hwy/targets.h>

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
  int64_t targets = hwy::SupportedTargets();
  if ((targets & HWY_AVX3) != 0)
    return avx512::getKernels(isDouble);
  if ((targets & HWY_AVX2) != 0)
    return avx2::getKernels(isDouble);
#endif
  return portable::getKernels(isDouble);
}

} // namespace prefold::jit
