// Each op that moves data in a way that does not bufferize becomes a loop that
// says where each element comes from. That takes dynamic shapes and tiles too.

#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/GenericForm.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::arith;
using namespace prefold;
using namespace prefold::jit;
using Test = Emitter::IntTest;
using Indices = SmallVector<Value>;

static Indices getShape(Emitter &e, Value tensor) {
  return e.toIndices(tensor::getMixedSizes(e, e.getLoc(), tensor));
}

static void checkShapes(Emitter &e, Test test, ValueRange lhs, ValueRange rhs) {
  for (auto [left, right] : llvm::zip_equal(lhs, rhs))
    e.check(e.test(test, left, right), kShapesDetail);
}

/// Checks that the tiles are those of `packed`, and that they cover `plain`.
template <typename Op>
static void checkTiles(Emitter &e, Op op, ValueRange tiles, Value plain,
                       Value packed) {
  Indices extents = getShape(e, packed);
  checkShapes(e, Test::eq, tiles, ValueRange(extents).take_back(tiles.size()));
  Indices covered(extents.begin(), extents.end() - tiles.size());
  for (auto [position, dim] : llvm::enumerate(op.getOuterDimsPerm()))
    covered[dim] = extents[position];
  for (auto [dim, tile] : llvm::zip_equal(op.getInnerDimsPos(), tiles))
    covered[dim] = e.emit<MulIOp>(covered[dim], tile);
  checkShapes(e, Test::uge, covered, getShape(e, plain));
}

void jit::checkConcatParts(tensor::ConcatOp op) {
  Emitter e(op);
  Indices first = getShape(e, op.getInputs().front());
  for (Value part : op.getInputs().drop_front()) {
    Indices shape = getShape(e, part);
    first[op.getDim()] = shape[op.getDim()];
    checkShapes(e, Test::eq, first, shape);
  }
}

/// Replaces `op` by the tensor of `shape` that has `element` at each position.
static void generate(Emitter &e, Operation *op, ValueRange shape,
                     function_ref<Value(Indices)> element) {
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  Indices dynamic;
  for (auto [dim, extent] : llvm::enumerate(shape))
    if (type.isDynamicDim(dim))
      dynamic.push_back(extent);
  replaceOp(op, e.emit<tensor::GenerateOp>(
                    type, dynamic, [&](OpBuilder &, Location, ValueRange at) {
                      tensor::YieldOp::create(e, element(at));
                    }));
}

static void decompose(Emitter &e, linalg::PackOp op) {
  Indices extents = getShape(e, op.getSource());
  Indices tiles = e.toIndices(op.getMixedTiles());
  checkTiles(e, op, tiles, op.getSource(), op.getDest());
  generate(e, op, getShape(e, op.getDest()), [&](const Indices &at) -> Value {
    Indices from(at.begin(), at.begin() + extents.size());
    for (auto [position, dim] : llvm::enumerate(op.getOuterDimsPerm()))
      from[dim] = at[position];
    Value isInside = e.integer(e.getI1Type(), 1);
    for (auto [i, dim] : llvm::enumerate(op.getInnerDimsPos())) {
      from[dim] = e.emit<AddIOp>(e.emit<MulIOp>(from[dim], tiles[i]),
                                 at[extents.size() + i]);
      isInside = e.both(isInside, e.test(Test::ult, from[dim], extents[dim]));
    }
    auto read = [&] { return e.emit<tensor::ExtractOp>(op.getSource(), from); };
    Value padding = op.getPaddingValue();
    if (!padding)
      return read();
    return e.emit<scf::IfOp>(
        isInside,
        [&](OpBuilder &, Location) { scf::YieldOp::create(e, read()); },
        [&](OpBuilder &, Location) { scf::YieldOp::create(e, padding); });
  });
}

static void decompose(Emitter &e, linalg::UnPackOp op) {
  Indices tiles = e.toIndices(op.getMixedTiles());
  checkTiles(e, op, tiles, op.getDest(), op.getSource());
  generate(e, op, getShape(e, op.getDest()), [&](Indices outer) {
    Indices inner;
    for (auto [dim, tile] : llvm::zip_equal(op.getInnerDimsPos(), tiles)) {
      inner.push_back(e.emit<RemUIOp>(outer[dim], tile));
      outer[dim] = e.emit<DivUIOp>(outer[dim], tile);
    }
    if (!op.getOuterDimsPerm().empty())
      applyPermutationToVector(outer, op.getOuterDimsPerm());
    outer.append(inner);
    return e.emit<tensor::ExtractOp>(op.getSource(), outer);
  });
}

