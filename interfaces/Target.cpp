#include "prefold/interfaces/Target.h"

#include "prefold/interfaces/Builders.h"
#include "prefold/interfaces/LayoutPattern.h"
#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold;

static bool sumsFloats(const Layer &layer) {
  return isa<FloatType>(getElementTypeOrSelf(layer.init.value));
}

Form Form::packed(const Layer &layer, Tiles tiles) {
  Form form{Packed};
  form.tiles = tiles;
  // A convolution sums over its taps first, and adds its init last.
  form.changesRounding = layer.isConvolution() && sumsFloats(layer);
  if (!form.findWhyNotPossible(layer).empty())
    return form;
  Layouts layouts = form.getLayouts(layer);
  for (auto [origin, factor, layout] :
       {std::tuple(layer.lhsOrigin, layer.lhs, &layouts.lhs),
        {layer.rhsOrigin, layer.rhs, &layouts.rhs}})
    if (origin != Layer::Origin::RunTime &&
        !ShapedType::isDynamicShape(layout->getShape()))
      form.growth += getByteSize(factor.value.getType(),
                                 getElementCount(layout->getShape()) -
                                     getElementCount(layout->getSourceShape()));
  return form;
}

Form Form::winograd(const Layer &layer, int64_t outputTile) {
  Form form{Winograd};
  form.outputTile = outputTile;
  form.changesRounding = true;
  uint64_t filter = getByteSize(layer.rhs.value.getType());
  form.growth = filter / 9 * ((outputTile + 2) * (outputTile + 2) - 9);
  return form;
}

Form Form::laidOut(const Layer &layer, std::string weightLayout,
                   std::string scaleLayout, std::string zeroPointLayout) {
  Form form{LaidOut};
  form.weightLayout = std::move(weightLayout);
  form.scaleLayout = std::move(scaleLayout);
  form.zeroPointLayout = std::move(zeroPointLayout);
  if (!layer.rhsStorage.type)
    return form;
  SmallVector<int64_t> shape = {layer.getExtent(
      layer.getDims(layer.rhs, layer.batch).empty() ? Layer::Loops()
                                                    : layer.batch)};
  for (unsigned tap : layer.getTaps())
    shape.push_back(layer.extents[tap]);
  shape.append({layer.getExtent(layer.k) / layer.getExtent(layer.getTaps()),
                layer.getExtent(layer.n)});
  auto type = RankedTensorType::get(shape, layer.rhsStorage.type);
  // A layout that does not fit is refused when it is built.
  if (std::optional<Layout> layout = llvm::expectedToOptional(
          LayoutPattern::apply(form.weightLayout, type)))
    form.growth = getByteSize(type, getElementCount(layout->getShape()) -
                                        getElementCount(shape));
  return form;
}

Form Form::depthwise(const Layer &layer, Kind kind) {
  Form form{kind};
  form.changesRounding = sumsFloats(layer);
  return form;
}

static std::string findWhyNotWinograd(const Layer &layer) {
  if (layer.windows.size() != 2 || layer.m.size() != 3 ||
      !layer.batch.empty() || layer.k.size() != 3 || layer.n.size() != 1)
    return "It is not a convolution of images without groups.";
  for (const Access &operand : {layer.lhs, layer.rhs, layer.init})
    if (!getElementTypeOrSelf(operand.value).isF32())
      return "It is not in f32.";
  int64_t height = layer.extents[layer.windows[0].tap];
  int64_t width = layer.extents[layer.windows[1].tap];
  if (height != 3 || width != 3)
    return formatv("Its filter is {0}x{1}, not 3x3.", height, width);
  for (const Layer::Window &window : layer.windows) {
    if (window.stride != 1 || window.dilation != 1)
      return window.stride != 1 ? "Its strides are not 1."
                                : "Its dilations are not 1.";
    if (ShapedType::isDynamic(layer.extents[window.output]) ||
        ShapedType::isDynamic(getShapeOf(layer.lhs.value)[window.dim]))
      return "The size of its image is dynamic.";
  }
  return "";
}

