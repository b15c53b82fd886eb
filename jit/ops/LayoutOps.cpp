// Ops that only move data. Most become views, and none needs a kernel.

#include "prefold/interfaces/Layout.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/ops/EvaluationContext.h"
#include "prefold/jit/ops/Slices.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// The layout of a pack, or of the pack that an unpack undoes, for the shapes
/// that their operands turn out to have.
template <typename Op>
static Expected<Layout> readLayout(EvaluationContext &context, Invocation &call,
                                   Op op, ArrayRef<int64_t> plain,
                                   ArrayRef<int64_t> packed) {
  Expected<Shape> tiles = readIntegers(context, call, op.getMixedTiles());
  if (!tiles)
    return tiles.takeError();
  if (packed.take_back(tiles->size()) != ArrayRef(*tiles))
    return refuseShapes();
  Shape dims(op.getOuterDimsPerm());
  if (dims.empty())
    llvm::append_range(dims, llvm::seq<int64_t>(plain.size()));
  llvm::append_range(dims, op.getInnerDimsPos());
  return Layout::split(plain, packed, dims);
}

static Expected<Tensor> run(EvaluationContext &context, Invocation &call,
                            linalg::PackOp op) {
  Expected<Layout> layout =
      readLayout(context, call, op, call.inputs[0].shape, call.inputs[1].shape);
  if (!layout)
    return layout.takeError();
  Tensor source = std::move(call.inputs[0]);
  if (Shape padded = layout->getPaddedShape(); source.shape != padded) {
    if (!op.getPaddingValue())
      return refuseBounds();
    if (Error error = padTensor(context.runtime, std::move(source),
                                call.get(op.getPaddingValue()),
                                Shape(padded.size(), 0), padded)
                          .moveInto(source))
      return error;
  }
  source.shape = Shape(layout->getRadices());
  return context.runtime.transpose(std::move(source), layout->getOrder());
}

static Expected<Tensor> run(EvaluationContext &context, Invocation &call,
                            linalg::UnPackOp op) {
  const Shape &plain = call.inputs[1].shape;
  Expected<Layout> layout =
      readLayout(context, call, op, plain, call.inputs[0].shape);
  if (!layout)
    return layout.takeError();
  Expected<Tensor> padded = context.runtime.transpose(
      std::move(call.inputs[0]), layout->inverse().getOrder());
  if (!padded)
    return padded;
  padded->shape = layout->getPaddedShape();
  return extractSlice(context.runtime, std::move(*padded),
                      Slice::at(Shape(plain.size(), 0), plain));
}

static Expected<Tensor> run(EvaluationContext &context, Invocation &call,
                            tensor::PadOp op) {
  Value padding = op.getConstantPaddingValue();
  Attribute literal;
  Expected<Tensor> value =
      matchPattern(padding, m_Constant(&literal))
          ? importAttribute(context.runtime, literal, padding.getType())
          : call.get(padding);
  if (!value)
    return value;
  Expected<Shape> low = readIntegers(context, call, op.getMixedLowPad());
  if (!low)
    return low.takeError();
  Expected<Shape> shape = readIntegers(context, call, op.getMixedHighPad());
  if (!shape)
    return shape.takeError();
  for (auto [extent, before, source] :
       llvm::zip_equal(*shape, *low, call.inputs[0].shape)) {
    if (!llvm::isUInt<52>(extent) || !llvm::isUInt<52>(before))
      return refuseBounds();
    extent += before + source;
  }
  return padTensor(context.runtime, std::move(call.inputs[0]),
                   std::move(*value), *low, *shape);
}

static Expected<Slice> readSlice(EvaluationContext &context, Invocation &call,
                                 OffsetSizeAndStrideOpInterface op) {
  Slice slice;
  for (const auto &[field, values] :
       {std::pair(&slice.offsets, op.getMixedOffsets()),
        {&slice.sizes, op.getMixedSizes()},
        {&slice.strides, op.getMixedStrides()}})
    if (Error error = readIntegers(context, call, values).moveInto(*field))
      return error;
  slice.isPart = isPartitioned(op->getOperand(0));
  return slice;
}

