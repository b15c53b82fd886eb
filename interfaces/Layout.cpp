#include "prefold/interfaces/Layout.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;
using namespace prefold;
using Digits = SmallVector<unsigned, 3>;

/// How far `digits` count, which is dynamic if any radix is.
static int64_t getCapacity(ArrayRef<int64_t> radices,
                           ArrayRef<unsigned> digits) {
  int64_t product = 1;
  for (unsigned digit : digits) {
    if (ShapedType::isDynamic(radices[digit]))
      return ShapedType::kDynamic;
    product *= radices[digit];
  }
  return product;
}

static uint64_t getBit(unsigned digit) { return uint64_t{1} << digit; }

static Layout::Xors getIdentity(size_t size) {
  return llvm::map_to_vector<0>(llvm::seq<unsigned>(size), getBit);
}

/// The XOR of the `rows` that `mask` selects.
static uint64_t combine(uint64_t mask, ArrayRef<uint64_t> rows) {
  uint64_t sum = 0;
  for (auto [digit, row] : llvm::enumerate(rows))
    sum ^= mask & getBit(digit) ? row : 0;
  return sum;
}

/// `xors` for `size` digits, among which digit `d` has become `numbers[d]`.
static Layout::Xors rename(ArrayRef<uint64_t> xors, ArrayRef<unsigned> numbers,
                           size_t size) {
  Layout::Xors renamed = getIdentity(size);
  auto bits = llvm::map_to_vector(numbers, getBit);
  for (auto [digit, row] : llvm::enumerate(xors))
    if (row != getBit(digit))
      renamed[numbers[digit]] = combine(row, bits);
  return renamed;
}

/// By Gaussian elimination over GF(2).
static std::optional<Layout::Xors> invert(Layout::Xors rows) {
  Layout::Xors inverse = getIdentity(rows.size());
  for (size_t column = 0; column < rows.size(); ++column) {
    auto hasColumn = [&](uint64_t row) { return (row & getBit(column)) != 0; };
    size_t pivot =
        llvm::find_if(llvm::drop_begin(rows, column), hasColumn) - rows.begin();
    if (pivot == rows.size())
      return std::nullopt;
    std::swap(rows[column], rows[pivot]);
    std::swap(inverse[column], inverse[pivot]);
    for (size_t row = 0; row < rows.size(); ++row)
      if (row != column && hasColumn(rows[row])) {
        rows[row] ^= rows[column];
        inverse[row] ^= inverse[column];
      }
  }
  return inverse;
}

Layout &Layout::renumber() {
  Digits numbers(radices.size());
  Shape sorted;
  for (Dim &dim : source)
    for (unsigned digit : dim.digits) {
      numbers[digit] = sorted.size();
      sorted.push_back(radices[digit]);
    }
  radices = sorted;
  for (Dim &dim : llvm::concat<Dim>(source, result))
    for (unsigned &digit : dim.digits)
      digit = numbers[digit];
  xors = xors == getIdentity(xors.size()) ? Xors()
                                          : rename(xors, numbers, xors.size());
  return *this;
}

std::optional<Layout> Layout::get(ArrayRef<int64_t> radices,
                                  ArrayRef<Dim> source, ArrayRef<Dim> result,
                                  Xors xors) {
  if (!invert(xors))
    return std::nullopt;
  Layout layout;
  llvm::append_range(layout.radices, radices);
  llvm::append_range(layout.source, source);
  llvm::append_range(layout.result, result);
  layout.xors = std::move(xors);
  for (Dim &dim : llvm::concat<Dim>(layout.source, layout.result))
    dim.isPadded = getCapacity(radices, dim.digits) != dim.extent;
  return layout.renumber();
}

Layout Layout::split(ArrayRef<int64_t> source, ArrayRef<int64_t> result,
                     ArrayRef<int64_t> sourceDims) {
  Layout layout;
  llvm::append_range(layout.radices, result);
  for (int64_t extent : source)
    layout.source.push_back({extent});
  for (unsigned digit : llvm::seq(result.size())) {
    layout.result.push_back({result[digit], {digit}});
    layout.source[sourceDims[digit]].digits.push_back(digit);
  }
  for (Dim &dim : layout.source)
    dim.isPadded = dim.digits.size() > 1 &&
                   (ShapedType::isDynamic(dim.extent) ||
                    getCapacity(result, dim.digits) != dim.extent);
  return layout.renumber();
}

Layout Layout::transpose(ArrayRef<int64_t> source,
                         ArrayRef<int64_t> permutation) {
  return split(source, applyPermutation(source, permutation), permutation);
}

