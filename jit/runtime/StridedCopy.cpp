#include "prefold/jit/runtime/StridedCopy.h"

#include "prefold/jit/runtime/SimdCopy.h"

#include "llvm/Support/MathExtras.h"

#include <cstring>

using namespace llvm;
using namespace prefold::jit;

/// Fewer would not repay the planning of a shuffle.
static constexpr int64_t kMinShuffledElements = 512;
/// The hardware catches up with a longer run by itself.
static constexpr int64_t kMaxPrefetchedRun = 1024;

/// Orders the axes as the destination has them, and merges what can be merged.
static void simplify(CopyAxes &axes) {
  erase_if(axes, [](const CopyAxis &axis) { return axis.size == 1; });
  llvm::sort(axes, [](const CopyAxis &lhs, const CopyAxis &rhs) {
    return std::abs(lhs.to) > std::abs(rhs.to);
  });
  CopyAxes merged;
  for (CopyAxis axis : axes) {
    if (!merged.empty() && merged.back().from == axis.size * axis.from &&
        merged.back().to == axis.size * axis.to)
      merged.back() = {merged.back().size * axis.size, axis.from, axis.to};
    else
      merged.push_back(axis);
  }
  axes = std::move(merged);
}

static CopyAxis takeInnermost(CopyAxes &axes) {
  return axes.empty() ? CopyAxis{1, 1, 1} : axes.pop_back_val();
}

/// Calls `visit` with the two offsets at each point of `axes`.
template <typename Visit>
static void forEachOffset(ArrayRef<CopyAxis> axes, int64_t from, int64_t to,
                          const Visit &visit) {
  if (axes.empty())
    return visit(from, to);
  const CopyAxis &axis = axes.front();
  for (int64_t i = 0; i < axis.size; ++i)
    forEachOffset(axes.drop_front(), from + i * axis.from, to + i * axis.to,
                  visit);
}

/// Takes the binary digits out of `axes` that address the bytes of one vector,
/// in the source or in the destination. Strides are in bytes.
static std::optional<Shuffle> takeShuffle(CopyAxes &axes,
                                          int64_t elementBytes) {
  CopyAxes rest = axes, bits;
  rest.push_back({elementBytes, 1, 1});
  // Positions in `bits`, from the lowest.
  SmallVector<unsigned, 4> read, written;
  for (auto [side, found] :
       {std::pair(&CopyAxis::from, &read), {&CopyAxis::to, &written}})
    for (int64_t stride : {1, 2, 4, 8}) {
      auto matches = [&, side = side](const CopyAxis &axis) {
        return axis.*side == stride && axis.size % 2 == 0;
      };
      found->push_back(find_if(bits, matches) - bits.begin());
      if (found->back() != bits.size())
        continue;
      CopyAxis *axis = find_if(rest, matches);
      if (axis == rest.end())
        return std::nullopt;
      bits.push_back({2, axis->from, axis->to});
      *axis = {axis->size / 2, axis->from * 2, axis->to * 2};
    }

  // The rounds push the bits that leave out at the top of a byte's position,
  // and bring those that enter in at the bottom.
  SmallVector<unsigned, 4> staying, leaving, entering;
  for (unsigned bit : read)
    (is_contained(written, bit) ? staying : leaving).push_back(bit);
  for (unsigned bit = read.size(); bit < bits.size(); ++bit)
    entering.push_back(bit);
  auto getOffset = [&](unsigned position, ArrayRef<unsigned> order,
                       int64_t CopyAxis::*side) {
    int64_t offset = 0;
    for (auto [place, bit] : enumerate(order))
      offset += (position >> place & 1) * bits[bit].*side;
    return offset;
  };
  Shuffle shuffle{static_cast<unsigned>(entering.size())};
  for (unsigned i = 0; i < 16; ++i) {
    shuffle.from[i] = getOffset(i, entering, &CopyAxis::from);
    shuffle.to[i] = getOffset(i, leaving, &CopyAxis::to);
    shuffle.before[i] =
        getOffset(i, staying, &CopyAxis::from) +
        getOffset(i >> staying.size(), leaving, &CopyAxis::from);
    shuffle.after[getOffset(i, entering, &CopyAxis::to) +
                  getOffset(i >> entering.size(), staying, &CopyAxis::to)] = i;
  }
  simplify(rest);
  axes = rest;
  return shuffle;
}