static void decompose(Emitter &e, tensor::GatherOp op) {
  Indices shape = getShape(e, op.getIndices());
  shape.pop_back();
  Indices source = getShape(e, op.getSource());
  bool keepsUnitDims =
      shape.size() + source.size() == op.getType().getShape().size();
  for (auto [dim, extent] : llvm::enumerate(source))
    if (keepsUnitDims || !llvm::is_contained(op.getGatherDims(), dim))
      shape.push_back(extent);
  generate(e, op, shape, [&](const Indices &at) {
    return e.emit<tensor::ExtractOp>(
        op.getSource(),
        locateSlice(e, at, op.getIndices(), op.getGatherDims(), source.size()));
  });
}

static void decompose(Emitter &e, tensor::ScatterOp op) {
  Indices shape = getShape(e, op.getSource());
  scf::LoopNest nest = scf::buildLoopNest(
      e, e.getLoc(), Indices(shape.size(), e.index(0)), shape,
      Indices(shape.size(), e.index(1)), ValueRange(op.getDest()),
      [&](OpBuilder &, Location, ValueRange at,
          ValueRange whole) -> scf::ValueVector {
        return {e.emit<tensor::InsertOp>(
            e.emit<tensor::ExtractOp>(op.getSource(), at), whole[0],
            locateSlice(e, at, op.getIndices(), op.getScatterDims(),
                        op.getType().getRank()))};
      });
  replaceOp(op, nest.results);
}

/// TOSA's lowering leaves these between unsigned and signless tensors.
static bool changesOnlySignedness(Operation *op) {
  if (!isa<UnrealizedConversionCastOp>(op) || op->getNumOperands() != 1 ||
      op->getNumResults() != 1)
    return false;
  auto from = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  auto to = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  return from && to && from.getShape() == to.getShape() &&
         from.getElementType().isInteger() &&
         to.getElementType().isInteger(from.getElementTypeBitWidth());
}

static void decomposeBitcast(Operation *op) {
  Emitter e(op);
  Value source = op->getOperand(0);
  generate(e, op, getShape(e, source), [&](const Indices &at) {
    Value element = e.emit<tensor::ExtractOp>(source, at);
    Type type = getElementTypeOrSelf(op->getResult(0));
    Type bits = e.getIntegerType(getElementBits(type));
    return reinterpret(e, reinterpret(e, element, bits), type);
  });
}

static void decompose(Emitter &e, tensor::ReshapeOp op) {
  Indices source = getShape(e, op.getSource());
  Indices shape;
  for (int64_t dim = 0; dim < op.getType().getRank(); ++dim)
    shape.push_back(e.emit<IndexCastOp>(
        e.getIndexType(),
        e.resize(e.emit<tensor::ExtractOp>(op.getShape(), e.index(dim)), 64,
                 true)));
  auto count = [&](ValueRange extents) {
    Value product = e.index(1);
    for (Value extent : extents)
      product = e.emit<MulIOp>(product, extent);
    return product;
  };
  checkShapes(e, Test::eq, count(source), count(shape));
  generate(e, op, shape, [&](const Indices &at) {
    Value flat = e.index(0);
    for (auto [index, extent] : llvm::zip_equal(at, shape))
      flat = e.emit<AddIOp>(e.emit<MulIOp>(flat, extent), index);
    Indices from(source.size());
    for (auto [index, extent] : llvm::reverse(llvm::zip_equal(from, source))) {
      index = e.emit<RemUIOp>(flat, extent);
      flat = e.emit<DivUIOp>(flat, extent);
    }
    return e.emit<tensor::ExtractOp>(op.getSource(), from);
  });
}

bool jit::decomposeByElement(Operation *op) {
  if (isa<tensor::BitcastOp>(op) || changesOnlySignedness(op)) {
    decomposeBitcast(op);
    return true;
  }
  return TypeSwitch<Operation *, bool>(op)
      .Case<linalg::PackOp, linalg::UnPackOp, tensor::GatherOp,
            tensor::ReshapeOp, tensor::ScatterOp>([](auto typed) {
        Emitter e(typed);
        decompose(e, typed);
        return true;
      })
      .Default([](Operation *) { return false; });
}
