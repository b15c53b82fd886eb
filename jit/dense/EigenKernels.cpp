// Eigen picks its instructions when it is compiled. So the build compiles this
// file once for each instruction set, each time with `PREFOLD_ISA` and `Eigen`
// defined as namespaces of their own.

#include "prefold/jit/dense/DenseKernels.h"

#include <Eigen/Core>

namespace prefold::jit::PREFOLD_ISA {
namespace {

template <typename T>
auto mapBlock(const MatrixBlock &block) {
  using Matrix =
      Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  return Eigen::Map<Matrix, Eigen::Unaligned, Eigen::OuterStride<>>(
      static_cast<T *>(block.data), block.rows, block.columns,
      Eigen::OuterStride<>(block.stride));
}

template <typename T>
void multiply(const MatrixBlock &lhs, const MatrixBlock &rhs,
              const MatrixBlock &result, bool overwrite) {
  auto sums = mapBlock<T>(result);
  if (overwrite)
    sums.setZero();
  sums.noalias() += mapBlock<T>(lhs) * mapBlock<T>(rhs);
}

/// The sums of four rows stay in registers. At a ragged edge, the last row is
/// repeated.
template <typename T>
void multiplyShort(const MatrixBlock &lhs, const void *panels,
                   const MatrixBlock &result) {
  using Strip = Eigen::Array<T, kPanelBytes / sizeof(T), 1>;
  constexpr int64_t width = Strip::SizeAtCompileTime;
  const auto left = mapBlock<T>(lhs);
  auto sums = mapBlock<T>(result);
  for (int64_t r = 0; r < sums.rows(); r += 4) {
    auto row = [&](int64_t i) { return std::min(r + i, sums.rows() - 1); };
    const T *right = static_cast<const T *>(panels);
    for (int64_t column = 0; column < sums.cols(); column += width) {
      std::array<Strip, 4> strips = {Strip::Zero(), Strip::Zero(),
                                     Strip::Zero(), Strip::Zero()};
      for (int64_t k = 0; k < left.cols(); ++k, right += width)
        for (int64_t i = 0; i < 4; ++i)
          strips[i] += left(row(i), k) * Eigen::Map<const Strip>(right);
      for (int64_t i = 0; i < 4; ++i)
        Eigen::Map<Strip>(&sums(row(i), column)) = strips[i];
    }
  }
}

/// Writes the sum of `taps` rows, `stride` apart, each times its weight.
template <typename T>
void combineRows(T *to, const T *from, int64_t stride, const double *weights,
                 int64_t taps, int64_t length) {
  using Row = Eigen::Array<T, Eigen::Dynamic, 1>;
  auto term = [&](int64_t tap) {
    return static_cast<T>(weights[tap]) *
           Eigen::Map<const Row>(from + tap * stride, length);
  };
  Eigen::Map<Row> sum(to, length);
  if (taps == 1)
    sum = term(0);
  else if (taps == 3)
    sum = term(0) + term(1) + term(2);
  else
    sum = term(0) + term(1) + term(2) + term(3) + term(4);
}

template <typename T>
void transformFilters(const WinogradBlock &block) {
  constexpr int64_t maxTaps = 5;
  const auto &[height, width] = std::tie(block.height, block.width);
  int64_t tapStride = block.rows * block.columns;
  Eigen::Array<T, kMaxWinogradColumns, maxTaps> half;
  for (int64_t i = 0; i < height.tile; ++i) {
    for (int64_t row = 0; row < block.rows; ++row) {
      const T *filters =
          static_cast<const T *>(block.filters) + row * block.columns;
      for (int64_t tap = 0; tap < width.taps; ++tap)
        combineRows(&half(0, tap), filters + tap * tapStride,
                    width.taps * tapStride, height.matrix + i * height.taps,
                    height.taps, block.columns);
      T *result = static_cast<T *>(block.result) + row * block.rowStride;
      for (int64_t j = 0; j < width.tile; ++j) {
        T *to = result + (i * width.tile + j) * block.planeStride;
        // The rows are too short for the hardware to prefetch.
        for (int64_t at = 0; row + 1 < block.rows && at < block.columns;
             at += 64 / sizeof(T))
          __builtin_prefetch(to + block.rowStride + at, /*forWriting=*/1);
        combineRows(to, half.data(), kMaxWinogradColumns,
                    width.matrix + j * width.taps, width.taps, block.columns);
      }
    }
  }
}

} // namespace

DenseKernels getKernels(bool isDouble) {
  if (isDouble)
    return {multiply<double>, multiplyShort<double>, transformFilters<double>};
  return {multiply<float>, multiplyShort<float>, transformFilters<float>};
}

} // namespace prefold::jit::PREFOLD_ISA
