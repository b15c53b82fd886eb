#include "prefold/interfaces/Emitter.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/lowering/Transforms.h"

#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// A bare pointer needs a static shape. No tile is this long.
static constexpr int64_t kAnyLength = int64_t{1} << 40;

namespace {
/// An array of elements. LLVM vectorizes only loads of whole storage units, so
/// narrower elements are widened in memory.
class Array {
public:
  Array(Block &entry, Type element, Location loc) : element(element) {
    unsigned bits = 8 * getElementStride(element);
    Type stored = element.isIntOrFloat() && getElementBits(element) != bits
                      ? IntegerType::get(element.getContext(), bits)
                      : element;
    buffer = entry.addArgument(MemRefType::get(kAnyLength, stored), loc);
  }

  Value load(Emitter &e, Value index) const {
    Value value = e.emit<memref::LoadOp>(buffer, index);
    if (value.getType() == element)
      return value;
    return reinterpret(e, e.resize(value, getElementBits(element), false),
                       element);
  }

  void store(Emitter &e, Value value, Value index) const {
    Type stored = getElementTypeOrSelf(buffer);
    if (stored != element)
      value = e.resize(
          reinterpret(e, value, e.getIntegerType(getElementBits(element))),
          stored.getIntOrFloatBitWidth(), false);
    memref::StoreOp::create(e, value, buffer, index);
  }

private:
  Type element;
  Value buffer;
};
} // namespace

/// Drops the first `count` arguments, and the results.
static void finishSignature(func::FuncOp function, unsigned count) {
  Block &entry = function.front();
  entry.eraseArguments(0, count);
  function.setType(
      FunctionType::get(function.getContext(), entry.getArgumentTypes(), {}));
}

void jit::wrapInLoop(func::FuncOp function, ScalarSignature signature) {
  Block &entry = function.front();
  Operation *yield = entry.getTerminator();
  SmallVector<Value> scalars(entry.getArguments());
  auto body =
      llvm::to_vector(llvm::make_pointer_range(entry.without_terminator()));
  ArrayRef<Value> inputs = ArrayRef(scalars).take_front(signature.numInputs);
  ArrayRef<Value> carried = ArrayRef(scalars).slice(
      inputs.size(), signature.accumulates ? yield->getNumOperands() : 0);
  ArrayRef<Value> uniforms =
      ArrayRef(scalars).drop_front(inputs.size() + carried.size());

  Emitter e(yield);
  auto addArrays = [&](TypeRange types) {
    return llvm::map_to_vector(
        types, [&](Type type) { return Array(entry, type, e.getLoc()); });
  };
  Array extents(entry, e.getIndexType(), e.getLoc());
  SmallVector<Array> inputArrays = addArrays(ValueRange(inputs).getTypes());
  SmallVector<Array> resultArrays = addArrays(yield->getOperandTypes());
  auto bind = [&](ArrayRef<Value> values, ArrayRef<Array> arrays, Value index) {
    for (auto [value, array] : llvm::zip(values, arrays))
      Value(value).replaceAllUsesWith(array.load(e, index));
  };
  Value zero = e.index(0);
  Value one = e.index(1);
  bind(uniforms, addArrays(ValueRange(uniforms).getTypes()), zero);
  auto enterLoop = [&](Value count) {
    auto loop = scf::ForOp::create(e, zero, count, one);
    e.setInsertionPoint(loop.getBody()->getTerminator());
    return loop.getInductionVar();
  };

  Value width = extents.load(e, zero);
  Value first =
      signature.accumulates
          ? e.emit<arith::MulIOp>(enterLoop(extents.load(e, one)), width)
          : zero;
  Value position = enterLoop(width);
  bind(inputs, inputArrays, e.emit<arith::AddIOp>(first, position));
  bind(carried, resultArrays, position);
  for (Operation *op : body)
    op->moveBefore(e.getBlock(), e.getInsertionPoint());
  for (auto [value, array] :
       llvm::zip_equal(yield->getOperands(), resultArrays))
    array.store(e, value, position);
  yield->setOperands({});
  finishSignature(function, scalars.size());
}

void jit::passTensorsByPointer(func::FuncOp function) {
  Block &entry = function.front();
  SmallVector<Value> tensors(entry.getArguments());
  Emitter e(&entry.front());
  entry.addArgument(MemRefType::get({}, e.getI8Type()), e.getLoc());
  Array record(entry, e.getIndexType(), e.getLoc());
  for (Value tensor : tensors) {
    auto type = cast<RankedTensorType>(tensor.getType());
    // A buffer without elements has no static strides, and so no bare pointer.
    if (type.getNumElements() == 0) {
      entry.addArgument(MemRefType::get({}, e.getI8Type()), e.getLoc());
      tensor.replaceAllUsesWith(
          e.emit<bufferization::AllocTensorOp>(type, ValueRange()));
      continue;
    }
    Value buffer = entry.addArgument(
        MemRefType::get(type.getShape(), type.getElementType()), e.getLoc());
    tensor.replaceAllUsesWith(e.emit<bufferization::ToTensorOp>(
        type, buffer, /*restrict=*/true, /*writable=*/false));
  }

  Operation *yield = entry.getTerminator();
  e.setInsertionPoint(yield);
  int64_t next = 0;
  for (Value result : yield->getOperands()) {
    Value buffer = e.emit<bufferization::ToBufferOp>(
        bufferization::getMemRefTypeWithFullyDynamicLayout(
            cast<TensorType>(result.getType())),
        result, /*read_only=*/true);
    record.store(e, e.emit<memref::ExtractAlignedPointerAsIndexOp>(buffer),
                 e.index(next++));
    auto layout = memref::ExtractStridedMetadataOp::create(e, buffer);
    for (Value field : layout->getResults().drop_front())
      record.store(e, field, e.index(next++));
  }
  yield->setOperands({});
  finishSignature(function, tensors.size());
}