Layout Layout::pack(ArrayRef<int64_t> source, ArrayRef<int64_t> dims,
                    ArrayRef<int64_t> tiles, ArrayRef<int64_t> outerOrder) {
  Shape result(source), sourceDims(outerOrder);
  for (auto [dim, tile] : llvm::zip_equal(dims, tiles))
    if (!ShapedType::isDynamic(result[dim]))
      result[dim] = llvm::divideCeilSigned(result[dim], tile);
  if (sourceDims.empty())
    llvm::append_range(sourceDims, llvm::seq<int64_t>(source.size()));
  applyPermutationToVector(result, sourceDims);
  llvm::append_range(result, tiles);
  llvm::append_range(sourceDims, dims);
  return split(source, result, sourceDims);
}

Layout Layout::join(ArrayRef<int64_t> source, ArrayRef<Dims> groups) {
  Layout layout;
  for (int64_t extent : source)
    layout.source.push_back({extent});
  auto isListed = [&](int64_t dim) {
    return llvm::any_of(groups, [&](const Dims &group) {
      return llvm::is_contained(group, dim);
    });
  };
  // A tensor of one element needs no digits.
  auto rank = static_cast<int64_t>(source.size());
  if (llvm::none_of(llvm::seq(rank), isListed)) {
    layout.result.assign(groups.size(), Dim{1});
    return layout;
  }
  auto addDigit = [&](int64_t dim, int64_t radix) {
    layout.source[dim].digits.push_back(layout.radices.size());
    layout.result.back().digits.push_back(layout.radices.size());
    layout.radices.push_back(radix);
  };
  // A dimension that is not listed goes with the next one, or else with the
  // last. An empty group gets a digit of radix 1 beside the one before it.
  int64_t latest = 0;
  for (const Dims &group : groups) {
    layout.result.emplace_back();
    if (group.empty())
      addDigit(latest, 1);
    for (int64_t dim : group) {
      int64_t first = dim;
      while (first > 0 && !isListed(first - 1))
        --first;
      latest =
          llvm::none_of(llvm::seq(dim + 1, rank), isListed) ? rank - 1 : dim;
      for (int64_t each = first; each <= latest; ++each)
        addDigit(each, source[each]);
    }
    layout.result.back().extent =
        getCapacity(layout.radices, layout.result.back().digits);
  }
  return layout.renumber();
}

std::optional<Layout> Layout::reshape(ArrayRef<int64_t> source,
                                      ArrayRef<int64_t> result) {
  auto flatten = [](ArrayRef<int64_t> shape) {
    return join(shape, llvm::to_vector<2>(llvm::seq<int64_t>(shape.size())));
  };
  return flatten(source).then(flatten(result).inverse());
}

std::optional<Layout> Layout::then(const Layout &next) const {
  if (getShape() != next.getSourceShape() ||
      resultFieldBits != next.sourceFieldBits)
    return std::nullopt;
  Layout both = Layout().inWords(sourceFieldBits, next.resultFieldBits);
  // The new digits that make up each digit of either layout.
  SmallVector<Digits> ownParts(radices.size()), nextParts(next.radices.size());
  auto addPart = [&](unsigned own, unsigned theirs, int64_t radix) {
    ownParts[own].push_back(both.radices.size());
    nextParts[theirs].push_back(both.radices.size());
    both.radices.push_back(radix);
  };
  both.source = source;
  both.result = next.result;
  Shape left = radices, nextLeft = next.radices;

  for (auto [made, taken] : llvm::zip_equal(result, next.source)) {
    ArrayRef<unsigned> own = made.digits, theirs = taken.digits;
    if (made.isPadded || own.empty() || theirs.empty())
      return std::nullopt;
    if (taken.isPadded) {
      // Only the leading digit of a dimension of the source can count further.
      Dim *padded = llvm::find_if(both.source, [&](const Dim &dim) {
        return dim.digits.front() == own.front();
      });
      int64_t all = getCapacity(nextLeft, theirs),
              inner = getCapacity(left, own.drop_front());
      if (padded == both.source.end() || inner < 0 || !xors.empty() ||
          (own.size() > 1 && (all < 0 || all % inner != 0)))
        return std::nullopt;
      padded->isPadded = true;
      left[own.front()] = all < 0 ? all : all / inner;
    }
    // Both lists of digits are cut wherever either is, from the top.
    while (own.size() > 1 && theirs.size() > 1) {
      int64_t &lhs = left[own.front()], &rhs = nextLeft[theirs.front()];
      int64_t radix = std::min(lhs, rhs);
      if (lhs != rhs && (radix <= 0 || std::max(lhs, rhs) % radix != 0))
        return std::nullopt;
      addPart(own.front(), theirs.front(), radix);
      lhs = lhs == radix ? 1 : lhs / radix;
      rhs = rhs == radix ? 1 : rhs / radix;
      own = own.drop_front(lhs == 1 ? 1 : 0);
      theirs = theirs.drop_front(rhs == 1 ? 1 : 0);
    }
    for (unsigned lhs : own)
      for (unsigned rhs : theirs)
        addPart(lhs, rhs, own.size() == 1 ? nextLeft[rhs] : left[lhs]);
  }

  auto refine = [](MutableArrayRef<Dim> dims, ArrayRef<Digits> parts) {
    for (Dim &dim : dims)
      for (unsigned digit : std::exchange(dim.digits, {}))
        dim.digits.append(parts[digit]);
  };
  refine(both.source, ownParts);
  refine(both.result, nextParts);
  if (xors.empty() && next.xors.empty())
    return both.renumber();

  if (both.radices.size() > 64)
    return std::nullopt;
  // A binary digit is never cut, although it may gain parts of radix 1.
  auto carryOver = [&](ArrayRef<uint64_t> rows, ArrayRef<Digits> parts) {
    auto getLargest = [&](const Digits &own) {
      return *llvm::max_element(own, [&](unsigned lhs, unsigned rhs) {
        return both.radices[lhs] < both.radices[rhs];
      });
    };
    return rename(rows, llvm::map_to_vector(parts, getLargest),
                  both.radices.size());
  };
  Xors later = carryOver(next.xors, nextParts);
  for (uint64_t row : carryOver(xors, ownParts))
    both.xors.push_back(combine(row, later));
  return both.renumber();
}

