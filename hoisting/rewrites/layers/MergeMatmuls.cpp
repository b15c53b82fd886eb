// Joins products with constant weights that read one input:
//
//   x Wq, x Wk, x Wv   =>  slices of x [Wq Wk Wv]
//   x W + s (x A) B    =>  x (W + s A B)
//
// The first keeps every bit. The second, a low-rank adapter, rounds
// differently.

#include "prefold/hoisting/rewrites/RewriteTable.h"
#include "prefold/hoisting/rewrites/layers/Product.h"
#include "prefold/hoisting/rewrites/layers/Rounding.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Math/IR/Math.h"

using namespace mlir;
using namespace prefold;

namespace {
/// A product whose rows are the leading dimensions of its input and its result,
/// and whose right factor is one constant matrix.
struct Linear : Layer {
  linalg::LinalgOp op;

  /// The input behind any reshapes. With the number of sums it tells the
  /// matrix.
  Value getInput() const {
    Value input = lhs.value;
    while (isReshape(input.getDefiningOp()))
      input = input.getDefiningOp()->getOperand(0);
    return input;
  }
  Value buildWeight(Emitter &b) const {
    return buildMatrix(b, *this, rhs, {k, n});
  }
  Value buildInput(Emitter &b) const {
    return buildMatrix(b, *this, lhs, {m, k});
  }
  Value restore(Emitter &b, Value matrix) const {
    return restoreResult(b, *this, getMatrixLayout(*this, init, {m, n}),
                         matrix);
  }
};

/// An op of a chain that keeps the order of the elements.
struct ChainOp {
  enum Kind : uint8_t { Other, Convert, Scale, Add } kind = Other;
  /// The scalar or the tensor that it takes besides.
  Value other;
};

class Merger {
public:
  explicit Merger(RewriteContext &context) : context(context) {}
  void run();

private:
  std::optional<Linear> match(Operation *op);
  ChainOp classify(Value input);
  bool mergeAdapter(const Linear &up);
  std::string findWhyNotMergeable(const Linear &base, const Linear &down,
                                  const Linear &up, Value rest, Value joined);
  /// Has the target a form for its widened weight? A concat of those then rises
  /// to the narrow ones.
  bool isReadNarrow(const Layer &layer) const;
  void mergeSiblings(ArrayRef<Linear> siblings);

  RewriteContext &context;
  ConstantQueries &constants = context.constants;
  DenseSet<Operation *> claimed;
};
} // namespace

std::optional<Linear> Merger::match(Operation *each) {
  auto op = dyn_cast_if_present<linalg::LinalgOp>(each);
  if (!op || claimed.contains(op) || !context.editor.mayChange(op) ||
      !OpModel(op).getLayer() || !hasPlainTypes(op) ||
      constants.lookup(op->getResult(0)))
    return std::nullopt;
  Layer layer = matchLayer(context, op);
  if (layer.arithmetic != Layer::Arithmetic::Plain || !layer.isRegular ||
      layer.isConvolution() || layer.getExtent(layer.batch) != 1 ||
      llvm::is_contained(layer.extents, 0) ||
      layer.rhsOrigin == Layer::Origin::RunTime ||
      !getElementCount(layer.rhs.value.getType()) ||
      getMatrixLayout(layer, layer.lhs, {layer.m, layer.k}).movesData() ||
      getMatrixLayout(layer, layer.init, {layer.m, layer.n}).movesData())
    return std::nullopt;
  for (Layer::Loops *loops : {&layer.m, &layer.n})
    llvm::erase_if(*loops,
                   [&](unsigned loop) { return layer.extents[loop] == 1; });
  return Linear{layer, op};
}