static std::string findWhyNotNarrow(const Layer &layer, const Form &form) {
  const Layer::Storage &storage = layer.rhsStorage;
  if (layer.isConvolution() || form.swapsFactors ||
      layer.getExtent(layer.batch) != 1 ||
      layer.arithmetic != Layer::Arithmetic::Plain ||
      layer.lhsOrigin != Layer::Origin::RunTime ||
      !getElementTypeOrSelf(layer.init.value).isF32() || !form.factorType ||
      !form.factorType.isF32() || !areValid(form.tiles) || form.tiles[2] != 1 ||
      form.parts < 1)
    return "It is no product of an input and one weight, with sums in f32.";
  if (!storage.isLinear)
    return "Its weight is not known to be its elements times a scale.";
  if (form.kind == Form::Words)
    return storage.type.isInteger(4) && storage.groupSize % 8 == 0 &&
                   layer.getExtent(layer.k) % 8 == 0
               ? ""
               : "Its weight has no groups of 4-bit fields that fill whole "
                 "words.";
  // Bytes that count from 128 are signed ones with their top bit flipped.
  bool isOffset = storage.type.isUnsignedInteger(8);
  return (isOffset || !storage.type.isUnsignedInteger()) &&
                 getElementBits(storage.type) >= 8 && !storage.hasZeroPoints &&
                 storage.zeroPoint == (isOffset ? 128 : 0) &&
                 (storage.groupSize == 0 ||
                  storage.groupSize == layer.getExtent(layer.k))
             ? ""
             : "Its weight is not symmetric, or has scales by group.";
}

std::string Form::findWhyNotPossible(const Layer &layer) const {
  if (kind == Narrow || kind == Words)
    return findWhyNotNarrow(layer, *this);
  if (kind == Packed &&
      (!areValid(tiles) || (swapsFactors && layer.isConvolution())))
    return "It has no valid tiles.";
  if (kind == Winograd)
    return outputTile == 2 || outputTile == 4
               ? findWhyNotWinograd(layer)
               : "Winograd's output tile is neither 2 nor 4.";
  if (kind == LaidOut &&
      !(swapsFactors ? layer.lhsStorage : layer.rhsStorage).type)
    return "It has no weight that is stored, or decoded element by element.";
  if ((kind == ChannelsLast || kind == SumOfTaps) &&
      (!layer.isDepthwise() ||
       (kind == ChannelsLast && layer.windows.size() > 3)))
    return "It is no depthwise convolution that this form can compute.";
  return "";
}

Form::Layouts Form::getLayouts(const Layer &layer) const {
  auto pack = [&](const Layer::Loops &outer, const Layer::Loops &inner,
                  ArrayRef<int64_t> sizes) {
    int64_t batch = layer.getExtent(layer.batch);
    int64_t rows = layer.getExtent(outer), columns = layer.getExtent(inner);
    return batch == 1 ? Layout::pack({rows, columns}, {0, 1}, sizes)
                      : Layout::pack({batch, rows, columns}, {1, 2}, sizes);
  };
  auto [m, n, k] = tiles;
  return {pack(layer.m, layer.k, {m, k}), pack(layer.n, layer.k, {n, k}),
          pack(layer.m, layer.n, {m, n})};
}

bool Form::gathersIntoTiles(const Layer &layer) const {
  const Layer::Window &last = layer.windows.back();
  if (layer.getExtent(layer.getTaps()) == 1 || tiles[2] != 1 ||
      ShapedType::isDynamic(getShapeOf(layer.lhs.value)[last.dim]) ||
      llvm::any_of(layer.windows, [&](const Layer::Window &window) {
        return ShapedType::isDynamic(layer.extents[window.output]);
      }))
    return false;
  // A dynamic batch counts as 1.
  uint64_t width = layer.extents[last.output], rows = 1;
  for (unsigned loop : layer.m)
    rows *= std::max<int64_t>(layer.extents[loop], 1);
  // The pass that it saves is worth about a seventh of the product.
  return 7 * (rows / width) * llvm::alignTo(width, tiles[0]) <=
         8 * llvm::alignTo(rows, tiles[0]);
}

bool Form::packsAtRunTime(Value factor, Layer::Origin origin) const {
  return factorType && (factorType != getElementTypeOrSelf(factor) ||
                        origin == Layer::Origin::Widened);
}
