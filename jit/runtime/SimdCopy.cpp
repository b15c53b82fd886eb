// Highway compiles this file once for each instruction set.

#include "prefold/jit/runtime/SimdCopy.h"

#include "prefold/jit/dense/InstructionSet.h"

#include <algorithm>
#include <array>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "prefold/jit/runtime/SimdCopy.cpp"
#include <hwy/foreach_target.h> // IWYU pragma: keep

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace prefold::jit::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The hardware does not prefetch across rows that lie pages apart.
constexpr int64_t kBytesAhead = 2048;
constexpr int64_t kMaxPrefetchBytes = 1024;

/// `Bytes` is 0 for a size that is known only at run time.
template <int64_t Bytes>
void copyElements(char *to, const char *from, const Plane &given) {
  const Plane plane = given;
  int64_t bytes = Bytes != 0 ? Bytes : plane.elementBytes;
  int64_t ahead = std::max<int64_t>(kBytesAhead / bytes, 4);
  auto prefetch = [&](const char *element) {
    if constexpr (Bytes == 0 || Bytes >= kLineBytes)
      for (int64_t at = 0; at < std::min(bytes + 1, kMaxPrefetchBytes);
           at += kLineBytes)
        __builtin_prefetch(element + at);
  };
  for (int64_t row = 0; row < plane.rows; ++row) {
    const char *source = from + row * plane.rowFrom;
    char *destination = to + row * plane.rowTo;
    if (plane.columnFrom == 0 && row + ahead < plane.rows)
      prefetch(source + ahead * plane.rowFrom);
    for (int64_t column = 0; column < plane.columns; ++column) {
      if (column + ahead < plane.columns)
        prefetch(source + (column + ahead) * plane.columnFrom);
      std::memcpy(destination + column * plane.columnTo,
                  source + column * plane.columnFrom, bytes);
    }
  }
}

template <typename T>
void fillRows(char *to, const char *from, const Plane &given) {
  const Plane plane = given;
  const hn::ScalableTag<T> tag;
  const auto lanes = static_cast<int64_t>(hn::Lanes(tag));
  for (int64_t row = 0; row < plane.rows; ++row) {
    T value;
    std::memcpy(&value, from + row * plane.rowFrom, sizeof(T));
    char *destination = to + row * plane.rowTo;
    int64_t column = 0;
    for (; column + lanes <= plane.columns; column += lanes)
      hn::StoreU(hn::Set(tag, value), tag,
                 reinterpret_cast<T *>(destination) + column);
    for (; column < plane.columns; ++column)
      std::memcpy(destination + column * sizeof(T), &value, sizeof(T));
  }
}

// The compiler vectorizes these two, because their small strides are literals.

template <typename T, int64_t Stride>
void gatherRows(char *HWY_RESTRICT to, const char *HWY_RESTRICT from,
                const Plane &given) {
  const Plane plane = given;
  for (int64_t row = 0; row < plane.rows;
       ++row, to += plane.rowTo, from += plane.rowFrom)
    for (int64_t column = 0; column < plane.columns; ++column)
      std::memcpy(to + column * sizeof(T), from + column * Stride * sizeof(T),
                  sizeof(T));
}

template <typename T, int64_t Columns>
void interleave(char *HWY_RESTRICT to, const char *HWY_RESTRICT from,
                const Plane &given) {
  const Plane plane = given;
  for (int64_t row = 0; row < plane.rows; ++row)
    for (int64_t column = 0; column < Columns; ++column)
      std::memcpy(to + (row * Columns + column) * sizeof(T),
                  from + column * plane.columnFrom + row * sizeof(T),
                  sizeof(T));
}

#if HWY_TARGET != HWY_SCALAR
/// Loads N elements from each of `Blocks` rows that lie `stride` apart, which
/// may be negative.
template <typename T, size_t N, int64_t Blocks>
HWY_INLINE auto loadBlocks(const char *from, int64_t stride) {
  const hn::FixedTag<T, N * Blocks> tag;
  if constexpr (Blocks == 1)
    return hn::LoadU(tag, reinterpret_cast<const T *>(from));
  else
    return hn::Combine(
        tag, loadBlocks<T, N, Blocks / 2>(from + Blocks / 2 * stride, stride),
        loadBlocks<T, N, Blocks / 2>(from, stride));
}

