// The element types of safetensors: their MLIR counterparts, their sizes, and
// the way in which those narrower than a byte are stored.

#ifndef PREFOLD_CONSTEVAL_SAFETENSORS_DTYPE_H
#define PREFOLD_CONSTEVAL_SAFETENSORS_DTYPE_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/BuiltinTypes.h"

namespace prefold {

struct DType {
  /// Null if the format has no such type.
  static const DType *lookup(StringRef name);
  /// Signless and signed integers both give the format's signed types.
  static const DType *lookup(Type type);

  /// The bytes that a tensor takes in a file. Fails if that overflows or is not
  /// a whole number.
  Expected<uint64_t> getStoredSize(ArrayRef<int64_t> shape) const;

  /// Fails for the six-bit types. The format names them, but does not say how
  /// they lie across bytes, and a guess could silently give wrong weights.
  Error checkBitOrder() const;

  StringLiteral name;
  /// The bits that an element takes in a file.
  unsigned bits;
  Type (*getElementType)(MLIRContext *);
};

/// Can a tensor of this type be written so that every reader takes it?
bool fitsSafetensors(RankedTensorType type);

/// How a file holds a tensor of `type`. The format has no integers of four
/// bits, so those go two to an unsigned byte. Like F4, the first is in the low
/// bits.
RankedTensorType getTypeInFile(RankedTensorType type);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_SAFETENSORS_DTYPE_H
