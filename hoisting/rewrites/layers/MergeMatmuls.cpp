// Joins products with constant weights that read one input:
//
//   x Wq, x Wk, x Wv   =>  slices of x [Wq Wk Wv]
//   x W + s (x A) B    =>  x (W + s A B)
//
// The first keeps every bit. The second, a low-rank adapter, rounds
// differently.

#include "prefold/hoisting/rewrites/layers/Product.h"
#include "prefold/hoisting/rewrites/layers/Rounding.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace prefold;

namespace {
/// A product whose rows are the leading dimensions of its input and its result,
/// and whose right factor is one constant matrix.
struct Linear : Product {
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
    return buildMatrix(b, rhs, {sums, columns});
  }
};

/// A step of a chain that keeps the order of the elements.
struct Step {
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
  Step classify(Value input);
  bool mergeAdapter(const Linear &up);
  std::string findWhyNotMergeable(const Linear &base, const Linear &down,
                                  const Linear &up, Value rest, Value joined);
  void mergeSiblings(ArrayRef<Linear> siblings);
  /// Replaces the result of `linear` by a product with `weight`.
  Value buildProduct(Emitter &b, const Linear &linear, Value weight,
                     Value init);

  RewriteContext &context;
  DenseSet<Operation *> claimed;
};
} // namespace

/// Does `access` have these loops as its dimensions, in this order?
static bool isInOrder(const Access &access, ArrayRef<unsigned> first,
                      ArrayRef<unsigned> second) {
  auto getDim = [&](unsigned loop) {
    return access.map.getResultPosition(
        getAffineDimExpr(loop, access.map.getContext()));
  };
  return llvm::is_sorted(
      llvm::map_to_vector(llvm::concat<const unsigned>(first, second), getDim));
}

std::optional<Linear> Merger::match(Operation *each) {
  auto op = dyn_cast_if_present<linalg::LinalgOp>(each);
  if (!op || claimed.contains(op) || !context.mayChange(op) ||
      !isMultiplyAdd(op) || !hasPlainTypes(op) ||
      context.lookup(op->getResult(0)))
    return std::nullopt;
  std::optional<Product> product = Product::match(context, op);
  if (!product || !product->batch.empty() ||
      llvm::is_contained(product->extents, 0) ||
      !isWeight(context, product->rhs.value) ||
      !getElementCount(product->rhs.value.getType()) ||
      !isInOrder(product->lhs, product->rows, product->sums) ||
      !isInOrder(product->init, product->rows, product->columns))
    return std::nullopt;
  return Linear{*product, op};
}

/// What the only reader of `input` does with it.
Step Merger::classify(Value input) {
  if (!input.hasOneUse())
    return {};
  Operation *op = *input.user_begin();
  if (!context.mayChange(op) || op->getBlock() != input.getParentBlock() ||
      claimed.contains(op))
    return {};
  if (isReshape(op))
    return {input.use_begin()->getOperandNumber() == 0 ? Step::Convert
                                                       : Step::Other};
  std::optional<Pointwise> pointwise = Pointwise::match(op);
  if (!pointwise || pointwise->ops.size() != 1 ||
      pointwise->result.getDefiningOp() != pointwise->ops[0] ||
      !mayRead(*input.use_begin()))
    return {};

  Operation *scalar = pointwise->ops[0];
  AffineMap whole = lookThroughBroadcasts(op->getResult(0)).map;
  SmallVector<Access> others;
  for (Value operand : scalar->getOperands()) {
    const Value *argument = llvm::find(pointwise->arguments, operand);
    Access read =
        argument == pointwise->arguments.end()
            ? Access{operand}
            : pointwise->reads[argument - pointwise->arguments.begin()];
    if (read.value != input || read.map != whole)
      others.push_back(read);
  }
  if (others.size() + 1 != scalar->getNumOperands() ||
      getShapeOf(input) != getShapeOf(op->getResult(0)))
    return {};
  if (isPlainConversion(scalar))
    return {Step::Convert};
  if (isa<arith::AddFOp>(scalar))
    return {Step::Add, others[0].map == whole ? others[0].value : Value()};
  if (isa<arith::MulFOp>(scalar) && context.lookup(others[0].value) &&
      (!isa<ShapedType>(others[0].value.getType()) ||
       context.lookup(others[0].value)->isSplat) &&
      !context.lookup(others[0].value)->node->variation)
    return {Step::Scale, others[0].value};
  return {};
}

