// Programs for the evaluator.

#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/tests/differential/generator/Ops.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::differential;
using Step = Value (*)(Program &, Value);

static constexpr Step kMoves[] = {
    addTranspose,    addTranspose,   addBroadcast, addPack,    addPack,
    addUnpack,       addReshape,     addReshape,   addPad,     addExtractSlice,
    addExtractSlice, addInsertSlice, addConcat,    addReshape, addShuffle};
static constexpr Step kComputations[] = {
    addElementwise, addElementwise, addElementwise, addElementwise,
    addElementwise, addGeneric,     addGeneric,     addGeneric,
    addGeneric,     addReduction,   addReduction,   addNamedElementwise};
static constexpr Step kRareOps[] = {
    addElementAccess, addElementAccess, addGather,       addLookup,
    addLoop,          addCall,          addMaskedPoison, addMaskedPoison,
    addMaskedPoison,  addUpdate,        addTosa,         addTosa,
    addTosa,          addQuant,         addQuant,        addQuant,
    addIndexedRead,   addIndexedRead,   addIndexedRead,  addRepack,
    addRepack};

/// Keeps the reference, which is slow, within a second.
static constexpr int64_t kMaxElements = 200'000;

static Value addInexactOp(Program &p, Value x) {
  if (p.oneIn(3))
    return addLibm(p, x, [&](Type t) { return p.operand(getShape(x), t); });
  return p.oneIn(3) ? addConvolution(p, x) : addContraction(p, x);
}

/// An empty tensor may have long dimensions, which one pad would fill.
static int64_t countPossibleElements(Value x) {
  Shape shape = getShape(x);
  llvm::erase(shape, 0);
  return llvm::product_of(shape);
}

OwningOpRef<ModuleOp> differential::generateExpression(MLIRContext *context,
                                                       uint64_t seed) {
  Program p(context, seed);
  if (p.oneIn(12)) {
    p.results.push_back(buildTangle(p));
    return p.finish();
  }
  Shape shape = p.pickShape();
  Type type = p.pickType();
  if (p.oneIn(type.isIndex() ? 2 : 8))
    p.getModule()->setAttr(
        "dlti.dl_spec", parseAttribute("#dlti.dl_spec<index = 32>", context));
  Value x = p.operand(shape, type);
  p.pool.push_back(x);
  bool isExact = true;
  for (int64_t left = p.pick({1, 1, 2, 2, 3, 4, 6});
       left > 0 && countPossibleElements(x) < kMaxElements &&
       getShape(x).size() < 8;) {
    Step step = !isExact || p.oneIn(2) ? p.pickFrom(kMoves)
                : p.oneIn(7)           ? addInexactOp
                : p.oneIn(4)           ? p.pickFrom(kRareOps)
                                       : p.pickFrom(kComputations);
    Value next = step(p, x);
    if (!next)
      continue;
    --left;
    if (p.oneIn(8))
      p.results.push_back(x);
    isExact &= step != addInexactOp;
    x = p.oneIn(12) ? hideShapes(p, next) : next;
    p.pool.push_back(x);
  }
  p.results.push_back(x);
  return p.finish();
}

OwningOpRef<ModuleOp>
differential::generateLargeExpression(MLIRContext *context, uint64_t seed) {
  Program p(context, seed);
  p.getModule()->setAttr(kLargeAttr, p.getUnitAttr());
  // Sums of these are exact in any order.
  p.isTame = true;
  Value x;
  if (p.oneIn(4)) {
    Type type = p.pick<Type>({p.getF32Type(), p.getF64Type()});
    Shape shape = {p.pick({1024, 1031}), p.pick({1024, 1040, 1030})};
    int64_t sum = p.pick({2, 3, 8, 33});
    SmallVector<Value> factors = {p.operand({shape[0], sum}, type),
                                  p.operand({sum, shape[1]}, type)};
    Value zero = arith::ConstantOp::create(p, p.getZeroAttr(type));
    x = linalg::MatmulOp::create(p, factors, p.fill(shape, zero)).getResult(0);
  } else {
    Shape shape = {p.pick({1, 2, 3, 4}), p.pick({16, 64, 96, 127, 256}),
                   p.pick({8, 48, 64, 130, 256})};
    applyPermutationToVector(shape, p.pickPermutation(shape.size()));
    x = p.constant(shape, p.pick<Type>({p.getI8Type(), p.getBF16Type(),
                                        p.getF32Type(), p.getI64Type()}));
  }
  for (int64_t left = p.between(1, 4);
       left > 0 && llvm::product_of(getShape(x)) < 2'000'000; --left) {
    p.pool.push_back(x);
    Step step = p.oneIn(3) ? p.pickFrom(kComputations) : p.pickFrom(kMoves);
    if (Value next = step(p, x))
      x = next;
  }
  p.results.push_back(x);
  return p.finish();
}
