// A layout against the definitions of the movements that it describes.

#include "prefold/interfaces/Layout.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

#include <gtest/gtest.h>
#include <random>

using namespace mlir;
using prefold::Layout;
using Shape = Layout::Shape;

namespace {

constexpr int64_t kPadding = -1;

/// Each element holds its position in the first tensor of a chain.
struct Array {
  explicit Array(ArrayRef<int64_t> shape)
      : shape(shape),
        elements(llvm::to_vector(llvm::seq(computeProduct(shape)))) {}

  /// Fills `newShape` with the elements at the indices that `locate` gives.
  Array gather(const Shape &newShape, function_ref<Shape(Shape)> locate) const {
    Array result(newShape);
    for (int64_t &element : result.elements) {
      Shape from = locate(delinearize(element, computeStrides(newShape)));
      element = llvm::equal(from, shape, std::less<>())
                    ? elements[linearize(from, computeStrides(shape))]
                    : kPadding;
    }
    return result;
  }

  Array layOut(const Layout &layout) const {
    static MLIRContext context;
    AffineMap map = layout.getSourceIndices(&context);
    return gather(layout.getShape(), [&](const Shape &at) {
      return Shape(
          AffineMap::get(at.size(), 0, map.getResults(), &context).compose(at));
    });
  }

  Shape shape, elements;
};

/// Moves `array` at random, and returns the layout of that, if it has one.
std::optional<Layout> move(Array &array, std::mt19937 &random) {
  Shape shape = array.shape;
  int64_t rank = std::size(shape), dim = random() % rank;
  if (unsigned kind = random() % 3; kind == 0) {
    Shape order = llvm::to_vector(llvm::seq(rank));
    std::swap(order[dim], order[random() % rank]);
    array = array.gather(applyPermutation(shape, order), [&](const Shape &at) {
      return applyPermutation(at, order);
    });
    return Layout::transpose(shape, order);
  } else if (kind == 1) {
    int64_t tile = 1 + random() % 4;
    Shape packed = shape;
    packed[dim] = llvm::divideCeilSigned(shape[dim], tile);
    packed.push_back(tile);
    array = array.gather(packed, [&](Shape at) {
      at[dim] = at[dim] * tile + at.back();
      at.pop_back();
      return at;
    });
    return Layout::pack(shape, dim, tile);
  }
  int64_t count = std::size(array.elements);
  int64_t rows = std::gcd<int64_t>(count, 1 + random() % 12);
  array.shape = {rows, count / rows};
  return Layout::reshape(shape, array.shape);
}

TEST(LayoutTest, ComposesAndInverts) {
  unsigned composed = 0, refused = 0;
  for (unsigned seed : llvm::seq(2000)) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    Shape shape(1 + random() % 3);
    for (int64_t &extent : shape)
      extent = 1 + random() % 6;
    const Array plain(shape);
    Array expected = plain;
    std::optional<Layout> layout = move(expected, random);
    for (unsigned left = 1 + random() % 3; layout && left > 0; --left) {
      std::optional<Layout> next = move(expected, random);
      layout = next ? layout->then(*next) : std::nullopt;
    }
    ++(layout ? composed : refused);
    if (!layout)
      continue;
    ASSERT_EQ(layout->getShape(), expected.shape);
    ASSERT_EQ(plain.layOut(*layout).elements, expected.elements);
    ASSERT_EQ(expected.layOut(layout->inverse()).elements, plain.elements);
    ASSERT_EQ(layout->movesData(), expected.elements != plain.elements);
  }
  EXPECT_GT(composed, refused);
}

TEST(LayoutTest, RefusesCutsThatDoNotNest) {
  EXPECT_FALSE(Layout::reshape({6, 4}, {4, 6}));
  // The padding of a tile would land between two rows.
  Layout flat = *Layout::reshape({2, 3}, {6});
  EXPECT_FALSE(flat.then(Layout::pack({6}, {0}, {4})));
}

} // namespace
