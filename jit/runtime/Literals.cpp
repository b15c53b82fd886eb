#include "prefold/jit/runtime/Literals.h"

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Deferred.h"

#include "mlir/IR/DialectResourceBlobManager.h"
#include "prefold/interfaces/upstream/Versions.h"
#include "prefold/jit/runtime/Nibbles.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

/// Giving back the pages of a smaller resource is not worth a system call.
static constexpr size_t kMinDroppedBytes = 64 << 10;

namespace {
/// The real numbers or integers that elements consist of.
struct Parts {
  explicit Parts(Type element) {
    auto complex = dyn_cast<ComplexType>(element);
    Type part = complex ? complex.getElementType() : element;
    perElement = complex ? 2 : 1;
    bits = getElementBits(part);
    attrBytes = llvm::divideCeil(bits, 8);
    bufferBytes = getElementStride(part);
  }

  bool fillBuffer() const { return bits == 8 * bufferBytes; }

  unsigned perElement, bits, attrBytes, bufferBytes;
};
} // namespace

uint64_t jit::getBlobSize(ShapedType type) {
  Parts parts(type.getElementType());
  return llvm::SaturatingMultiply(getElementCount(type.getShape()),
                                  uint64_t{parts.perElement} * parts.attrBytes);
}

bool jit::isPackedBlob(ShapedType type, uint64_t size) {
  return getElementBits(type) == 4 && type.getElementType().isIntOrFloat() &&
         size < getBlobSize(type) && size >= getByteSize(type);
}

Expected<Tensor> jit::importBlob(Runtime &runtime, BufferRef blob,
                                 ShapedType type) {
  if (isPackedBlob(type, blob->size)) {
    auto size = static_cast<int64_t>(blob->size);
    Tensor nibbles = unpackNibbles(View::dense(std::move(blob), 1, size),
                                   type.getElementType(), type.getShape());
    if (Error error = runtime.isLarge(nibbles.getBytes())
                          ? Error::success()
                          : runtime.makeDense(nibbles))
      return error;
    return nibbles;
  }
  if (blob->size < getBlobSize(type))
    return refuse(Reason::NoLowering, "Its elements are packed, and only those "
                                      "of four bits have a known order.");
  Parts parts(type.getElementType());
  if (parts.fillBuffer() &&
      llvm::isAddrAligned(llvm::Align(std::min(parts.bufferBytes, 16U)),
                          blob->data))
    return Tensor::dense(std::move(blob), type.getElementType(),
                         type.getShape());

  // A resource must keep its identity, so that a reshape can share its blob.
  bool isNarrow = parts.perElement == 1 && parts.bits < 8;
  if ((isNarrow || (parts.fillBuffer() && !blob->resource)) &&
      runtime.isLarge(getBlobSize(type)))
    return deferCopy(std::move(blob), type.getElementType(), type.getShape());
  Expected<Tensor> copy =
      runtime.allocate(type.getElementType(), type.getShape());
  if (!copy || copy->getCount() == 0)
    return copy;
  char *to = copy->getData().data();
  if (parts.fillBuffer()) {
    std::memcpy(to, blob->data, copy->getBytes());
    if (blob->resource)
      copy->views[0].buffer = borrowBuffer(
          copy->getData(), [owner = copy->views[0].buffer] {}, blob->resource);
    return copy;
  }
  auto mask = static_cast<char>(0xFF >> (8 * parts.attrBytes - parts.bits));
  int64_t count = copy->getCount() * parts.perElement;
  if (parts.bufferBytes == 1) {
    std::transform(blob->data, blob->data + count, to, [&](char byte) {
      return static_cast<char>(parts.bits == 1 ? byte != 0 : byte & mask);
    });
    return copy;
  }
  std::memset(to, 0, copy->getBytes());
  for (int64_t i = 0; i < count; ++i, to += parts.bufferBytes) {
    std::memcpy(to, blob->data + i * parts.attrBytes, parts.attrBytes);
    to[parts.attrBytes - 1] = static_cast<char>(to[parts.attrBytes - 1] & mask);
  }
  return copy;
}

SmallVector<char, 16> jit::encodeScalar(Attribute value, Type type) {
  Parts parts(type);
  auto pair = dyn_cast<ArrayAttr>(value);
  SmallVector<char, 16> bytes;
  for (Attribute part : pair ? pair.getValue() : ArrayRef(value)) {
    APInt bits;
    if (auto integer = dyn_cast<IntegerAttr>(part))
      bits = integer.getValue();
    else if (auto real = dyn_cast<FloatAttr>(part))
      bits = real.getValue().bitcastToAPInt();
    else
      return {};
    bits = bits.zextOrTrunc(parts.bits).zext(8 * parts.bufferBytes);
    const auto *raw = reinterpret_cast<const char *>(bits.getRawData());
    bytes.append(raw, raw + parts.bufferBytes);
  }
  if (bytes.size() != getElementStride(type))
    bytes.clear();
  return bytes;
}

static Expected<Tensor> importDense(Runtime &runtime, DenseElementsAttr dense) {
  ShapedType type = dense.getType();
  ShapedType stored = dense.isSplat() ? type.clone(ArrayRef<int64_t>()) : type;
  bool isBitPacked = type.getElementType().isInteger(1);
  Expected<Tensor> tensor =
      isBitPacked
          ? runtime.allocate(type.getElementType(), stored.getShape())
          : importBlob(runtime, borrowBuffer(dense.getRawData()), stored);
  if (!tensor)
    return tensor;
  if (isBitPacked && !dense.empty())
    for (auto [byte, bit] :
         llvm::zip(tensor->getData(), dense.getValues<bool>()))
      byte = bit ? 1 : 0;
  return dense.isSplat() ? Tensor::splat(*tensor, type.getShape()) : *tensor;
}

