#include "prefold/hoisting/rewrites/narrow/Repeated.h"

#include "prefold/interfaces/upstream/Ranges.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

#include <numeric>
#include <set>

using namespace mlir;
using namespace prefold;
using Dim = Repeated::Dim;
using Repeats = Repeated::Repeats;

Dim Dim::repeated(int64_t extent) {
  return extent == 1 ? Dim{1} : Dim{extent, {{1, extent}}};
}

int64_t Dim::getHeld() const {
  int64_t held = extent;
  for (auto [inner, outer] : repeats)
    held /= outer / inner;
  return held;
}

static SmallVector<int64_t> getHeld(ArrayRef<Dim> dims) {
  return llvm::map_to_vector(dims, std::mem_fn(&Dim::getHeld));
}

Repeated::Around Repeated::around(ArrayRef<int64_t> shape, size_t dim) {
  return {llvm::product_of(shape.take_front(dim)), shape[dim],
          llvm::product_of(shape.drop_front(dim + 1))};
}

Repeated::Repeated(Value tensor)
    : tensor(tensor), count(llvm::product_of(getShapeOf(tensor))) {}

Repeated::Repeated(Value held, ArrayRef<Dim> dims) : tensor(held), count(1) {
  for (const Dim &dim : llvm::reverse(dims)) {
    for (auto [inner, outer] : dim.repeats)
      if (!repeats.empty() && repeats.back().outer == inner * count)
        repeats.back().outer = outer * count;
      else
        repeats.push_back({inner * count, outer * count});
    count *= dim.extent;
  }
}

Value prefold::buildBroadcast(Emitter &b, Value held, ArrayRef<int64_t> shape,
                              ArrayRef<bool> present) {
  SmallVector<int64_t> dims, extents;
  for (auto [dim, extent, isPresent] : llvm::enumerate(shape, present))
    if (isPresent) {
      dims.push_back(static_cast<int64_t>(dim));
      extents.push_back(extent);
    }
  if (llvm::product_of(extents) == llvm::product_of(shape))
    return buildReshape(b, held, shape);
  Access read = readAlong(buildReshape(b, held, extents), dims, shape.size());
  return buildPointwise(b, buildEmpty(b, shape, getElementTypeOrSelf(held)),
                        read);
}

void Repeated::keepOnly(Emitter &b, const Repeats &fewer) {
  std::set<int64_t, std::greater<>> bounds = {1, count};
  for (auto [inner, outer] : llvm::concat<const Repeat>(repeats, fewer))
    bounds.insert({inner, outer});
  auto covers = [](const Repeats &all, int64_t bound) {
    return llvm::any_of(all, [&](Repeat repeat) {
      return repeat.inner <= bound && bound < repeat.outer;
    });
  };
  SmallVector<int64_t> shape;
  SmallVector<bool> present;
  for (auto [outer, inner] : llvm::zip(bounds, llvm::drop_begin(bounds)))
    if (!covers(fewer, inner)) {
      shape.push_back(outer / inner);
      present.push_back(!covers(repeats, inner));
    }
  if (llvm::is_contained(present, false))
    tensor = buildBroadcast(b, tensor, shape, present);
  repeats = fewer;
}

/// What is left of `repeats` between two bounds that nest with theirs, in
/// units of the lower.
static Repeats getBetween(const Repeats &repeats, int64_t low, int64_t high) {
  Repeats between;
  for (auto [inner, outer] : repeats)
    if (std::max(inner, low) < std::min(outer, high))
      between.push_back(
          {std::max(inner, low) / low, std::min(outer, high) / low});
  return between;
}

Repeated::Dims Repeated::split(Emitter &b, ArrayRef<int64_t> shape,
                               ArrayRef<int64_t> uniform) {
  SmallVector<int64_t> strides = computeSuffixProduct(shape);
  auto nests = [](int64_t lhs, int64_t rhs) {
    return lhs % rhs == 0 || rhs % lhs == 0;
  };
  Repeats nested;
  for (auto [inner, outer] : repeats) {
    for (int64_t stride : llvm::reverse(strides)) {
      inner = nests(inner, stride) ? inner : std::lcm(inner, stride);
      outer = nests(outer, stride) ? outer : std::gcd(outer, stride);
    }
    if (inner < outer && outer % inner == 0)
      nested.push_back({inner, outer});
  }
  Dims dims;
  for (auto [dim, extent, stride] : llvm::enumerate(shape, strides)) {
    dims.push_back({extent, getBetween(nested, stride, stride * extent)});
    if (llvm::is_contained(uniform, dim) && dims.back().getHeld() != 1)
      dims.back().repeats.clear();
  }
  keepOnly(b, Repeated(tensor, dims).repeats);
  return dims;
}

