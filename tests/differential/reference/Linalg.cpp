// Any structured op, as the loop nest that its maps describe.

#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/tests/differential/reference/Interpreter.h"

#include "mlir/Dialect/Complex/IR/Complex.h"

#include <cfloat>
#include <cmath>

using namespace mlir;
using namespace prefold::differential;
using Point = ArrayRef<int64_t>;

int64_t prefold::differential::evaluateAffine(AffineExpr expr, size_t numDims,
                                              Point point) {
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return point[numDims + symbol.getPosition()];
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return point[dim.getPosition()];
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  int64_t lhs =
      evaluateAffine(cast<AffineBinaryOpExpr>(expr).getLHS(), numDims, point);
  int64_t rhs =
      evaluateAffine(cast<AffineBinaryOpExpr>(expr).getRHS(), numDims, point);
  switch (expr.getKind()) {
  case AffineExprKind::Add:
    return lhs + rhs;
  case AffineExprKind::Mul:
    return lhs * rhs;
  case AffineExprKind::Mod:
    return llvm::mod(lhs, rhs);
  case AffineExprKind::FloorDiv:
    return llvm::divideFloorSigned(lhs, rhs);
  default:
    return llvm::divideCeilSigned(lhs, rhs);
  }
}

/// The product that each step adds, if `op` is a contraction in f32 or f64.
static Value findProduct(linalg::LinalgOp op) {
  auto sum = op.getBlock()->back().getOperand(0).getDefiningOp<arith::AddFOp>();
  if (!sum || op.getNumReductionLoops() == 0 || getWidth(sum.getType()) < 32 ||
      !sum.getRhs().getDefiningOp<arith::MulFOp>())
    return {};
  return sum.getRhs();
}

/// The op that adds a term to result `index` or subtracts one, if that is all
/// that happens to it.
static Operation *findSumStep(linalg::LinalgOp op, unsigned index) {
  Value sum = op.getRegionOutputArgs()[index];
  Operation *step = op.getBlock()->back().getOperand(index).getDefiningOp();
  if (!sum.hasOneUse() || *sum.user_begin() != step)
    return nullptr;
  return isa<arith::AddFOp, complex::AddOp>(step) ||
                 (isa<arith::SubFOp, complex::SubOp>(step) &&
                  step->getOperand(0) == sum)
             ? step
             : nullptr;
}

namespace {
/// Sums in IEEE quad, and rounds once.
class WideSums {
public:
  WideSums(Array &sums, Operation *step)
      : sums(sums), subtracts(isa<arith::SubFOp, complex::SubOp>(step)) {
    Type type = step->getResult(0).getType();
    auto complex = dyn_cast<ComplexType>(type);
    part = cast<FloatType>(complex ? complex.getElementType() : type);
    parts = complex ? 2 : 1;
    for (const Element &sum : sums.elements)
      for (unsigned index : llvm::seq(parts))
        totals.push_back(widen(sum, index));
  }

  void add(const Element &sum, const Element &term) {
    for (unsigned index : llvm::seq(parts)) {
      APFloat value = widen(term, index);
      getTotal(sum, index).add(subtracts ? -value : value, kNearest);
    }
  }

  void finish() {
    int digits = static_cast<int>(part.getFPMantissaWidth());
    unsigned width = getWidth(part);
    for (Element &sum : sums.elements) {
      for (unsigned index : llvm::seq(parts)) {
        APFloat &total = getTotal(sum, index);
        bool losesInfo = false;
        total.convert(part.getFloatSemantics(), kNearest, &losesInfo);
        sum.bits.insertBits(total.bitcastToAPInt(), index * width);
      }
      if (parts != 1)
        continue;
      // The evaluator rounds to f64 first.
      double size = std::fabs(toDouble(sum.bits, part));
      sum.slack += DBL_TRUE_MIN +
                   (std::isfinite(size) ? std::ldexp(size, 1 - digits) : 0);
    }
  }

private:
  static constexpr auto kNearest = llvm::RoundingMode::NearestTiesToEven;

