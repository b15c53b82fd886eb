// The answers that an op can give about what it does with its data.
// Interfaces.td has the questions.

#ifndef PREFOLD_INTERFACES_OPPROPERTIES_H
#define PREFOLD_INTERFACES_OPPROPERTIES_H

#include "prefold/interfaces/Layer.h"

namespace prefold {

/// How an op with one result moves elements without computing on them. Each
/// element of the result is a bit-for-bit copy of an element of an operand.
///
/// An op whose result has a static shape needs no lowering if it is a reshape,
/// a fill of its first operand, or one of the kinds that carry `dims`,
/// `offsets` or a `layout`.
struct Movement {
  enum Kind : uint8_t {
    /// The op computes, or nothing is known of it.
    None,
    /// The result has a shape but no contents, like `tensor.empty`.
    Empty,
    /// The first operand's elements, in the same row-major order.
    Reshape,
    /// A rectangular part of the first operand.
    Slice,
    /// Elements of the first operand, picked by indices.
    Gather,
    /// The first operand, with its dimensions permuted.
    Transpose,
    /// The first operand, cut into tiles and perhaps padded.
    Pack,
    /// Any other order of the first operand's elements, or a plain copy.
    Shuffle,
    /// The first operand, repeated along some dimensions.
    Broadcast,
    /// One value everywhere.
    Fill,
    /// All operands, side by side.
    Concat,
    /// One operand written over a part of another, as in a pad or a scatter.
    Insert,
  };

  Movement(Kind kind = None) : kind(kind) {}
  /// Dimension `i` of the result is dimension `permutation[i]` of the operand.
  static Movement transpose(llvm::ArrayRef<int64_t> permutation) {
    return {Transpose, permutation};
  }
  /// Any other order, such as tiles. The padding is `filler`, or else zero.
  static Movement pack(Layout layout, mlir::Value filler = {}) {
    Movement movement = Movement(Pack).withFiller(filler);
    movement.layout = std::move(layout);
    return movement;
  }
  /// Dimension `i` of the operand is dimension `targets[i]` of the result, or
  /// has extent 1 and is repeated along it.
  static Movement broadcast(llvm::ArrayRef<int64_t> targets) {
    return {Broadcast, targets};
  }
  static Movement concat(int64_t dim) { return {Concat, dim}; }
  /// With unit strides. The result has the operand's rank.
  static Movement slice(llvm::ArrayRef<int64_t> offsets) {
    Movement movement(Slice);
    movement.offsets.emplace(offsets);
    return movement;
  }

  Movement withFiller(mlir::Value scalar) && {
    filler = scalar;
    return std::move(*this);
  }

  explicit operator bool() const { return kind != None; }

  Kind kind;
  std::optional<llvm::SmallVector<int64_t>> dims, offsets;
  /// A transpose and a reshape of static shape need not give theirs.
  std::optional<Layout> layout;
  /// The scalar that a fill repeats, or that a pad or a pack adds.
  mlir::Value filler;
  /// The dynamic extents of the result, if they are operands.
  mlir::ValueRange dynamicExtents;

private:
  Movement(Kind kind, llvm::ArrayRef<int64_t> dims)
      : kind(kind), dims(std::in_place, dims) {}
};

/// What can go wrong in an op for some values of its operands, mildest first.
enum class Hazard : uint8_t {
  None,
  /// It may yield poison, which does no harm unless it is used.
  Poison,
  /// It may abort, have undefined behaviour or never end.
  Trap,
};

/// What an op does with the elements of one operand.
enum class OperandUse : uint8_t {
  /// Nothing. At most the shape matters, as for a destination.
  Unread,
  /// It hands some of them on to the result without looking at them.
  Moved,
  MayRead,
  /// The results certainly depend on them.
  Read,
};

/// Whether an op makes a larger form of a compact weight, which is better kept
/// at run time than stored.
enum class Widening : uint8_t {
  /// It does if the result's elements are wider than an operand's, unless that
  /// operand is an i1 mask.
  ByType,
  /// It converts elements, so a result that is wider than an i1 counts too.
  Converts,
  /// It decodes its first operand, as a shift or a mask takes one field out of
  /// each word. It widens if all that is decoded takes more bytes than that.
  Decodes,
};

/// What an op does with integers that are indices or extents.
struct IndexRule {
  enum Kind : uint8_t {
    Other,
    /// It gives the extents of its first operand, or the one that its second
    /// operand picks.
    Extents,
    /// It converts its operand, and keeps each value from 0 to 2^31 - 1 that
    /// the new type can hold.
    Cast,
    /// It converts its operand, and keeps every signed value.
    SignedCast,
    Product,
    /// It gives the sum of its two operands, or one of them.
    SumOrChoice,
  };

  IndexRule(Kind kind = Other, int64_t divisor = 1)
      : kind(kind), divisor(divisor) {}

  Kind kind;
  /// For `Other`: a number that divides the result whatever the operands are.
  int64_t divisor;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_OPPROPERTIES_H
