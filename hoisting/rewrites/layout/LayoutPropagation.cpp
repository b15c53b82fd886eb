#include "prefold/hoisting/rewrites/layout/LayoutPropagation.h"

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/context/Editor.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/upstream/Ranges.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace mlir;
using namespace prefold;

/// Padding is zeros, and the result is then masked by a select.
static bool isSafeOnPadding(Operation *op) {
  return !mayTrap(op) && llvm::all_of(op->getOperandTypes(), [](Type type) {
    return getElementTypeOrSelf(type).isSignlessIntOrIndexOrFloat();
  });
}

static bool onlyTransposes(const Layout &layout) {
  return layout.getRadices().size() == layout.getSource().size() &&
         !layout.pads();
}

static bool hasLayout(Operation *op) {
  return isReshape(op) || isTranspose(op);
}

std::optional<LayoutPropagation> LayoutPropagation::find(Operation *op,
                                                         const Layout &result) {
  LayoutPropagation found(op, result);
  OpModel model(op);
  // No digit may have the radix 0. A result with elements can still read an
  // empty tensor, in a reduction.
  if (op->getNumResults() != 1 || !hasPlainTypes(op) || !model.isHoistable() ||
      llvm::any_of(op->getOperandTypes(), isEmptyTensor))
    return std::nullopt;
  bool passes = false;
  if (hasLayout(op)) {
    std::optional<Layout> own = model.getLayout();
    if (own && (own = own->then(result)))
      found.operands[0] = own->splitDigits();
    passes = own.has_value();
  } else if (model.isLayoutTransparent()) {
    passes = (!result.pads() || isSafeOnPadding(op)) &&
             (isa<linalg::LinalgOp>(op) ? found.findForLinalg()
                                        : found.findForEqualRanks());
  } else if (const HoistableDialectInterface *dialect =
                 model.getDialectModel()) {
    found.isPermuted =
        onlyTransposes(result) && dialect->isPermutable(op, result.getOrder());
    passes = found.isPermuted && found.findForEqualRanks();
  }
  return passes ? std::optional(found) : std::nullopt;
}

std::optional<LayoutPropagation>
LayoutPropagation::findFrom(OpOperand &operand, const Layout &wanted) {
  Operation *op = operand.getOwner();
  ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
  // The dimensions of the result take the order that they have in the operand.
  Layout::Shape order = wanted.getOrder();
  auto sortBy = [&](auto getPlace) {
    order = llvm::to_vector(llvm::seq<int64_t>(shape.size()));
    llvm::sort(order, [&](int64_t lhs, int64_t rhs) {
      return std::pair(getPlace(lhs), lhs) < std::pair(getPlace(rhs), rhs);
    });
  };
  std::optional<Layout> moved;
  if (auto structured = dyn_cast<linalg::LinalgOp>(op);
      structured && order.size() != shape.size()) {
    AffineMap read =
        selectResults(structured.getMatchingIndexingMap(&operand), order);
    AffineMap written = structured.getIndexingMapsArray().back();
    sortBy([&](int64_t dim) {
      return read.getResultPosition(written.getResult(dim)).value_or(0);
    });
  } else if (isReshape(op)) {
    if (!(moved = OpModel(op).getLayout()) ||
        !(moved = wanted.inverse().then(*moved)) || moved->getShape() != shape)
      return std::nullopt;
    sortBy([&](int64_t dim) { return moved->getResult()[dim].digits.front(); });
  }
  if (order.size() != shape.size())
    return std::nullopt;

  Layout result = Layout::transpose(shape, order);
  if (!moved) {
    std::optional<LayoutPropagation> found = find(op, result);
    return found && (found->readAs(operand, wanted) ||
                     found->operands[operand.getOperandNumber()] == wanted)
               ? found
               : std::nullopt;
  }
  // The reshape must still be one between the two transposes.
  LayoutPropagation found(op, result);
  found.operands[0] = wanted;
  return moved->then(result)->movesData() ? std::nullopt : std::optional(found);
}

