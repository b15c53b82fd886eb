// Programs for the rewrites. Each has a part that is known only at run time.

#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;
using Step = Value (*)(Program &, Value);

static Value addSteps(Program &p, Value x, int64_t count,
                      std::initializer_list<Step> steps) {
  while (count-- > 0 && llvm::product_of(getShape(x)) < 2'000 &&
         getShape(x).size() < 7) {
    Value next = p.pick(steps)(p, x);
    if (!next)
      continue;
    if (p.oneIn(16))
      p.results.push_back(x);
    p.pool.push_back(x);
    x = p.oneIn(40) ? hideShapes(p, next) : next;
  }
  return x;
}

static Shape pickSmallShape(Program &p, int64_t minRank) {
  Shape shape(p.between(minRank, 3));
  for (int64_t &extent : shape)
    extent = p.pickExtent();
  return shape;
}

static Value buildFill(Program &p) {
  Shape shape = pickSmallShape(p, 0);
  Value value = p.scalar(p.pickType());
  if (p.oneIn(2))
    value = tensor::ExtractOp::create(p, p.argument({}, value.getType()),
                                      ValueRange());
  Value x = addSteps(p, p.fill(shape, value), p.between(1, 3),
                     {addTranspose, addPack, addUnpack, addReshape, addPad,
                      addExtractSlice, addNamedElementwise, addGeneric});
  if (auto pack = x.getDefiningOp<linalg::PackOp>();
      pack && pack.getPaddingValue() && p.oneIn(2) &&
      getElementTypeOrSelf(x) == value.getType())
    pack.getPaddingValueMutable().assign(value);
  return x;
}

/// Makes `x` a run-time value, by an operand that is cheap to rearrange.
static Value addRuntimeScale(Program &p, Value x) {
  Shape shape = getShape(x);
  auto makeScale = [&](Type type) -> Value {
    Shape added = p.pickDims(shape.size());
    Shape small = shape;
    for (int64_t dim : llvm::reverse(added))
      small.erase(small.begin() + dim);
    Value scale = p.argument(small, type);
    return linalg::BroadcastOp::create(p, scale, p.empty(shape, type), added)
        ->getResult(0);
  };
  Type type = getElementTypeOrSelf(x);
  return hasArithmetic(type) && !p.oneIn(4) ? addCombiner(p, x, makeScale(type))
                                            : addArithmetic(p, x, makeScale);
}

static Value buildLift(Program &p) {
  Shape shape = pickSmallShape(p, p.pick({1, 2, 2}));
  Value x = p.constant(shape, p.pickType());
  auto addChain = [&](int64_t count) {
    x = addSteps(p, x, count,
                 {addElementwise, addGeneric, addGeneric, addReduction,
                  addNamedElementwise, addReshape, addReshape, addTranspose,
                  addBroadcast, addTosa, addQuant});
  };
  addChain(p.between(0, 1));
  x = addRuntimeScale(p, x);
  addChain(p.between(0, 3));
  return addSteps(p, x, p.pick({1, 1, 2}), {addTranspose, addPack, addPack});
}

/// The scales are constant too, but the policy will not store the wide result.
static Value buildDequantize(Program &p) {
  Shape shape = {p.pick({32, 35}), p.pick({32, 36})};
  Value x = p.constant(shape, p.getIntegerType(p.pick({4, 8})));
  Type type = p.pick<Type>({p.getF32Type(), p.getBF16Type()});
  if (p.oneIn(2))
    x = addReshape(p, x);
  x = arith::SIToFPOp::create(p, RankedTensorType::get(getShape(x), type), x);
  x = addSteps(p, x, p.between(1, 3),
               {addGeneric, addNamedElementwise, addReshape});
  return addSteps(p, x, p.pick({1, 2}), {addTranspose, addPack, addPack});
}

static Value buildSink(Program &p) {
  Shape shape = pickSmallShape(p, 0);
  Value x = addBroadcast(p, p.constant(shape, p.pickType()));
  return addSteps(p, x, p.between(1, 3),
                  {addBroadcast, addReshape, addGeneric, addNamedElementwise,
                   [](Program &p, Value x) {
                     return addArithmetic(p, x, [&](Type type) {
                       return p.fill(getShape(x), p.scalar(type));
                     });
                   }});
}

OwningOpRef<ModuleOp> differential::generatePattern(MLIRContext *context,
                                                    uint64_t seed) {
  Program p(context, seed);
  p.isModel = true;
  p.isTame = p.oneIn(2);
  std::string flags;
  Value result =
      p.between(1, 7) <= 3
          ? p.pick({buildExtremeLayer, buildLayer, buildLayer, buildNetwork,
                    buildNarrowLayer, buildProjections, buildQuantizedLayer,
                    buildAttention})(p, flags)
          : p.pick({buildFill, buildSink, buildFusedBody, buildTangle,
                    buildDequantize, buildLift, buildLift, buildLift, buildLift,
                    buildMovedWeight, buildMovedWeight})(p);
  if (p.oneIn(12))
    addCheck(p, result);
  p.results.push_back(result);
  for (int64_t depth = p.pick({0, 0, 0, 1, 1, 2, 3}); depth > 0; --depth)
    p.pick({wrapInCalls, wrapInCalls, wrapInLoop, wrapInLoop, wrapInBranch})(p);
  if (p.oneIn(8))
    flags += " exact";
  if (p.oneIn(6))
    flags +=
        p.pick({" max-growth=0", " max-growth=64", " max-growth=unlimited"});
  flags += p.pick({"", "", " weights-as=globals", " weights-as=arguments",
                   " weights-as=iree"});
  p.getModule()->setAttr(kFlagsAttr, p.getStringAttr(flags));
  return p.finish();
}