/// What the only reader of `input` does with it.
ChainOp Merger::classify(Value input) {
  if (!input.hasOneUse())
    return {};
  Operation *op = *input.user_begin();
  if (!context.editor.mayChange(op) ||
      op->getBlock() != input.getParentBlock() || claimed.contains(op))
    return {};
  if (isReshape(op))
    return {input.use_begin()->getOperandNumber() == 0 ? ChainOp::Convert
                                                       : ChainOp::Other};
  std::optional<Pointwise> pointwise = Pointwise::match(op);
  if (!pointwise || pointwise->ops.size() != 1 ||
      pointwise->result.getDefiningOp() != pointwise->ops[0] ||
      !mayRead(*input.use_begin()))
    return {};

  Operation *scalar = pointwise->ops[0];
  AffineMap whole = lookThroughBroadcasts(op->getResult(0)).map;
  SmallVector<Access> others;
  for (Value operand : scalar->getOperands()) {
    const Access *own = pointwise->getRead(operand);
    Access read = own ? *own : Access{operand};
    if (read.value != input || read.map != whole)
      others.push_back(read);
  }
  if (others.size() + 1 != scalar->getNumOperands() ||
      getShapeOf(input) != getShapeOf(op->getResult(0)))
    return {};
  if (isPlainConversion(scalar))
    return {ChainOp::Convert};
  if (isa<arith::AddFOp>(scalar))
    return {ChainOp::Add, others[0].map == whole ? others[0].value : Value()};
  const Term *scale =
      isa<arith::MulFOp>(scalar) ? constants.lookup(others[0].value) : nullptr;
  if (scale && !scale->node->variation &&
      (scale->isSplat || !isa<ShapedType>(others[0].value.getType())))
    return {ChainOp::Scale, others[0].value};
  return {};
}

static Value getNext(Value value) { return value.user_begin()->getResult(0); }

/// `rest` is what the result of `base` has become where the branch is added to
/// it, and `joined` is that sum.
std::string Merger::findWhyNotMergeable(const Linear &base, const Linear &down,
                                        const Linear &up, Value rest,
                                        Value joined) {
  for (const Linear *linear : {&base, &down, &up})
    if (std::string why = constants.findWhyNotFoldable(linear->rhs.value);
        !why.empty())
      return "A weight of this low-rank branch or of its base " + why + ".";
  if (context.options.exact)
    return "Its sum is not exact, so --exact would not fold it.";
  if (Precision::of(down.init.value.getType()).isQuantized() ||
      Precision::of(up.init.value.getType()).isQuantized())
    return "The sums of this low-rank branch are quantized.";
  if (std::string why = findWhyNotRoundable(
          getElementTypeOrSelf(base.rhs.value), base.lhs.value, base.op);
      !why.empty())
    return "It cannot merge into its base. " + why;

  // Merged, the branch takes the way of the base, and must fit each type there.
  Precision way = Precision::of(rest.getType());
  for (Value value = base.op->getResult(0); value != rest;
       value = getNext(value))
    way = way.meet(Precision::of(value.getType()));
  Precision fitted = Precision::of(joined.getType());
  for (; classify(joined).kind == ChainOp::Convert; joined = getNext(joined))
    fitted = fitted.meet(Precision::of(getNext(joined).getType()));
  return way.maxExponent < fitted.maxExponent
             ? "It might not fit the narrower type that the result of its base "
               "passes through."
             : "";
}

/// `weight + scales * change`, rounded once. Unless `range` is null, the op
/// asserts that no finite weight comes to overflow that type.
static Value buildMerged(Emitter &b, Value weight, Value change,
                         ArrayRef<Value> scales, FloatType range) {
  Type narrow = getElementTypeOrSelf(weight);
  Type wide = getElementTypeOrSelf(change);
  SmallVector<Access> reads = {readWhole(weight), readWhole(change)};
  for (Value scale : scales) {
    auto type = dyn_cast<ShapedType>(scale.getType());
    reads.push_back({scale, AffineMap::get(2, 0,
                                           SmallVector<AffineExpr>(
                                               type ? type.getRank() : 0,
                                               b.getAffineConstantExpr(0)),
                                           b.getContext())});
  }
  return buildPointwise(
      b, buildEmpty(b, getSizes(b, weight), narrow), reads, [&](ValueRange x) {
        using namespace arith;
        Value sum = x[1];
        for (Value scale : x.slice(2, scales.size()))
          sum = MulFOp::create(b, sum, buildConversion(b, scale, wide));
        Value old = buildConversion(b, x[0], wide);
        sum = AddFOp::create(b, old, sum);
        auto compare = [&](CmpFPredicate predicate, Value value) {
          return b.test(predicate, b.emit<math::AbsFOp>(value),
                        getLargest(range));
        };
        if (range)
          cf::AssertOp::create(
              b,
              b.either(compare(CmpFPredicate::OLE, sum),
                       compare(CmpFPredicate::UGT, old)),
              formatv("--merge-matmuls would make a weight overflow {0}",
                      Type(range))
                  .str());
        return buildConversion(b, sum, narrow);
      });
}