bool LayoutPropagation::readAs(OpOperand &operand,
                               std::optional<Layout> transpose) {
  unsigned index = operand.getOperandNumber();
  if (index + 1 >= maps.size())
    return false;
  maps[index] = transpose ? selectResults(inPlace[index], transpose->getOrder())
                          : inPlace[index];
  operands[index] = std::move(transpose);
  return true;
}

bool LayoutPropagation::findForEqualRanks() {
  ArrayRef<int64_t> shape = getShapeOf(op->getResult(0));
  for (auto [operand, layout] :
       llvm::zip_equal(op->getOpOperands(), operands)) {
    auto type = dyn_cast<ShapedType>(operand.get().getType());
    // Such as the shift of a tosa.mul, or the window of a pooling.
    if (!type || (isPermuted ? type.getShape().size() != shape.size()
                             : getElementCount(type) == 1U &&
                                   !OpModel(op).isOperandHoistable(operand)))
      continue;
    // An op that takes an extent of 1 beside a longer one must broadcast it.
    if (type.getShape().size() != shape.size() ||
        !(layout = result.resize(type.getShape())))
      return false;
  }
  return true;
}

/// The layout that makes an operand follow the new loops, and the map to read
/// it by. A dimension that is neither one loop nor a unit stays whole, and is
/// read as `map` says. Nothing if `mayStayWhole` refuses that.
static std::optional<Layout>
follow(const Layout &loops, unsigned numParallel, Access old, AffineMap &map,
       function_ref<bool(AffineExpr)> mayStayWhole) {
  MLIRContext *context = map.getContext();
  Layout::Shape newLoops = invertPermutationVector(loops.getOrder());
  struct Digit {
    int64_t dim, radix;
    AffineExpr index;
  };
  SmallVector<Digit> digits;
  SmallVector<size_t> places;
  for (auto [dim, expr, whole, extent] : llvm::enumerate(
           old.map.getResults(), map.getResults(), getShapeOf(old.value))) {
    auto loop = dyn_cast<AffineDimExpr>(expr);
    if (loop ? llvm::count(old.map.getResults(), expr) != 1
             : extent != 1 && !mayStayWhole(expr))
      return std::nullopt;
    if (!loop) {
      digits.push_back(
          {int64_t(dim), extent,
           extent == 1 ? getAffineConstantExpr(0, context) : whole});
      continue;
    }
    ArrayRef<unsigned> own = loops.getSource()[loop.getPosition()].digits;
    for (unsigned digit : own) {
      digits.push_back({int64_t(dim),
                        own.size() == 1 ? extent : loops.getRadices()[digit],
                        getAffineDimExpr(newLoops[digit], context)});
      if (newLoops[digit] < numParallel)
        places.push_back(digits.size() - 1);
    }
  }

  // Reductions and whole dimensions keep their places. The parallel digits
  // share the others, in the order of the result.
  Layout::Shape order = llvm::to_vector(llvm::seq<int64_t>(digits.size()));
  SmallVector<size_t> sorted = places;
  llvm::sort(sorted, [&](size_t lhs, size_t rhs) {
    return cast<AffineDimExpr>(digits[lhs].index).getPosition() <
           cast<AffineDimExpr>(digits[rhs].index).getPosition();
  });
  for (auto [place, digit] : llvm::zip_equal(places, sorted))
    order[place] = static_cast<int64_t>(digit);
  auto get = [&](auto field) {
    return llvm::map_to_vector(digits, std::mem_fn(field));
  };
  map = AffineMap::get(map.getNumDims(), 0,
                       applyPermutation(get(&Digit::index), order), context);
  Layout::Shape radices = get(&Digit::radix);
  return Layout::split(getShapeOf(old.value), radices, get(&Digit::dim))
      .then(Layout::transpose(radices, order));
}

