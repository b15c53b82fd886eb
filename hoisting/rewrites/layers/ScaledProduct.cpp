#include "prefold/hoisting/rewrites/layers/ScaledProduct.h"

#include "prefold/hoisting/rewrites/Positions.h"
#include "prefold/hoisting/rewrites/layers/RangeCheck.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;

bool ScaledProduct::isProduct(Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  auto isFloatTensor = [](Type type) {
    return isa<RankedTensorType>(type) &&
           isa<FloatType>(getElementTypeOrSelf(type)) &&
           getElementBits(type) <= 64 && !isEmptyTensor(type);
  };
  if (!structured || op->getNumOperands() != 3 || op->getNumResults() != 1 ||
      !hasPlainTypes(op) ||
      !llvm::all_of(op->getOperandTypes(), isFloatTensor) ||
      structured.getNumReductionLoops() == 0)
    return false;
  Block &body = *structured.getBlock();
  // Only the factors may be converted, so that products are as wide as the sum.
  return linalg::detail::isContractionBody(
             body,
             [](Operation *product, Operation *sum) {
               return isa<MulFOp>(product) && isa<AddFOp>(sum);
             }) &&
         llvm::all_of(body.without_terminator(), [](Operation &nested) {
           return isa<AddFOp, MulFOp>(nested) ||
                  (isa<ExtFOp>(nested) &&
                   isa<BlockArgument>(nested.getOperand(0)));
         });
}

ScaledProduct::ScaledProduct(RewriteContext &context, linalg::LinalgOp op)
    : op(op), context(context) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  auto getRead = [&](unsigned index) {
    return lookThroughBroadcasts({op->getOperand(index), maps[index]});
  };
  weightIndex =
      !context.lookup(getRead(1).value) && context.lookup(getRead(0).value) ? 0
                                                                            : 1;
  weight = getRead(weightIndex);
  // A fill or a splat is scaled at its full size.
  if (weight.map.isConstant())
    weight = {op->getOperand(weightIndex), maps[weightIndex]};
  for (auto [dim, expr] : llvm::enumerate(maps[2].getResults()))
    if (isa<AffineDimExpr>(expr) && weight.map.getResultPosition(expr) &&
        llvm::count(maps[2].getResults(), expr) == 1 &&
        getShapeOf(op->getResult(0))[dim] > 0)
      channels.push_back(static_cast<int64_t>(dim));
}

bool ScaledProduct::hasNarrowSum() const {
  return getElementBits(op->getResult(0).getType()) < 32;
}

AffineMap ScaledProduct::fromWeight(AffineMap fromLoops) const {
  MLIRContext *mlirContext = fromLoops.getContext();
  auto loops = llvm::map_to_vector(
      llvm::seq(fromLoops.getNumDims()), [&](unsigned loop) {
        std::optional<unsigned> dim =
            weight.map.getResultPosition(getAffineDimExpr(loop, mlirContext));
        return dim ? getAffineDimExpr(*dim, mlirContext)
                   : getAffineConstantExpr(0, mlirContext);
      });
  return fromLoops.replaceDimsAndSymbols(loops, {}, weight.map.getNumResults(),
                                         0);
}

AffineMap ScaledProduct::getChannelMap() const {
  return fromWeight(linalg::LinalgOp(op).getIndexingMapsArray()[2].getSubMap(
      SmallVector<unsigned>(ArrayRef(channels))));
}

