// The innermost loops of copies, for the CPU that runs them.

#ifndef PREFOLD_JIT_RUNTIME_SIMDCOPY_H
#define PREFOLD_JIT_RUNTIME_SIMDCOPY_H

#include <array>
#include <cstdint>

namespace prefold::jit {

inline constexpr int64_t kLineBytes = 64;

/// Strides are in bytes.
struct Plane {
  int64_t elementBytes;
  int64_t rows, rowFrom, rowTo;
  int64_t columns, columnFrom, columnTo;
};

using PlaneCopy = void (*)(char *to, const char *from, const Plane &plane);

PlaneCopy choosePlaneCopy(const Plane &plane);

/// A permutation of the bytes of up to 16 vectors of 16 bytes. The bytes of
/// each vector are reordered by `before`, the vectors are interleaved `rounds`
/// times, and the bytes are reordered by `after`.
struct Shuffle {
  unsigned rounds;
  std::array<uint8_t, 16> before, after;
  /// The offset of each of the 2^`rounds` vectors.
  std::array<int64_t, 16> from, to;
};

/// Runs `shuffle` at each point of `plane`.
void shufflePlane(char *to, const char *from, const Shuffle &shuffle,
                  const Plane &plane);

/// Between `count` bytes and twice as many that hold a nibble each, the low one
/// first. Joining ignores their high bits.
void splitNibbles(char *to, const char *from, int64_t count);
void joinNibbles(char *to, const char *from, int64_t count);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_SIMDCOPY_H
