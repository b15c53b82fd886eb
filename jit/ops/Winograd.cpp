// The filter transform, from F x H x W x C to tile x tile x C x F. Each task
// gathers a block of filters, with whatever work is pending on them, so that
// the transform itself runs along F, in vectors.

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/dense/DenseKernels.h"
#include "prefold/jit/ops/EvaluationContext.h"
#include "prefold/jit/runtime/Deferred.h"
#include "prefold/jit/runtime/Elementwise.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

static constexpr int64_t kBlockChannels = 64;
static constexpr int64_t kBlockFeatures = 128;

// These are upstream's, not the textbook's: its input and output transforms
// depend on them.
// clang-format off
static constexpr std::array kF23 = {
    -1.0,     0.0,      0.0,
    1.0 / 2,  -1.0 / 2, 1.0 / 2,
    1.0 / 2,  1.0 / 2,  1.0 / 2,
    0.0,      0.0,      1.0};
static constexpr std::array kF43 = {
    1.0,      0.0,      0.0,
    -1.0 / 3, 1.0 / 3,  -1.0 / 3,
    -1.0 / 3, -1.0 / 3, -1.0 / 3,
    1.0 / 12, -1.0 / 6, 1.0 / 3,
    1.0 / 12, 1.0 / 6,  1.0 / 3,
    0.0,      0.0,      1.0};
static constexpr std::array kF25 = {
    1.0,       0.0,      0.0,       0.0,      0.0,
    1.0 / 6,   -1.0 / 6, 1.0 / 6,   -1.0 / 6, 1.0 / 6,
    -1.0 / 6,  -1.0 / 6, -1.0 / 6,  -1.0 / 6, -1.0 / 6,
    -4.0 / 15, 2.0 / 15, -1.0 / 15, 1.0 / 30, -1.0 / 60,
    1.0 / 60,  1.0 / 30, 1.0 / 15,  2.0 / 15, 4.0 / 15,
    0.0,       0.0,      0.0,       0.0,      1.0};
// clang-format on

static WinogradBlock::Side getSide(linalg::WinogradConv2DFmr fmr,
                                   int64_t taps) {
  static constexpr double one = 1;
  if (taps == 1)
    return {&one, 1, 1};
  if (fmr == linalg::WinogradConv2DFmr::F_2_3)
    return {kF23.data(), 4, 3};
  if (fmr == linalg::WinogradConv2DFmr::F_4_3)
    return {kF43.data(), 6, 3};
  return {kF25.data(), 6, 5};
}

/// `filters` are H x W x C x F.
static Expected<Tensor> transform(Runtime &runtime, Tensor filters,
                                  WinogradBlock whole) {
  int64_t channels = filters.shape[2];
  int64_t features = filters.shape[3];
  Expected<Tensor> result = runtime.allocate(
      filters.elementType,
      {whole.height.tile, whole.width.tile, channels, features});
  if (!result || result->getCount() == 0)
    return result;
  Grid grid{
      filters.shape,
      {whole.height.taps, whole.width.taps, kBlockChannels, kBlockFeatures}};
  if (!filters.hasPlainStrides() || filters.mayTrap() ||
      filters.hasDeferredView())
    if (Error error = runtime.makeDense(filters))
      return error;
  if (Error error = runtime.makeResident(filters))
    return error;

  whole.planeStride = channels * features;
  whole.rowStride = features;
  DenseKernels kernels = getDenseKernels(filters.elementType.isF64());
  auto transformBlock = [&](int64_t index, Scratch &scratch) {
    Tile tile = grid.getTile(index);
    Tensor part = getBox(filters, tile);
    char *gathered = scratch.get(Scratch::Slab, part.getBytes());
    ElementwiseNest nest(part);
    nest.run(0, nest.getTileCount(), gathered, 0, scratch);

    WinogradBlock block = whole;
    block.rows = tile.extents[2];
    block.columns = tile.extents[3];
    block.filters = gathered;
    block.result = result->getData().data() +
                   tile.getOffset({0, 0, features, 1}) * part.getElementBytes();
    kernels.transformFilters(block);
  };
  runtime.workers.run(grid.getCount(), result->getBytes(), transformBlock);
  return result;
}

Expected<bool> jit::runWinogradFilter(EvaluationContext &context,
                                      Invocation &call) {
  auto op = dyn_cast<linalg::WinogradFilterTransformOp>(call.op);
  if (!op)
    return false;
  Type type = call.inputs[0].elementType;
  if (!isa<FloatType>(type) || type != call.inputs[1].elementType)
    return false;
  Shape shape = call.inputs[0].shape;
  WinogradBlock block{};
  block.height = getSide(op.getFmr(), shape[1]);
  block.width = getSide(op.getFmr(), shape[2]);
  if (block.height.taps != shape[1] || block.width.taps != shape[2] ||
      call.inputs[1].shape !=
          Shape{block.height.tile, block.width.tile, shape[3], shape[0]})
    return refuseShapes();
  if (Error error =
          context.charge(call.inputs[1].getCount() * 2 * (shape[1] + shape[2])))
    return error;

  // Narrow floats are transformed in f32, and rounded once.
  Type wide = type.isF64() ? type : Float32Type::get(type.getContext());
  Expected<Tensor> tensor =
      convertFloats(context, std::move(call.inputs[0]), wide);
  if (tensor)
    tensor = context.runtime.transpose(std::move(*tensor), {1, 2, 3, 0});
  if (tensor)
    tensor = transform(context.runtime, std::move(*tensor), block);
  if (tensor)
    tensor = convertFloats(context, std::move(*tensor), type);
  return call.finish(std::move(tensor));
}
