#include "prefold/jit/lowering/LongSums.h"

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/Inputs.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/lowering/WideFloats.h"

#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;

static Type getPartType(Type type) {
  auto complex = dyn_cast<ComplexType>(type);
  return complex ? complex.getElementType() : type;
}

static bool fitsDouble(Type type) {
  auto real = dyn_cast<FloatType>(getPartType(type));
  return real && real.getWidth() <= 64;
}

/// Adds to `partial` the values in `block` that are the sum so far. Returns
/// whether nothing but adding terms and choosing happens to those.
static bool followSum(Block &block, llvm::SmallSetVector<Value, 4> &partial,
                      bool &adds) {
  for (Operation &step : block.without_terminator()) {
    if (auto branch = dyn_cast<scf::IfOp>(step); branch && branch.elseBlock()) {
      if (!followSum(*branch.thenBlock(), partial, adds) ||
          !followSum(*branch.elseBlock(), partial, adds))
        return false;
      for (auto [result, yes, no] : llvm::zip_equal(
               branch.getResults(), branch.thenYield().getOperands(),
               branch.elseYield().getOperands())) {
        if (partial.contains(yes) != partial.contains(no))
          return false;
        if (partial.contains(yes))
          partial.insert(result);
      }
      continue;
    }
    unsigned reads = 0;
    for (auto [position, input] : llvm::enumerate(getInputs(&step)))
      if (partial.contains(input))
        reads |= 1U << std::min<size_t>(position, 3);
    if (reads == 0)
      continue;
    bool isTerm = (isa<AddFOp, complex::AddOp>(step) && reads != 0b11) ||
                  (isa<SubFOp, complex::SubOp>(step) && reads == 0b1) ||
                  (isa<math::FmaOp>(step) && reads == 0b100);
    if (!isTerm && !isa<ExtFOp, TruncFOp>(step) &&
        !(isa<SelectOp>(step) && reads == 0b110))
      return false;
    adds |= isTerm;
    partial.insert(step.getResult(0));
  }
  return true;
}

/// Does result `index` of `op` only have terms added to it?
static bool isSum(linalg::LinalgOp op, unsigned index) {
  Block &body = *op.getBlock();
  llvm::SmallSetVector<Value, 4> partial;
  partial.insert(op.getRegionOutputArgs()[index]);
  bool adds = false;
  if (!followSum(body, partial, adds))
    return false;
  for (OpOperand &result : body.back().getOpOperands())
    if (partial.contains(result.get()) != (result.getOperandNumber() == index))
      return false;
  return adds && llvm::all_of(partial, [&](Value value) {
           return fitsDouble(value.getType());
         });
}

/// Is it a result in f64 whose terms depend on another result so far? What a
/// wide sum drops is such a one, and must not be widened in turn.
static bool isCorrection(linalg::LinalgOp op, unsigned index) {
  DenseSet<Value> others(llvm::from_range, op.getRegionOutputArgs());
  others.erase(op.getRegionOutputArgs()[index]);
  for (Operation &step : *op.getBlock())
    if (llvm::any_of(getInputs(&step),
                     [&](Value operand) { return others.contains(operand); }))
      others.insert_range(step.getResults());
  Value result = op.getBlock()->back().getOperand(index);
  return getPartType(result.getType()).isF64() && others.contains(result);
}

static SmallVector<unsigned> findSums(linalg::LinalgOp op) {
  if (op.getBlock()->getNumArguments() != op->getNumOperands() ||
      op.getNumReductionLoops() == 0 ||
      !llvm::all_of(op->getResultTypes(), llvm::IsaPred<RankedTensorType>))
    return {};
  return llvm::filter_to_vector(
      llvm::seq(op->getNumResults()),
      [&](unsigned i) { return isSum(op, i) && !isCorrection(op, i); });
}

bool jit::hasFloatSum(linalg::LinalgOp op) { return !findSums(op).empty(); }

/// Applies `compute` to real scalars, or to each part of complex ones.
static Value mapParts(Emitter &e, ValueRange scalars,
                      function_ref<Value(ValueRange)> compute) {
  if (!isa<ComplexType>(scalars[0].getType()))
    return compute(scalars);
  Value real = compute(llvm::map_to_vector(
      scalars, [&](Value z) { return e.emit<complex::ReOp>(z); }));
  Value imaginary = compute(llvm::map_to_vector(
      scalars, [&](Value z) { return e.emit<complex::ImOp>(z); }));
  return e.emit<complex::CreateOp>(ComplexType::get(real.getType()), real,
                                   imaginary);
}

static Value widen(Emitter &e, Value scalar) {
  return mapParts(e, scalar, [&](ValueRange x) {
    return x[0].getType().isF64() ? x[0] : e.emit<ExtFOp>(e.getF64Type(), x[0]);
  });
}

namespace {
struct WideSum {
  /// The sum after `step`, in which `position` is the operand that it stands
  /// for. `mapping` has the other operands.
  WideSum advance(Emitter &e, Operation *step, unsigned position,
                  const IRMapping &mapping) const;
  Value round(Emitter &e, Type type) const;

