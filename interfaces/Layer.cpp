#include "prefold/interfaces/Layer.h"

#include "prefold/interfaces/Builders.h"

using namespace mlir;
using namespace prefold;

/// The loop and the factor of `loop * factor`.
static std::optional<std::pair<unsigned, int64_t>>
matchScaled(AffineExpr expr) {
  int64_t factor = 1;
  if (auto product = dyn_cast<AffineBinaryOpExpr>(expr);
      product && expr.getKind() == AffineExprKind::Mul &&
      isa<AffineConstantExpr>(product.getRHS())) {
    factor = cast<AffineConstantExpr>(product.getRHS()).getValue();
    expr = product.getLHS();
  }
  auto loop = dyn_cast<AffineDimExpr>(expr);
  return loop && factor > 0
             ? std::optional(std::pair(loop.getPosition(), factor))
             : std::nullopt;
}

/// The tap of a window is the loop that indexes the filter too.
static std::optional<Layer::Window> matchWindow(AffineExpr index, int64_t dim,
                                                AffineMap filter) {
  if (index.getKind() != AffineExprKind::Add)
    return std::nullopt;
  auto output = matchScaled(cast<AffineBinaryOpExpr>(index).getLHS());
  auto tap = matchScaled(cast<AffineBinaryOpExpr>(index).getRHS());
  if (!output || !tap)
    return std::nullopt;
  if (filter.isFunctionOfDim(output->first))
    std::swap(output, tap);
  return Layer::Window{output->first, tap->first, output->second, tap->second,
                       dim};
}

/// The loops that index `operand`, with both loops of each window as im2col has
/// them. It notes the extents and the windows in `layer`.
static Layer::Loops readLoops(const Access &operand, Layer &layer) {
  Layer::Loops loops;
  auto add = [&](unsigned loop) {
    if (llvm::is_contained(loops, loop))
      layer.isRegular = false;
    else
      loops.push_back(loop);
  };
  for (auto [dim, index, extent] :
       llvm::enumerate(operand.map.getResults(), getShapeOf(operand.value))) {
    if (auto loop = dyn_cast<AffineDimExpr>(index)) {
      add(loop.getPosition());
      if (!ShapedType::isDynamic(extent))
        layer.extents[loop.getPosition()] = extent;
    } else if (auto window = matchWindow(index, dim, layer.rhs.map)) {
      add(window->output);
      add(window->tap);
      layer.windows.push_back(*window);
      layer.isRegular &= &operand == &layer.lhs;
    } else {
      layer.isRegular &= extent == 1;
    }
  }
  return loops;
}

std::optional<Layer> Layer::infer(Access lhs, Access rhs, Access init,
                                  Arithmetic arithmetic) {
  Layer layer{lhs, rhs, init, arithmetic};
  layer.extents.assign(init.map.getNumDims(), ShapedType::kDynamic);
  SmallVector<Loops, 3> loops;
  SmallVector<AffineMap, 3> maps;
  for (const Access *operand : {&layer.lhs, &layer.rhs, &layer.init}) {
    if (!isa<RankedTensorType>(operand->value.getType()))
      return std::nullopt;
    maps.push_back(AffineMap::getMultiDimMapWithTargets(
        layer.extents.size(), loops.emplace_back(readLoops(*operand, layer)),
        init.map.getContext()));
  }
  FailureOr<linalg::ContractionDimensions> dims =
      linalg::inferContractionDims(maps);
  if (failed(dims))
    return std::nullopt;
  auto inOrder = [](const Loops &some, const Loops &order) {
    return llvm::filter_to_vector<2>(
        order, [&](unsigned loop) { return llvm::is_contained(some, loop); });
  };
  layer.batch = inOrder(dims->batch, loops[2]);
  layer.m = inOrder(dims->m, loops[2]);
  layer.n = inOrder(dims->n, loops[2]);
  layer.k = inOrder(dims->k, loops[0]);
  for (auto [loop, extent] : llvm::enumerate(layer.extents))
    layer.isRegular &=
        extent == 1 ||
        llvm::is_contained(
            llvm::concat<unsigned>(layer.batch, layer.m, layer.n, layer.k),
            loop);
  for (const Window &window : layer.windows)
    layer.isRegular &= llvm::is_contained(layer.m, window.output) &&
                       llvm::is_contained(layer.k, window.tap);
  return layer;
}

std::optional<Layer> Layer::matmul(Value lhs, Value rhs, Value init) {
  return infer(readAlong(lhs, {0, 2}, 3), readAlong(rhs, {2, 1}, 3),
               readAlong(init, {0, 1}, 3));
}

Layer::Loops Layer::getTaps() const {
  return llvm::map_to_vector<2>(windows, std::mem_fn(&Window::tap));
}

int64_t Layer::getExtent(ArrayRef<unsigned> loops) const {
  uint64_t product = 1;
  for (unsigned loop : loops) {
    if (ShapedType::isDynamic(extents[loop]))
      return ShapedType::kDynamic;
    product = llvm::SaturatingMultiply<uint64_t>(product, extents[loop]);
  }
  return static_cast<int64_t>(std::min<uint64_t>(product, INT64_MAX));
}

Layout::Dims Layer::getDims(const Access &operand,
                            ArrayRef<unsigned> loops) const {
  Layout::Dims dims;
  for (unsigned loop : loops)
    if (extents[loop] != 1)
      dims.push_back(*operand.map.getResultPosition(
          getAffineDimExpr(loop, operand.map.getContext())));
  return dims;
}

void Layer::swapFactors() {
  std::swap(lhs, rhs);
  std::swap(lhsOrigin, rhsOrigin);
  std::swap(lhsStorage, rhsStorage);
  std::swap(m, n);
}
