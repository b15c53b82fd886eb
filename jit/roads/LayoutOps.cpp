// Ops that only move data. Most become views, and none needs a kernel.

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/roads/Machine.h"
#include "prefold/jit/roads/Partitions.h"
#include "prefold/jit/roads/Slices.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;
using llvm::Error;
using llvm::Expected;

namespace {
/// A pack is a reshape to `split`, which has each tile after its outer
/// dimension, and then a transpose.
struct PackLayout {
  Shape padded, split, permutation;
};
} // namespace

template <typename Op>
static PackLayout getPackLayout(Op op, ArrayRef<int64_t> packed) {
  size_t rank = packed.size() - op.getInnerDimsPos().size();
  Shape outer = llvm::to_vector<4>(llvm::seq<int64_t>(rank));
  if (!op.getOuterDimsPerm().empty())
    outer = llvm::to_vector<4>(invertPermutationVector(op.getOuterDimsPerm()));
  PackLayout layout{{}, {}, Shape(packed.size())};
  auto addSplit = [&](size_t position) {
    layout.permutation[position] = static_cast<int64_t>(layout.split.size());
    layout.split.push_back(packed[position]);
    layout.padded.back() *= packed[position];
  };
  for (size_t dim = 0; dim < rank; ++dim) {
    layout.padded.push_back(1);
    addSplit(outer[dim]);
    for (auto [tile, tiled] : llvm::enumerate(op.getInnerDimsPos()))
      if (static_cast<size_t>(tiled) == dim)
        addSplit(rank + tile);
  }
  return layout;
}

template <typename Op>
static Error checkTiles(Machine &machine, Step &step, Op op,
                        ArrayRef<int64_t> packed) {
  Expected<Shape> tiles = readIntegers(machine, step, op.getMixedTiles());
  if (!tiles)
    return tiles.takeError();
  return packed.take_back(tiles->size()) == ArrayRef(*tiles) ? Error::success()
                                                             : refuseShapes();
}

static Expected<Tensor> run(Machine &machine, Step &step, linalg::PackOp op) {
  if (Error error = checkTiles(machine, step, op, step.inputs[1].shape))
    return error;
  PackLayout layout = getPackLayout(op, step.inputs[1].shape);
  Expected<Tensor> source = std::move(step.inputs[0]);
  if (source && source->shape != layout.padded) {
    if (!op.getPaddingValue())
      return refuseBounds();
    source = padTensor(machine.runtime, std::move(*source),
                       step.get(op.getPaddingValue()),
                       Shape(layout.padded.size(), 0), layout.padded);
  }
  if (!source)
    return source;
  source->shape = layout.split;
  return machine.runtime.transpose(std::move(*source), layout.permutation);
}

static Expected<Tensor> run(Machine &machine, Step &step, linalg::UnPackOp op) {
  if (Error error = checkTiles(machine, step, op, step.inputs[0].shape))
    return error;
  PackLayout layout = getPackLayout(op, step.inputs[0].shape);
  Expected<Tensor> padded = machine.runtime.transpose(
      std::move(step.inputs[0]), invertPermutationVector(layout.permutation));
  if (!padded)
    return padded;
  padded->shape = layout.padded;
  return extractSlice(
      machine.runtime, std::move(*padded),
      Slice::at(Shape(layout.padded.size(), 0), step.inputs[1].shape));
}

static Expected<Tensor> run(Machine &machine, Step &step, tensor::PadOp op) {
  Value padding = op.getConstantPaddingValue();
  Attribute literal;
  Expected<Tensor> value =
      matchPattern(padding, m_Constant(&literal))
          ? importAttribute(machine.runtime, literal, padding.getType())
          : step.get(padding);
  if (!value)
    return value;
  Expected<Shape> low = readIntegers(machine, step, op.getMixedLowPad());
  if (!low)
    return low.takeError();
  Expected<Shape> shape = readIntegers(machine, step, op.getMixedHighPad());
  if (!shape)
    return shape.takeError();
  for (auto [extent, before, source] :
       llvm::zip_equal(*shape, *low, step.inputs[0].shape)) {
    if (!llvm::isUInt<52>(extent) || !llvm::isUInt<52>(before))
      return refuseBounds();
    extent += before + source;
  }
  return padTensor(machine.runtime, std::move(step.inputs[0]),
                   std::move(*value), *low, *shape);
}

