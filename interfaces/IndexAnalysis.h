// Finds out where an ordinary linalg op reads, however that is spelled: in its
// indexing maps, as arithmetic on `linalg.index`, or by a constant table.

#ifndef PREFOLD_INTERFACES_INDEXANALYSIS_H
#define PREFOLD_INTERFACES_INDEXANALYSIS_H

#include "prefold/interfaces/DigitSum.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace prefold {

/// Gives a `DigitSum` to each integer of the body that has one. An op whose
/// result has one neither traps nor yields poison.
class IndexAnalysis {
public:
  using Sum = LoopDigits::Sum;
  struct Table {
    SmallVector<int64_t, 4> shape;
    /// Sign-extended. A splat has just one.
    SmallVector<int64_t, 0> elements;
  };
  /// Larger tensors are data, and no tables.
  static constexpr int64_t kMaxTableElements = 1 << 18;
  /// For an integer or a tensor of integers from outside the body: its
  /// contents, if the analysis may depend on them.
  using ReadTable = function_ref<std::optional<Table>(Value)>;

  /// `extents` are those of the loops, and none is 0.
  IndexAnalysis(mlir::linalg::LinalgOp op, ArrayRef<int64_t> extents,
                unsigned indexBits, ReadTable readTable);

  const LoopDigits &getDigits() const { return digits; }
  /// For a value that the body defines or reads.
  Sum lookup(Value value) const { return sums.lookup(value); }
  /// The indices at which the op reads an operand.
  ArrayRef<Sum> getIndices(unsigned operand) const { return indices[operand]; }
  /// Is `sum` known, and always from 0 to below `extent`?
  bool isIndexInto(const Sum &sum, int64_t extent) const;
  /// Is all that `op` does to compute a known sum, or a check that always
  /// holds?
  bool isKnown(Operation *op) const;

private:
  void analyze();
  Sum get(Value value);
  Sum compute(Operation *op);
  Sum computeBinary(Operation *op);
  Sum compare(Operation *op);
  Sum linearize(Operation *op);
  void delinearize(Operation *op);
  Sum evaluate(mlir::AffineExpr expr, ArrayRef<Sum> operands, unsigned numDims);
  Sum read(Value tensor, ArrayRef<Sum> position);
  unsigned getBits(Type type) const;

  mlir::linalg::LinalgOp op;
  unsigned indexBits;
  /// It is called only by the constructor.
  ReadTable readTable;
  LoopDigits digits;
  DenseMap<Value, std::optional<Table>> tables;
  DenseMap<Value, Sum> sums;
  SmallVector<SmallVector<Sum, 0>, 0> indices;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_INDEXANALYSIS_H