std::optional<ScaledProduct::Dequantize> ScaledProduct::findDequantize() const {
  AffineMap toWeight = readWhole(weight.value).map;
  SmallVector<Operation *> between;
  // These ops broadcast the weight. Each has its data first.
  for (Value value = op->getOperand(weightIndex); value != weight.value;
       value = between.back()->getOperand(0)) {
    if (!value.hasOneUse() ||
        getMovementKind(value.getDefiningOp()) == Movement::None)
      return std::nullopt;
    between.push_back(value.getDefiningOp());
  }
  for (Value value = weight.value;
       value.hasOneUse() && value.getDefiningOp();) {
    Operation *producer = value.getDefiningOp();
    between.push_back(producer);
    if (!context.mayChange(producer) || !hasPlainTypes(producer))
      break;
    if (isReshape(producer)) {
      toWeight = composePositions(
          toWeight, mapAcrossReshape(producer, Direction::ToResult));
      value = producer->getOperand(0);
      continue;
    }
    std::optional<Pointwise> pointwise = Pointwise::match(producer);
    if (!pointwise)
      break;
    auto skipConversions = [&](Value scalar) {
      while ((scalar.getDefiningOp<ExtFOp>() ||
              (isPlainConversion(scalar.getDefiningOp()) &&
               Precision::of(scalar.getType())
                   .covers(Precision::of(weight.value.getType())))) &&
             llvm::is_contained(pointwise->ops, scalar.getDefiningOp()))
        scalar = scalar.getDefiningOp()->getOperand(0);
      return scalar;
    };
    auto getRead = [&](Value scalar) -> const Access * {
      const auto *argument = llvm::find(pointwise->arguments, scalar);
      return argument == pointwise->arguments.end()
                 ? nullptr
                 : &pointwise->reads[argument - pointwise->arguments.begin()];
    };
    Value last = skipConversions(pointwise->result);
    if (const Access *read = getRead(last)) {
      AffineMap toResult = invertRead(read->map, getShapeOf(value));
      if (!toResult ||
          !llvm::is_contained(producer->getOperands(), read->value))
        break;
      toWeight = composePositions(toWeight, toResult);
      value = read->value;
      continue;
    }
    auto product = last.getDefiningOp<MulFOp>();
    for (OpOperand &factor :
         product ? product->getOpOperands() : MutableArrayRef<OpOperand>()) {
      Value scalar = skipConversions(factor.get());
      const Access *read = getRead(scalar);
      bool isScale =
          read ? context.findWhyNotFoldable(read->value).empty() &&
                     getUsedDims(*read, read->map.getNumDims()).size() <
                         read->map.getNumDims()
               : matchPattern(scalar, m_Constant());
      if (isScale && llvm::is_contained(pointwise->ops, product) &&
          !toWeight.isFunctionOfSymbol(0))
        return Dequantize{
            producer, &factor, toWeight,
            SmallVector<Operation *>(ArrayRef(between).drop_back())};
    }
    break;
  }
  return std::nullopt;
}

std::string ScaledProduct::findWhyNotScalable() {
  const Term *term = context.lookup(weight.value);
  if (ShapedType::isDynamicShape(getShapeOf(weight.value)))
    return "Its weight has a dynamic shape.";
  if (term && context.getPlan().getStorability().isWidened(*term)) {
    if (!(dequantize = findDequantize()))
      return "Its weight is widened from a narrower one, and has no scales of "
             "its own to take this one.";
    Type type = getElementTypeOrSelf(dequantize->scale->get());
    return type.isBF16() || getElementBits(type) >= 32
               ? findWhyNotRoundable(type, getInput().get(), op)
               : "The scales of its weight are in a type in which they could "
                 "underflow.";
  }
  if (std::string why = context.findWhyNotFoldable(weight.value); !why.empty())
    return "Its weight " + why + ".";
  if (std::string why = findWhyNotRoundable(getElementTypeOrSelf(weight.value),
                                            getInput().get(), op);
      !why.empty())
    return why;
  if (hasNarrowSum() && !getConstantInit() && !isZeroFill(op->getOperand(2)))
    return "Its init is not a bias, and scaling that in a narrow type could "
           "overflow.";
  bool isHeld =
      term->node->source || term->isSplat || context.getPlan().isStored(*term);
  return context.spend(isHeld ? context.getGrowthOfCopy(weight.value)
                              : term->getBytes())
             ? ""
             : "Its weight is shared, and a scaled copy is over the budget.";
}

std::string ScaledProduct::findWhyNotScalableBy(AffineMap toLine, bool shifts) {
  // The shift is summed over the weight, which must then hold each term once.
  AffineMap result = op.getIndexingMapsArray()[2];
  SmallVector<int64_t> extents = op.getStaticLoopRanges();
  bool sumsWeight =
      result.isProjectedPermutation() &&
      invertRead(weight.map, SmallVector<int64_t>(extents.size(), 1));
  for (auto [loop, extent] : llvm::enumerate(extents)) {
    std::optional<unsigned> dim =
        result.getResultPosition(getAffineDimExpr(loop, op.getContext()));
    sumsWeight &= extent == 1 || (dim ? !weight.map.isFunctionOfDim(loop) ||
                                            llvm::is_contained(channels, *dim)
                                      : weight.map.isFunctionOfDim(loop));
  }
  for (auto [index, extent] :
       llvm::zip_equal(weight.map.getResults(), getShapeOf(weight.value)))
    sumsWeight &= index != 0 || extent == 1;
  if (shifts && hasNarrowSum())
    return "Its input is shifted, and without that shift its narrow sums could "
           "overflow or cancel.";
  if (shifts && (!sumsWeight || context.getOptions().exact))
    return "Its input is shifted, and the sum of that shift over its weight "
           "would not fold.";
  if (std::string why = findWhyNotScalable(); !why.empty())
    return why;
  return dequantize && !toLine.isConstant()
             ? "Its weight is quantized, and a scale for each input would need "
               "one for each element."
             : "";
}

