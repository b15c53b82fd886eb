#include "prefold/jit/runtime/Windows.h"

#include "prefold/interfaces/upstream/Ranges.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::jit;

/// How often windows may pass over the same range of a source.
static constexpr uint64_t kMaxSpans = 16;

WindowLimits::WindowLimits(std::optional<uint64_t> memoryLimit) {
  auto scale = [&](uint64_t usual, uint64_t share) {
    return std::clamp<uint64_t>(memoryLimit.value_or(UINT64_MAX) / share, 64,
                                usual);
  };
  small = scale(1 << 20, 32);
  large = scale(64 << 20, 4);
  deferred = scale(4 << 20, 16);
}

int64_t Windows::getRun(ArrayRef<int64_t> extents) const {
  int64_t run = 1;
  for (size_t axis = extents.size(); axis-- > 0;) {
    run *= extents[axis];
    if (extents[axis] != grid.sizes[axis])
      break;
  }
  return run;
}

namespace {

/// Finds the extents of windows by halving one axis at a time.
class Cutter {
public:
  Cutter(const Tensor &tensor, const Shape &sizes)
      : sizes(sizes), elementBytes(tensor.getElementBytes()),
        steps(sizes.size(), 0) {
    for (const View &view : tensor.views) {
      if (!view.buffer && !view.deferred)
        continue;
      isCrosswise |= view.deferred && view.deferred->isCrosswise;
      for (auto [step, stride] : zip_equal(steps, view.getStrides(sizes)))
        step += std::abs(stride) * view.elementBytes;
    }
  }

  /// Only the outermost axis that is left on each side of `firstParallel` is
  /// cut.
  Windows cut(uint64_t budget, uint64_t minRun,
              std::optional<size_t> firstParallel = std::nullopt) const {
    Windows windows{{sizes, sizes}};
    Shape &extents = windows.grid.tileSizes;
    auto fits = [&] { return product_of(extents) * elementBytes <= budget; };
    auto findOutermost = [&](size_t from) {
      return find_if(drop_begin(extents, from),
                     [](int64_t extent) { return extent > 1; }) -
             extents.begin();
    };
    while (product_of(extents) > 1 && (getSpan(extents) > budget || !fits())) {
      size_t axis =
          getSpan(extents) > budget ? findWidest(extents) : findOutermost(0);
      if (firstParallel)
        axis = findOutermost(axis < *firstParallel ? 0 : *firstParallel);
      Shape next = halve(extents, axis);
      if (windows.getRun(next) < windows.getRun(extents) &&
          windows.getRun(next) * elementBytes < minRun) {
        if (fits())
          break;
        next = halve(extents, findOutermost(0));
      }
      extents = next;
    }
    windows.areCompact = getSpan(extents) <= 2 * budget;
    // A broadcast passes over its source again, but does work each time.
    uint64_t needed =
        std::max<uint64_t>(getSpan(sizes), product_of(sizes) * sizeof(int64_t));
    windows.areWasteful =
        getSpan(extents) / kMaxSpans > needed / windows.grid.getCount();
    return windows;
  }

  bool isCrosswise = false;

private:
  static Shape halve(Shape extents, size_t axis) {
    constexpr int64_t wholeVectors = 64;
    int64_t half = divideCeilSigned(extents[axis], int64_t{2});
    extents[axis] = half > wholeVectors ? alignTo(half, wholeVectors) : half;
    return extents;
  }

  uint64_t getSpan(ArrayRef<int64_t> extents) const {
    uint64_t span = 0;
    for (auto [extent, step] : zip_equal(extents, steps))
      span += (extent - 1) * step;
    return span;
  }

  size_t findWidest(ArrayRef<int64_t> extents) const {
    auto axes = to_vector(seq(extents.size()));
    return *max_element(axes, [&](size_t lhs, size_t rhs) {
      return (extents[lhs] - 1) * steps[lhs] < (extents[rhs] - 1) * steps[rhs];
    });
  }

  const Shape &sizes;
  uint64_t elementBytes;
  /// How many bytes one step along each axis moves all views together.
  Shape steps;
};

} // namespace

/// A deferred source is copied into memory of its own, perhaps at several
/// levels, so its windows get a smaller share.
static uint64_t getLargeBudget(const Tensor &tensor,
                               const WindowLimits &limits) {
  return tensor.hasDeferredView() ? limits.large / 2 : limits.large;
}

Windows Windows::cut(const Tensor &tensor, Shape sizes,
                     const WindowLimits &limits, uint64_t minRun) {
  Cutter cutter(tensor, sizes);
  Windows windows = cutter.cut(limits.small, limits.small / 16);
  windows.areSmall = windows.areCompact && !cutter.isCrosswise;
  if (windows.areSmall)
    return windows;
  bool loadsSpan = any_of(tensor.views, [](const View &view) {
    return view.deferred && view.deferred->loadsSpan;
  });
  return cutter.cut(getLargeBudget(tensor, limits), loadsSpan ? 0 : minRun);
}

Windows Windows::cutReduction(const Tensor &tensor, Shape sizes,
                              const WindowLimits &limits,
                              size_t firstParallel) {
  Cutter cutter(tensor, sizes);
  Windows windows = cutter.cut(limits.small, 0, firstParallel);
  // Threads can only share the results, so those must be cut for small windows.
  windows.areSmall =
      !cutter.isCrosswise && !windows.areWasteful &&
      equal(ArrayRef(sizes).take_front(firstParallel),
            ArrayRef(windows.grid.tileSizes).take_front(firstParallel));
  return windows.areSmall
             ? windows
             : cutter.cut(getLargeBudget(tensor, limits), 0, firstParallel);
}

bool jit::needsWindows(const Tensor &tensor) {
  return any_of(tensor.views, [](const View &view) {
    return view.deferred || (view.buffer && view.buffer->isMapped);
  });
}

View jit::getWindow(const View &view, ArrayRef<int64_t> sizes,
                    const Tile &window) {
  Shape strides = view.getStrides(sizes);
  View part{view.buffer,
            view.elementBytes,
            view.offset + window.getOffset(strides),
            {},
            view.deferred};
  for (auto [extent, stride] : zip_equal(window.extents, strides))
    part.axes.push_back({extent, stride});
  part.normalize();
  return part;
}

Tensor jit::getWindow(const Tensor &tensor, ArrayRef<int64_t> sizes,
                      const Tile &window) {
  Tensor part{window.extents, tensor.elementType, {}, tensor.pending};
  for (const View &view : tensor.views)
    part.views.push_back(getWindow(view, sizes, window));
  return part;
}
