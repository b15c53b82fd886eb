#include "prefold/jit/runtime/StridedCopy.h"

#include "prefold/jit/runtime/SimdCopy.h"

#include "llvm/Support/MathExtras.h"

#include <cstring>

using namespace llvm;
using namespace prefold::jit;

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

  // The second axis is the one along which the source is contiguous, if any.
  CopyAxis inner = takeInnermost(axes);
  auto *across = find_if(
      axes, [&](const CopyAxis &axis) { return axis.from == elementBytes; });
  if (across != axes.end() && inner.from != 0 && elementBytes < 64)
    std::rotate(across, across + 1, axes.end());
  CopyAxis outer = takeInnermost(axes);

  Plane plane{elementBytes, outer.size, outer.from, outer.to,
              inner.size,   inner.from, inner.to};
  PlaneCopy copyPlane = choosePlaneCopy(plane);
  forEachOffset(axes, 0, 0, [&](int64_t source, int64_t destination) {
    copyPlane(to + destination, from + source, plane);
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
