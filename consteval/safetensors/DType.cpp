// One table serves both directions, so reading and writing cannot disagree.

#include "prefold/consteval/safetensors/DType.h"

#include "prefold/interfaces/Sizes.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace mlir;
using namespace prefold;

template <typename FloatT>
static Type getFloat(MLIRContext *context) {
  return FloatT::get(context);
}

template <unsigned Width>
static Type getSignless(MLIRContext *context) {
  return IntegerType::get(context, Width);
}

template <unsigned Width>
static Type getUnsigned(MLIRContext *context) {
  return IntegerType::get(context, Width, IntegerType::Unsigned);
}

static Type getComplex64(MLIRContext *context) {
  return ComplexType::get(Float32Type::get(context));
}

static constexpr DType kDTypes[] = {
    {"F32", 32, getFloat<Float32Type>},
    {"BF16", 16, getFloat<BFloat16Type>},
    {"F16", 16, getFloat<Float16Type>},
    {"F64", 64, getFloat<Float64Type>},
    {"C64", 64, getComplex64},
    {"BOOL", 8, getSignless<1>},
    {"I8", 8, getSignless<8>},
    {"I16", 16, getSignless<16>},
    {"I32", 32, getSignless<32>},
    {"I64", 64, getSignless<64>},
    {"U8", 8, getUnsigned<8>},
    {"U16", 16, getUnsigned<16>},
    {"U32", 32, getUnsigned<32>},
    {"U64", 64, getUnsigned<64>},
    {"F8_E5M2", 8, getFloat<Float8E5M2Type>},
    {"F8_E4M3", 8, getFloat<Float8E4M3FNType>},
    {"F8_E8M0", 8, getFloat<Float8E8M0FNUType>},
    {"F8_E4M3FNUZ", 8, getFloat<Float8E4M3FNUZType>},
    {"F8_E5M2FNUZ", 8, getFloat<Float8E5M2FNUZType>},
    {"F6_E2M3", 6, getFloat<Float6E2M3FNType>},
    {"F6_E3M2", 6, getFloat<Float6E3M2FNType>},
    {"F4", 4, getFloat<Float4E2M1FNType>},
};

const DType *DType::lookup(StringRef name) {
  for (const DType &dtype : kDTypes)
    if (dtype.name == name)
      return &dtype;
  return nullptr;
}

const DType *DType::lookup(Type type) {
  MLIRContext *context = type.getContext();
  if (type.isSignedInteger() || type.isInteger(1))
    type = IntegerType::get(context, type.getIntOrFloatBitWidth());
  for (const DType &dtype : kDTypes)
    if (dtype.getElementType(context) == type)
      return &dtype;
  return nullptr;
}

Expected<uint64_t> DType::getStoredSize(ArrayRef<int64_t> shape) const {
  // Zeros are passed over, so that an empty tensor's strides fit as well.
  std::optional<int64_t> total = bits;
  for (int64_t extent : shape)
    if (extent != 0 && !(total = llvm::checkedMul(*total, extent)))
      return createStringError("the size of its shape overflows");
  if (llvm::is_contained(shape, 0))
    return 0;
  if (*total % 8 != 0)
    return createStringError(
        Twine(*total / bits) + " elements of " + name +
        " do not fill a whole number of bytes, as safetensors requires");
  return *total / 8;
}

Error DType::checkBitOrder() const {
  if (bits != 6)
    return Error::success();
  return createStringError(
      "safetensors defines no bit order for the packed type " + name +
      "; store the values in an 8-bit type");
}

RankedTensorType prefold::getTypeInFile(RankedTensorType type) {
  // PyTorch pairs F4 elements along the last dimension, and rejects the whole
  // file if it cannot.
  bool isF4 = isa<Float4E2M1FNType>(type.getElementType());
  if (!type.hasStaticShape() ||
      !(isF4 ? type.getRank() == 0 || type.getShape().back() % 2 != 0
             : type.getElementType().isInteger(4)))
    return type;
  return RankedTensorType::get(getShapeOfPairs(type.getShape()),
                               getUnsigned<8>(type.getContext()));
}

bool prefold::fitsSafetensors(RankedTensorType type) {
  const DType *dtype = DType::lookup(getTypeInFile(type).getElementType());
  return dtype && dtype->bits != 6;
}
