// Adds up the runs of long sums, each of which was taken in the elements' own
// type.

#ifndef PREFOLD_JIT_DENSE_WIDESUMS_H
#define PREFOLD_JIT_DENSE_WIDESUMS_H

#include "prefold/jit/dense/DenseKernels.h"

#include <cmath>
#include <vector>

namespace prefold::jit {

/// A block of sums in the wide form of lowering/LongSums.h.
template <typename T>
class WideSums {
public:
  /// They start from `result`, unless this `overwrites` it.
  WideSums(const MatrixBlock &result, bool overwrites)
      : result(result), run(result.rows * result.columns), rounded(run.size()),
        dropped(run.size()) {
    if (!overwrites)
      forEachResult([&](T &sum, size_t i) { rounded[i] = sum; });
  }

  /// Where the next run goes.
  MatrixBlock getRun() {
    return {run.data(), result.rows, result.columns, result.columns};
  }

  void addRun() {
    for (size_t i = 0; i < run.size(); ++i) {
      double next = rounded[i] + run[i];
      double ofRun = next - rounded[i];
      dropped[i] += (rounded[i] - (next - ofRun)) + (run[i] - ofRun);
      rounded[i] = next;
    }
  }

  void finish() {
    forEachResult([&](T &sum, size_t i) {
      sum = static_cast<T>(std::isnan(dropped[i]) ? rounded[i]
                                                  : rounded[i] + dropped[i]);
    });
  }

private:
  template <typename Visit>
  void forEachResult(const Visit &visit) {
    for (int64_t row = 0; row < result.rows; ++row)
      for (int64_t column = 0; column < result.columns; ++column)
        visit(static_cast<T *>(result.data)[row * result.stride + column],
              row * result.columns + column);
  }

  MatrixBlock result;
  std::vector<T> run;
  std::vector<double> rounded, dropped;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_DENSE_WIDESUMS_H
