// Where the elements of a tensor go: one description for transposes, reshapes,
// packs, unpacks, swizzles and the order of fields in words.

#ifndef PREFOLD_INTERFACES_LAYOUT_H
#define PREFOLD_INTERFACES_LAYOUT_H

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

#include <optional>

namespace prefold {

/// A map from each index of a result to an index of its source. Both indices
/// are written with the same mixed-radix digits, in different places.
///
/// Packing a 6x7 matrix in tiles of 4 columns has the digits (a, b, c), with
/// the radices (6, 2, 4):
///
///   result[b, a, c] = source[a, 4 * b + c]
///
/// Where `4 * b + c` is 7, the result holds padding. The inverse is the unpack,
/// which drops that.
///
/// Two things may be added to that. A binary digit of the source may be the XOR
/// of several digits of the result, as in `result[a, c] = source[a, a ^ c]`.
/// And the last dimension of either side may be packed into words.
class Layout {
public:
  using Shape = llvm::SmallVector<int64_t>;
  using Dims = llvm::SmallVector<int64_t, 2>;

  struct Dim {
    /// It may be dynamic, like a radix.
    int64_t extent;
    /// The most significant comes first. Each digit is in one dimension of the
    /// source and in one of the result.
    llvm::SmallVector<unsigned, 3> digits;
    /// May the digits count past the extent?
    bool isPadded = false;

    bool operator==(const Dim &other) const {
      return extent == other.extent && digits == other.digits;
    }
  };

  /// Bit `e` of entry `d` is set if digit `e` of the result is XORed into digit
  /// `d` of the source. All digits that are mixed have the radix 2.
  using Xors = llvm::SmallVector<uint64_t, 0>;

  /// Any layout, by its parts. Nothing if `xors` cannot be inverted.
  static std::optional<Layout> get(llvm::ArrayRef<int64_t> radices,
                                   llvm::ArrayRef<Dim> source,
                                   llvm::ArrayRef<Dim> result, Xors xors = {});
  /// Dimension `i` of the result is a digit of dimension `sourceDims[i]`. Of
  /// two digits of one dimension, the earlier is the more significant.
  static Layout split(llvm::ArrayRef<int64_t> source,
                      llvm::ArrayRef<int64_t> result,
                      llvm::ArrayRef<int64_t> sourceDims);
  /// Dimension `i` of the result is dimension `permutation[i]` of the source.
  static Layout transpose(llvm::ArrayRef<int64_t> source,
                          llvm::ArrayRef<int64_t> permutation);
  /// Cuts `dims` into `tiles`, which become the last dimensions. `outerOrder`
  /// permutes the others, as in `linalg.pack`.
  static Layout pack(llvm::ArrayRef<int64_t> source,
                     llvm::ArrayRef<int64_t> dims,
                     llvm::ArrayRef<int64_t> tiles,
                     llvm::ArrayRef<int64_t> outerOrder = {});
  /// Dimension `i` of the result runs over the dimensions `groups[i]` of the
  /// source. A dimension of extent 1 need not be listed.
  static Layout join(llvm::ArrayRef<int64_t> source,
                     llvm::ArrayRef<Dims> groups);
  /// Between static shapes with elements. Nothing if they have no digits in
  /// common, like 6x4 and 4x6.
  static std::optional<Layout> reshape(llvm::ArrayRef<int64_t> source,
                                       llvm::ArrayRef<int64_t> result);

  /// This layout, and then `next` on its result. Nothing if the two cut a
  /// dimension in ways that do not nest, or if `next` pads inside a digit.
  std::optional<Layout> then(const Layout &next) const;
  Layout inverse() const;
  /// The same order of elements, with a dimension for each digit.
  Layout splitDigits() const;
  /// The same order for a source of other extents. Nothing unless each of those
  /// is one digit, or is 1.
  std::optional<Layout> resize(llvm::ArrayRef<int64_t> shape) const;

  /// Packs the last dimension of the source and of the result into integers,
  /// with so many bits for each element and the first in the low bits. 0 leaves
  /// that side as it is.
  Layout inWords(unsigned sourceBits, unsigned resultBits) const;
  unsigned getSourceFieldBits() const { return sourceFieldBits; }
  unsigned getFieldBits() const { return resultFieldBits; }
  /// Empty if no digits are mixed.
  llvm::ArrayRef<uint64_t> getXors() const { return xors; }
  /// Has it neither an XOR nor words?
  bool isPlain() const {
    return xors.empty() && sourceFieldBits == 0 && resultFieldBits == 0;
  }
  /// The type of the result for such elements. Words hide the last dimension.
  mlir::RankedTensorType getType(mlir::Type element) const;

  llvm::ArrayRef<Dim> getSource() const { return source; }
  llvm::ArrayRef<Dim> getResult() const { return result; }
  Shape getSourceShape() const;
  Shape getShape() const;
  /// The digits in the order of the result. They are numbered in that of the
  /// source, so for a transpose this is its permutation.
  Shape getOrder() const;
  /// The source with its padding, with a dimension for each digit.
  llvm::ArrayRef<int64_t> getRadices() const { return radices; }
  Shape getPaddedShape() const;

  bool pads() const;
  /// Do any two elements change places?
  bool reorders() const;
  /// Does it more than reshape?
  bool movesData() const;
  bool operator==(const Layout &other) const {
    return radices == other.radices && source == other.source &&
           result == other.result && xors == other.xors &&
           sourceFieldBits == other.sourceFieldBits &&
           resultFieldBits == other.resultFieldBits;
  }

  /// For a plain layout: the indices of the source, from those of the result.
  /// The map has one symbol, which stands for each index that depends on a
  /// dynamic extent.
  mlir::AffineMap getSourceIndices(mlir::MLIRContext *context) const;

  struct BuildOptions {
    /// Use `linalg.pack` or `linalg.unpack`, if the layout has that form. A
    /// dynamic dimension can be padded in no other way.
    bool prefersPack = false;
    /// The extents of the result. They are needed where a dynamic dimension is
    /// split, or loses its padding.
    llvm::ArrayRef<mlir::OpFoldResult> sizes;
    /// The value of the padding, if not zero.
    mlir::Value padding;
    /// Is asked first for the reshapes and the transpose.
    mlir::Dialect *dialect = nullptr;
    /// The type of the fields in the words of the source, if it is not a
    /// signless integer of their width.
    mlir::Type fieldType;
  };
  /// Lays `tensor` out: unpacks words, pads it, splits it into digits, reorders
  /// those, joins them, drops padding and packs words, each only if that is
  /// needed.
  mlir::Value build(mlir::ImplicitLocOpBuilder &builder, mlir::Value tensor,
                    const BuildOptions &options) const;

private:
  /// Numbers the digits in the order of the source.
  Layout &renumber();

  Shape radices;
  llvm::SmallVector<Dim, 4> source, result;
  Xors xors;
  unsigned sourceFieldBits = 0, resultFieldBits = 0;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_LAYOUT_H
