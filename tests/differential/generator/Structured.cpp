// Ops that compute: elementwise ones, generics and reductions.

#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;

namespace {
/// A `linalg.generic` that grows from its body: an operand is added when the
/// body needs one.
class Generic {
public:
  Generic(Program &p, Value x, bool reduces);
  Value finish();

private:
  Value addInput(Value tensor, ArrayRef<AffineExpr> exprs);
  Value getScalar(Type type);
  Value addInit(Value value);

  Program &p;
  OpBuilder::InsertPoint outside;
  std::unique_ptr<Block> body = std::make_unique<Block>();
  Shape extents, resultLoops;
  SmallVector<Value> inputs, inits, scalars, yields;
  SmallVector<AffineMap> maps;
};
} // namespace

Generic::Generic(Program &p, Value x, bool reduces)
    : p(p), outside(p.saveInsertionPoint()) {
  Shape shape = getShape(x);
  Shape loops = llvm::to_vector(llvm::seq<int64_t>(shape.size()));
  resultLoops = loops;
  if (p.oneIn(3))
    loops = p.pickPermutation(shape.size());
  extents.resize(shape.size());
  SmallVector<AffineExpr> exprs;
  for (auto [loop, extent] : llvm::zip_equal(loops, shape)) {
    extents[loop] = extent;
    exprs.push_back(p.getAffineDimExpr(loop));
  }
  if (p.oneIn(4))
    resultLoops = p.pickPermutation(shape.size());
  if (reduces) {
    llvm::erase_if(resultLoops, [&](int64_t) { return p.oneIn(2); });
  } else if (p.oneIn(8) && llvm::product_of(shape) < 1000) {
    resultLoops.insert(resultLoops.begin() + p.between(0, std::size(shape)),
                       std::size(shape));
    extents.push_back(p.pickExtent());
  }
  scalars.push_back(addInput(p.loosen(x), exprs));
}

Value Generic::addInput(Value tensor, ArrayRef<AffineExpr> exprs) {
  inputs.push_back(tensor);
  maps.push_back(AffineMap::get(extents.size(), 0, exprs, p.getContext()));
  return body->addArgument(getElementTypeOrSelf(tensor), p.getLoc());
}

Value Generic::getScalar(Type type) {
  for (Value scalar : scalars)
    if (scalar.getType() == type && p.oneIn(5))
      return scalar;
  if (type.isIntOrIndex() && !extents.empty() && p.oneIn(5)) {
    Value index = linalg::IndexOp::create(p, p.between(0, extents.size() - 1));
    return type.isIndex() ? index : arith::IndexCastOp::create(p, type, index);
  }
  if (p.oneIn(6))
    return p.scalar(type);
  OpBuilder::InsertionGuard guard(p);
  p.restoreInsertionPoint(outside);
  bool isTopLevel = outside.getBlock() ==
                    &(*p.getModule().getOps<func::FuncOp>().begin()).front();
  if (p.oneIn(5)) {
    Value scalar = isTopLevel ? p.sharedScalar(type) : p.scalar(type);
    return p.oneIn(2) ? scalar : addInput(scalar, {});
  }

  Shape shape;
  SmallVector<AffineExpr> exprs;
  Shape loops = p.oneIn(3)
                    ? p.pickPermutation(extents.size())
                    : llvm::to_vector(llvm::seq<int64_t>(extents.size()));
  for (int64_t loop : loops) {
    if (p.oneIn(4))
      continue;
    AffineExpr d = p.getAffineDimExpr(loop);
    int64_t n = extents[loop];
    int64_t group = p.between(2, 4);
    using Choice = std::pair<AffineExpr, int64_t>;
    auto [expr, extent] =
        n == 0 || !p.oneIn(4)
            ? Choice(d, n)
            : p.pick<Choice>({{d * 0, 1},
                              {d.floorDiv(group), (n + group - 1) / group},
                              {d.floorDiv(group), (n + group - 1) / group},
                              {d % group, group},
                              {d * 2 + 1, 2 * n},
                              {n - 1 - d, n}});
    exprs.push_back(expr);
    shape.push_back(extent);
  }
  // A diagonal, or a window.
  if (!exprs.empty() && llvm::product_of(extents) < 500 && p.oneIn(8)) {
    int64_t loop = p.pickFrom(loops);
    if (p.oneIn(2)) {
      exprs.push_back(p.getAffineDimExpr(loop));
      shape.push_back(extents[loop]);
    } else if (extents[loop] > 1 && isa<AffineDimExpr>(exprs[0])) {
      exprs[0] = exprs[0] + p.getAffineDimExpr(loop);
      shape[0] += extents[loop] - 1;
    }
  }
  return addInput(p.operand(shape, type), exprs);
}