std::optional<Access> ScaledProduct::getConstantInit() const {
  Access init = lookThroughBroadcasts(op->getOperand(2));
  if (!restrictTo(init.map, channels) ||
      !(matchPattern(init.value, m_Constant()) ||
        context.findWhyNotFoldable(init.value).empty()))
    return std::nullopt;
  return init;
}

void ScaledProduct::buildCheck(OpBuilder &builder, Value ownShift) {
  Value largest;
  if (scalesResult || inputScale)
    largest =
        buildLargestWeights(builder, op.getLoc(), weight.value, inputScale,
                            getChannelMap(), getShapeOf(line.scale));
  check =
      buildRangeCheck(builder, op.getLoc(), line, largest, ownShift,
                      cast<FloatType>(getElementTypeOrSelf(weight.value)),
                      cast<FloatType>(getElementTypeOrSelf(op->getResult(0))));
}

void ScaledProduct::prepare(OpBuilder &builder, ArrayRef<Link> links) {
  std::optional<Access> init =
      isZeroFill(op->getOperand(2)) ? std::nullopt : getConstantInit();
  absorbsInit = init || isZeroFill(op->getOperand(2));
  scalesResult = llvm::any_of(links, std::mem_fn(&Link::scales));
  shifts = init || llvm::any_of(links, std::mem_fn(&Link::shifts));
  line = Line::build(builder, op.getLoc(), getShapeOf(op->getResult(0)),
                     channels, links, init);
  buildCheck(builder);
}

void ScaledProduct::prepare(OpBuilder &builder, Line input, AffineMap toLine,
                            bool inputShifts) {
  Location loc = op.getLoc();
  shifts = inputShifts;
  std::optional<Access> init = !shifts || isZeroFill(op->getOperand(2))
                                   ? std::nullopt
                                   : getConstantInit();
  absorbsInit = init || isZeroFill(op->getOperand(2));
  inputScale = Access{input.scale, fromWeight(toLine)};
  line = Line::build(builder, loc, getShapeOf(op->getResult(0)), channels, {},
                     init);
  Value ownShift = shifts ? line.shift : Value();
  if (shifts)
    line.shift = buildReduction(
        builder, loc, {readWhole(weight.value), {input.shift, inputScale->map}},
        {line.shift, getChannelMap()},
        [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
          Value term = MulFOp::create(
              inner, loc,
              convertFloat(inner, loc, scalars[0], inner.getF64Type()),
              scalars[1]);
          return {AddFOp::create(inner, loc, scalars[2], term)};
        });
  buildCheck(builder, ownShift);
}

/// The constants of the plan that the new op `check` is computed from.
static SmallVector<const Node *> findInputs(RewriteContext &context,
                                            Operation *check) {
  SmallVector<const Node *> nodes;
  SetVector<Value> values;
  values.insert_range(check->getOperands());
  for (size_t next = 0; next < values.size(); ++next) {
    if (const Term *term = context.lookup(values[next]))
      nodes.push_back(term->node);
    else
      values.insert_range(getInputs(values[next].getDefiningOp()));
  }
  return nodes;
}

bool ScaledProduct::isAtHand() const {
  return llvm::all_of(findInputs(context, check), std::mem_fn(&Node::isAtHand));
}

