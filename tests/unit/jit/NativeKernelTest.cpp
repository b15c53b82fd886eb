// The kernels that are written in C++, against plain loops, for each
// instruction set that this CPU has.

#include "prefold/jit/dense/DenseKernels.h"
#include "prefold/jit/dense/InstructionSet.h"
#include "prefold/jit/runtime/StridedCopy.h"

#include "llvm/ADT/ArrayRef.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

using namespace prefold::jit;

namespace {
class NativeKernelTest : public testing::TestWithParam<InstructionSet> {
protected:
  void SetUp() override {
    if (GetParam() > widest)
      GTEST_SKIP() << "This CPU lacks the instructions.";
    getInstructionSet() = GetParam();
  }
  void TearDown() override { getInstructionSet() = widest; }

  int64_t pick(std::initializer_list<int64_t> choices) {
    return choices.begin()[random() % choices.size()];
  }

  /// Small integers, whose sums and products are exact in any order.
  template <typename T>
  std::vector<T> draw(int64_t count) {
    std::vector<T> values(count);
    for (T &value : values)
      value = static_cast<T>(static_cast<int>(random() % 251) - 125);
    return values;
  }

  int64_t layOut(CopyAxes &axes, int64_t CopyAxis::*stride);
  template <typename T>
  void checkMultiply(int64_t m, int64_t n, int64_t k, bool overwrite);
  template <typename T>
  void checkTransform(int64_t heightTaps, int64_t widthTaps, int64_t columns);

  InstructionSet widest = getInstructionSet();
  std::mt19937_64 random;
};
} // namespace

/// Nests the axes in a random order, at times with gaps. Returns the span.
int64_t NativeKernelTest::layOut(CopyAxes &axes, int64_t CopyAxis::*stride) {
  std::shuffle(axes.begin(), axes.end(), random);
  int64_t span = pick({1, 1, 1, 1, 1, 2});
  for (CopyAxis &axis : axes) {
    axis.*stride = span;
    span = span * axis.size + pick({0, 0, 0, 3});
  }
  return span;
}

static void copyPlainly(char *to, const char *from,
                        llvm::ArrayRef<CopyAxis> axes, int64_t bytes) {
  if (axes.empty()) {
    std::copy_n(from, bytes, to);
    return;
  }
  for (int64_t i = 0; i < axes[0].size; ++i)
    copyPlainly(to + i * axes[0].to * bytes, from + i * axes[0].from * bytes,
                axes.drop_front(), bytes);
}

TEST_P(NativeKernelTest, CopiesBetweenAnyLayouts) {
  for (int round = 0; round < 1500; ++round) {
    int64_t bytes = pick({1, 2, 4, 8, 16, 48});
    CopyAxes axes(pick({0, 1, 2, 2, 2, 3, 3}));
    int64_t room = 20000 / bytes;
    for (CopyAxis &axis : axes) {
      axis.size = std::min(room, pick({1, 2, 3, 4, 8, 15, 16, 32, 33, 64, 71}));
      room /= axis.size;
    }
    std::vector<char> from = draw<char>(layOut(axes, &CopyAxis::from) * bytes);
    std::vector<char> got(layOut(axes, &CopyAxis::to) * bytes, 127);
    const char *first = from.data();
    for (CopyAxis &axis : axes) {
      int64_t direction = pick({1, 1, 1, 1, 1, 1, 0, -1});
      if (direction < 0)
        first += (axis.size - 1) * axis.from * bytes;
      axis.from *= direction;
    }
    std::vector<char> wanted = got;
    copyPlainly(wanted.data(), first, axes, bytes);
    copyStrided(got.data(), first, axes, bytes);
    ASSERT_TRUE(got == wanted) << "round " << round;
  }
}

template <typename T>
void NativeKernelTest::checkMultiply(int64_t m, int64_t n, int64_t k,
                                     bool overwrite) {
  std::vector<T> lhs = draw<T>(m * (k + 1));
  std::vector<T> rhs = draw<T>(k * (n + 2));
  std::vector<T> got = draw<T>(m * (n + 3));
  std::vector<T> wanted = got;
  for (int64_t i = 0; i < m; ++i) {
    for (int64_t j = 0; j < n; ++j) {
      T &sum = wanted[i * (n + 3) + j];
      sum = overwrite ? 0 : sum;
      for (int64_t p = 0; p < k; ++p)
        sum += lhs[i * (k + 1) + p] * rhs[p * (n + 2) + j];
    }
  }
  getDenseKernels(std::is_same_v<T, double>)
      .multiply({lhs.data(), m, k, k + 1}, {rhs.data(), k, n, n + 2},
                {got.data(), m, n, n + 3}, overwrite);
  EXPECT_TRUE(got == wanted) << m << 'x' << n << 'x' << k;
}

TEST_P(NativeKernelTest, Multiplies) {
  for (int64_t m : {1, 5, 67})
    for (int64_t n : {1, 4, 99})
      for (int64_t k : {2, 401}) {
        checkMultiply<float>(m, n, k, pick({0, 1}) != 0);
        checkMultiply<double>(m, n, k, pick({0, 1}) != 0);
      }
}

template <typename T>
void NativeKernelTest::checkTransform(int64_t heightTaps, int64_t widthTaps,
                                      int64_t columns) {
  std::vector<double> matrix(30);
  for (double &entry : matrix)
    entry = static_cast<double>(pick({-3, -1, 0, 1, 2}));
  auto getSide = [&](int64_t taps) -> WinogradBlock::Side {
    static constexpr double one = 1;
    return {taps == 1 ? &one : matrix.data(), taps == 1 ? 1 : 6, taps};
  };
  WinogradBlock::Side height = getSide(heightTaps);
  WinogradBlock::Side width = getSide(widthTaps);
  constexpr int64_t rows = 3;
  int64_t rowStride = columns + 5;
  int64_t planeStride = rows * rowStride + 1;
  std::vector<T> filters = draw<T>(heightTaps * widthTaps * rows * columns);
  std::vector<T> got(height.tile * width.tile * planeStride);
  std::vector<T> wanted = got;
  for (int64_t plane = 0; plane < height.tile * width.tile; ++plane) {
    for (int64_t tap = 0; tap < heightTaps * widthTaps; ++tap) {
      auto weight = static_cast<T>(
          height.matrix[plane / width.tile * heightTaps + tap / widthTaps] *
          width.matrix[plane % width.tile * widthTaps + tap % widthTaps]);
      for (int64_t i = 0; i < rows * columns; ++i)
        wanted[plane * planeStride + i / columns * rowStride + i % columns] +=
            weight * filters[tap * rows * columns + i];
    }
  }
  getDenseKernels(std::is_same_v<T, double>)
      .transformFilters({height, width, rows, columns, filters.data(),
                         got.data(), planeStride, rowStride});
  EXPECT_TRUE(got == wanted)
      << heightTaps << 'x' << widthTaps << ", " << columns << " columns";
}

TEST_P(NativeKernelTest, TransformsFilters) {
  for (auto [height, width] :
       {std::pair(3, 3), {5, 5}, {1, 3}, {3, 1}, {1, 5}, {5, 1}, {1, 1}})
    for (int64_t columns : {1, 7, 37, 128}) {
      checkTransform<float>(height, width, columns);
      checkTransform<double>(height, width, columns);
    }
}

INSTANTIATE_TEST_SUITE_P(, NativeKernelTest,
                         testing::Values(InstructionSet::Baseline,
                                         InstructionSet::Avx2,
                                         InstructionSet::Avx512));