void Repeated::spread(Emitter &b, ArrayRef<int64_t> shape, size_t dim) {
  Dims dims = split(b, shape);
  dims[dim].repeats.clear();
  keepOnly(b, Repeated(tensor, dims).repeats);
}

void Repeated::slice(Emitter &b, Around shape, int64_t offset, int64_t size,
                     int64_t step) {
  auto [outer, extent, inner] = shape;
  if (size == extent)
    return;
  if (step != 1 && size != 1 && extent % step == 0) {
    slice(b, {outer * (extent / step), step, inner}, offset % step, 1, 1);
    return slice(b, {outer, extent / step, inner}, offset / step, size, 1);
  }
  // The slice takes whole groups of this size.
  int64_t group = step != 1 ? 1 : std::gcd(extent, std::gcd(offset, size));
  Dims dims = split(b, {outer, extent / group, group * inner}, 1);
  if (dims[1].getHeld() == 1) {
    dims[1] = Dim::repeated(size / group);
  } else {
    Value shaped = buildReshape(b, tensor, getHeld(dims));
    dims[1].extent = size / group;
    tensor = tensor::ExtractSliceOp::create(
        b, shaped, toSizes(b, {0, offset / group, 0}),
        toSizes(b, getHeld(dims)), toSizes(b, {1, step, 1}));
  }
  *this = Repeated(tensor, dims);
}

void Repeated::take(Emitter &b, Around shape, Value indices) {
  Dims dims = split(b, shape, 1);
  int64_t size = getShapeOf(indices)[0];
  if (dims[1].getHeld() == 1 && shape[1] != 1) {
    dims[1] = Dim::repeated(size);
  } else {
    Value shaped = buildReshape(b, tensor, getHeld(dims));
    dims[1].extent = size;
    tensor = buildPointwise(
        b, buildEmpty(b, getHeld(dims), getElementTypeOrSelf(shaped)),
        readAlong(indices, 1, 3), [&](ValueRange x) {
          Value first = linalg::IndexOp::create(b, 0),
                last = linalg::IndexOp::create(b, 2);
          return b.emit<tensor::ExtractOp>(shaped,
                                           ValueRange{first, x[0], last});
        });
  }
  *this = Repeated(tensor, dims);
}

void Repeated::reverse(Emitter &b, Around shape) {
  SmallVector<int64_t> held = getHeld(split(b, shape));
  if (held[1] == 1)
    return;
  AffineMap backwards = AffineMap::get(3, 0,
                                       {b.getAffineDimExpr(0),
                                        held[1] - 1 - b.getAffineDimExpr(1),
                                        b.getAffineDimExpr(2)},
                                       b.getContext());
  Access read{buildReshape(b, tensor, held), backwards};
  tensor = buildPointwise(b, buildEmpty(b, held, getElementTypeOrSelf(tensor)),
                          read);
}

void Repeated::permute(Emitter &b, const Layout &layout) {
  ArrayRef<int64_t> radices = layout.getRadices();
  Layout::Xors xors(layout.getXors());
  // What varies along a digit also varies along those that are XORed into it.
  Dims dims = split(b, radices);
  for (bool hasSpread = true; std::exchange(hasSpread, false);)
    for (auto [digit, row] : llvm::enumerate(xors))
      for (size_t other = 0;
           other < radices.size() && dims[digit].repeats.empty(); ++other)
        if ((row >> other & 1) != 0 && other != digit &&
            !dims[other].repeats.empty()) {
          spread(b, radices, other);
          dims = split(b, radices);
          hasSpread = true;
        }
  for (auto [digit, row] : llvm::enumerate(xors))
    row = dims[digit].repeats.empty() ? row : uint64_t{1} << digit;

  SmallVector<int64_t> held = getHeld(dims);
  SmallVector<Layout::Dim> source, result;
  for (auto [digit, extent] : llvm::enumerate(held))
    source.push_back({extent, {static_cast<unsigned>(digit)}});
  Layout::Shape order = layout.getOrder();
  std::optional<Layout> own =
      Layout::get(held, source, applyPermutation(source, order), xors);
  if (!own) {
    // The XORs cannot be undone without the digits that repeat.
    keepOnly(b, {});
    return permute(b, layout);
  }
  if (own->reorders())
    tensor = own->build(b, buildReshape(b, tensor, held), {});
  *this = Repeated(tensor, applyPermutation(dims, order));
}

void Repeated::broadcast(Emitter &b, ArrayRef<int64_t> shape,
                         ArrayRef<bool> present) {
  SmallVector<int64_t> own;
  for (auto [extent, isPresent] : llvm::zip_equal(shape, present))
    own.push_back(isPresent ? extent : 1);
  Dims dims = split(b, own);
  for (auto [dim, extent, isPresent] : llvm::zip_equal(dims, shape, present))
    dim = isPresent ? dim : Dim::repeated(extent);
  *this = Repeated(tensor, dims);
}