  Value rounded, dropped;
};
} // namespace

WideSum WideSum::advance(Emitter &e, Operation *step, unsigned position,
                         const IRMapping &mapping) const {
  if (isa<ExtFOp, TruncFOp>(step))
    return *this;
  auto get = [&](unsigned index) {
    return widen(e, mapping.lookupOrDefault(step->getOperand(index)));
  };
  Value term = get(position == 0 ? 1 : 0);
  if (isa<math::FmaOp>(step))
    term = e.emit<MulFOp>(term, get(1));
  if (isa<SubFOp, complex::SubOp>(step))
    term =
        mapParts(e, term, [&](ValueRange x) { return e.emit<NegFOp>(x[0]); });
  Value next = mapParts(e, {rounded, term}, [&](ValueRange x) {
    return e.emit<AddFOp>(x[0], x[1]);
  });
  return {next, mapParts(e, {rounded, term, next, dropped}, [&](ValueRange x) {
            return e.emit<AddFOp>(x[3], buildSumError(e, x[0], x[1], x[2]));
          })};
}

Value WideSum::round(Emitter &e, Type type) const {
  return mapParts(e, {rounded, dropped}, [&](ValueRange x) {
    // A zero would lose the sign of -0, and a NaN comes with an infinite sum.
    Value sum = e.select(e.test(CmpFPredicate::ONE, x[1], 0.0),
                         e.emit<AddFOp>(x[0], x[1]), x[0]);
    Type part = getPartType(type);
    return part.isF64() ? sum : e.emit<TruncFOp>(part, sum);
  });
}

namespace {
/// Copies a body, with a wide sum in the place of each value in `wide`.
struct WideCopier {
  void copy(Block &block);
  void copyBranch(scf::IfOp branch);
  /// What stands for `values`, and then what is dropped from the sums among
  /// them.
  SmallVector<Value> getParts(ValueRange values) const;

  Emitter &e;
  IRMapping mapping;
  DenseMap<Value, WideSum> wide;
};
} // namespace

SmallVector<Value> WideCopier::getParts(ValueRange values) const {
  auto parts = llvm::map_to_vector(values, [&](Value v) {
    return wide.contains(v) ? wide.at(v).rounded : mapping.lookupOrDefault(v);
  });
  for (Value value : values)
    if (wide.contains(value))
      parts.push_back(wide.at(value).dropped);
  return parts;
}

void WideCopier::copyBranch(scf::IfOp branch) {
  auto copyArm = [&](Block &arm) {
    return [&](OpBuilder &, Location) {
      copy(arm);
      scf::YieldOp::create(e, getParts(arm.back().getOperands()));
    };
  };
  ValueRange parts =
      scf::IfOp::create(e, mapping.lookupOrDefault(branch.getCondition()),
                        copyArm(*branch.thenBlock()),
                        copyArm(*branch.elseBlock()))
          .getResults();
  size_t nextDropped = branch.getNumResults();
  for (auto [result, yielded, part] : llvm::zip(
           branch.getResults(), branch.thenYield().getOperands(), parts)) {
    if (wide.contains(yielded))
      wide[result] = {part, parts[nextDropped++]};
    else
      mapping.map(result, part);
  }
}

void WideCopier::copy(Block &block) {
  for (Operation &step : block.without_terminator()) {
    SmallVector<Value> inputs = getInputs(&step);
    Value *sum = llvm::find_if(
        inputs, [&](Value input) { return wide.contains(input); });
    if (sum == inputs.end()) {
      e.clone(step, mapping);
    } else if (auto branch = dyn_cast<scf::IfOp>(step)) {
      copyBranch(branch);
    } else if (auto select = dyn_cast<SelectOp>(step)) {
      Value condition = mapping.lookupOrDefault(select.getCondition());
      WideSum yes = wide.at(select.getTrueValue());
      WideSum no = wide.at(select.getFalseValue());
      wide[select] = {e.select(condition, yes.rounded, no.rounded),
                      e.select(condition, yes.dropped, no.dropped)};
    } else {
      WideSum next =
          wide.at(*sum).advance(e, &step, sum - inputs.begin(), mapping);
      wide[step.getResult(0)] = next;
    }
  }
}

/// The body of `op`, with what is dropped from each of `sums` as further
/// results.
static Scalars buildWideBody(Emitter &e, linalg::LinalgOp op,
                             ArrayRef<unsigned> sums, ValueRange arguments) {
  Block &body = *op.getBlock();
  WideCopier copier{e, {}, DenseMap<Value, WideSum>()};
  copier.mapping.map(body.getArguments(), arguments);
  for (auto [index, dropped] :
       llvm::zip_equal(sums, arguments.take_back(sums.size()))) {
    Value start = op.getRegionOutputArgs()[index];
    copier.wide[start] = {copier.mapping.lookup(start), dropped};
  }
  copier.copy(body);
  return Scalars(ArrayRef(copier.getParts(body.back().getOperands())));
}