static Expected<Slice> readPoint(EvaluationContext &context, Invocation &call,
                                 ValueRange indices) {
  Expected<Shape> offsets = readIntegers(
      context, call, SmallVector<OpFoldResult>(indices.begin(), indices.end()));
  if (!offsets)
    return offsets.takeError();
  return Slice::at(*offsets, Shape(indices.size(), 1));
}

static Expected<Tensor> extractFrom(EvaluationContext &context,
                                    Invocation &call, Expected<Slice> slice,
                                    const llvm::SmallBitVector &dropped) {
  if (!slice)
    return slice.takeError();
  Expected<Tensor> part =
      extractSlice(context.runtime, std::move(call.inputs[0]), *slice);
  for (size_t dim = dropped.size(); part && dim-- > 0;)
    if (dropped[dim])
      part->shape.erase(part->shape.begin() + dim);
  return part;
}

static Expected<Tensor> insertInto(EvaluationContext &context, Invocation &call,
                                   Expected<Slice> slice) {
  if (!slice)
    return slice.takeError();
  return insertSlice(context.runtime, std::move(call.inputs[0]),
                     std::move(call.inputs[1]), *slice);
}

static Expected<Tensor> run(EvaluationContext &context, Invocation &call,
                            tensor::FromElementsOp op) {
  if (call.inputs.empty())
    return context.runtime.allocate(op.getType().getElementType(),
                                    op.getType().getShape());
  for (Tensor &element : call.inputs)
    element.shape = {1};
  Expected<Tensor> whole = concatenate(context.runtime, call.inputs, 0);
  if (whole)
    whole->shape = Shape(op.getType().getShape());
  return whole;
}

static Expected<Tensor> run(EvaluationContext &context, Invocation &call,
                            tensor::SplatOp op) {
  Builder builder(op);
  Expected<Shape> shape = readIntegers(
      context, call,
      getMixedValues(op.getType().getShape(), op.getDynamicSizes(), builder));
  if (!shape)
    return shape.takeError();
  if (Error error = checkExtents(*shape))
    return error;
  return context.runtime.reindex(std::move(call.inputs[0]), {}, *shape);
}

Expected<bool> jit::runLayoutOp(EvaluationContext &context, Invocation &call) {
  auto padOp = dyn_cast<tensor::PadOp>(call.op);
  if (padOp && (!padOp.getConstantPaddingValue() ||
                !padOp.getBody()->getOps<cf::AssertOp>().empty()))
    return false;
  int64_t inserted = call.inputs.empty() ? 0 : call.inputs[0].getCount();
  Expected<bool> isDone =
      TypeSwitch<Operation *, Expected<bool>>(call.op)
          .Case<linalg::PackOp, linalg::UnPackOp, tensor::FromElementsOp,
                tensor::PadOp, tensor::SplatOp>(
              [&](auto op) { return call.finish(run(context, call, op)); })
          .Case([&](tensor::ExtractSliceOp op) {
            return call.finish(extractFrom(context, call,
                                           readSlice(context, call, op),
                                           op.getDroppedDims()));
          })
          .Case([&](tensor::ExtractOp op) {
            return call.finish(extractFrom(
                context, call, readPoint(context, call, op.getIndices()),
                llvm::SmallBitVector(op.getIndices().size(), true)));
          })
          .Case([&](tensor::InsertSliceOp op) {
            return call.finish(
                insertInto(context, call, readSlice(context, call, op)));
          })
          .Case([&](tensor::InsertOp op) {
            return call.finish(insertInto(
                context, call, readPoint(context, call, op.getIndices())));
          })
          .Case([&](tensor::ConcatOp op) {
            return call.finish(
                concatenate(context.runtime, call.inputs, op.getDim()));
          })
          .Default([](Operation *) { return false; });
  // The work is linear in a result that fits the memory limit, or is still to
  // come.
  if (isDone && *isDone && !call.results[0].isSplat())
    if (Error error = context.charge(
            getInsertedPart(call.op) ? inserted : call.results[0].getCount()))
      return error;
  return isDone;
}