bool Merger::mergeAdapter(const Linear &up) {
  // The branch starts with a product, and its scale may stand before or after
  // `up`.
  Value start = up.lhs.value;
  while (Operation *producer = start.getDefiningOp()) {
    if (producer->getNumOperands() == 0 || OpModel(producer).getLayer() ||
        !llvm::is_contained({ChainOp::Convert, ChainOp::Scale},
                            classify(producer->getOperand(0)).kind))
      break;
    start = producer->getOperand(0);
  }
  std::optional<Linear> down = match(start.getDefiningOp());
  if (!down || !isZeroFill(down->init.value) || !up.lhs.value.hasOneUse() ||
      down->getExtent(down->n) != up.getExtent(up.k) ||
      !isa<FloatType>(getElementTypeOrSelf(up.rhs.value)))
    return false;
  SmallVector<Value> scales;
  SmallVector<Operation *> branch = {down->op};
  auto follow = [&](Value value) {
    for (ChainOp next; next = classify(value), next.kind == ChainOp::Convert ||
                                                   next.kind == ChainOp::Scale;
         value = getNext(value)) {
      branch.push_back(*value.user_begin());
      if (next.kind == ChainOp::Scale)
        scales.push_back(next.other);
    }
    return value;
  };
  if (follow(start) != up.lhs.value)
    return false;
  branch.push_back(up.op);

  // It is added to the rest of the layer, or takes that as its init.
  Value joined = up.op->getResult(0);
  Value rest = up.init.value;
  if (isZeroFill(rest)) {
    Value end = follow(joined);
    ChainOp add = classify(end);
    if (add.kind != ChainOp::Add || !add.other)
      return false;
    joined = getNext(end);
    rest = add.other;
  } else if (!scales.empty() && !rest.hasOneUse()) {
    return false;
  }

  // Sums and conversions may stand between the base product and there.
  std::optional<Linear> base;
  SetVector<Value> pending;
  pending.insert(rest);
  for (size_t next = 0; next < pending.size() && !base; ++next) {
    Operation *producer = pending[next].getDefiningOp();
    if (!producer || !pending[next].hasOneUse())
      continue;
    base = match(producer);
    if (base && (base->getInput() != down->getInput() ||
                 base->getExtent(base->k) != down->getExtent(down->k) ||
                 base->getExtent(base->n) != up.getExtent(up.n)))
      base.reset();
    for (Value operand : producer->getOperands())
      if (ChainOp::Kind kind = classify(operand).kind;
          kind == ChainOp::Convert || kind == ChainOp::Add)
        pending.insert(operand);
  }
  if (!base || rest.getType() != joined.getType() ||
      !isa<FloatType>(getElementTypeOrSelf(base->rhs.value)))
    return false;

  SmallVector<Value> parts = {base->rhs.value, down->rhs.value, up.rhs.value};
  llvm::append_range(parts, scales);
  uint64_t growth = constants.getGrowthOfCopy(base->rhs.value);
  std::string why = findWhyNotMergeable(*base, *down, up, rest, joined);
  if (why.empty() &&
      !(why = constants.findWhyNotReachable(parts, base->rhs.value, base->op))
           .empty())
    why = "The change to its base " + why + ".";
  if (why.empty() && !context.budget.spend(growth))
    why = "Its base weight is shared, and a merged copy of " +
          formatBytes(growth) + " is over the budget.";
  if (!why.empty()) {
    context.log.refuse(up.op, why);
    return false;
  }
  constants.getMotion().moveAbove(parts, base->op);

  Emitter b(base->op);
  Value weight = base->buildWeight(b);
  Type narrow = getElementTypeOrSelf(weight);
  Type wide = narrow.isF64() ? narrow : b.getF32Type();
  Value zeros = buildZeros(b, getSizes(b, weight), wide);
  Value change = b.emit<linalg::MatmulOp>(
      ValueRange{down->buildWeight(b), up.buildWeight(b)}, zeros);
  // The product converts a weight that is wider than its sums.
  Type sums = getElementTypeOrSelf(base->init.value);
  auto range = cast<FloatType>(Precision::of(sums).maxExponent <
                                       Precision::of(narrow).maxExponent
                                   ? sums
                                   : narrow);
  Value merged = buildMerged(b, weight, change, scales, range);
  OpRequest request = OpRequest::Check;
  if (llvm::all_of(parts, [&](Value part) {
        return constants.lookup(part)->node->isEvaluableNow();
      })) {
    context.editor.discard(merged.getDefiningOp());
    if (std::optional<Obstacle> failure =
            context.evaluate(merged.getDefiningOp()).front().failure) {
      context.log.refuse(up.op, failure->detail);
      return false;
    }
    merged = buildMerged(b, weight, change, scales, nullptr);
    request = OpRequest::Store;
  }
  setRequest(merged.getDefiningOp(), request);
  ReservedGrowth{growth}.addTo(context.module);
  Value init = buildMatrix(b, *base, base->init, {base->m, base->n});
  Value product =
      b.emit<linalg::MatmulOp>(ValueRange{base->buildInput(b), merged}, init);
  inheritAttributes(base->op, product.getDefiningOp());

  context.log.accept(up.op,
                     "It is a branch of rank " + Twine(up.getExtent(up.k)) +
                         ", and merges into its base weight.",
                     /*changesRounding=*/true);
  context.editor.replaceLayer(joined.getDefiningOp(), rest);
  context.editor.replaceLayer(base->op, base->restore(b, product));
  claimed.insert_range(branch);
  claimed.insert_range(
      std::array{base->op.getOperation(), joined.getDefiningOp()});
  return true;
}

