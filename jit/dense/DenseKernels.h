// The kernels that Eigen provides, for the CPU that runs them. They work on one
// block, on one thread.

#ifndef PREFOLD_JIT_DENSE_DENSEKERNELS_H
#define PREFOLD_JIT_DENSE_DENSEKERNELS_H

#include <cstdint>

namespace prefold::jit {

/// Row-major, with `stride` elements from one row to the next.
struct MatrixBlock {
  void *data;
  int64_t rows, columns, stride;
};

/// G g Gt, for `rows` x `columns` filters at once.
struct WinogradBlock {
  /// G is `tile` x `taps`, row-major, along each side. A side of one tap has G
  /// = 1. Otherwise both have 3 taps, or both have 5.
  struct Side {
    const double *matrix;
    int64_t tile, taps;
  };
  Side height, width;
  int64_t rows, columns;
  /// Dense: height taps x width taps x rows x columns.
  const void *filters;
  /// Height tile x width tile planes, each with `rows` rows of `columns`.
  void *result;
  int64_t planeStride, rowStride;
};

struct DenseKernels {
  /// Adds lhs * rhs to `result`, or overwrites it.
  void (*multiply)(const MatrixBlock &lhs, const MatrixBlock &rhs,
                   const MatrixBlock &result, bool overwrite);
  void (*transformFilters)(const WinogradBlock &block);
};

/// For f64, or else f32.
DenseKernels getDenseKernels(bool isDouble);

} // namespace prefold::jit

#endif // PREFOLD_JIT_DENSE_DENSEKERNELS_H