/// Returns what to yield.
Value Generic::addInit(Value value) {
  bool isRead = resultLoops.size() < extents.size() || p.oneIn(6);
  Value previous = body->addArgument(value.getType(), p.getLoc());
  if (isRead)
    value = p.oneIn(8) ? p.pick({previous, value})
                       : addCombiner(p, previous, value);

  OpBuilder::InsertionGuard guard(p);
  p.restoreInsertionPoint(outside);
  Shape shape =
      llvm::map_to_vector(resultLoops, [&](int64_t d) { return extents[d]; });
  inits.push_back(isRead || p.oneIn(10) ? p.operand(shape, value.getType())
                                        : p.empty(shape, value.getType()));
  maps.push_back(AffineMap::getMultiDimMapWithTargets(
      extents.size(), SmallVector<unsigned>(ArrayRef(resultLoops)),
      p.getContext()));
  return value;
}

Value Generic::finish() {
  p.setInsertionPointToEnd(body.get());
  // It may ignore its first input, and so look like a copy without being one.
  if (p.oneIn(16))
    scalars.push_back(getScalar(scalars.back().getType()));
  for (int64_t left = p.pick({0, 1, 1, 2, 3, 5}); left > 0; --left) {
    auto *add = p.oneIn(20) ? addBranch : addArithmetic;
    scalars.push_back(
        add(p, scalars.back(), [&](Type type) { return getScalar(type); }));
  }
  yields.push_back(addInit(scalars.back()));
  if (p.oneIn(10))
    yields.push_back(addInit(p.pickFrom(scalars)));
  linalg::YieldOp::create(p, yields);

  p.restoreInsertionPoint(outside);
  SmallVector iterators(extents.size(), utils::IteratorType::reduction);
  for (int64_t loop : resultLoops)
    iterators[loop] = utils::IteratorType::parallel;
  auto op = linalg::GenericOp::create(p, ValueRange(inits).getTypes(), inputs,
                                      inits, maps, iterators);
  op.getRegion().push_back(body.release());
  llvm::append_range(p.results, op.getResults().drop_front());
  return op.getResult(0);
}

Value differential::addGeneric(Program &p, Value x) {
  return Generic(p, x, /*reduces=*/false).finish();
}

Value differential::reduceKeepingRank(
    Program &p, Value x, Value init, ArrayRef<int64_t> dims,
    function_ref<Value(Value, Value)> combine) {
  AffineMap all = p.getMultiDimIdentityMap(getShape(x).size());
  SmallVector<AffineExpr> kept(all.getResults());
  SmallVector iterators(kept.size(), utils::IteratorType::parallel);
  for (int64_t dim : dims) {
    kept[dim] = p.getAffineConstantExpr(0);
    iterators[dim] = utils::IteratorType::reduction;
  }
  return linalg::GenericOp::create(
             p, init.getType(), x, init,
             {all, AffineMap::get(kept.size(), 0, kept, p.getContext())},
             iterators,
             [&](OpBuilder &, Location, ValueRange scalars) {
               linalg::YieldOp::create(p, combine(scalars[1], scalars[0]));
             })
      .getResult(0);
}

Value differential::addReduction(Program &p, Value x) {
  if (p.oneIn(2))
    return Generic(p, x, /*reduces=*/true).finish();
  Shape shape = getShape(x);
  Shape dims = p.pickDims(shape.size());
  if (p.oneIn(2)) {
    for (int64_t dim : dims)
      shape[dim] = p.oneIn(8) ? 2 : 1;
    return reduceKeepingRank(
        p, x, p.operand(shape, getElementTypeOrSelf(x)), dims,
        [&](Value sum, Value term) { return addCombiner(p, sum, term); });
  }
  for (int64_t dim : llvm::reverse(dims))
    shape.erase(shape.begin() + dim);
  return linalg::ReduceOp::create(
             p, x, p.operand(shape, getElementTypeOrSelf(x)), dims,
             [&](OpBuilder &, Location, ValueRange scalars) {
               linalg::YieldOp::create(p,
                                       addCombiner(p, scalars[1], scalars[0]));
             })
      .getResult(0);
}

Value differential::addElementwise(Program &p, Value x) {
  return addArithmetic(p, x,
                       [&](Type type) { return p.operand(getShape(x), type); });
}

Value differential::addNamedElementwise(Program &p, Value x) {
  Type type = getElementTypeOrSelf(x);
  if (!hasArithmetic(type) || type.isIndex() || type.isInteger(1))
    return {};
  Shape shape = getShape(x);
  if (p.oneIn(4))
    return linalg::CopyOp::create(p, x, p.empty(shape, type)).getResult(0);
  SmallVector<Value> inputs = {x, p.operand(shape, type)};
  Value init = p.empty(shape, type);
  if (p.oneIn(3))
    return linalg::MulOp::create(p, inputs, init).getResult(0);
  if (p.oneIn(2))
    return linalg::SubOp::create(p, inputs, init).getResult(0);
  return linalg::MapOp::create(p, inputs, init,
                               [&](OpBuilder &, Location, ValueRange scalars) {
                                 linalg::YieldOp::create(
                                     p, addCombiner(p, scalars[0], scalars[1]));
                               })
      ->getResult(0);
}