/// The init as one row that all rows repeat, or null.
static Value buildBias(Emitter &b, const Linear &linear) {
  Access read = lookThroughBroadcasts(linear.init);
  SmallVector<AffineExpr> loops(linear.extents.size(),
                                b.getAffineConstantExpr(0));
  for (unsigned loop : linear.n)
    loops[loop] = b.getAffineDimExpr(0);
  read.map = read.map.replaceDimsAndSymbols(loops, {}, 1, 0);
  return buildPointwise(b,
                        buildEmpty(b, {linear.getExtent(linear.n)},
                                   getElementTypeOrSelf(linear.init.value)),
                        read);
}

static bool isStoredAlike(const Layer::Storage &lhs,
                          const Layer::Storage &rhs) {
  return std::tie(lhs.type, lhs.groupSize, lhs.hasZeroPoints, lhs.zeroPoint) ==
         std::tie(rhs.type, rhs.groupSize, rhs.hasZeroPoints, rhs.zeroPoint);
}

bool Merger::isReadNarrow(const Layer &layer) const {
  return layer.rhsOrigin == Layer::Origin::Widened &&
         layer.rhsStorage.isLinear &&
         llvm::any_of(context.input.target->getForms(layer),
                      [](const Form &form) { return form.readsStoredWidth(); });
}

