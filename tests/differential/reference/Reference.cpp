// Blocks, and the ops that have them.

#include "prefold/tests/differential/reference/Reference.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

#include <cfloat>
#include <cmath>
#include <unordered_map>

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;
using Point = ArrayRef<int64_t>;

namespace {
class Interpreter {
public:
  Outcome run(func::FuncOp function);

private:
  Array &get(Value value) { return values[value.getImpl()]; }
  void setScalar(Value value, const Element &element) {
    get(value).elements.assign(1, element);
  }
  /// The elements that one run of `body` yields. If any op in it traps, all do.
  SmallVector<Element, 2> runScalars(Block &body);
  void runOp(Operation *op);
  void runElementwise(Operation *op);
  void runLinalg(linalg::LinalgOp op);
  void runGenerate(tensor::GenerateOp op);
  void runLoop(scf::ForOp op);

  /// References to its entries stay valid.
  std::unordered_map<void *, Array> values;
  /// What `linalg.index` reads.
  Point loopPoint;
  bool hasTrapped = false;
};
} // namespace

static Element makeIndex(int64_t value) { return {APInt(64, value, true)}; }

static int64_t evaluate(AffineExpr expr, Point point) {
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return point[dim.getPosition()];
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue();
  int64_t lhs = evaluate(cast<AffineBinaryOpExpr>(expr).getLHS(), point);
  int64_t rhs = evaluate(cast<AffineBinaryOpExpr>(expr).getRHS(), point);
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

SmallVector<Element, 2> Interpreter::runScalars(Block &body) {
  bool hadTrapped = std::exchange(hasTrapped, false);
  for (Operation &op : body.without_terminator())
    runOp(&op);
  SmallVector<Element, 2> results;
  for (Value value : body.back().getOperands()) {
    results.push_back(get(value).elements[0]);
    if (hasTrapped)
      results.back().state = State::Trapped;
  }
  hasTrapped |= hadTrapped;
  return results;
}

void Interpreter::runElementwise(Operation *op) {
  auto inputs = llvm::map_to_vector<3>(op->getOperands(),
                                       [&](Value v) { return &get(v); });
  SmallVector<Element, 3> operands(inputs.size());
  for (OpResult value : op->getResults()) {
    Array &result = get(value);
    result = *inputs.back();
    for (auto [position, element] : llvm::enumerate(result.elements)) {
      for (auto [operand, input] : llvm::zip_equal(operands, inputs))
        operand = input->elements[input->shape.empty() ? 0 : position];
      element = computeElement(op, operands, value.getResultNumber());
    }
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

  SmallVector<Element *> elements(arrays.size());
  Shape at;
  forEachPoint(loops, [&](Point point) {
    loopPoint = point;
    for (auto [map, array, element] : llvm::zip_equal(maps, arrays, elements)) {
      at.clear();
      for (AffineExpr expr : map.getResults())
        at.push_back(evaluate(expr, point));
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
  });
}

void Interpreter::runGenerate(tensor::GenerateOp op) {
  Array result{Shape(op.getType().getShape()), {}};
  forEachPoint(result.shape, [&](Point point) {
    for (auto [argument, index] :
         llvm::zip_equal(op.getBody().getArguments(), point))
      setScalar(argument, makeIndex(index));
    result.elements.push_back(runScalars(op.getBody().front())[0]);
  });
  get(op) = std::move(result);
}

void Interpreter::runLoop(scf::ForOp op) {
  auto read = [&](Value v) { return get(v).elements[0].bits.getSExtValue(); };
  auto assign = [&](ValueRange to, ValueRange from) {
    auto arrays = llvm::map_to_vector<2>(from, [&](Value v) { return get(v); });
    for (auto [value, array] : llvm::zip_equal(to, arrays))
      get(value) = std::move(array);
  };
  assign(op.getRegionIterArgs(), op.getInitArgs());
  for (int64_t i = read(op.getLowerBound()); i < read(op.getUpperBound());
       i += read(op.getStep())) {
    setScalar(op.getInductionVar(), makeIndex(i));
    for (Operation &nested : op.getBody()->without_terminator())
      runOp(&nested);
    assign(op.getRegionIterArgs(), op.getYieldedValues());
  }
  assign(op.getResults(), op.getRegionIterArgs());
}

void Interpreter::runOp(Operation *op) {
  Value result = op->getResult(0);
  if (op->hasTrait<OpTrait::ConstantLike>())
    get(result) = Array::of(op->getAttr("value"), result.getType());
  else if (auto index = dyn_cast<linalg::IndexOp>(op))
    setScalar(index, makeIndex(loopPoint[index.getDim()]));
  else if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    runLinalg(structured);
  else if (auto generate = dyn_cast<tensor::GenerateOp>(op))
    runGenerate(generate);
  else if (auto loop = dyn_cast<scf::ForOp>(op))
    runLoop(loop);
  else if (std::optional<Array> moved =
               moveData(op, [&](Value v) -> Array & { return get(v); }))
    get(result) = std::move(*moved);
  else
    runElementwise(op);
  for (const Element &element : get(result).elements)
    hasTrapped |= element.state == State::Trapped;
}

Outcome Interpreter::run(func::FuncOp function) {
  for (BlockArgument argument : function.getArguments())
    get(argument) =
        Array::of(function.getArgAttr(argument.getArgNumber(), kValueAttr),
                  argument.getType());
  Outcome outcome;
  for (Operation &op : function.front().without_terminator()) {
    hasTrapped = false;
    runOp(&op);
    outcome.traps |= hasTrapped;
    if (hasTrapped || (!isa<tensor::EmptyOp>(op) &&
                       llvm::any_of(op.getResults(), [&](Value result) {
                         return !get(result).isDefined();
                       })))
      outcome.faulty.insert(&op);
  }
  for (Value result : function.front().back().getOperands())
    outcome.results.push_back(get(result));
  return outcome;
}

Outcome differential::runReference(func::FuncOp function) {
  return Interpreter().run(function);
}