static Value getNext(Value value) { return value.user_begin()->getResult(0); }

Value Merger::buildProduct(Emitter &b, const Linear &linear, Value weight,
                           Value init) {
  return linalg::MatmulOp::create(
             b,
             ValueRange{
                 linear.buildMatrix(b, linear.lhs, {linear.rows, linear.sums}),
                 weight},
             init)
      .getResult(0);
}

/// `rest` is what the result of `base` has become where the branch is added to
/// it, and `joined` is that sum.
std::string Merger::findWhyNotMergeable(const Linear &base, const Linear &down,
                                        const Linear &up, Value rest,
                                        Value joined) {
  for (const Linear *linear : {&base, &down, &up})
    if (std::string why = context.findWhyNotFoldable(linear->rhs.value);
        !why.empty())
      return "A weight of this low-rank branch or of its base " + why + ".";
  if (context.getOptions().exact)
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
  for (; classify(joined).kind == Step::Convert; joined = getNext(joined))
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
  auto merge = [&](OpBuilder &builder,
                   ValueRange scalars) -> SmallVector<Value> {
    using namespace arith;
    Emitter inner(b.getLoc(), builder);
    auto convert = [&](Value value, Type type) {
      return convertScalarToDtype(inner, b.getLoc(), value, type,
                                  /*isUnsignedCast=*/false);
    };
    Value sum = scalars[1];
    for (Value scale : scalars.drop_front(2))
      sum = MulFOp::create(inner, sum, convert(scale, wide));
    Value old = convert(scalars[0], wide);
    sum = AddFOp::create(inner, old, sum);
    if (range) {
      Value largest = ConstantOp::create(
          inner, inner.getFloatAttr(wide, getLargest(range)));
      auto compare = [&](CmpFPredicate predicate, Value value) {
        return CmpFOp::create(inner, predicate,
                              math::AbsFOp::create(inner, value), largest);
      };
      cf::AssertOp::create(
          inner,
          OrIOp::create(inner, compare(CmpFPredicate::OLE, sum),
                        compare(CmpFPredicate::UGT, old)),
          llvm::formatv("--merge-matmuls would make a weight overflow {0}",
                        Type(range))
              .str());
    }
    return {convert(sum, narrow)};
  };
  return buildPointwiseInto(b, b.getLoc(),
                            buildEmpty(b, getSizes(b, weight), narrow), reads,
                            merge)
      .front();
}

