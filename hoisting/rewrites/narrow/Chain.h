// A widened weight as the narrow tensors that it is made from, and the steps
// that make it, element by element:
//
//   leaves:  q (64x256 of i8), s (64x2 of f16, each repeated 128 times)
//   steps:   x = sitofp q;  w = x * s
//
// The steps know nothing of shapes. So to move the elements of the weight is to
// move those of each leaf, and the steps can then be built at the new shape.

#ifndef PREFOLD_HOISTING_REWRITES_NARROW_CHAIN_H
#define PREFOLD_HOISTING_REWRITES_NARROW_CHAIN_H

#include "prefold/hoisting/rewrites/narrow/IntegerRanges.h"
#include "prefold/hoisting/rewrites/narrow/Repeated.h"

namespace prefold {

class Chain {
public:
  /// For integers that were decoded from words, and go back into words.
  struct Field {
    unsigned bits, wordBits;
    bool isSigned;
    bool operator==(const Field &other) const {
      return bits == other.bits && isSigned == other.isSigned;
    }
  };

  /// A leaf, or a step.
  struct Node {
    /// For a step with a body: its result for these `scalars`.
    Value cloneBody(Emitter &b, ValueRange scalars) const;

    Type type;
    std::optional<Repeated> leaf;
    std::optional<Field> field;

    /// Takes a scalar for each of `operands`, and ends in an op whose operand
    /// is the result.
    std::shared_ptr<mlir::Region> body;
    /// What the step was. Without a `body`, it is an op of another dialect that
    /// is built anew.
    Operation *op = nullptr;
    /// Earlier nodes. For such an op, -1 leaves the operand as it is.
    SmallVector<int, 2> operands;
    std::optional<IntegerRanges::Range> range;
    bool mayTrap = false;
  };

  Chain() = default;
  explicit Chain(Repeated leaf) { addLeaf(std::move(leaf)); }

  // Each of these returns the number of a node.
  int addLeaf(Repeated leaf, std::optional<Field> field = std::nullopt);
  /// `build` gets a scalar for each of `operands`. Its ops may read values from
  /// outside.
  int addStep(Emitter &b, ArrayRef<int> operands,
              function_ref<Value(ValueRange)> build,
              Operation *origin = nullptr);
  int addForeignStep(Operation *op, ArrayRef<int> operands);
  /// Adds the nodes of `other`, and returns its result.
  int append(const Chain &other);

  /// Drops the nodes that `result` does not need, and makes that the last.
  Chain endAt(int result) const;
  bool mayTrap() const;
  auto getLeaves() {
    return llvm::make_filter_range(
        nodes, [](const Node &node) { return node.leaf.has_value(); });
  }
  /// Does `move` to each leaf.
  void moveLeaves(function_ref<void(Repeated &)> move);

  struct Part;

  /// `parts` side by side, along the middle of `shape`. Where they are made in
  /// different ways, each is computed everywhere, and a mask chooses.
  static Chain join(Emitter &b, ArrayRef<Part> parts, Repeated::Around shape);

  /// Cuts `shape` into digits along each of which every leaf repeats wholly or
  /// not at all, and returns those. Each leaf then has the shape of its own
  /// ones.
  SmallVector<int64_t> align(Emitter &b, ArrayRef<int64_t> shape);
  /// The steps, at the shape of the `digits` that `align` gave.
  Repeated buildSteps(Emitter &b, ArrayRef<int64_t> digits) const;
  /// The whole tensor.
  Value build(Emitter &b, ArrayRef<int64_t> shape);

  std::vector<Node> nodes;

private:
  /// Returns an equal step if there is one.
  int addUnique(Node step);
};

struct Chain::Part {
  Chain chain;
  int64_t extent;
};

/// Gives the elements of a leaf with `field` their own sign again, after they
/// were unpacked.
Value restoreSign(Emitter &b, Value unpacked, const Chain::Field &field);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_NARROW_CHAIN_H
