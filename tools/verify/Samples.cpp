#include "prefold/tools/verify/Samples.h"

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Literals.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"

#include <random>

using namespace mlir;
using namespace prefold;
using jit::Tensor;

static APInt drawBits(Type type, bool isFraction, std::mt19937_64 &random) {
  auto real = dyn_cast<FloatType>(type);
  if (!real)
    return APInt(64, random() % 3).zextOrTrunc(getElementBits(type));
  double fraction = static_cast<double>(random() >> 11) * 0x1p-53;
  double value = isFraction ? fraction : fraction * 4 - 2;
  APFloat rounded(APFloat::semanticsHasSignedRepr(real.getFloatSemantics())
                      ? value
                      : std::abs(value));
  bool isInexact = false;
  rounded.convert(real.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                  &isInexact);
  return rounded.bitcastToAPInt();
}

/// Element `index` of rows of `length` integers, each of which ends in `top`.
static APInt getRisingBits(Type type, uint64_t top, uint64_t index,
                           uint64_t length) {
  if (type.isInteger(1))
    top = 1;
  uint64_t toEnd = length - 1 - index % length;
  return APInt(64, top - toEnd * (top + 1) / length)
      .zextOrTrunc(getElementBits(type));
}

SmallVector<verification::SampleKind>
verification::getSampleKinds(ArrayRef<Type> types) {
  // Each kind tests less than the one before. Attention over equal tokens, or
  // over only one, does not depend on the queries.
  SmallVector<SampleKind> kinds = {{3, std::nullopt}};
  if (llvm::any_of(types, [](Type type) {
        return getElementTypeOrSelf(type).isIntOrIndex();
      }))
    kinds.append({{3, 2}, {3, 1}});
  if (llvm::any_of(types, [](Type type) {
        auto shaped = dyn_cast<ShapedType>(type);
        return shaped && !shaped.hasStaticShape();
      }))
    kinds.push_back({1, kinds.back().risesTo});
  return kinds;
}

Expected<Tensor> verification::makeSample(jit::Runtime &runtime, Type type,
                                          SampleKind kind, uint64_t seed) {
  jit::Shape shape;
  if (auto shaped = dyn_cast<ShapedType>(type))
    for (int64_t extent : shaped.getShape())
      shape.push_back(ShapedType::isDynamic(extent) ? kind.extent : extent);
  Expected<Tensor> tensor = runtime.allocate(getElementTypeOrSelf(type), shape);
  if (!tensor)
    return tensor;
  auto complex = dyn_cast<ComplexType>(tensor->elementType);
  Type part = complex ? complex.getElementType() : tensor->elementType;
  unsigned stride = getElementStride(part);
  std::mt19937_64 random(seed);
  MutableArrayRef<char> data = tensor->getData();
  for (size_t at = 0; at < data.size(); at += stride) {
    APInt bits = kind.risesTo && part.isIntOrIndex()
                     ? getRisingBits(part, *kind.risesTo, at / stride,
                                     shape.empty() ? 1 : shape.back())
                     : drawBits(part, kind.hasFractions, random);
    std::memcpy(&data[at], bits.zext(8 * stride).getRawData(), stride);
  }
  return tensor;
}

/// NumPy's codes for `element`, without the byte order.
static SmallVector<std::string, 2> getCodes(Type element) {
  std::string size = std::to_string(getElementStride(element));
  if (element.isInteger(1))
    return {"b1"};
  // NumPy saves the types of ml_dtypes as raw bytes, but f8E5M2 as a float.
  if (element.isIntOrIndex() && getElementBits(element) < 8)
    return {"i1", "u1", "V1"};
  if (element.isIntOrIndex())
    return {"i" + size, "u" + size};
  if (isa<ComplexType>(element))
    return {"c" + size};
  if (isa<Float8E5M2Type>(element))
    return {"f1", "V1"};
  return {(element.isF16() || element.isF32() || element.isF64() ? "f" : "V") +
          size};
}

Expected<Tensor> verification::readNpy(jit::Runtime &runtime, StringRef path,
                                       Type type) {
  auto fail = [&](const Twine &cause) {
    return createStringError("'" + path + "' " + cause);
  };
  auto file = llvm::MemoryBuffer::getFile(path, false,
                                          /*RequiresNullTerminator=*/false);
  if (!file)
    return fail("cannot be read: " + file.getError().message());
  StringRef bytes = (*file)->getBuffer();
  if (!bytes.consume_front("\x93NUMPY") || bytes.size() < 6)
    return fail("is not a .npy file");
  bool isShort = bytes[0] == 1;
  size_t length = isShort ? llvm::support::endian::read16le(bytes.data() + 2)
                          : llvm::support::endian::read32le(bytes.data() + 2);
  bytes = bytes.drop_front(isShort ? 4 : 6);
  StringRef header = bytes.take_front(length);
  bytes = bytes.substr(length);

  SmallVector<StringRef> code;
  SmallVector<StringRef> extents;
  if (!llvm::Regex("'descr': *'[<|=]([a-zA-Z][0-9]+)'").match(header, &code) ||
      !llvm::Regex("'shape': *\\(([0-9, ]*)\\)").match(header, &extents))
    return fail("does not hold a little-endian array of numbers");
  jit::Shape shape;
  for (StringRef extent : llvm::split(extents[1], ','))
    if (!extent.trim().empty() &&
        extent.trim().getAsInteger(10, shape.emplace_back()))
      return fail("has an extent that is too large");
  Type element = getElementTypeOrSelf(type);
  auto shaped = dyn_cast<ShapedType>(type);
  if (!llvm::is_contained(getCodes(element), code[1]) ||
      failed(verifyCompatibleShape(shape, shaped ? shaped.getShape()
                                                 : ArrayRef<int64_t>())))
    return fail(formatv("holds {0} of shape ({1}), but the argument is {2}",
                        code[1], extents[1], type));

  bool isFortran = header.contains("'fortran_order': True");
  if (isFortran)
    std::reverse(shape.begin(), shape.end());
  auto held = RankedTensorType::get(shape, element);
  if (bytes.size() != jit::getBlobSize(held))
    return fail("has " + Twine(bytes.size()) +
                " bytes of data, but its header says " +
                Twine(jit::getBlobSize(held)));
  Expected<Tensor> tensor =
      jit::importBlob(runtime,
                      jit::borrowBuffer({bytes.data(), bytes.size()},
                                        [owner = std::move(*file)] {}),
                      held);
  if (!tensor || !isFortran)
    return tensor;
  return runtime.transpose(
      std::move(*tensor),
      llvm::to_vector(llvm::reverse(llvm::seq<int64_t>(held.getRank()))));
}