static Expected<Slice> readSlice(Machine &machine, Step &step,
                                 OffsetSizeAndStrideOpInterface op) {
  Slice slice;
  for (const auto &[field, values] :
       {std::pair(&slice.offsets, op.getMixedOffsets()),
        {&slice.sizes, op.getMixedSizes()},
        {&slice.strides, op.getMixedStrides()}})
    if (Error error = readIntegers(machine, step, values).moveInto(*field))
      return error;
  slice.isPart = isPartitioned(op->getOperand(0));
  return slice;
}

static Expected<Slice> readPoint(Machine &machine, Step &step,
                                 ValueRange indices) {
  Expected<Shape> offsets = readIntegers(
      machine, step, SmallVector<OpFoldResult>(indices.begin(), indices.end()));
  if (!offsets)
    return offsets.takeError();
  return Slice::at(*offsets, Shape(indices.size(), 1));
}

static Expected<Tensor> extractFrom(Machine &machine, Step &step,
                                    Expected<Slice> slice,
                                    const llvm::SmallBitVector &dropped) {
  if (!slice)
    return slice.takeError();
  Expected<Tensor> part =
      extractSlice(machine.runtime, std::move(step.inputs[0]), *slice);
  for (size_t dim = dropped.size(); part && dim-- > 0;)
    if (dropped[dim])
      part->shape.erase(part->shape.begin() + dim);
  return part;
}

static Expected<Tensor> insertInto(Machine &machine, Step &step,
                                   Expected<Slice> slice) {
  if (!slice)
    return slice.takeError();
  Tensor whole = std::move(step.inputs[1]);
  if (Error error = machine.runtime.makeWritable(whole))
    return error;
  if (Error error = insertSlice(machine.runtime, std::move(step.inputs[0]),
                                whole, *slice))
    return error;
  return whole;
}

static Expected<Tensor> run(Machine &machine, Step &step,
                            tensor::FromElementsOp op) {
  if (step.inputs.empty())
    return machine.runtime.allocate(op.getType().getElementType(),
                                    op.getType().getShape());
  for (Tensor &element : step.inputs)
    element.shape = {1};
  Expected<Tensor> whole = concatenate(machine.runtime, step.inputs, 0);
  if (whole)
    whole->shape.assign(op.getType().getShape());
  return whole;
}

static Expected<Tensor> run(Machine &machine, Step &step, tensor::SplatOp op) {
  Builder builder(op);
  Expected<Shape> shape = readIntegers(
      machine, step,
      getMixedValues(op.getType().getShape(), op.getDynamicSizes(), builder));
  if (!shape)
    return shape.takeError();
  if (Error error = checkExtents(*shape))
    return error;
  return machine.runtime.reindex(std::move(step.inputs[0]), {}, *shape);
}

Expected<bool> jit::runLayoutOp(Machine &machine, Step &step) {
  auto padOp = dyn_cast<tensor::PadOp>(step.op);
  if (padOp && (!padOp.getConstantPaddingValue() ||
                !padOp.getBody()->getOps<cf::AssertOp>().empty()))
    return false;
  Expected<bool> isDone =
      TypeSwitch<Operation *, Expected<bool>>(step.op)
          .Case<linalg::PackOp, linalg::UnPackOp, tensor::FromElementsOp,
                tensor::PadOp, tensor::SplatOp>(
              [&](auto op) { return step.finish(run(machine, step, op)); })
          .Case([&](tensor::ExtractSliceOp op) {
            return step.finish(extractFrom(machine, step,
                                           readSlice(machine, step, op),
                                           op.getDroppedDims()));
          })
          .Case([&](tensor::ExtractOp op) {
            return step.finish(extractFrom(
                machine, step, readPoint(machine, step, op.getIndices()),
                llvm::SmallBitVector(op.getIndices().size(), true)));
          })
          .Case([&](tensor::InsertSliceOp op) {
            return step.finish(
                insertInto(machine, step, readSlice(machine, step, op)));
          })
          .Case([&](tensor::InsertOp op) {
            return step.finish(insertInto(
                machine, step, readPoint(machine, step, op.getIndices())));
          })
          .Case([&](tensor::ConcatOp op) {
            return step.finish(
                concatenate(machine.runtime, step.inputs, op.getDim()));
          })
          .Default([](Operation *) { return false; });
  // The work is linear in a result that fits the memory limit, or is still to
  // come.
  if (isDone && *isDone && !step.results[0].isSplat())
    if (Error error = machine.charge(step.results[0].getCount()))
      return error;
  return isDone;
}
