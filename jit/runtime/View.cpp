#include "prefold/jit/runtime/View.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include <numeric>

using namespace llvm;
using namespace prefold::jit;

std::optional<View> ElementSource::findPairs(const View &) const {
  return std::nullopt;
}

View View::dense(BufferRef buffer, unsigned elementBytes, int64_t count) {
  View view{std::move(buffer), elementBytes, 0, {{count, 1}}};
  view.normalize();
  return view;
}

void View::normalize() {
  Axes merged;
  for (Axis axis : axes) {
    if (axis.size == 1)
      continue;
    if (!merged.empty() && merged.back().stride == axis.size * axis.stride)
      merged.back() = {merged.back().size * axis.size, axis.stride};
    else
      merged.push_back(axis);
  }
  axes = std::move(merged);
}

bool View::isContiguous() const {
  return axes.empty() || (axes.size() == 1 && axes[0].stride == 1);
}

bool View::isSplat() const {
  return all_of(axes, [](Axis axis) { return axis.stride == 0; });
}

View::Span View::getSpan() const {
  int64_t first = offset, count = 1, numRead = 1;
  for (auto [size, stride] : axes) {
    first += std::min<int64_t>((size - 1) * stride, 0);
    count += (size - 1) * std::abs(stride);
    numRead *= stride == 0 ? 1 : size;
  }
  return {first, count, 4 * numRead >= count};
}

/// The axes of each dimension. Nothing if one would straddle two dimensions.
static std::optional<SmallVector<Axes>> splitAxes(Axes axes,
                                                  ArrayRef<int64_t> shape) {
  SmallVector<Axes> dims(shape.size());
  for (size_t dim = shape.size(); dim-- > 0;) {
    for (int64_t rest = shape[dim]; rest > 1;) {
      Axis axis = axes.pop_back_val();
      if (axis.size > rest && axis.size % rest == 0) {
        axes.push_back({axis.size / rest, axis.stride * rest});
        axis.size = rest;
      }
      if (rest % axis.size != 0)
        return std::nullopt;
      dims[dim].insert(dims[dim].begin(), axis);
      rest /= axis.size;
    }
  }
  return dims;
}

/// Follows `subscript` through the several axes of `dim`. Adds the axes of each
/// loop to `pieces`, and returns the offset. Nothing if an axis would carry.
static std::optional<int64_t> followAxes(const Axes &dim,
                                         const Subscript &subscript,
                                         ArrayRef<int64_t> loops,
                                         MutableArrayRef<Axes> pieces) {
  // What is left of each term, as an axis over the indices of the dimension.
  SmallVector<std::pair<unsigned, Axis>, 4> terms;
  for (auto [loop, scale] : subscript.terms) {
    if (!pieces[loop].empty() || is_contained(make_first_range(terms), loop))
      return std::nullopt;
    terms.push_back({loop, {loops[loop], scale}});
  }
  int64_t offset = 0, start = subscript.offset;
  for (const Axis &axis : reverse(dim)) {
    int64_t least = start % axis.size, most = least;
    offset += least * axis.stride;
    start /= axis.size;
    for (auto &[loop, term] : terms) {
      if (term.size > 1 && term.stride % axis.size != 0) {
        int64_t size =
            std::min(term.size, axis.size / std::gcd(axis.size, term.stride));
        if (term.size % size != 0)
          return std::nullopt;
        pieces[loop].insert(pieces[loop].begin(),
                            {size, term.stride * axis.stride});
        (term.stride < 0 ? least : most) += (size - 1) * term.stride;
        term = {term.size / size, term.stride * size};
      }
      term.stride /= axis.size;
    }
    if (least < 0 || most >= axis.size)
      return std::nullopt;
  }
  for (auto &[loop, term] : terms)
    if (term.size > 1)
      pieces[loop].insert(pieces[loop].begin(), {term.size, 0});
  return offset;
}

std::optional<View> View::reindex(ArrayRef<int64_t> shape,
                                  ArrayRef<Subscript> subscripts,
                                  ArrayRef<int64_t> loops) const {
  std::optional<SmallVector<Axes>> dims = splitAxes(axes, shape);
  if (!dims)
    return std::nullopt;

  View result{buffer, elementBytes, offset, {}, deferred};
  // A loop either has one stride, or runs through several axes of one
  // dimension.
  Shape strides(loops.size(), 0);
  SmallVector<Axes> several(loops.size());
  for (auto [dim, subscript] : zip_equal(*dims, subscripts)) {
    if (dim.empty())
      continue;
    if (subscript.divisor != 1)
      dim.push_back({subscript.divisor, 0});
    if (dim.size() == 1) {
      result.offset += subscript.offset * dim[0].stride;
      for (Subscript::Term term : subscript.terms)
        if (loops[term.loop] > 1)
          strides[term.loop] += term.scale * dim[0].stride;
      continue;
    }
    std::optional<int64_t> start = followAxes(dim, subscript, loops, several);
    if (!start)
      return std::nullopt;
    result.offset += *start;
  }

  for (auto [size, stride, pieces] : zip_equal(loops, strides, several)) {
    if (pieces.empty())
      pieces.push_back({size, stride});
    else if (stride != 0)
      return std::nullopt;
    result.axes.append(pieces);
  }
  result.normalize();
  return result;
}

std::optional<Shape> View::findStrides(ArrayRef<int64_t> shape) const {
  std::optional<SmallVector<Axes>> dims = splitAxes(axes, shape);
  if (!dims || any_of(*dims, [](const Axes &dim) { return dim.size() > 1; }))
    return std::nullopt;
  return map_to_vector<4>(
      *dims, [](const Axes &dim) { return dim.empty() ? 0 : dim[0].stride; });
}

std::optional<Shape>
prefold::jit::findCommonAxes(ArrayRef<const View *> views) {
  // The number of elements inside each boundary between axes.
  SmallVector<int64_t, 16> spans;
  for (const View *view : views) {
    int64_t span = 1;
    for (Axis axis : reverse(view->axes))
      spans.push_back(span *= axis.size);
  }
  sort(spans, std::greater<>());
  spans.erase(llvm::unique(spans), spans.end());
  spans.push_back(1);

  Shape sizes;
  for (auto [outer, inner] : zip(spans, drop_begin(spans))) {
    if (outer % inner != 0)
      return std::nullopt;
    sizes.push_back(outer / inner);
  }
  return sizes;
}