  APFloat &getTotal(const Element &sum, unsigned index) {
    return totals[(&sum - sums.elements.data()) * parts + index];
  }

  APFloat widen(const Element &element, unsigned index) {
    unsigned width = getWidth(part);
    APFloat value(part.getFloatSemantics(),
                  element.bits.extractBits(width, index * width));
    bool losesInfo = false;
    value.convert(APFloat::IEEEquad(), kNearest, &losesInfo);
    return value;
  }

  Array &sums;
  bool subtracts;
  FloatType part;
  unsigned parts;
  SmallVector<APFloat> totals;
};
} // namespace

void Interpreter::runLinalg(linalg::LinalgOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  SmallVector<Array *> arrays;
  for (Value input : op.getDpsInputs())
    arrays.push_back(&get(input));
  for (auto [result, init] :
       llvm::zip_equal(op->getResults(), op.getDpsInits()))
    arrays.push_back(&(get(result) = get(init)));
  Shape loops(op.getNumLoops());
  for (auto [map, array] : llvm::zip_equal(maps, arrays))
    for (auto [expr, extent] : llvm::zip_equal(map.getResults(), array->shape))
      if (auto dim = dyn_cast<AffineDimExpr>(expr))
        loops[dim.getPosition()] = extent;

  // Summed in any order, n terms are off by at most n roundings of the sum of
  // their magnitudes. That holds for the reference too.
  Value product = findProduct(op);
  Array &sums = *arrays.back();
  auto widen = [&](Element &sum, const Element &term) {
    Type type = product.getType();
    double terms = 2.0 * llvm::product_of(loops) / sums.elements.size() + 2;
    double size = std::fabs(toDouble(term.bits, type)) * terms;
    sum.slack += !(size < (type.isF32() ? FLT_MAX : DBL_MAX)) ? HUGE_VAL
                 : type.isF32() ? size * FLT_EPSILON + 2 * FLT_TRUE_MIN
                                : size * DBL_EPSILON + 2 * DBL_TRUE_MIN;
  };
  if (product)
    for (Element &sum : sums.elements)
      widen(sum, sum);

  // Prefold promises a wide sum for more than 256 terms.
  std::vector<std::tuple<size_t, Value, WideSums>> wideSums;
  for (auto [index, sum] : llvm::enumerate(op.getRegionOutputArgs())) {
    size_t operand = op.getNumDpsInputs() + index;
    Array &results = *arrays[operand];
    int64_t terms = 1;
    for (auto [loop, extent] : llvm::enumerate(loops))
      terms *= maps[operand].isFunctionOfDim(loop) ? 1 : extent;
    if (Operation *step = product ? nullptr : findSumStep(op, index);
        step && terms > 256)
      wideSums.emplace_back(
          operand, step->getOperand(step->getOperand(0) == sum ? 1 : 0),
          WideSums(results, step));
  }

  SmallVector<Element *> elements(arrays.size());
  Shape at;
  forEachPoint(loops, [&](Point point) {
    loopPoint = point;
    for (auto [map, array, element] : llvm::zip_equal(maps, arrays, elements)) {
      at.clear();
      for (AffineExpr expr : map.getResults())
        at.push_back(evaluateAffine(expr, point.size(), point));
      element = array->find(at);
      if (!element)
        llvm::report_fatal_error("a linalg op reads out of bounds");
    }
    for (auto [argument, element] :
         llvm::zip(op.getBlock()->getArguments(), elements))
      setScalar(argument, *element);
    double slack = elements.back()->slack;
    for (auto [to, result] :
         llvm::zip_equal(ArrayRef(elements).take_back(op->getNumResults()),
                         runScalars(*op.getBlock())))
      *to = result;
    if (product) {
      elements.back()->slack = slack;
      widen(*elements.back(), get(product).elements[0]);
    }
    for (auto &[operand, term, wide] : wideSums)
      wide.add(*elements[operand], get(term).elements[0]);
  });
  for (auto &[operand, term, wide] : wideSums)
    wide.finish();
}