bool LayoutPropagation::findForLinalg() {
  auto structured = cast<linalg::LinalgOp>(op);
  SmallVector<AffineMap> oldMaps = structured.getIndexingMapsArray();
  if ((structured.hasDynamicShape() && !onlyTransposes(result)) ||
      !oldMaps.back().isProjectedPermutation(/*allowZeroInResults=*/true) ||
      structured.getBlock()->getNumArguments() != op->getNumOperands())
    return false;
  // A dimension that a reduction keeps, with the extent 1, gets a loop.
  SmallVector<int64_t> extents = structured.getStaticLoopRanges();
  SmallVector<AffineExpr> written(oldMaps.back().getResults());
  for (auto [index, extent] :
       llvm::zip_equal(written, getShapeOf(op->getResult(0)))) {
    if (isa<AffineDimExpr>(index))
      continue;
    if (extent != 1)
      return false;
    index = getAffineDimExpr(extents.size(), op->getContext());
    extents.push_back(1);
  }
  oldMaps.back() = AffineMap::get(extents.size(), 0, written, op->getContext());
  // The loops of the result come first and are cut like it. Those of a
  // reduction keep their order, and with it every bit.
  Layout::Shape radices(result.getRadices()), oldLoops,
      order = result.getOrder();
  for (auto [dim, own] : llvm::enumerate(result.getSource())) {
    extents[oldMaps.back().getDimPosition(dim)] = own.extent;
    oldLoops.append(own.digits.size(), oldMaps.back().getDimPosition(dim));
  }
  for (int64_t loop : llvm::seq<int64_t>(extents.size())) {
    if (oldMaps.back().isFunctionOfDim(loop))
      continue;
    order.push_back(static_cast<int64_t>(radices.size()));
    oldLoops.push_back(loop);
    radices.push_back(extents[loop]);
  }
  loops = *Layout::split(extents, radices, oldLoops)
               .then(Layout::transpose(radices, order));
  SmallVector<AffineExpr> indices(
      loops.getSourceIndices(op->getContext()).getResults());
  // That gives 0 for a loop of extent 1. But only an input can tell the new op
  // the extent of a reduction, and a window that lost its loop would claim the
  // whole of its dimension.
  Layout::Shape newLoops = invertPermutationVector(loops.getOrder());
  for (auto [index, loop] : llvm::zip_equal(indices, loops.getSource()))
    if (index == 0)
      index = getAffineDimExpr(newLoops[loop.digits.back()], op->getContext());

  // Only padding is a reason to move an operand such as a scale for each group.
  auto mayStayWhole = [&](AffineExpr expr) {
    return result.pads() &&
           llvm::none_of(llvm::seq(extents.size()), [&](size_t loop) {
             return expr.isFunctionOfDim(loop) &&
                    loops.getSource()[loop].isPadded;
           });
  };
  for (auto [operand, map, layout] :
       llvm::zip_equal(op->getOperands(), oldMaps, operands)) {
    maps.push_back(inPlace.emplace_back(simplifyAffineMap(
        map.replaceDimsAndSymbols(indices, {}, order.size(), 0))));
    if (map.getNumResults() == 0)
      continue;
    layout = follow(loops, result.getResult().size(), {operand, map},
                    maps.back(), mayStayWhole);
    // It is read where it is, which padding would overrun.
    if (!layout && result.pads())
      return false;
  }
  return bool(inversePermutation(concatAffineMaps(maps, op->getContext())));
}

/// The index along `dim` of the source of `layout`, in the body of an op whose
/// loops run over its result.
static Value buildIndex(Emitter &b, const Layout &layout, size_t dim) {
  Layout::Shape loops = invertPermutationVector(layout.getOrder());
  Value index;
  for (unsigned digit : layout.getSource()[dim].digits) {
    Value inner = linalg::IndexOp::create(b, loops[digit]);
    index = index
                ? b.emit<arith::AddIOp>(
                      b.with<arith::MulIOp>(index, layout.getRadices()[digit]),
                      inner)
                : inner;
  }
  return index;
}

/// `element` inside the bounds of the source of `layout`, and else `padding`.
static Value buildMasked(Emitter &b, const Layout &layout, Value element,
                         Value padding) {
  for (auto [index, dim] : llvm::enumerate(layout.getSource()))
    if (dim.isPadded && padding)
      element = b.select(b.test(arith::CmpIPredicate::ult,
                                buildIndex(b, layout, index), dim.extent),
                         element, padding);
  return element;
}