std::string ScaledProduct::findWhyNotReachable() const {
  const Term *own =
      scalesResult || inputScale ? context.lookup(weight.value) : nullptr;
  SmallVector<const Node *> inputs = findInputs(context, check);
  if (context.getMobility().findObstacle(inputs) ||
      (own && llvm::any_of(inputs, [&](const Node *node) {
         return node->copies > own->node->copies;
       })))
    return "Its scale varies by caller or by slice in another way than its "
           "weight.";
  return context.getMotion().canMoveAbove(check->getResult(0), op) &&
                 (!inputScale ||
                  context.getMotion().canMoveAbove(inputScale->value, op))
             ? ""
             : "Its scale is not known yet where it runs.";
}

/// `value` times `factors`, computed in a wide type and rounded once to `type`.
static Value multiply(OpBuilder &builder, Location loc, Value value,
                      ValueRange factors, Type type) {
  Type wide = getScalingType(type);
  value = convertFloat(builder, loc, value, wide);
  for (Value factor : factors)
    value = MulFOp::create(builder, loc, value,
                           convertFloat(builder, loc, factor, wide));
  return convertFloat(builder, loc, value, type);
}

static Value convertTensor(OpBuilder &builder, Location loc, Value tensor,
                           Type type) {
  return buildPointwiseInto(
             builder, loc, buildEmpty(builder, loc, getShapeOf(tensor), type),
             readWhole(tensor),
             [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
               return {convertFloat(inner, loc, scalars[0], type)};
             })
      .front();
}

void ScaledProduct::scaleWeight(OpBuilder &builder, ArrayRef<Access> factors) {
  Location loc = op.getLoc();
  Type type = getElementTypeOrSelf(weight.value);
  SmallVector<Access> reads = {readWhole(weight.value)};
  for (const Access &factor : factors)
    reads.push_back(
        {convertTensor(builder, loc, factor.value, getScalingType(type)),
         factor.map});
  Value scaled =
      buildPointwiseInto(
          builder, loc,
          buildEmpty(builder, loc, getShapeOf(weight.value), type), reads,
          [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
            return {
                multiply(inner, loc, scalars[0], scalars.drop_front(), type)};
          })
          .front();
  Value old = op->getOperand(weightIndex);
  if (old != weight.value) {
    scaled = buildPointwiseInto(builder, loc, getShapeGiver(old),
                                Access{scaled, lookThroughBroadcasts(old).map})
                 .front();
    context.discard(old.getDefiningOp());
  }
  op->setOperand(weightIndex, scaled);
}

void ScaledProduct::scaleDequantize(ArrayRef<Access> factors) {
  Operation *old = dequantize->op;
  Pointwise pointwise = *Pointwise::match(old);
  Value oldScale = dequantize->scale->get();
  Value origin = oldScale;
  while (!llvm::is_contained(pointwise.arguments, origin) &&
         isa<ExtFOp, TruncFOp>(origin.getDefiningOp()))
    origin = origin.getDefiningOp()->getOperand(0);
  ArrayRef<int64_t> shape = getShapeOf(old->getResult(0));
  const auto *argument = llvm::find(pointwise.arguments, origin);
  SmallVector<Access> reads = {
      argument != pointwise.arguments.end()
          ? pointwise.reads[argument - pointwise.arguments.begin()]
          : Access{origin, AffineMap::get(shape.size(), 0, old->getContext())}};
  for (const Access &factor : factors)
    reads.push_back(
        {factor.value,
         restrictTo(composePositions(factor.map, dequantize->toWeight),
                    llvm::to_vector(llvm::seq<int64_t>(shape.size())))});

  // The new scales need the check, which reads the old weight, so the new op
  // goes beside the product, with all that lies between them.
  OpBuilder builder(op);
  Location loc = old->getLoc();
  SmallVector<int64_t> dims = getUsedDims(reads, shape.size());
  Type type = getElementTypeOrSelf(oldScale);
  Value scales = buildPointwise(builder, loc, shape, dims, reads, type,
                                [&](OpBuilder &inner,
                                    ValueRange scalars) -> SmallVector<Value> {
                                  return {multiply(inner, loc, scalars[0],
                                                   scalars.drop_front(), type)};
                                })
                     .front();

  SmallVector<Access> kept = {readAlong(scales, dims, shape.size())};
  SmallVector<Value> arguments = {oldScale};
  for (auto [read, scalar] :
       llvm::zip_equal(pointwise.reads, pointwise.arguments)) {
    if (scalar != origin || (pointwise.ops.front() != old &&
                             !(origin.hasOneUse() && oldScale.hasOneUse()))) {
      kept.push_back(read);
      arguments.push_back(scalar);
    }
  }
  IRMapping tensors;
  tensors.map(
      old->getResult(0),
      buildPointwiseInto(
          builder, loc,
          buildEmpty(builder, loc, shape,
                     getElementTypeOrSelf(old->getResult(0))),
          kept,
          [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
            IRMapping mapping;
            mapping.map(ArrayRef(arguments).drop_front(), scalars.drop_front());
            Operation *product = dequantize->scale->getOwner();
            Value other = cloneSlice(
                inner, pointwise,
                product->getOperand(1 - dequantize->scale->getOperandNumber()),
                mapping);
            mapping.map(
                product->getResult(0),
                MulFOp::create(inner, loc, other, scalars[0]).getResult());
            return {cloneSlice(inner, pointwise, pointwise.result, mapping)};
          })
          .front());
  inheritAttributes(old, tensors.lookup(old->getResult(0)).getDefiningOp());
  Value last = op->getOperand(weightIndex);
  for (Operation *between : llvm::reverse(dequantize->between))
    builder.clone(*between, tensors);
  op->setOperand(weightIndex, tensors.lookup(last));
  context.discard(last.getDefiningOp());
}

