// Each Winograd transform against plain loops in f64, and whole convolutions
// against the direct one.

#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/tests/unit/jit/Harness.h"

#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::test;
using Matrix = std::vector<Numbers>;
using Extents = std::vector<int64_t>;

namespace {
/// F(m, r), in upstream's matrices: `y = At ((G g) * (Bt d))`.
struct Algorithm {
  const char *name;
  Matrix g, bt, at;

  int64_t getOutputs() const { return std::size(at); }
  int64_t getTaps() const { return std::size(g[0]); }
  int64_t getTile() const { return std::size(g); }
};

/// The algorithms along the height and along the width.
struct Transform {
  const Algorithm &height, &width;
  const char *fmr;
};

struct Array {
  explicit Array(const Extents &shape)
      : shape(shape), values(draw(getElementCount(shape))) {}

  double &operator[](const Extents &at) {
    int64_t flat = 0;
    for (auto [index, extent] : llvm::zip_equal(at, shape))
      flat = flat * extent + index;
    return values[flat];
  }
  std::string getType(FloatType element) const {
    return llvm::formatv("{0}", RankedTensorType::get(shape, element));
  }

  Extents shape;
  Numbers values;
};
} // namespace

static Matrix scale(double factor, Matrix matrix) {
  for (Numbers &row : matrix)
    for (double &entry : row)
      entry *= factor;
  return matrix;
}

static std::vector<Transform> getForms() {
  // clang-format off
  static const Algorithm algorithms[] = {
      {"F_2_3",
       scale(1.0 / 2, {{-2, 0, 0}, {1, -1, 1}, {1, 1, 1}, {0, 0, 2}}),
       {{-1, 0, 1, 0}, {0, -1, 1, 0}, {0, 1, 1, 0}, {0, -1, 0, 1}},
       {{1, 1, 1, 0}, {0, -1, 1, 1}}},
      {"F_4_3",
       scale(1.0 / 12, {{12, 0, 0}, {-4, 4, -4}, {-4, -4, -4},
                        {1, -2, 4}, {1, 2, 4},   {0, 0, 12}}),
       scale(1.0 / 16, {{4, 0, -5, 0, 1, 0},  {0, 4, -4, -1, 1, 0},
                        {0, -4, -4, 1, 1, 0}, {0, 4, -2, -4, 2, 0},
                        {0, -4, -2, 4, 2, 0}, {0, 4, 0, -5, 0, 1}}),
       scale(4, {{1, 2, 2, 1, 1, 0}, {0, -2, 2, -2, 2, 0},
                 {0, 2, 2, 4, 4, 0}, {0, -2, 2, -8, 8, 4}})},
      {"F_2_5",
       scale(1.0 / 60, {{60, 0, 0, 0, 0},          {10, -10, 10, -10, 10},
                        {-10, -10, -10, -10, -10}, {-16, 8, -4, 2, -1},
                        {1, 2, 4, 8, 16},          {0, 0, 0, 0, 60}}),
       scale(1.0 / 16, {{2, 3, -4, -3, 2, 0},   {0, 2, 1, -5, 2, 0},
                        {0, -2, -5, -1, 2, 0},  {0, 4, -2, -4, 2, 0},
                        {0, -2, -4, 2, 4, 0},   {0, 2, 3, -4, -3, 2}}),
       scale(8, {{1, 2, 2, 4, 2, 0}, {0, -2, 2, -2, 4, 1}})}};
  // clang-format on
  static const Algorithm identity = {"", {{1}}, {{1}}, {{1}}};
  std::vector<Transform> forms;
  for (const Algorithm &algorithm : algorithms) {
    forms.push_back({algorithm, algorithm, algorithm.name});
    forms.push_back({algorithm, identity, algorithm.name});
    forms.push_back({identity, algorithm, algorithm.name});
  }
  return forms;
}

static void forEach(const Extents &shape,
                    function_ref<void(const Extents &)> visit) {
  Extents at(shape.size());
  for (uint64_t left = getElementCount(shape); left != 0; --left) {
    visit(at);
    for (size_t dim = at.size(); dim-- > 0;) {
      if (++at[dim] != shape[dim])
        break;
      at[dim] = 0;
    }
  }
}

/// `left x right`, with `right` as a column.
static double sandwich(const Numbers &left, const Numbers &right,
                       function_ref<double(int64_t, int64_t)> x) {
  double sum = 0;
  for (auto [i, before] : llvm::enumerate(left))
    for (auto [j, after] : llvm::enumerate(right))
      sum += before * x(i, j) * after;
  return sum;
}

