// The ranges of the integers in a block of scalar ops.

#ifndef PREFOLD_HOISTING_REWRITES_NARROW_INTEGERRANGES_H
#define PREFOLD_HOISTING_REWRITES_NARROW_INTEGERRANGES_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/Block.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"

namespace prefold {

class IntegerRanges {
public:
  using Range = mlir::ConstantIntRanges;

  void set(Value value, const Range &range) {
    ranges.insert_or_assign(value, range);
  }
  /// Infers the ranges of the results of `op` from those of its operands.
  void visit(Operation *op);
  /// For an integer. Any value is possible unless more is known.
  Range get(Value value) const;

  /// May `op` trap for operands in these ranges?
  bool mayTrap(Operation *op) const;
  /// False only for a sum or a difference that fits its type, read as signed.
  bool mayWrap(Operation *op) const;

private:
  DenseMap<Value, Range> ranges;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_NARROW_INTEGERRANGES_H
