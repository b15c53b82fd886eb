#include "prefold/interfaces/GenericForm.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace prefold;

SmallVector<Value> prefold::locateSlice(Emitter &b, ValueRange at,
                                        Value coordinates,
                                        ArrayRef<int64_t> dims, int64_t rank) {
  size_t batch = cast<RankedTensorType>(coordinates.getType()).getRank() - 1;
  bool keepsUnitDims = at.size() == batch + rank;
  SmallVector<Value> position(rank);
  for (auto [i, dim] : llvm::enumerate(dims)) {
    SmallVector<Value> entry(at.take_front(batch));
    entry.push_back(b.index(static_cast<int64_t>(i)));
    Value coordinate = b.emit<tensor::ExtractOp>(coordinates, entry);
    position[dim] =
        coordinate.getType().isIndex()
            ? coordinate
            : b.emit<arith::IndexCastOp>(b.getIndexType(), coordinate);
  }
  size_t next = batch;
  for (Value &index : position) {
    if (!index)
      index = at[next++];
    else if (keepsUnitDims)
      ++next;
  }
  return position;
}

bool prefold::hasGenericForm(Operation *op) {
  return isa<tensor::GatherOp, tensor::GenerateOp>(op) &&
         cast<ShapedType>(op->getResult(0).getType()).hasStaticShape();
}

Value prefold::buildGenericForm(Emitter &b, Operation *op) {
  auto type = cast<RankedTensorType>(op->getResult(0).getType());
  Value empty = b.emit<tensor::EmptyOp>(type, ValueRange());
  return buildPointwise(b, empty, {}, [&](ValueRange) -> Value {
    SmallVector<Value> at;
    for (int64_t dim : llvm::seq(type.getRank()))
      at.push_back(b.emit<linalg::IndexOp>(dim));
    if (auto gather = dyn_cast<tensor::GatherOp>(op))
      return b.emit<tensor::ExtractOp>(
          gather.getSource(),
          locateSlice(b, at, gather.getIndices(), gather.getGatherDims(),
                      gather.getSourceType().getRank()));
    Block &body = op->getRegion(0).front();
    IRMapping mapping;
    mapping.map(body.getArguments(), at);
    for (Operation &nested : body.without_terminator())
      b.clone(nested, mapping);
    return mapping.lookupOrDefault(body.back().getOperand(0));
  });
}