/// The error of one transform of `input` into `init`.
static double measure(Harness &harness, StringRef kind, const Transform &form,
                      FloatType type, const Array &input, const Array &init,
                      const Array &wanted) {
  std::string text = llvm::formatv(
      "func.func @f(%x: {0}, %init: {1}) -> {1} {{\n"
      "  %0 = linalg.winograd_{2}_transform fmr({3}) ins(%x : {0}) "
      "outs(%init : {1}) -> {1}\n"
      "  return %0 : {1} }",
      input.getType(type), init.getType(type), kind, form.fmr);
  Bytes got = harness.run(
      text, {toBytes(input.values, type), toBytes(init.values, type)});
  return getError(wanted.values, toNumbers(got, type));
}

static std::string describe(const Transform &form, Type type) {
  return llvm::formatv("{0}, {1}x{2}, {3}", form.fmr, form.height.getTaps(),
                       form.width.getTaps(), type);
}

static double getEpsilon(FloatType type) {
  return std::ldexp(1.0, 1 - static_cast<int>(type.getFPMantissaWidth()));
}

static double measureFilter(Harness &harness, const Transform &form,
                            FloatType type, int64_t filters, int64_t channels) {
  Array input({filters, form.height.getTaps(), form.width.getTaps(), channels});
  input.values = toNumbers(toBytes(input.values, type), type);
  Array init({form.height.getTile(), form.width.getTile(), channels, filters});
  Array wanted = init;
  forEach(wanted.shape, [&](const Extents &at) {
    wanted[at] = sandwich(
        form.height.g[at[0]], form.width.g[at[1]],
        [&](int64_t i, int64_t j) { return input[{at[3], i, j, at[2]}]; });
  });
  return measure(harness, "filter", form, type, input, init, wanted);
}

TEST(WinogradTest, TheReferenceConvolves) {
  for (const Transform &form : getForms()) {
    const Algorithm &f = form.height;
    forEach({f.getOutputs(), f.getTaps(), f.getTile()}, [&](const Extents &at) {
      double weight = 0;
      for (int64_t i = 0; i < f.getTile(); ++i)
        weight += f.at[at[0]][i] * f.g[i][at[1]] * f.bt[i][at[2]];
      EXPECT_NEAR(weight, at[0] + at[1] == at[2], 1e-14) << f.name;
    });
  }
}

TEST(WinogradTest, FilterTransformOfEveryType) {
  Harness harness;
  for (StringRef name :
       {"f64", "f32", "f16", "bf16", "f8E5M2", "f8E4M3", "f8E4M3FN",
        "f8E5M2FNUZ", "f8E4M3FNUZ", "f8E4M3B11FNUZ", "f8E3M4", "f6E2M3FN",
        "f6E3M2FN", "f4E2M1FN"}) {
    FloatType type = harness.getFloat(name);
    // Narrow types are rounded once.
    double bound = getEpsilon(type) * (type.getWidth() < 32 ? 0.51 : 2);
    for (const Transform &form : getForms())
      EXPECT_LE(measureFilter(harness, form, type, 19, 5), bound)
          << describe(form, type);
  }
}

TEST(WinogradTest, FilterTransformOfSeveralBlocks) {
  Harness harness(EvaluatorKind::Fast, 2);
  FloatType type = harness.getFloat("f32");
  EXPECT_LE(measureFilter(harness, getForms()[3], type, 259, 35),
            2 * getEpsilon(type));
}

// Upstream's decomposition holds G in f32, whatever the type.
TEST(WinogradTest, FilterTransformInTheGeneralEvaluator) {
  Harness harness(EvaluatorKind::General);
  FloatType single = harness.getFloat("f32");
  for (FloatType type : {single, harness.getFloat("f64")})
    for (const Transform &form : getForms())
      if (upstream::canDecomposeWinograd(type))
        EXPECT_LE(measureFilter(harness, form, type, 3, 2),
                  2 * getEpsilon(single))
            << describe(form, type);
}

TEST(WinogradTest, InputTransform) {
  Harness harness;
  FloatType type = harness.getFloat("f32");
  for (const Transform &form : getForms()) {
    const Algorithm &h = form.height;
    const Algorithm &w = form.width;
    int64_t rows = h.getTaps() == 1 ? 1 : 2;
    int64_t columns = w.getTaps() == 1 ? 1 : 3;
    Array input({2, rows * h.getOutputs() + h.getTaps() - 1,
                 columns * w.getOutputs() + w.getTaps() - 1, 5});
    Array init({h.getTile(), w.getTile(), rows, columns, 2, 5});
    Array wanted = init;
    forEach(wanted.shape, [&](const Extents &at) {
      wanted[at] = sandwich(h.bt[at[0]], w.bt[at[1]], [&](auto i, auto j) {
        return input[{at[4], at[2] * h.getOutputs() + i,
                      at[3] * w.getOutputs() + j, at[5]}];
      });
    });
    EXPECT_LE(measure(harness, "input", form, type, input, init, wanted),
              4 * getEpsilon(type))
        << describe(form, type);
  }
}