Layout Layout::inverse() const {
  Layout back = *this;
  std::swap(back.source, back.result);
  std::swap(back.sourceFieldBits, back.resultFieldBits);
  back.xors = *invert(xors);
  return back.renumber();
}

Layout Layout::inWords(unsigned sourceBits, unsigned resultBits) const {
  Layout packed = *this;
  packed.sourceFieldBits = sourceBits;
  packed.resultFieldBits = resultBits;
  return packed;
}

RankedTensorType Layout::getType(Type element) const {
  Shape shape = getShape();
  if (resultFieldBits != 0)
    element = IntegerType::get(element.getContext(),
                               resultFieldBits * shape.pop_back_val());
  return RankedTensorType::get(shape, element);
}

Layout Layout::splitDigits() const {
  Layout apart = *this;
  apart.result.clear();
  for (unsigned digit : getOrder())
    apart.result.push_back({radices[digit], {digit}});
  return apart;
}

std::optional<Layout> Layout::resize(ArrayRef<int64_t> shape) const {
  Layout other = *this;
  for (auto [dim, extent] : llvm::zip_equal(other.source, shape)) {
    if (dim.extent == extent)
      continue;
    if (extent != 1 && dim.digits.size() != 1)
      return std::nullopt;
    for (unsigned digit : dim.digits)
      other.radices[digit] = extent;
    dim = {extent, dim.digits};
  }
  for (Dim &dim : other.result)
    dim.extent = getCapacity(other.radices, dim.digits);
  return other;
}

static Layout::Shape getExtents(ArrayRef<Layout::Dim> dims) {
  return llvm::map_to_vector(dims, std::mem_fn(&Layout::Dim::extent));
}

Layout::Shape Layout::getSourceShape() const { return getExtents(source); }
Layout::Shape Layout::getShape() const { return getExtents(result); }

Layout::Shape Layout::getPaddedShape() const {
  return llvm::map_to_vector(
      source, [&](const Dim &dim) { return getCapacity(radices, dim.digits); });
}

Layout::Shape Layout::getOrder() const {
  Shape order;
  for (const Dim &dim : result)
    order.append(dim.digits.begin(), dim.digits.end());
  return order;
}

bool Layout::pads() const {
  return llvm::any_of(source, std::mem_fn(&Dim::isPadded));
}

bool Layout::reorders() const {
  Shape order = getOrder();
  llvm::erase_if(order, [&](int64_t digit) { return radices[digit] == 1; });
  return !llvm::is_sorted(order) || !xors.empty();
}

bool Layout::movesData() const {
  return pads() || inverse().pads() || reorders() || !isPlain();
}

AffineMap Layout::getSourceIndices(MLIRContext *context) const {
  AffineExpr zero = getAffineConstantExpr(0, context);
  AffineExpr unknown = getAffineSymbolExpr(0, context);
  auto isLong = [&](unsigned digit) { return radices[digit] != 1; };
  SmallVector<AffineExpr> values(radices.size(), zero);
  for (auto [position, dim] : llvm::enumerate(result)) {
    Digits digits = llvm::filter_to_vector<3>(dim.digits, isLong);
    for (auto [place, digit] : llvm::enumerate(digits)) {
      int64_t stride =
          getCapacity(radices, ArrayRef(digits).drop_front(place + 1));
      AffineExpr &value = values[digit] = unknown;
      if (stride > 0 && (place == 0 || radices[digit] > 0))
        value = getAffineDimExpr(position, context).floorDiv(stride);
      if (value != unknown && place != 0)
        value = value % radices[digit];
    }
  }
  auto indices = llvm::map_to_vector(source, [&](const Dim &dim) {
    AffineExpr index = zero;
    for (unsigned digit : dim.digits)
      index = index == zero        ? values[digit]
              : radices[digit] > 0 ? index * radices[digit] + values[digit]
                                   : unknown;
    return index;
  });
  return AffineMap::get(result.size(), 1, indices, context);
}