void ScaledProduct::shiftResult(OpBuilder &builder, Line checked) {
  Location loc = op.getLoc();
  Value init = op->getOperand(2);
  Type type = getElementTypeOrSelf(init);
  Type wide = getScalingType(type);
  unsigned rank = getShapeOf(init).size();
  auto spread = [&](Value tensor) {
    return readAlong(convertTensor(builder, loc, tensor, wide), channels, rank);
  };
  if (Operation *producer = init.getDefiningOp();
      producer && isMemoryEffectFree(producer) && !context.lookup(init))
    context.discard(producer);

  if (!hasNarrowSum() && absorbsInit) {
    if (shifts)
      op->setOperand(2, buildPointwiseInto(builder, loc, getShapeGiver(init),
                                           spread(checked.shift))
                            .front());
    return;
  }
  if (!hasNarrowSum()) {
    if (shifts || scalesResult)
      op->setOperand(
          2,
          buildPointwiseInto(
              builder, loc, getShapeGiver(init),
              {readWhole(init), spread(checked.scale), spread(checked.shift)},
              [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
                return {AddFOp::create(
                    inner, loc,
                    scalesResult
                        ? MulFOp::create(inner, loc, scalars[0], scalars[1])
                        : scalars[0],
                    scalars[2])};
              })
              .front());
    return;
  }

  // A large shift in a narrow init would make every term round away.
  if (!shifts)
    return;
  if (absorbsInit && !isZeroFill(init))
    op->setOperand(2, buildZeroFill(builder, loc, getShapeGiver(init)));
  Access shift = spread(checked.shift);
  builder.setInsertionPointAfter(op);
  Value sums = op->getResult(0);
  Value shifted =
      buildPointwiseInto(
          builder, loc, getShapeGiver(op->getOperand(2)),
          {readWhole(sums), shift},
          [&](OpBuilder &inner, ValueRange scalars) -> SmallVector<Value> {
            return {convertFloat(
                inner, loc,
                AddFOp::create(inner, loc,
                               convertFloat(inner, loc, scalars[0], wide),
                               scalars[1]),
                type)};
          })
          .front();
  sums.replaceAllUsesExcept(shifted, shifted.getDefiningOp());
}

void ScaledProduct::commit(bool isChecked) {
  Line checked =
      isChecked ? line : Line{check->getResult(0), check->getResult(1)};
  if (isChecked)
    context.discard(check);
  else
    context.request(check, StorageRequest::Check);
  SmallVector<Access> factors;
  if (inputScale)
    factors.push_back(*inputScale);
  // Even a scale of 1 is read, so that the weight depends on its check.
  if (scalesResult || (inputScale && !isChecked))
    factors.push_back({checked.scale, getChannelMap()});
  context.getMotion().moveAbove(checked.scale, op);
  context.getMotion().moveAbove(checked.shift, op);
  for (const Access &factor : factors)
    context.getMotion().moveAbove(factor.value, op);

  OpBuilder builder(op);
  if (dequantize && !factors.empty())
    scaleDequantize(factors);
  else if (!factors.empty())
    scaleWeight(builder, factors);
  shiftResult(builder, checked);
}
