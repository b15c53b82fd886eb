#include "prefold/hoisting/rewrites/layers/ScaledProduct.h"

#include "prefold/hoisting/rewrites/layers/RangeCheck.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;

bool ScaledProduct::isProduct(Operation *op) {
  std::optional<Layer> layer =
      isa<linalg::LinalgOp>(op) ? OpModel(op).getLayer() : std::nullopt;
  return layer && layer->arithmetic == Layer::Arithmetic::Plain &&
         hasPlainTypes(op) &&
         llvm::all_of(op->getOperandTypes(), [&](Type type) {
           return isa<FloatType>(getElementTypeOrSelf(type)) &&
                  !isEmptyTensor(type) &&
                  getElementBits(type) <=
                      std::min(64U, getElementBits(op->getResult(0).getType()));
         });
}

ScaledProduct::ScaledProduct(RewriteContext &context, linalg::LinalgOp op)
    : op(op), context(context) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  auto getRead = [&](unsigned index) {
    return lookThroughBroadcasts({op->getOperand(index), maps[index]});
  };
  weightIndex =
      !constants.lookup(getRead(1).value) && constants.lookup(getRead(0).value)
          ? 0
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
  return fromLoops.replaceDimsAndSymbols(
      invertWherePossible(weight.map).getResults(), {},
      weight.map.getNumResults(), 0);
}