Value LayoutPropagation::buildLinalg(Emitter &b, ValueRange newOperands,
                                     Value padding) const {
  auto accesses =
      llvm::map_to_vector(llvm::seq(maps.size()), [&](size_t index) {
        return Access{newOperands[index], maps[index]};
      });
  auto cloneBody = [&](ValueRange scalars) {
    Block &body = op->getRegion(0).front();
    IRMapping mapping;
    mapping.map(body.getArguments(), scalars);
    for (Operation &nested : body.without_terminator())
      b.clone(nested, mapping);
    op->walk([&](linalg::IndexOp index) {
      if (index->getParentOfType<linalg::LinalgOp>() != op)
        return;
      Emitter here(mapping.lookup(&*index));
      Value rebuilt = buildIndex(here, loops, index.getDim());
      replaceOp(mapping.lookup(&*index), rebuilt);
      mapping.map(index.getResult(), rebuilt);
    });
    return buildMasked(
        b, result, mapping.lookupOrDefault(body.back().getOperand(0)), padding);
  };
  Operation *generic = buildGeneric(b, ArrayRef(accesses).drop_back(),
                                    accesses.back(), cloneBody);
  inheritAttributes(op, generic);
  return generic->getResult(0);
}

Value LayoutPropagation::buildOther(Emitter &b, ValueRange newOperands) const {
  if (isPermuted) {
    Value permuted = OpModel(op).getDialectModel()->buildPermuted(
        b, op, result.getOrder(), newOperands);
    inheritAttributes(op, permuted.getDefiningOp());
    return permuted;
  }
  // A transpose has dissolved into the layout of its operand.
  if (hasLayout(op) && !ShapedType::isDynamicShape(result.getShape()))
    return buildReshape(b, newOperands[0], result.getShape(), op->getDialect());
  if (hasLayout(op)) {
    Sizes sizes;
    if (ValueRange known = OpModel(op).getMovement().dynamicExtents;
        !known.empty())
      sizes = applyPermutation(
          getMixedValues(result.getSourceShape(), known, b), result.getOrder());
    return operands[0]
        ->inverse()
        .then(*OpModel(op).getLayout())
        ->then(result)
        ->build(b, newOperands[0], {/*prefersPack=*/false, sizes});
  }
  Operation *copy = b.clone(*op);
  copy->setOperands(newOperands);
  copy->removeDiscardableAttr(
      linalg::LinalgDialect::kMemoizedIndexingMapsAttrName);
  Value value = copy->getResult(0);
  value.setType(
      cast<RankedTensorType>(value.getType()).clone(result.getShape()));
  return value;
}

Value LayoutPropagation::build(Emitter &builder, ValueRange newOperands,
                               Value padding) const {
  Emitter b(op->getLoc(), builder);
  // A named op that is elementwise stays what it is, unless it needs a select.
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!maps.empty() && (padding || structured.hasIndexSemantics() ||
                        op->getInherentAttr("indexing_maps") ||
                        op->getInherentAttr("dimensions") ||
                        llvm::any_of(maps, [](AffineMap map) {
                          return !map.isIdentity() && map.getNumResults() != 0;
                        })))
    return buildLinalg(b, newOperands, padding);
  Value built = buildOther(b, newOperands);
  if (!padding)
    return built;
  return buildMap(b, built, getElementTypeOrSelf(built), [&](ValueRange x) {
    return buildMasked(b, result, x[0], padding);
  });
}

Value prefold::rebuildIfUniform(Emitter &b, Value value, const Layout &layout) {
  Value filled = getFillValue(value);
  if (!filled && !value.getDefiningOp<tensor::EmptyOp>())
    return {};
  Sizes sizes = onlyTransposes(layout)
                    ? applyPermutation(getSizes(b, value), layout.getOrder())
                    : toSizes(b, layout.getShape());
  Value empty = buildEmpty(b, sizes, getElementTypeOrSelf(value));
  return filled ? buildFill(b, filled, empty) : empty;
}