TEST(WinogradTest, OutputTransformAddsToItsInit) {
  Harness harness;
  FloatType type = harness.getFloat("f32");
  for (const Transform &form : getForms()) {
    const Algorithm &h = form.height;
    const Algorithm &w = form.width;
    int64_t rows = h.getTaps() == 1 ? 1 : 2;
    int64_t columns = w.getTaps() == 1 ? 1 : 3;
    Array input({h.getTile(), w.getTile(), rows, columns, 2, 5});
    Array init({2, rows * h.getOutputs(), columns * w.getOutputs(), 5});
    Array wanted = init;
    forEach(wanted.shape, [&](const Extents &at) {
      std::ldiv_t y = std::ldiv(at[1], h.getOutputs());
      std::ldiv_t x = std::ldiv(at[2], w.getOutputs());
      wanted[at] += sandwich(h.at[y.rem], w.at[x.rem], [&](auto i, auto j) {
        return input[{i, j, y.quot, x.quot, at[0], at[3]}];
      });
    });
    EXPECT_LE(measure(harness, "output", form, type, input, init, wanted),
              4 * getEpsilon(type))
        << describe(form, type);
  }
}

/// `layout` spells the orders of the image's and the filter's dimensions.
static void checkConvolution(StringRef layout, unsigned tile, int64_t batch,
                             int64_t height, int64_t width) {
  SCOPED_TRACE(llvm::formatv("{0}, tile {1}", layout, tile).str());
  auto arrange = [](StringRef order, StringRef names, const Extents &values) {
    Extents arranged;
    for (char name : order)
      arranged.push_back(values[names.find(name)]);
    return arranged;
  };
  auto image = [&](const Extents &values) {
    return arrange(layout.take_front(4), "nhwc", values);
  };
  auto taps = [&](const Extents &values) {
    return arrange(layout.take_back(4), "fhwc", values);
  };
  Array input(image({batch, height + 2, width + 2, 5}));
  Array filter(taps({7, 3, 3, 5}));
  Array init(image({batch, height, width, 7}));
  Array wanted = init;
  forEach({batch, height, width, 7, 3, 3, 5}, [&](const Extents &at) {
    wanted[image({at[0], at[1], at[2], at[3]})] +=
        input[image({at[0], at[1] + at[4], at[2] + at[5], at[6]})] *
        filter[taps({at[3], at[4], at[5], at[6]})];
  });

  Harness harness;
  FloatType type = harness.getFloat("f32");
  Bytes weights = toBytes(filter.values, type);
  OwningOpRef<ModuleOp> module = harness.parse(llvm::formatv(
      "func.func @f(%x: {0}, %init: {2}) -> {2} {{\n"
      "  %filter = arith.constant dense<\"0x{3}\"> : {1}\n"
      "  %0 = linalg.conv_2d_{4} ins(%x, %filter : {0}, {1}) "
      "outs(%init : {2}) -> {2}\n"
      "  return %0 : {2} }",
      input.getType(type), filter.getType(type), init.getType(type),
      llvm::toHex(StringRef(weights.data(), weights.size())), layout));
  ASSERT_TRUE(module);
  Options options;
  options.winograd = tile;
  PassManager passes(&harness.context);
  buildPipeline(passes, options);
  ASSERT_TRUE(succeeded(passes.run(*module)));
  std::string folded = llvm::formatv("{0}", *module->getOperation());
  EXPECT_TRUE(StringRef(folded).contains("winograd_input_transform"));
  EXPECT_FALSE(StringRef(folded).contains("winograd_filter_transform"));

  Bytes got = harness.run(
      *module, {toBytes(input.values, type), toBytes(init.values, type)});
  EXPECT_LE(getError(wanted.values, toNumbers(got, type)),
            tile == 2 ? 1e-6 : 1e-5);
}

TEST(WinogradTest, WholeConvolutions) {
  for (StringRef layout : {"nhwc_fhwc", "nhwc_hwcf", "nchw_fchw"}) {
    for (unsigned tile : {2, 4}) {
      checkConvolution(layout, tile, 1, 8, 4);
      checkConvolution(layout, tile, 3, 7, 9);
      checkConvolution(layout, tile, 2, 1, 3);
    }
  }
}
