// The range functions that LLVM 21 lacks.

#ifndef PREFOLD_INTERFACES_UPSTREAM_RANGES_H
#define PREFOLD_INTERFACES_UPSTREAM_RANGES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Config/llvm-config.h"

#include <numeric>

#if LLVM_VERSION_MAJOR < 22
namespace llvm {

template <typename R, typename E = detail::ValueOfRange<R>>
E sum_of(R &&range, E init = E{0}) {
  return std::accumulate(adl_begin(range), adl_end(range), init);
}

template <typename R, typename E = detail::ValueOfRange<R>>
E product_of(R &&range, E init = E{1}) {
  return std::accumulate(adl_begin(range), adl_end(range), init,
                         std::multiplies<>());
}

template <typename T>
bool operator==(const SmallVectorImpl<T> &lhs, ArrayRef<T> rhs) {
  return rhs.equals(lhs);
}

template <typename T>
bool operator!=(const SmallVectorImpl<T> &lhs, ArrayRef<T> rhs) {
  return !rhs.equals(lhs);
}

} // namespace llvm
#endif

#endif // PREFOLD_INTERFACES_UPSTREAM_RANGES_H
