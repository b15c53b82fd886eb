// Random layouts against plain index arithmetic: composed, inverted, recognized
// in ordinary ops, and lifted to a narrow weight.

#include "prefold/interfaces/LayoutPattern.h"
#include "prefold/tests/unit/pipeline/Harness.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/DialectResourceBlobManager.h"

#include <random>

using namespace mlir;
using namespace prefold;
using Shape = Layout::Shape;

namespace {

/// A pattern for a matrix, and where it takes each element of its result from.
struct Case {
  Case(std::mt19937 &random, int64_t rows, int64_t columns)
      : source{rows, columns} {
    Shape radices;
    for (int64_t extent : source) {
      text += "(";
      for (int64_t radix; extent > 1; extent /= radix) {
        radix =
            std::gcd<int64_t>(extent, std::array{2, 4, 4, 6, 96}[random() % 5]);
        text +=
            formatv("d{0}:{1} ", radices.size(),
                    radices.emplace_back(radix = radix == 1 ? extent : radix))
                .str();
      }
      text += ") ";
    }
    Shape order = llvm::to_vector(llvm::seq<int64_t>(radices.size()));
    for (size_t i = 1; i < order.size(); ++i)
      std::swap(order[i], order[random() % (i + 1)]);
    size_t mixed = random() % order.size(), other = random() % order.size(),
           cut = 1 + random() % (order.size() - 1);
    bool hasXor = mixed != other && radices[mixed] == radices[other] &&
                  llvm::isPowerOf2_64(radices[mixed]);
    text += "-> (";
    for (auto [place, digit] : llvm::enumerate(order))
      text += formatv("{0}d{1}{2} ", place == cut ? ") (" : "", digit,
                      hasXor && static_cast<size_t>(digit) == mixed
                          ? "^d" + llvm::utostr(other)
                          : "")
                  .str();
    text += ")";

    Shape moved = applyPermutation(radices, order);
    result = {computeProduct(ArrayRef(moved).take_front(cut)),
              computeProduct(ArrayRef(moved).drop_front(cut))};
    origins.resize(rows * columns);
    for (int64_t position : llvm::seq(rows * columns)) {
      Shape digits = delinearize(position, computeStrides(radices));
      digits[mixed] ^= hasXor ? digits[other] : 0;
      origins[linearize(applyPermutation(digits, order),
                        computeStrides(moved))] = position;
    }
  }

  Layout getLayout(MLIRContext &context) const {
    return llvm::cantFail(LayoutPattern::apply(
        text, RankedTensorType::get(source, IntegerType::get(&context, 16))));
  }