bool Merger::mergeAdapter(const Linear &up) {
  // The branch starts with a product, and its scale may stand before or after
  // `up`.
  Value start = up.lhs.value;
  while (Operation *producer = start.getDefiningOp()) {
    auto structured = dyn_cast<linalg::LinalgOp>(producer);
    if (producer->getNumOperands() == 0 ||
        (structured && isMultiplyAdd(structured)) ||
        !llvm::is_contained({Step::Convert, Step::Scale},
                            classify(producer->getOperand(0)).kind))
      break;
    start = producer->getOperand(0);
  }
  std::optional<Linear> down = match(start.getDefiningOp());
  if (!down || !isZeroFill(down->init.value) || !up.lhs.value.hasOneUse() ||
      down->getExtent(down->columns) != up.getExtent(up.sums) ||
      !isa<FloatType>(getElementTypeOrSelf(up.rhs.value)))
    return false;
  SmallVector<Value> scales;
  SmallVector<Operation *> branch = {down->op};
  auto follow = [&](Value value) {
    for (Step step; step = classify(value),
                    step.kind == Step::Convert || step.kind == Step::Scale;
         value = getNext(value)) {
      branch.push_back(*value.user_begin());
      if (step.kind == Step::Scale)
        scales.push_back(step.other);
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
    Step add = classify(end);
    if (add.kind != Step::Add || !add.other)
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
                 base->getExtent(base->sums) != down->getExtent(down->sums) ||
                 base->getExtent(base->columns) != up.getExtent(up.columns)))
      base.reset();
    for (Value operand : producer->getOperands())
      if (Step::Kind kind = classify(operand).kind;
          kind == Step::Convert || kind == Step::Add)
        pending.insert(operand);
  }
  if (!base || rest.getType() != joined.getType() ||
      !isa<FloatType>(getElementTypeOrSelf(base->rhs.value)))
    return false;

  if (std::string why = findWhyNotMergeable(*base, *down, up, rest, joined);
      !why.empty()) {
    context.refuse(up.op, why);
    return false;
  }
  SmallVector<Value> constants = {base->rhs.value, down->rhs.value,
                                  up.rhs.value};
  llvm::append_range(constants, scales);
  auto nodes = llvm::map_to_vector(constants, [&](Value value) -> const Node * {
    return context.lookup(value)->node;
  });
  if (context.getMobility().findObstacle(nodes) ||
      llvm::any_of(nodes, [&](const Node *node) {
        return node->copies > nodes.front()->copies;
      })) {
    context.refuse(up.op, "It varies by caller or by slice in another way than "
                          "its base weight.");
    return false;
  }
  if (!llvm::all_of(constants, [&](Value constant) {
        return context.getMotion().canMoveAbove(constant, base->op);
      })) {
    context.refuse(up.op, "Its weights are not known yet where its base runs.");
    return false;
  }
  if (uint64_t growth = context.getGrowthOfCopy(base->rhs.value);
      !context.spend(growth)) {
    context.refuse(up.op, "Its base weight is shared, and a merged copy of " +
                              formatBytes(growth) + " is over the budget.");
    return false;
  }
  for (Value constant : constants)
    context.getMotion().moveAbove(constant, base->op);

  Emitter b(base->op.getLoc(), base->op);
  Value weight = base->buildWeight(b);
  Type narrow = getElementTypeOrSelf(weight);
  Type wide = narrow.isF64() ? narrow : b.getF32Type();
  Value zeros =
      buildZeroFill(b, b.getLoc(), buildEmpty(b, getSizes(b, weight), wide));
  Value change =
      linalg::MatmulOp::create(
          b, ValueRange{down->buildWeight(b), up.buildWeight(b)}, zeros)
          .getResult(0);
  // The product converts a weight that is wider than its sums.
  Type sums = getElementTypeOrSelf(base->init.value);
  auto range = cast<FloatType>(Precision::of(sums).maxExponent <
                                       Precision::of(narrow).maxExponent
                                   ? sums
                                   : narrow);
  Value merged = buildMerged(b, weight, change, scales, range);
  StorageRequest request = StorageRequest::Check;
  if (llvm::all_of(nodes, std::mem_fn(&Node::isAtHand))) {
    context.discard(merged.getDefiningOp());
    if (std::optional<Obstacle> failure =
            context.evaluate(merged.getDefiningOp()).front().failure) {
      context.refuse(up.op, failure->detail);
      return false;
    }
    merged = buildMerged(b, weight, change, scales, nullptr);
    request = StorageRequest::Store;
  }
  context.request(merged.getDefiningOp(), request);
  Value product = buildProduct(
      b, *base, merged,
      base->buildMatrix(b, base->init, {base->rows, base->columns}));
  inheritAttributes(base->op, product.getDefiningOp());

  context.accept(up.op, "It is a branch of rank " +
                            Twine(up.getExtent(up.sums)) +
                            ", and merges into its base weight.");
  context.replace(joined.getDefiningOp(), rest);
  context.replace(base->op, base->restoreResult(b, product));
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
  for (unsigned loop : linear.columns)
    loops[loop] = b.getAffineDimExpr(0);
  read.map = read.map.replaceDimsAndSymbols(loops, {}, 1, 0);
  return buildPointwiseInto(b, b.getLoc(),
                            buildEmpty(b, b.getLoc(),
                                       linear.getExtent(linear.columns),
                                       getElementTypeOrSelf(linear.init.value)),
                            read)
      .front();
}