void Merger::mergeSiblings(ArrayRef<Linear> siblings) {
  const Linear &first = siblings.front();
  Motion &motion = constants.getMotion();
  SmallVector<Linear, 0> joined;
  SmallVector<Operation *> ops;
  DenseMap<Operation *, uint64_t> growths;
  // Any other product may be merged too, and must then follow its own first.
  auto isRunTimeLayer = [&](Operation *op) {
    return !constants.getGraph().lookup(op) && OpModel(op).getLayer();
  };
  for (const Linear &linear : siblings) {
    Access bias = lookThroughBroadcasts(linear.init);
    const Node *own = constants.lookup(linear.rhs.value)->node;
    const Node *firsts = constants.lookup(first.rhs.value)->node;
    std::string why = constants.findWhyNotFoldable(linear.rhs.value);
    ops.push_back(linear.op);
    if (isReadNarrow(linear) && isReadNarrow(first) &&
        isStoredAlike(linear.rhsStorage, first.rhsStorage))
      why.clear();
    else if (why.empty() && first.rhsOrigin == Layer::Origin::Widened &&
             isReadNarrow(first))
      why = "is stored in another way than the first";
    if (!why.empty())
      why = "Its weight " + why + ".";
    else if (linear.n.size() > 1 || llvm::any_of(linear.m, [&](unsigned loop) {
               return bias.map.isFunctionOfDim(loop);
             }))
      why = "Its init differs from row to row, or its columns are several "
            "dimensions.";
    else if (!constants.lookup(bias.value) &&
             !getFillValue(linear.init.value) &&
             !motion.isVisible(bias.value, first.op))
      why = "Its init is computed after the first product of its input.";
    else if (own->copies != firsts->copies ||
             constants.getMoveLegality().findObstacle({own, firsts}))
      why = "Its weight varies by caller or by slice in another way than the "
            "first.";
    else if (!motion.canMoveAbove({linear.rhs.value, bias.value}, first.op,
                                  isRunTimeLayer) ||
             haveConflictingAttributes(ops))
      why = "It cannot take the place of the first product of its input.";
    else if (!context.budget.spend(
                 growths[linear.op] =
                     constants.getGrowthOfCopy(linear.rhs.value)))
      why = "Its weight is shared, and a copy is over the budget.";
    if (why.empty()) {
      joined.push_back(linear);
    } else {
      ops.pop_back();
      context.log.refuse(linear.op, why);
    }
  }
  if (joined.size() < 2)
    return;

  Emitter b(first.op);
  SmallVector<Value> weights;
  for (const Linear &linear : joined) {
    motion.moveAbove(
        {linear.rhs.value, lookThroughBroadcasts(linear.init).value}, first.op);
    ReservedGrowth{growths.lookup(linear.op)}.addTo(context.module);
    weights.push_back(linear.buildWeight(b));
  }
  Value weight = tensor::ConcatOp::create(b, 1, weights);
  if (joined[0].rhsOrigin == Layer::Origin::Stored)
    setRequest(weight.getDefiningOp(), OpRequest::Store);

  Value input = first.buildInput(b);
  Sizes sizes = {getSizes(b, input)[0], b.getIndexAttr(getShapeOf(weight)[1])};
  Value init = buildEmpty(b, sizes, getElementTypeOrSelf(first.init.value));
  Value filled = getFillValue(joined[0].init.value);
  if (filled && llvm::all_of(joined, [&](const Linear &linear) {
        Value other = getFillValue(linear.init.value);
        return other == filled ||
               (other && constants.lookup(other) &&
                constants.lookup(other) == constants.lookup(filled));
      })) {
    init = buildFill(b, filled, init);
  } else {
    auto biases = llvm::map_to_vector(
        joined, [&](const Linear &linear) { return buildBias(b, linear); });
    init = buildPointwise(
        b, init, readAlong(tensor::ConcatOp::create(b, 0, biases), {1}, 2));
  }
  Value product = b.emit<linalg::MatmulOp>(ValueRange{input, weight}, init);

  int64_t offset = 0;
  for (const Linear &linear : joined) {
    b.setInsertionPoint(linear.op);
    sizes[1] = b.getIndexAttr(linear.getExtent(linear.n));
    Value part =
        tensor::ExtractSliceOp::create(b, product, toSizes(b, {0, offset}),
                                       sizes, Sizes(2, b.getIndexAttr(1)));
    offset += linear.getExtent(linear.n);
    inheritAttributes(linear.op, product.getDefiningOp());
    context.log.accept(linear.op,
                       "It is one of " + Twine(joined.size()) +
                           " products of one input, which become one.");
    context.editor.replaceLayer(linear.op, linear.restore(b, part));
  }
}

void Merger::run() {
  SmallVector<Linear, 0> all;
  for (Operation *op : context.editor.collect(llvm::IsaPred<linalg::LinalgOp>))
    if (std::optional<Linear> linear = match(op))
      all.push_back(*linear);
  // Siblings wait for the next round, when no branch is left among them.
  for (const Linear &linear : all)
    if (!claimed.contains(linear.op))
      mergeAdapter(linear);
  if (!claimed.empty() || !context.options.mergeMatmuls)
    return;

  using Key = std::tuple<Value, Block *, int64_t, int64_t, Type, Type>;
  llvm::MapVector<Key, SmallVector<Linear, 0>> byInput;
  for (const Linear &linear : all)
    byInput[{linear.getInput(), linear.op->getBlock(),
             linear.getExtent(linear.m), linear.getExtent(linear.k),
             getElementTypeOrSelf(linear.rhs.value),
             getElementTypeOrSelf(linear.init.value)}]
        .push_back(linear);
  for (auto &[key, siblings] : byInput)
    if (siblings.size() > 1 && !ShapedType::isDynamic(std::get<3>(key)))
      mergeSiblings(siblings);
}

void prefold::mergeMatmuls(RewriteContext &context) { Merger(context).run(); }