  Shape source, result, origins;
  std::string text;
};

/// By the definition in Layout.h.
Shape findOrigins(const Layout &layout) {
  Shape order = layout.getOrder(), origins;
  Shape strides = computeStrides(applyPermutation(layout.getRadices(), order));
  for (int64_t position : llvm::seq(computeProduct(layout.getRadices()))) {
    Shape digits = applyPermutation(delinearize(position, strides),
                                    invertPermutationVector(order)),
          plain = digits;
    for (auto [digit, row] : llvm::zip(plain, layout.getXors())) {
      digit = 0;
      for (auto [other, value] : llvm::enumerate(digits))
        digit ^= (row >> other & 1) != 0 ? value : 0;
    }
    origins.push_back(linearize(plain, computeStrides(layout.getRadices())));
  }
  return origins;
}

TEST(LayoutPatternTest, ComposesAndInverts) {
  MLIRContext context;
  unsigned composed = 0, swizzled = 0;
  for (unsigned seed : llvm::seq(300)) {
    std::mt19937 random(seed);
    Case first(random, 8, seed % 4 == 0 ? 24 : 32),
        second(random, first.result[0], first.result[1]);
    SCOPED_TRACE(first.text + ", then " + second.text);
    Layout layout = first.getLayout(context);
    ASSERT_EQ(findOrigins(layout), first.origins);
    ASSERT_EQ(findOrigins(layout.inverse()),
              invertPermutationVector(first.origins));
    ASSERT_FALSE(layout.then(layout.inverse())->movesData());
    if (std::optional<Layout> both = layout.then(second.getLayout(context))) {
      ASSERT_EQ(findOrigins(*both),
                applyPermutation(first.origins, second.origins));
      ++composed;
      swizzled += both->isPlain() ? 0 : 1;
    }
  }
  EXPECT_GT(composed, 200U);
  EXPECT_GT(swizzled, 50U);
}

/// The layout of `%wide`, as the op that states it or as a gather by a table.
std::string spell(const Case &layout, bool asTable) {
  std::string type =
      formatv("tensor<{0}x{1}xi64>", layout.result[0], layout.result[1]);
  if (!asTable)
    return formatv(
        R"(%moved = prefold.relayout %wide by <"{0}"> : tensor<32x32xi64> -> {1}
                      "test.use"(%moved) : ({1}) -> ())",
        layout.text, type);
  return formatv(
      R"(
    %table = arith.constant dense<[{0}]> : tensor<1024xindex>
    %flat = tensor.collapse_shape %wide [[0, 1]] : tensor<32x32xi64> into tensor<1024xi64>
    %empty = tensor.empty() : tensor<1024xi64>
    %moved = linalg.generic {{indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
        ins(%table : tensor<1024xindex>) outs(%empty : tensor<1024xi64>) {{
    ^bb0(%at: index, %unused: i64):
      %element = tensor.extract %flat[%at] : tensor<1024xi64>
      linalg.yield %element : i64
    } -> tensor<1024xi64>
    "test.use"(%moved) : (tensor<1024xi64>) -> ())",
      llvm::join(llvm::map_range(layout.origins, llvm::itostr), ","));
}

TEST(LayoutPatternTest, IsRecognizedAndLifted) {
  MLIRContext context(test::getRegistry());
  context.allowUnregisteredDialects();
  std::string positions =
      llvm::join(llvm::map_range(llvm::seq(1024), llvm::itostr), ",");
  for (unsigned seed : llvm::seq(60)) {
    std::mt19937 random(seed);
    Case layout(random, 32, 32);
    SCOPED_TRACE(layout.text);
    // The wide type is wide enough that lifting pays even where an XOR gives
    // each element a scale of its own.
    OwningOpRef<ModuleOp> module = parseSourceString<ModuleOp>(
        formatv(R"(
          #all = affine_map<(i, j) -> (i, j)>
          func.func @main() {{
            %list = arith.constant dense<[{0}]> : tensor<1024xi16>
            %q = tensor.expand_shape %list [[0, 1]] output_shape [32, 32] : tensor<1024xi16> into tensor<32x32xi16>
            %s = tensor.extract_slice %list[1] [32] [1] : tensor<1024xi16> to tensor<32xi16>
            %init = tensor.empty() : tensor<32x32xi64>
            %wide = linalg.generic {{indexing_maps = [#all, affine_map<(i, j) -> (i)>, #all],
                                    iterator_types = ["parallel", "parallel"]}
                ins(%q, %s : tensor<32x32xi16>, tensor<32xi16>) outs(%init : tensor<32x32xi64>) {{
              ^bb0(%element: i16, %scale: i16, %unused: i64):
                %low, %high = arith.mulsi_extended %element, %scale : i16
                %product = arith.extui %low : i16 to i64
                linalg.yield %product : i64
            } -> tensor<32x32xi64>
            {1}
            return
          })",
                positions, spell(layout, seed % 2 == 0))
            .str(),
        &context);
    ASSERT_TRUE(module);
    test::runPipeline(*module);
    std::string text = test::print(*module);
    for (const char *moves : {"linalg.transpose", "tensor.extract", "prefold."})
      ASSERT_EQ(text.find(moves), std::string::npos) << text;
    SmallVector<Shape> large;
    module->walk([&](arith::ConstantOp op) {
      if (auto data = dyn_cast<DenseResourceElementsAttr>(op.getValue()))
        large.emplace_back(
            ArrayRef(reinterpret_cast<const int16_t *>(data.getData().data()),
                     data.getData().size() / 2));
    });
    ASSERT_TRUE(llvm::is_contained(large, layout.origins));

    Options all;
    all.foldAll = true;
    test::runPipeline(*module, all);
    module->walk([&](arith::ConstantOp op) {
      const auto *values = reinterpret_cast<const int64_t *>(
          cast<DenseResourceElementsAttr>(op.getValue()).getData().data());
      for (auto [place, origin] : llvm::enumerate(layout.origins))
        ASSERT_EQ(values[place], origin * (1 + origin / 32));
    });
  }
}

TEST(LayoutPatternTest, NamesEachFault) {
  for (auto [text, fault] :
       {std::pair("a b", "has no '->'"),
        {"a b -> a", "the result lacks 'b'"},
        {"a a -> a", "'a' stands twice"},
        {"a -> a a", "'a' stands twice"},
        {"(a:2 b:2) -> (a^a a b)", "'a' stands twice"},
        {"a -> c", "'c' is no digit"},
        {"(a b) -> a b", "'b' needs a radix"},
        {"(a b:0) -> a b", "expected a radix"},
        {"(a b:2 -> a b", "expected a digit"},
        {"(a b:3) (c d:3) -> a c b d^b", "power of two"},
        {"(a b:2) (c d:4) -> a c b d^b", "one radix"},
        {"(a b:2) (c d:2) -> a c b^d d^b", "cannot be undone"},
        {"(a b:3) -> a [b]:i32", "equal fields"},
        {"(a b:2) -> [b]:i8 a", "must be the last"},
        {"(a b:2) -> a [b]", "expected ':i8'"}}) {
    std::string message = toString(LayoutPattern::parse(text).takeError());
    EXPECT_NE(message.find(fault), std::string::npos)
        << text << ": " << message;
  }
}

} // namespace