static Plane takePlane(CopyAxes &axes, CopyAxis inner, int64_t elementBytes) {
  CopyAxis outer = takeInnermost(axes);
  return {elementBytes, outer.size, outer.from, outer.to,
          inner.size,   inner.from, inner.to};
}

/// Are the innermost axes of the two sides too short to transpose a block of
/// whole vectors?
static bool needsShuffle(const CopyAxes &axes, int64_t elementBytes) {
  int64_t count = 1;
  for (const CopyAxis &axis : axes)
    count *= axis.size;
  return elementBytes < 16 && count >= kMinShuffledElements &&
         any_of(
             axes,
             [&](const CopyAxis &axis) {
               return (axis.from == elementBytes || axis.to == elementBytes) &&
                      axis.size * elementBytes < 16;
             });
}

void prefold::jit::copyStrided(char *to, const char *from, CopyAxes axes,
                               int64_t elementBytes) {
  simplify(axes);
  for (CopyAxis &axis : axes) {
    axis.from *= elementBytes;
    axis.to *= elementBytes;
  }
  // A run that is contiguous on both sides is one large element.
  if (!axes.empty() && axes.back().from == elementBytes &&
      axes.back().to == elementBytes)
    elementBytes *= axes.pop_back_val().size;

  if (std::optional<Shuffle> shuffle = needsShuffle(axes, elementBytes)
                                           ? takeShuffle(axes, elementBytes)
                                           : std::nullopt) {
    Plane plane = takePlane(axes, takeInnermost(axes), elementBytes);
    return forEachOffset(axes, 0, 0, [&](int64_t source, int64_t destination) {
      shufflePlane(to + destination, from + source, *shuffle, plane);
    });
  }

  // The second axis is the one along which the source is contiguous, if any.
  CopyAxis inner = takeInnermost(axes);
  auto *across = find_if(
      axes, [&](const CopyAxis &axis) { return axis.from == elementBytes; });
  if (across != axes.end() && inner.from != 0 && elementBytes < 64)
    std::rotate(across, across + 1, axes.end());
  Plane plane = takePlane(axes, inner, elementBytes);
  PlaneCopy copyPlane = choosePlaneCopy(plane);
  forEachOffset(axes, 0, 0, [&](int64_t source, int64_t destination) {
    copyPlane(to + destination, from + source, plane);
  });
}

void prefold::jit::prefetch(const char *from, int64_t bytes) {
  for (int64_t at = 0; at < bytes; at += kLineBytes)
    __builtin_prefetch(from + at, /*rw=*/0, /*locality=*/2);
  __builtin_prefetch(from + bytes - 1, /*rw=*/0, /*locality=*/2);
}

void prefold::jit::prefetchStrided(const char *from, CopyAxes axes,
                                   int64_t elementBytes) {
  erase_if(axes, [](const CopyAxis &axis) { return axis.from == 0; });
  for (CopyAxis &axis : axes)
    axis.to = axis.from *= elementBytes;
  simplify(axes);
  if (!axes.empty() && axes.back().from == elementBytes)
    elementBytes *= axes.pop_back_val().size;
  if (elementBytes < kLineBytes / 4 || elementBytes > kMaxPrefetchedRun)
    return;
  forEachOffset(axes, 0, 0, [&](int64_t run, int64_t) {
    prefetch(from + run, elementBytes);
  });
}

template <typename T>
static void writePositionsAs(char *to, int64_t start, CopyAxes axes) {
  CopyAxis inner = takeInnermost(axes);
  forEachOffset(axes, start, 0, [&](int64_t position, int64_t destination) {
    T *row = reinterpret_cast<T *>(to) + destination;
    // Counting in T keeps the vector lanes narrow.
    auto value = static_cast<T>(position);
    auto step = static_cast<T>(inner.from);
    for (int64_t i = 0, size = inner.size; i < size; ++i, value += step)
      row[i] = value;
  });
}

void prefold::jit::writePositions(char *to, int64_t start, CopyAxes axes,
                                  int64_t elementBytes) {
  simplify(axes);
  if (elementBytes == 1)
    writePositionsAs<uint8_t>(to, start, axes);
  else if (elementBytes == 4)
    writePositionsAs<uint32_t>(to, start, axes);
  else
    writePositionsAs<uint64_t>(to, start, axes);
}