void jit::widenSums(linalg::LinalgOp op) {
  Emitter e(op);
  SmallVector<unsigned> sums = findSums(op);
  SmallVector<Access> reads, inits;
  for (auto [operand, map] :
       llvm::zip_equal(op->getOpOperands(), op.getIndexingMapsArray()))
    (op.isDpsInit(&operand) ? inits : reads).push_back({operand.get(), map});
  for (unsigned index : sums) {
    Access init = inits[index];
    Type type = e.getF64Type();
    if (isa<ComplexType>(getElementTypeOrSelf(init.value)))
      type = ComplexType::get(type);
    auto zero = [&](ValueRange x) {
      return mapParts(e, x[0],
                      [&](ValueRange) { return e.real(e.getF64Type(), 0); });
    };
    inits.push_back({buildMap(e, init.value, type, zero), init.map});
    inits[index].value = buildMap(e, init.value, type,
                                  [&](ValueRange x) { return widen(e, x[0]); });
  }
  SmallVector<Value> results =
      buildGeneric(
          e, reads, inits,
          [&](ValueRange x) { return buildWideBody(e, op, sums, x); },
          op.getIteratorTypesArray())
          .getResults();
  for (unsigned index : llvm::reverse(sums)) {
    Type type = getElementTypeOrSelf(op->getResult(index));
    Value dropped = results.pop_back_val();
    results[index] =
        buildMap(e, {results[index], dropped}, type, [&](ValueRange x) {
          return WideSum{x[0], x[1]}.round(e, type);
        });
  }
  replaceOp(op, results);
}

static void widenIfLong(linalg::LinalgOp op) {
  SmallVector<unsigned> loops;
  op.getReductionDims(loops);
  SmallVector<int64_t> all = op.getStaticLoopRanges();
  auto extents =
      llvm::map_to_vector(loops, [&](unsigned loop) { return all[loop]; });
  if (!ShapedType::isDynamicShape(extents)) {
    if (getElementCount(extents) > kMaxPlainTerms)
      widenSums(op);
    return;
  }

  Emitter e(op);
  SmallVector<Range, 4> ranges = op.createLoopRanges(e, e.getLoc());
  Value terms = e.integer(e.getI64Type(), 1);
  for (unsigned loop : loops)
    terms = e.emit<MulIOp>(
        terms, e.resize(e.toIndex(ranges[loop].size), 64, /*isSigned=*/false));
  auto buildCopy = [&](OpBuilder &builder, Location loc) {
    scf::YieldOp::create(builder, loc, builder.clone(*op)->getResults());
  };
  auto branch =
      scf::IfOp::create(e, e.test(CmpIPredicate::ugt, terms, kMaxPlainTerms),
                        buildCopy, buildCopy);
  widenSums(cast<linalg::LinalgOp>(branch.thenBlock()->front()));
  replaceOp(op, branch.getResults());
}

/// Its reductions take and give one value each, so the wide form is one f64.
static void widenIfLong(scf::ParallelOp loop) {
  uint64_t terms = 1;
  for (auto [lower, upper, step] : llvm::zip_equal(
           loop.getLowerBound(), loop.getUpperBound(), loop.getStep())) {
    auto bounds = getConstantIntValues(getAsOpFoldResult({lower, upper, step}));
    terms = llvm::SaturatingMultiply<uint64_t>(
        terms, bounds && (*bounds)[2] > 0
                   ? llvm::divideCeil(static_cast<uint64_t>((*bounds)[1]) -
                                          (*bounds)[0],
                                      (*bounds)[2])
                   : UINT64_MAX);
  }
  Operation *reduce = loop.getBody()->getTerminator();
  for (OpResult result : loop.getResults()) {
    unsigned index = result.getResultNumber();
    Block &body = reduce->getRegion(index).front();
    auto sum = dyn_cast<AddFOp>(body.front());
    Type type = result.getType();
    if (terms <= kMaxPlainTerms || !sum || !isa<FloatType>(type) ||
        type.getIntOrFloatBitWidth() >= 64 ||
        body.back().getOperand(0) != sum || body.getOperations().size() != 2 ||
        !llvm::all_of(body.getArguments(), std::mem_fn(&Value::hasOneUse)))
      continue;
    Emitter e(loop);
    loop.getInitValsMutable()[index].set(widen(e, loop.getInitVals()[index]));
    e.setInsertionPoint(reduce);
    reduce->setOperand(index, widen(e, reduce->getOperand(index)));
    for (Value value : {Value(result), Value(sum), sum.getLhs(), sum.getRhs()})
      value.setType(e.getF64Type());
    e.setInsertionPointAfter(loop);
    Value rounded = e.emit<TruncFOp>(type, result);
    result.replaceAllUsesExcept(rounded, rounded.getDefiningOp());
  }
}

void jit::widenLongSums(Operation *root) {
  // Inner ops come first, since widening copies a body.
  SmallVector<Operation *> ops = collectOps(root);
  for (Operation *op : llvm::reverse(ops)) {
    if (auto loop = dyn_cast<scf::ParallelOp>(op))
      widenIfLong(loop);
    else if (auto nest = dyn_cast<linalg::LinalgOp>(op);
             nest && hasFloatSum(nest))
      widenIfLong(nest);
  }
}
