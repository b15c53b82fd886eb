#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/OpModel.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"

using namespace mlir;
using namespace prefold;

unsigned prefold::getElementBits(Type type) {
  type = getElementTypeOrSelf(type);
  if (auto complex = dyn_cast<ComplexType>(type))
    return 2 * complex.getElementType().getIntOrFloatBitWidth();
  return type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
}

uint64_t prefold::getElementCount(ArrayRef<int64_t> shape) {
  uint64_t count = 1;
  for (int64_t extent : shape)
    count = llvm::SaturatingMultiply(count, static_cast<uint64_t>(extent));
  return count;
}

std::optional<uint64_t> prefold::getElementCount(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return 1;
  if (!shaped.hasStaticShape())
    return std::nullopt;
  return getElementCount(shaped.getShape());
}

bool prefold::isEmptyTensor(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && llvm::is_contained(tensor.getShape(), 0);
}

uint64_t prefold::getByteSize(Type type, uint64_t count) {
  return llvm::divideCeil(
      llvm::SaturatingMultiply<uint64_t>(count, getElementBits(type)), 8);
}

uint64_t prefold::getByteSize(Type type) {
  Type storage = getStorageType(type);
  return storage ? getByteSize(storage, getElementCount(storage).value_or(0))
                 : 0;
}

unsigned prefold::getElementStride(Type type) {
  type = getElementTypeOrSelf(type);
  if (auto complex = dyn_cast<ComplexType>(type))
    return 2 * getElementStride(complex.getElementType());
  // As LLVM lays arrays out on 64-bit hosts.
  uint64_t bytes = llvm::divideCeil(getElementBits(type), 8);
  return bytes <= 16 ? llvm::PowerOf2Ceil(bytes) : llvm::alignTo(bytes, 16);
}

SmallVector<int64_t> prefold::getShapeOfPairs(ArrayRef<int64_t> shape) {
  SmallVector<int64_t> pairs(shape);
  if (shape.empty() || shape.back() % 2 != 0)
    pairs = {static_cast<int64_t>(getElementCount(shape) + 1)};
  pairs.back() /= 2;
  return pairs;
}

bool prefold::fitsResource(Type type) {
  return getElementTypeOrSelf(type).isIntOrFloat() &&
         llvm::is_contained({8U, 16U, 32U, 64U}, getElementBits(type));
}

Value prefold::getInsertedPart(Operation *op) {
  if (getMovementKind(op) != Movement::Insert)
    return {};
  SmallVector<Value, 2> moved;
  for (OpOperand &operand : op->getOpOperands())
    if (getUse(operand) == OperandUse::Moved)
      moved.push_back(operand.get());
  Type whole = op->getResult(0).getType();
  if (moved.size() != 2 ||
      (moved[0].getType() != whole && moved[1].getType() != whole))
    return {};
  return moved[moved[1].getType() == whole ? 0 : 1];
}

uint64_t prefold::estimateWork(Operation *op) {
  if (Value part = getInsertedPart(op))
    return getElementCount(part.getType()).value_or(0);
  if (Movement::Kind kind = getMovementKind(op);
      kind == Movement::Reshape || kind == Movement::Empty ||
      op->hasTrait<OpTrait::ConstantLike>() ||
      isa<ConstantSourceOpInterface>(op))
    return 0;
  uint64_t points = 0;
  for (Type type : op->getResultTypes())
    points = std::max(points, getElementCount(type).value_or(0));
  auto nest = dyn_cast<IndexingMapOpInterface>(op);
  if (!nest || op->getNumRegions() != 1 || op->getRegion(0).empty())
    return points;
  SmallVector<int64_t> loops = nest.getStaticLoopRanges();
  if (ShapedType::isStaticShape(loops))
    points = getElementCount(loops);
  uint64_t body = op->getRegion(0).front().getOperations().size();
  return llvm::SaturatingMultiply(points, std::max<uint64_t>(body - 1, 1));
}