/// Transposes N x N elements by shuffling them perfectly, log2(N) times.
/// Shuffles of narrow elements are cheap only within 16 bytes, so a wider
/// vector holds several such `Blocks` side by side.
template <typename T, size_t N, size_t Blocks>
HWY_INLINE void transposeBlock(char *to, int64_t toStride, const char *from,
                               int64_t fromStride) {
  const hn::FixedTag<T, N * Blocks> tag;
  hn::Vec<decltype(tag)> rows[N];
  hn::Vec<decltype(tag)> next[N];
  HWY_UNROLL(16)
  for (size_t i = 0; i < N; ++i, from += fromStride)
    rows[i] = loadBlocks<T, N, Blocks>(from, N * fromStride);
  HWY_UNROLL(4)
  for (size_t step = 1; step < N; step *= 2) {
    HWY_UNROLL(8)
    for (size_t i = 0; i < N / 2; ++i) {
      if constexpr (N * sizeof(T) <= 16) {
        next[2 * i] = hn::InterleaveLower(tag, rows[i], rows[i + N / 2]);
        next[2 * i + 1] = hn::InterleaveUpper(tag, rows[i], rows[i + N / 2]);
      } else {
        next[i] = hn::ConcatEven(tag, rows[2 * i + 1], rows[2 * i]);
        next[i + N / 2] = hn::ConcatOdd(tag, rows[2 * i + 1], rows[2 * i]);
      }
    }
    HWY_UNROLL(16)
    for (size_t i = 0; i < N; ++i)
      rows[i] = next[i];
  }
  HWY_UNROLL(16)
  for (size_t i = 0; i < N; ++i, to += toStride)
    hn::StoreU(rows[i], tag, reinterpret_cast<T *>(to));
}

/// The last block of a ragged extent overlaps the one before it.
template <typename T, size_t N, size_t Blocks>
void transpose(char *to, const char *from, const Plane &given) {
  const Plane plane = given;
  constexpr int64_t height = N;
  constexpr int64_t width = N * Blocks;
  for (int64_t r = 0; r < plane.rows; r += height) {
    int64_t row = std::min(r, plane.rows - height);
    for (int64_t c = 0; c < plane.columns; c += width) {
      int64_t column = std::min(c, plane.columns - width);
      transposeBlock<T, N, Blocks>(
          to + row * plane.rowTo + column * sizeof(T), plane.rowTo,
          from + column * plane.columnFrom + row * sizeof(T), plane.columnFrom);
    }
  }
}
#endif

/// The largest block that fits both the vectors and the plane.
template <typename T, size_t N, size_t Blocks>
PlaneCopy chooseTranspose(const Plane &plane) {
#if HWY_TARGET != HWY_SCALAR
  if constexpr (N >= 2) {
    if constexpr (N * Blocks * sizeof(T) <= HWY_MAX_BYTES)
      if (plane.rows >= int64_t{N} && plane.columns >= int64_t{N * Blocks})
        return transpose<T, N, Blocks>;
    return chooseTranspose<T, Blocks == 1 ? N / 2 : N, (Blocks + 1) / 2>(plane);
  }
#endif
  return copyElements<sizeof(T)>;
}

template <typename T>
PlaneCopy chooseFor(const Plane &plane) {
  constexpr int64_t bytes = sizeof(T);
  if (plane.columnTo != bytes)
    return copyElements<bytes>;
  if (plane.rowFrom == bytes && plane.rowTo == plane.columns * bytes) {
    if (plane.columns == 2)
      return interleave<T, 2>;
    if (plane.columns == 4)
      return interleave<T, 4>;
  }
  if (plane.columnFrom == 0)
    return fillRows<T>;
  if (plane.columnFrom == 2 * bytes)
    return gatherRows<T, 2>;
  if (plane.columnFrom == 4 * bytes && plane.rowFrom != bytes)
    return gatherRows<T, 4>;
  if (plane.rowFrom != bytes)
    return copyElements<bytes>;
  return chooseTranspose<T, bytes == 2 ? 8 : 16, bytes <= 2 ? 4 : 1>(plane);
}

PlaneCopy choose(const Plane &plane) {
  switch (plane.elementBytes) {
  case 1:
    return chooseFor<uint8_t>(plane);
  case 2:
    return chooseFor<uint16_t>(plane);
  case 4:
    return chooseFor<uint32_t>(plane);
  case 8:
    return chooseFor<uint64_t>(plane);
  case 16:
    return copyElements<16>;
  case 32:
    return copyElements<32>;
  case 64:
    return copyElements<64>;
  default:
    return copyElements<0>;
  }
}