AffineMap ScaledProduct::getChannelMap() const {
  return fromWeight(
      selectResults(linalg::LinalgOp(op).getIndexingMapsArray()[2], channels));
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
    // An assertion in its body would be lost.
    if (!context.editor.mayChange(producer) || !hasPlainTypes(producer) ||
        !isMemoryEffectFree(producer))
      break;
    if (std::optional<Layout> layout = getReshape(producer)) {
      toWeight = composeIndices(
          toWeight, layout->inverse().getSourceIndices(producer->getContext()));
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
    Value last = skipConversions(pointwise->result);
    if (const Access *read = pointwise->getRead(last)) {
      AffineMap toResult = invertRead(read->map, getShapeOf(value));
      if (!toResult ||
          !llvm::is_contained(producer->getOperands(), read->value))
        break;
      toWeight = composeIndices(toWeight, toResult);
      value = read->value;
      continue;
    }
    auto product = last.getDefiningOp<MulFOp>();
    for (OpOperand &factor :
         product ? product->getOpOperands() : MutableArrayRef<OpOperand>()) {
      Value scalar = skipConversions(factor.get());
      const Access *read = pointwise->getRead(scalar);
      bool isScale =
          read ? constants.isFoldable(read->value) &&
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

std::string ScaledProduct::findWhyNotScalable(Precision shifted) {
  const Term *term = constants.lookup(weight.value);
  if (ShapedType::isDynamicShape(getShapeOf(weight.value)))
    return "Its weight has a dynamic shape.";
  if (constants.isWidened(weight.value)) {
    if (!(dequantize = findDequantize()))
      return "Its weight is widened from a narrower one, and has no scales of "
             "its own to take this one.";
    Type type = getElementTypeOrSelf(dequantize->scale->get());
    return type.isBF16() || getElementBits(type) >= 32
               ? findWhyNotRoundable(type, getInput().get(), op, shifted)
               : "The scales of its weight are in a type in which they could "
                 "underflow.";
  }
  if (std::string why = constants.findWhyNotFoldable(weight.value);
      !why.empty())
    return "Its weight " + why + ".";
  if (std::string why = findWhyNotRoundable(getElementTypeOrSelf(weight.value),
                                            getInput().get(), op, shifted);
      !why.empty())
    return why;
  if (hasNarrowSum() && !getConstantInit() && !isZeroFill(op->getOperand(2)))
    return "Its init is not a bias, and scaling that in a narrow type could "
           "overflow.";
  bool isHeld = term->isSplat || constants.willBeHeld(weight.value);
  return context.budget.spend(isHeld ? constants.getGrowthOfCopy(weight.value)
                                     : term->getBytes())
             ? ""
             : "Its weight is shared, and a scaled copy is over the budget.";
}

std::string ScaledProduct::findWhyNotScalableBy(AffineMap toAffine,
                                                bool shifts) {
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
  if (shifts && (!sumsWeight || context.options.exact))
    return "Its input is shifted, and the sum of that shift over its weight "
           "would not fold.";
  if (std::string why = findWhyNotScalable(); !why.empty())
    return why;
  return dequantize && !toAffine.isConstant()
             ? "Its weight is quantized, and a scale for each input would need "
               "one for each element."
             : "";
}

std::optional<Access> ScaledProduct::getConstantInit() const {
  Access init = lookThroughBroadcasts(op->getOperand(2));
  if (!restrictTo(init.map, channels) ||
      !constants.isLiteralOrFoldable(init.value))
    return std::nullopt;
  return init;
}

void ScaledProduct::buildCheck(Emitter &b, Value ownShift) {
  Value largest;
  if (scalesResult || inputScale)
    largest = buildLargestWeights(b, weight.value, inputScale, getChannelMap(),
                                  getShapeOf(affine.scale));
  check =
      buildRangeCheck(b, affine, largest, ownShift,
                      cast<FloatType>(getElementTypeOrSelf(weight.value)),
                      cast<FloatType>(getElementTypeOrSelf(op->getResult(0))));
}

void ScaledProduct::prepare(Emitter &b, ArrayRef<AffineSteps> chain) {
  std::optional<Access> init =
      isZeroFill(op->getOperand(2)) ? std::nullopt : getConstantInit();
  absorbsInit = init || isZeroFill(op->getOperand(2));
  scalesResult = llvm::any_of(chain, std::mem_fn(&AffineSteps::scales));
  shifts = init || llvm::any_of(chain, std::mem_fn(&AffineSteps::shifts));
  affine = ScaleAndShift::build(b, getShapeOf(op->getResult(0)), channels,
                                chain, init);
  buildCheck(b);
}

void ScaledProduct::prepare(Emitter &b, ScaleAndShift input, AffineMap toAffine,
                            bool inputShifts) {
  shifts = inputShifts;
  std::optional<Access> init = !shifts || isZeroFill(op->getOperand(2))
                                   ? std::nullopt
                                   : getConstantInit();
  absorbsInit = init || isZeroFill(op->getOperand(2));
  inputScale = Access{input.scale, fromWeight(toAffine)};
  affine =
      ScaleAndShift::build(b, getShapeOf(op->getResult(0)), channels, {}, init);
  Value ownShift = shifts ? affine.shift : Value();
  auto addTerm = [&](ValueRange x) {
    return b.emit<AddFOp>(
        x[2], b.emit<MulFOp>(convertFloat(b, x[0], b.getF64Type()), x[1]));
  };
  if (shifts)
    affine.shift =
        buildGeneric(b,
                     {readWhole(weight.value), {input.shift, inputScale->map}},
                     Access{affine.shift, getChannelMap()}, addTerm)
            .getResult(0);
  buildCheck(b, ownShift);
}

bool ScaledProduct::isEvaluableNow() const {
  return llvm::all_of(constants.findInputs(check->getOperands()),
                      std::mem_fn(&Node::isEvaluableNow));
}

std::string ScaledProduct::findWhyNotReachable() const {
  SmallVector<Value> change(check->getResults());
  if (inputScale)
    change.push_back(inputScale->value);
  std::string why = constants.findWhyNotReachable(
      change, scalesResult || inputScale ? weight.value : Value(), op);
  return why.empty() ? "" : "Its scale " + why + ".";
}

/// `value` times `factors`, computed in a wide type and rounded once to `type`.
static Value multiply(Emitter &b, Value value, ValueRange factors, Type type) {
  Type wide = getScalingType(type);
  value = convertFloat(b, value, wide);
  for (Value factor : factors)
    value = MulFOp::create(b, value, convertFloat(b, factor, wide));
  return convertFloat(b, value, type);
}

static Value convertTensor(Emitter &b, Value tensor, Type type) {
  return buildMap(b, tensor, type,
                  [&](ValueRange x) { return convertFloat(b, x[0], type); });
}

void ScaledProduct::scaleWeight(Emitter &b, ArrayRef<Access> factors) {
  Type type = getElementTypeOrSelf(weight.value);
  SmallVector<Access> reads = {readWhole(weight.value)};
  for (const Access &factor : factors)
    reads.push_back(
        {convertTensor(b, factor.value, getScalingType(type)), factor.map});
  Value scaled = buildPointwise(
      b, buildEmpty(b, getShapeOf(weight.value), type), reads,
      [&](ValueRange x) {
        return multiply(b, x[0], x.slice(1, factors.size()), type);
      });
  Value old = op->getOperand(weightIndex);
  if (old != weight.value) {
    scaled = buildPointwise(b, getShapeGiver(old),
                            Access{scaled, lookThroughBroadcasts(old).map});
    context.editor.discard(old.getDefiningOp());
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
  const Access *oldRead = pointwise.getRead(origin);
  SmallVector<Access> reads = {oldRead ? *oldRead
                                       : readAlong(origin, {}, shape.size())};
  for (const Access &factor : factors)
    reads.push_back(
        {factor.value,
         restrictTo(composeIndices(factor.map, dequantize->toWeight),
                    llvm::to_vector(llvm::seq<int64_t>(shape.size())))});

  // The new scales need the check, which reads the old weight, so the new op
  // goes beside the product, with all that lies between them.
  Emitter b(old->getLoc(), op);
  SmallVector<int64_t> dims = getUsedDims(reads, shape.size());
  Type type = getElementTypeOrSelf(oldScale);
  Value scales = buildAlong(b, shape, dims, reads, type, [&](ValueRange x) {
    return multiply(b, x[0], x.slice(1, factors.size()), type);
  })[0];

  // The other factor may read the old scale too, as a scaled zero point does.
  Operation *product = dequantize->scale->getOwner();
  Value unscaled =
      product->getOperand(1 - dequantize->scale->getOperandNumber());
  BodySlice slice = findSlice(pointwise.ops, unscaled);
  SmallVector<Access> kept = {readAlong(scales, dims, shape.size())};
  SmallVector<Value> arguments;
  for (auto [read, scalar] :
       llvm::zip_equal(pointwise.reads, pointwise.arguments)) {
    if (slice.values.contains(scalar)) {
      kept.push_back(read);
      arguments.push_back(scalar);
    }
  }
  auto buildBody = [&](ValueRange x) {
    IRMapping mapping;
    mapping.map(arguments, x.drop_front());
    Value other = pointwise.cloneSlice(b, unscaled, mapping);
    mapping.map(product->getResult(0), b.emit<MulFOp>(other, x[0]));
    return pointwise.cloneSlice(b, pointwise.result, mapping);
  };
  Value result = old->getResult(0);
  Value rebuilt = buildPointwise(
      b, buildEmpty(b, shape, getElementTypeOrSelf(result)), kept, buildBody);
  inheritAttributes(old, rebuilt.getDefiningOp());
  IRMapping tensors;
  tensors.map(result, rebuilt);
  Value last = op->getOperand(weightIndex);
  for (Operation *between : llvm::reverse(dequantize->between))
    b.clone(*between, tensors);
  op->setOperand(weightIndex, tensors.lookup(last));
  context.editor.discard(last.getDefiningOp());
}

void ScaledProduct::shiftResult(Emitter &b, ScaleAndShift checked) {
  Value init = op->getOperand(2);
  Type type = getElementTypeOrSelf(init);
  Type wide = getScalingType(type);
  unsigned rank = getShapeOf(init).size();
  auto spread = [&](Value tensor) {
    return readAlong(convertTensor(b, tensor, wide), channels, rank);
  };
  if (Operation *producer = init.getDefiningOp();
      producer && isMemoryEffectFree(producer) && !constants.lookup(init))
    context.editor.discard(producer);

  if (!hasNarrowSum() && absorbsInit) {
    if (shifts)
      op->setOperand(
          2, buildPointwise(b, getShapeGiver(init), spread(checked.shift)));
    return;
  }
  if (!hasNarrowSum()) {
    auto scaleAndShift = [&](ValueRange x) {
      return b.emit<AddFOp>(scalesResult ? b.emit<MulFOp>(x[0], x[1]) : x[0],
                            x[2]);
    };
    if (shifts || scalesResult)
      op->setOperand(2, buildPointwise(b, getShapeGiver(init),
                                       {readWhole(init), spread(checked.scale),
                                        spread(checked.shift)},
                                       scaleAndShift));
    return;
  }

  // A large shift in a narrow init would make every term round away.
  if (!shifts)
    return;
  if (absorbsInit && !isZeroFill(init))
    op->setOperand(2, buildFill(b, b.zero(type), getShapeGiver(init)));
  Access shift = spread(checked.shift);
  b.setInsertionPointAfter(op);
  Value sums = op->getResult(0);
  Value shifted = buildPointwise(
      b, getShapeGiver(op->getOperand(2)), {readWhole(sums), shift},
      [&](ValueRange x) {
        return convertFloat(
            b, b.emit<AddFOp>(convertFloat(b, x[0], wide), x[1]), type);
      });
  sums.replaceAllUsesExcept(shifted, shifted.getDefiningOp());
}

void ScaledProduct::commit(bool isChecked) {
  ScaleAndShift checked =
      isChecked ? affine
                : ScaleAndShift{check->getResult(0), check->getResult(1)};
  if (isChecked)
    context.editor.discard(check);
  else
    setRequest(check, OpRequest::Check);
  SmallVector<Access> factors;
  if (inputScale)
    factors.push_back(*inputScale);
  // Even a scale of 1 is read, so that the weight depends on its check.
  if (scalesResult || (inputScale && !isChecked))
    factors.push_back({checked.scale, getChannelMap()});
  constants.getMotion().moveAbove({checked.scale, checked.shift}, op);
  for (const Access &factor : factors)
    constants.getMotion().moveAbove(factor.value, op);

  Emitter b(op);
  if (dequantize && !factors.empty())
    scaleDequantize(factors);
  else if (!factors.empty())
    scaleWeight(b, factors);
  shiftResult(b, checked);
}
