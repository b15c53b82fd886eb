// A slice of static size that a run-time index picks from a tensor: one of its
// stacked layers, experts or tiles.

#ifndef PREFOLD_HOISTING_ANALYSIS_INDEXEDSLICE_H
#define PREFOLD_HOISTING_ANALYSIS_INDEXEDSLICE_H

#include "prefold/hoisting/analysis/OpSummaries.h"

#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

namespace prefold {

struct IndexedSlice {
  /// For a slice with dynamic offsets, or for the call of a function that does
  /// nothing but take and reshape one, which is how JAX writes it.
  static std::optional<IndexedSlice>
  match(Operation *op, mlir::SymbolTableCollection &symbols);

  /// How many different slices there are.
  uint64_t getCount() const;

  /// Do both always pick the same position among as many?
  bool picksLike(const IndexedSlice &other) const;

  /// The offsets of one dimension are the first `count` multiples of `step`.
  struct Axis {
    unsigned dim;
    int64_t step, count;
  };

  Operation *op;
  /// The operand of `op` that is sliced.
  mlir::OpOperand *stack;
  /// `op` itself, or the op in its callee.
  mlir::OffsetSizeAndStrideOpInterface slice;
  SmallVector<Axis, 1> axes;
};

inline Obstacle describeUnlikeSlices() {
  return {
      Reason::Boundary, "It joins slices that different indices pick.",
      "Pick them by one index, or do the work before the slices are taken."};
}

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_INDEXEDSLICE_H