void Merger::mergeSiblings(ArrayRef<Linear> siblings) {
  const Linear &first = siblings.front();
  SmallVector<Linear> joined;
  SmallVector<Operation *> ops;
  for (const Linear &linear : siblings) {
    Access bias = lookThroughBroadcasts(linear.init);
    const Node *own = context.lookup(linear.rhs.value)->node;
    const Node *firsts = context.lookup(first.rhs.value)->node;
    std::string why = context.findWhyNotFoldable(linear.rhs.value);
    ops.push_back(linear.op);
    if (!why.empty())
      why = "Its weight " + why + ".";
    else if (linear.columns.size() > 1 ||
             llvm::any_of(linear.rows, [&](unsigned loop) {
               return bias.map.isFunctionOfDim(loop);
             }))
      why = "Its init differs from row to row, or its columns are several "
            "dimensions.";
    else if (!context.lookup(bias.value) && !getFillValue(linear.init.value) &&
             !context.getMotion().isVisible(bias.value, first.op))
      why = "Its init is computed after the first product of its input.";
    else if (own->copies != firsts->copies ||
             context.getMobility().findObstacle({own, firsts}))
      why = "Its weight varies by caller or by slice in another way than the "
            "first.";
    else if (!context.getMotion().canMoveAbove(linear.rhs.value, first.op) ||
             !context.getMotion().canMoveAbove(bias.value, first.op) ||
             haveConflictingAttributes(ops))
      why = "It cannot take the place of the first product of its input.";
    else if (!context.spend(context.getGrowthOfCopy(linear.rhs.value)))
      why = "Its weight is shared, and a copy is over the budget.";
    if (why.empty()) {
      joined.push_back(linear);
    } else {
      ops.pop_back();
      context.refuse(linear.op, why);
    }
  }
  if (joined.size() < 2)
    return;

  Emitter b(first.op->getLoc(), first.op);
  SmallVector<Value> weights;
  SmallVector<Value> biases;
  for (const Linear &linear : joined) {
    context.getMotion().moveAbove(linear.rhs.value, first.op);
    context.getMotion().moveAbove(lookThroughBroadcasts(linear.init).value,
                                  first.op);
    weights.push_back(linear.buildWeight(b));
  }
  Value weight = tensor::ConcatOp::create(b, 1, weights);
  context.request(weight.getDefiningOp(), StorageRequest::Store);

  Value input = first.buildMatrix(b, first.lhs, {first.rows, first.sums});
  Sizes sizes = {getSizes(b, input)[0], b.getIndexAttr(getShapeOf(weight)[1])};
  Value init = buildEmpty(b, sizes, getElementTypeOrSelf(first.init.value));
  Value filled = getFillValue(joined[0].init.value);
  if (filled && llvm::all_of(joined, [&](const Linear &linear) {
        Value other = getFillValue(linear.init.value);
        return other == filled ||
               (other && context.lookup(other) &&
                context.lookup(other) == context.lookup(filled));
      })) {
    init = linalg::FillOp::create(b, makeVisible(b, filled), init).getResult(0);
  } else {
    for (const Linear &linear : joined)
      biases.push_back(buildBias(b, linear));
    init = buildPointwiseInto(
               b, b.getLoc(), init,
               readAlong(tensor::ConcatOp::create(b, 0, biases), {1}, 2))
               .front();
  }
  Value product =
      linalg::MatmulOp::create(b, ValueRange{input, weight}, init).getResult(0);

  int64_t offset = 0;
  for (const Linear &linear : joined) {
    b.setInsertionPoint(linear.op);
    sizes[1] = b.getIndexAttr(linear.getExtent(linear.columns));
    Value part = tensor::ExtractSliceOp::create(
        b, product, getAsIndexOpFoldResult(b.getContext(), {0, offset}), sizes,
        Sizes(2, b.getIndexAttr(1)));
    offset += linear.getExtent(linear.columns);
    inheritAttributes(linear.op, product.getDefiningOp());
    context.accept(linear.op, "It is one of " + Twine(joined.size()) +
                                  " products of one input, which become one.");
    context.replace(linear.op, linear.restoreResult(b, part));
  }
}

void Merger::run() {
  SmallVector<Linear, 0> all;
  for (Operation *op : context.collect(llvm::IsaPred<linalg::LinalgOp>))
    if (std::optional<Linear> linear = match(op))
      all.push_back(*linear);
  // Siblings wait for the next round, when no branch is left among them.
  for (const Linear &linear : all)
    if (!claimed.contains(linear.op))
      mergeAdapter(linear);
  if (!claimed.empty() || !context.getOptions().mergeMatmuls)
    return;

  using Key = std::tuple<Value, Block *, int64_t, int64_t, Type, Type>;
  llvm::MapVector<Key, SmallVector<Linear, 0>> byInput;
  for (const Linear &linear : all)
    byInput[{linear.getInput(), linear.op->getBlock(),
             linear.getExtent(linear.rows), linear.getExtent(linear.sums),
             getElementTypeOrSelf(linear.rhs.value),
             getElementTypeOrSelf(linear.init.value)}]
        .push_back(linear);
  for (auto &[key, siblings] : byInput)
    if (siblings.size() > 1 && !ShapedType::isDynamic(std::get<3>(key)))
      mergeSiblings(siblings);
}

namespace prefold {

void mergeMatmuls(RewriteContext &context) {
  context.refuseForeignLayers(LayerKind::Matmul);
  Merger(context).run();
}

} // namespace prefold