static Expected<Tensor> importSparse(Runtime &runtime,
                                     SparseElementsAttr sparse) {
  Expected<Tensor> values = importDense(runtime, sparse.getValues());
  if (!values)
    return values;
  if (Error error = runtime.makeDense(*values))
    return error;
  Expected<Tensor> tensor =
      runtime.makeZeros(values->elementType, sparse.getType().getShape());
  if (!tensor)
    return tensor;
  // All bits zero is what MLIR lowers the other elements to. Of two equal
  // indices, it takes the first.
  size_t stride = tensor->getElementBytes();
  ArrayRef<int64_t> shape = sparse.getType().getShape();
  auto indices = sparse.getIndices().getValues<int64_t>();
  for (size_t index : llvm::reverse(llvm::seq<size_t>(values->getCount()))) {
    size_t position = 0;
    for (auto [dim, extent] : llvm::enumerate(shape))
      position = position * extent + indices[index * shape.size() + dim];
    std::memcpy(&tensor->getData()[position * stride],
                &values->getData()[index * stride], stride);
  }
  return tensor;
}

/// The pages of a mapped resource are given back after its last use.
static BufferRef borrowResource(Runtime &runtime,
                                DenseResourceElementsAttr resource) {
  ArrayRef<char> data = resource.getData();
  ArrayRef<char> file = runtime.mappedModule;
  if (data.size() < kMinDroppedBytes ||
      std::less()(data.begin(), file.begin()) ||
      std::less()(file.end(), data.end()))
    return borrowBuffer(data, {}, resource);
  return borrowBuffer(
      data, [data] { dropPages(data); }, resource, /*isMapped=*/true);
}

Expected<Tensor> jit::importAttribute(Runtime &runtime, Attribute value,
                                      Type type) {
  auto elements = dyn_cast<ElementsAttr>(value);
  if (auto typed = dyn_cast<TypedAttr>(value);
      typed && typed.getType() != type &&
      !(elements && getStorageType(typed.getType()) == type))
    return refuse(Reason::NoLowering, "Its data is not of its storage type.");
  if (auto dense = upstream::asDenseNumbers(value))
    return importDense(runtime, dense);
  if (auto sparse = dyn_cast<SparseElementsAttr>(value);
      sparse && upstream::asDenseNumbers(sparse.getValues()))
    return importSparse(runtime, sparse);
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(value))
    return importBlob(runtime, borrowResource(runtime, resource),
                      resource.getType());
  SmallVector<char, 16> bytes;
  if (!isa<ShapedType>(type))
    bytes = encodeScalar(value, type);
  if (bytes.empty())
    return refuse(Reason::NoLowering, "Its data is in an unknown form.");
  Expected<Tensor> scalar = runtime.allocate(type, {});
  if (scalar)
    llvm::copy(bytes, scalar->getData().begin());
  return scalar;
}

/// `data` holds all elements of `type`, or one for a splat.
static DenseElementsAttr makeDense(ShapedType type, ArrayRef<char> data) {
  Parts parts(type.getElementType());
  if (parts.bits == 1)
    return DenseElementsAttr::get(
        type,
        ArrayRef(reinterpret_cast<const bool *>(data.data()), data.size()));
  if (parts.attrBytes == parts.bufferBytes)
    return DenseElementsAttr::getFromRawBuffer(type, data);
  std::vector<char> narrowed;
  for (; !data.empty(); data = data.drop_front(parts.bufferBytes))
    llvm::append_range(narrowed, data.take_front(parts.attrBytes));
  return DenseElementsAttr::getFromRawBuffer(type, narrowed);
}

Expected<DenseElementsAttr> jit::exportDense(Runtime &runtime, Tensor tensor) {
  if (Error error = runtime.makeDense(tensor))
    return error;
  return makeDense(RankedTensorType::get(tensor.shape, tensor.elementType),
                   tensor.getData());
}

Expected<ElementsAttr> jit::exportTensor(Runtime &runtime, Tensor tensor,
                                         StringRef name, bool packsNibbles) {
  auto type = RankedTensorType::get(tensor.shape, tensor.elementType);
  if (tensor.isSplat())
    tensor = tensor.getFirst();
  if (Error error = runtime.makeDense(tensor))
    return error;

  ArrayRef<char> data = tensor.getData();
  size_t stride = tensor.getElementBytes();
  if (!data.empty() &&
      std::memcmp(data.data(), data.data() + stride, data.size() - stride) == 0)
    return makeDense(type, data.take_front(stride));
  packsNibbles &= getElementBits(type) == 4;
  if (data.size() <= kMaxDenseBytes ||
      !(packsNibbles || fitsResource(tensor.elementType)))
    return makeDense(type, data);
  if (packsNibbles) {
    if (Error error = jit::packNibbles(runtime, std::move(tensor),
                                       IntegerType::get(type.getContext(), 8))
                          .moveInto(tensor))
      return error;
    if (Error error = runtime.makeDense(tensor))
      return error;
    data = tensor.getData();
  }

  const Buffer &buffer = *tensor.views[0].buffer;
  auto source = cast_if_present<DenseResourceElementsAttr>(buffer.resource);
  if (source && data.size() == getBlobSize(source.getType()))
    return DenseResourceElementsAttr::get(type, source.getRawHandle());
  if (!buffer.isOwned || buffer.size != data.size()) {
    // Keep the second reference, so that this copies.
    Tensor part = tensor;
    if (Error error = runtime.makeWritable(tensor))
      return error;
  }
  AsmResourceBlob blob(
      tensor.getData(), kBufferAlignment,
      [owner = tensor.views[0].buffer](void *, size_t, size_t) {},
      /*dataIsMutable=*/false);
  return DenseResourceElementsAttr::get(type, name, std::move(blob));
}
