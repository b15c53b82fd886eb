// Linear layers in narrow types, with what a rewrite would like to round into
// their weights. Some can take that, and most are near misses.

#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::differential;

static constexpr int64_t kRows = 2, kWidth = 4;

namespace {
/// All its values are positive, so that the program itself never cancels.
struct NarrowLayer {
  DenseElementsAttr makeData(ArrayRef<int64_t> shape, Type type, double low,
                             double step) {
    SmallVector<Attribute> elements(llvm::product_of(shape));
    for (Attribute &element : elements)
      element = p.getFloatAttr(
          type, low + step * static_cast<double>(p.between(0, 9)));
    return DenseElementsAttr::get(RankedTensorType::get(shape, type), elements);
  }

  /// A constant for each column of `x`.
  Value makeLine(Value x, double low, double step) {
    Type type = getElementTypeOrSelf(x);
    Value line = ConstantOp::create(p, makeData(kWidth, type, low, step));
    return linalg::BroadcastOp::create(p, line, p.empty(getShape(x), type),
                                       Shape{0})
        ->getResult(0);
  }

  Value multiply(Value x, DenseElementsAttr weight) {
    Value zero = ConstantOp::create(p, p.getZeroAttr(sums));
    Value factor = ConstantOp::create(p, weight);
    return p.vary(linalg::MatmulOp::create(
        p, {x, factor}, p.fill({kRows, weight.getType().getDimSize(1)}, zero)));
  }

  /// Readings far from zero, whose mean comes off exactly.
  Value makeStandardized() {
    double mean = input.isBF16() ? 200 : input.isF16() ? 2000 : 1e6;
    Value x = p.argument(makeData({kRows, kWidth}, input, mean + 2, 1));
    x = SubFOp::create(p, x, makeLine(x, mean, 0));
    return DivFOp::create(p, x, makeLine(x, 3, 1));
  }

  Value passThrough(Value x, Type narrow) {
    Type type = x.getType();
    Value rounded =
        TruncFOp::create(p, RankedTensorType::get(getShape(x), narrow), x);
    return ExtFOp::create(p, type, rounded);
  }

  Program &p;
  Type input, sums;
};
} // namespace

Value differential::buildQuantizedLayer(Program &p, std::string &flags) {
  Shape shape = {p.pick<int64_t>({32, 40}), p.pick<int64_t>({32, 48, 64})};
  bool wasTame = std::exchange(p.isTame, true);
  Value x = p.argument({p.pick<int64_t>({1, 1, 5}), shape[1]}, p.getF32Type());
  Value init = p.oneIn(2)
                   ? p.constant({getShape(x)[0], shape[0]}, p.getF32Type())
                   : p.fill({getShape(x)[0], shape[0]},
                            ConstantOp::create(p, p.getF32FloatAttr(0)));
  p.isTame = wasTame;
  Value weight = linalg::TransposeOp::create(
                     p, buildWidenedWeight(p, shape),
                     p.empty({shape[1], shape[0]}, p.getF32Type()), Shape{1, 0})
                     ->getResult(0);
  flags = p.pick<std::string>({"optimize-for=avx2", "optimize-for=avx512",
                               "optimize-for=" PREFOLD_TEST_TARGET});
  p.getModule()->setAttr(kToleranceAttr, p.getF64FloatAttr(1e-4));
  return p.vary(linalg::MatmulOp::create(p, {x, weight}, init));
}

Value differential::buildNarrowLayer(Program &p, std::string &flags) {
  auto pickType = [&](std::initializer_list<StringRef> names) {
    return parseType(p.pick(names), p.getContext());
  };
  Type input = pickType({"f32", "f32", "bf16", "f16"});
  NarrowLayer layer{p, input, p.oneIn(2) ? p.getF32Type() : input};
  Type stored =
      p.oneIn(2) ? input : pickType({"f8E4M3FN", "f8E5M2", "f4E2M1FN"});
  if (layer.sums.isF32() && p.oneIn(4))
    stored = pickType({"bf16", "f16"});

  bool isStandardized = p.oneIn(4);
  // Small inputs let an adapter be too large for f16 to hold.
  bool isHuge = !isStandardized && stored.isF16() && p.oneIn(3);
  double unit = isHuge ? 1.0 / 1024 : 1;
  Value x = isStandardized ? layer.makeStandardized()
                           : p.argument(layer.makeData({kRows, kWidth}, input,
                                                       unit / 2, unit / 8));
  Value y =
      layer.multiply(x, layer.makeData({kWidth, kWidth}, stored, 1, 0.25));
  // A change of rounding before it could move a value by a whole step of f8.
  if (!isStandardized && p.oneIn(4))
    y = layer.passThrough(y, pickType({"f8E4M3FN", "f8E5M2"}));
  if (isHuge || p.oneIn(2)) {
    double size = isHuge ? 300 : 0.21;
    Value down =
        layer.multiply(x, layer.makeData({kWidth, 1}, input, size, 0.01));
    y = AddFOp::create(
        p, y,
        layer.multiply(down, layer.makeData({1, kWidth}, input, size, 0.01)));
  }
  if (p.oneIn(2))
    y = MulFOp::create(p, y, layer.makeLine(y, 0.107, 0.013));

  flags = p.pick({"optimize-for=avx2", "merge-matmuls fold-batchnorm"});
  ModuleOp module = p.getModule();
  module->setAttr(kPositiveAttr, p.getUnitAttr());
  module->setAttr(kToleranceAttr, p.getF64FloatAttr(input.isBF16()  ? 3e-2
                                                    : input.isF16() ? 4e-3
                                                                    : 1e-5));
  if (isHuge)
    module->setAttr(kOutOfRangeAttr, p.getUnitAttr());
  return y;
}
