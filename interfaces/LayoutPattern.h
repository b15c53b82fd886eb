// A layout as users write it, for tensors of any size.

#ifndef PREFOLD_INTERFACES_LAYOUTPATTERN_H
#define PREFOLD_INTERFACES_LAYOUTPATTERN_H

#include "prefold/interfaces/Layout.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Support/Error.h"

namespace prefold {

/// Names the digits of each index of the source, and then lists them again in
/// the order of the result:
///
///   (k k0:2) (n n0:32) -> n k n0 k0
///
/// Parentheses hold the digits of one dimension, the most significant first.
/// The first may go without a radix. It then counts as far as the extent needs,
/// and the rest is padding. `a^b` in the result is the XOR of two digits.
/// `[a b]:i32` as the last dimension of either side is packed into words.
class LayoutPattern {
public:
  /// `text` is a pattern, or the name of one in the catalogue.
  static llvm::Expected<LayoutPattern> parse(llvm::StringRef text);

  /// The layout for a tensor of `type`. Dimensions before those of the pattern
  /// stay in front.
  llvm::Expected<Layout> apply(mlir::RankedTensorType type) const;
  static llvm::Expected<Layout> apply(llvm::StringRef text,
                                      mlir::RankedTensorType type);

  /// The pattern, also if it was given by name.
  llvm::StringRef getText() const { return text; }

  /// The names of the catalogue, each with its pattern.
  static llvm::SmallVector<std::pair<llvm::StringRef, llvm::StringRef>>
  getCatalogue();
  /// Can an element of `type` go into a field of so many `bits`, and back? An
  /// integer may be wider.
  static bool holdsField(mlir::Type type, unsigned bits);

private:
  class Parser;

  struct Side {
    /// The digits of each dimension.
    llvm::SmallVector<llvm::SmallVector<unsigned, 3>> dims;
    /// 0 unless the last dimension is packed into words.
    unsigned fieldBits = 0;
  };

  std::string text;
  /// 0 for a digit that counts as far as it must.
  Layout::Shape radices;
  Side source, result;
  /// For each digit of the result, those of the source that it is the XOR of.
  Layout::Xors xors;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_LAYOUTPATTERN_H