#if HWY_TARGET != HWY_SCALAR
template <unsigned Rounds>
void shuffleIn(char *to, const char *from, const Shuffle &given,
               const Plane &givenPlane) {
  const Shuffle shuffle = given;
  const Plane plane = givenPlane;
  constexpr size_t count = 1 << Rounds;
  const hn::FixedTag<uint8_t, 16> tag;
  const auto before = hn::LoadU(tag, shuffle.before.data());
  const auto after = hn::LoadU(tag, shuffle.after.data());
  for (int64_t row = 0; row < plane.rows; ++row) {
    const auto *source =
        reinterpret_cast<const uint8_t *>(from) + row * plane.rowFrom;
    auto *destination = reinterpret_cast<uint8_t *>(to) + row * plane.rowTo;
    for (int64_t column = 0; column < plane.columns;
         ++column, source += plane.columnFrom, destination += plane.columnTo) {
      hn::Vec<decltype(tag)> rows[count], next[count];
      HWY_UNROLL(16)
      for (size_t i = 0; i < count; ++i)
        rows[i] = hn::TableLookupBytes(hn::LoadU(tag, source + shuffle.from[i]),
                                       before);
      HWY_UNROLL(4)
      for (size_t step = 1; step < count; step *= 2) {
        HWY_UNROLL(8)
        for (size_t i = 0; i < count / 2; ++i) {
          next[2 * i] = hn::InterleaveLower(tag, rows[i], rows[i + count / 2]);
          next[2 * i + 1] =
              hn::InterleaveUpper(tag, rows[i], rows[i + count / 2]);
        }
        HWY_UNROLL(16)
        for (size_t i = 0; i < count; ++i)
          rows[i] = next[i];
      }
      HWY_UNROLL(16)
      for (size_t i = 0; i < count; ++i)
        hn::StoreU(hn::TableLookupBytes(rows[i], after), tag,
                   destination + shuffle.to[i]);
    }
  }
}
#endif

void shuffleAny(char *to, const char *from, const Shuffle &shuffle,
                const Plane &plane) {
#if HWY_TARGET != HWY_SCALAR
  constexpr std::array kernels = {shuffleIn<0>, shuffleIn<1>, shuffleIn<2>,
                                  shuffleIn<3>, shuffleIn<4>};
  kernels[shuffle.rounds](to, from, shuffle, plane);
#else
  // Each round rotates the bits of a byte's position by one.
  for (int64_t point = 0; point < plane.rows * plane.columns; ++point) {
    int64_t row = point / plane.columns, column = point % plane.columns;
    for (unsigned byte = 0; byte < 16U << shuffle.rounds; ++byte) {
      unsigned mixed = byte / 16 * 16 + shuffle.after[byte % 16];
      to[row * plane.rowTo + column * plane.columnTo + shuffle.to[byte / 16] +
         byte % 16] = from[row * plane.rowFrom + column * plane.columnFrom +
                           shuffle.from[mixed % (1 << shuffle.rounds)] +
                           shuffle.before[mixed >> shuffle.rounds]];
    }
  }
#endif
}

// The compiler vectorizes these two as pairs of bytes.

void splitAll(char *HWY_RESTRICT to, const char *HWY_RESTRICT from,
              int64_t count) {
  for (int64_t i = 0; i < count; ++i) {
    uint16_t byte = static_cast<uint8_t>(from[i]);
    uint16_t pair = (byte | byte << 4) & 0x0F0F;
    std::memcpy(to + 2 * i, &pair, sizeof(pair));
  }
}

void joinAll(char *HWY_RESTRICT to, const char *HWY_RESTRICT from,
             int64_t count) {
  for (int64_t i = 0; i < count; ++i) {
    uint16_t pair = 0;
    std::memcpy(&pair, from + 2 * i, sizeof(pair));
    to[i] = static_cast<char>((pair & 0x0F) | (pair >> 4 & 0xF0));
  }
}

} // namespace prefold::jit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace prefold::jit {

void shufflePlane(char *to, const char *from, const Shuffle &shuffle,
                  const Plane &plane) {
  PREFOLD_DISPATCH(shuffleAny)(to, from, shuffle, plane);
}

void splitNibbles(char *to, const char *from, int64_t count) {
  PREFOLD_DISPATCH(splitAll)(to, from, count);
}

void joinNibbles(char *to, const char *from, int64_t count) {
  PREFOLD_DISPATCH(joinAll)(to, from, count);
}

PlaneCopy choosePlaneCopy(const Plane &plane) {
  return PREFOLD_DISPATCH(choose)(plane);
}

} // namespace prefold::jit
#endif
