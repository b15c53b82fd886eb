// Highway compiles this file once for each instruction set.

#include "prefold/jit/dense/PanelProduct.h"

#include "prefold/jit/dense/InstructionSet.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "prefold/jit/dense/PanelProduct.cpp"
#include <hwy/foreach_target.h> // IWYU pragma: keep

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace prefold::jit::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr int64_t kRows = 4;
/// The panels that all rows pass over before the next ones are read.
constexpr int64_t kCachedBytes = 32 << 10;

/// One panel by `kRows` rows. Two vectors of each row stay in registers.
template <typename T, bool MayFuse>
HWY_INLINE void multiplyPanel(const T *const (&lhs)[kRows], const T *panel,
                              int64_t terms, T *const (&to)[kRows],
                              bool overwrites) {
  constexpr size_t width = kPanelBytes / sizeof(T);
  const hn::CappedTag<T, width / 2> tag;
  const size_t lanes = hn::Lanes(tag);
  for (size_t column = 0; column < width; column += 2 * lanes) {
    hn::Vec<decltype(tag)> sums[2 * kRows];
    HWY_UNROLL(8)
    for (size_t i = 0; i < 2 * kRows; ++i)
      sums[i] = overwrites ? hn::Zero(tag)
                           : hn::LoadU(tag, to[i / 2] + column + i % 2 * lanes);
    for (int64_t k = 0; k < terms; ++k) {
      HWY_UNROLL(8)
      for (size_t i = 0; i < 2 * kRows; ++i) {
        auto left = hn::Set(tag, lhs[i / 2][k]);
        auto right = hn::LoadU(tag, panel + k * width + column + i % 2 * lanes);
        sums[i] = MayFuse ? hn::MulAdd(left, right, sums[i])
                          : hn::Add(sums[i], hn::Mul(left, right));
      }
    }
    HWY_UNROLL(8)
    for (size_t i = 0; i < 2 * kRows; ++i)
      hn::StoreU(sums[i], tag, to[i / 2] + column + i % 2 * lanes);
  }
}

template <typename T, bool MayFuse>
void multiplyAs(const PanelProduct &given) {
  const PanelProduct product = given;
  const MatrixBlock &result = product.result;
  constexpr int64_t width = kPanelBytes / sizeof(T);
  int64_t terms = product.lhs.columns;
  int64_t begin = product.firstColumn, end = begin + result.columns;
  int64_t step =
      std::max<int64_t>(kCachedBytes / kPanelBytes / terms, 1) * width;
  T edge[kRows][width] = {};
  for (int64_t block = begin / width * width; block < end; block += step) {
    for (int64_t row = 0; row < result.rows; row += kRows) {
      // At a ragged edge, the last row is repeated.
      const T *lhs[kRows];
      T *rows[kRows];
      for (int64_t i = 0; i < kRows; ++i) {
        int64_t index = std::min(row + i, result.rows - 1);
        lhs[i] = static_cast<const T *>(product.lhs.data) +
                 index * product.lhs.stride;
        rows[i] = static_cast<T *>(result.data) + index * result.stride;
      }
      for (int64_t column = block; column < std::min(block + step, end);
           column += width) {
        // A panel that sticks out of the result goes through `edge`.
        int64_t first = std::max(column, begin);
        int64_t count = std::min(column + width, end) - first;
        T *to[kRows];
        for (int64_t i = 0; i < kRows; ++i) {
          to[i] = count == width ? rows[i] + (first - begin) : edge[i];
          if (count != width && !product.overwrites)
            std::copy_n(rows[i] + (first - begin), count,
                        edge[i] + (first - column));
        }
        multiplyPanel<T, MayFuse>(
            lhs, static_cast<const T *>(product.panels) + column * terms, terms,
            to, product.overwrites);
        for (int64_t i = 0; count != width && i < kRows; ++i)
          std::copy_n(edge[i] + (first - column), count,
                      rows[i] + (first - begin));
      }
    }
  }
}

void multiplyAny(const PanelProduct &product) {
  if (product.isDouble)
    product.mayFuse ? multiplyAs<double, true>(product)
                    : multiplyAs<double, false>(product);
  else
    product.mayFuse ? multiplyAs<float, true>(product)
                    : multiplyAs<float, false>(product);
}

} // namespace prefold::jit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace prefold::jit {

void multiplyPanels(const PanelProduct &product) {
  PREFOLD_DISPATCH(multiplyAny)(product);
}

} // namespace prefold::jit
#endif
