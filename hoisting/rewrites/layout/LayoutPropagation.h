// Moves a change of layout through one op. Given the layout that is wanted of
// the op's result, it finds the layout that each operand must then have, and
// builds the op anew in those layouts. Lifting and sinking both go this way.

#ifndef PREFOLD_HOISTING_REWRITES_LAYOUT_LAYOUTPROPAGATION_H
#define PREFOLD_HOISTING_REWRITES_LAYOUT_LAYOUTPROPAGATION_H

#include "prefold/interfaces/Builders.h"

namespace prefold {

/// All layouts here have a dimension for each digit. Only a transpose may have
/// dynamic extents.
class LayoutPropagation {
public:
  /// Nothing unless `op` is a reshape, a transpose or permutable, or is
  /// layout-transparent and safe to run on any padding.
  static std::optional<LayoutPropagation> find(Operation *op,
                                               const Layout &result);

  /// For reading `operand` through the transpose `wanted`. It also chooses the
  /// transpose of the result.
  static std::optional<LayoutPropagation> findFrom(mlir::OpOperand &operand,
                                                   const Layout &wanted);

  /// Lets a linalg op read an input through any transpose, or as it is. Returns
  /// whether the op can.
  bool readAs(mlir::OpOperand &operand, std::optional<Layout> transpose);

  /// The op in the new layout. With a `padding`, it yields that outside the old
  /// bounds.
  Value build(Emitter &b, ValueRange newOperands, Value padding = {}) const;

  Layout result;
  /// For each operand, the layout in which the new op reads it. Unset for as it
  /// is.
  SmallVector<std::optional<Layout>, 0> operands;

private:
  LayoutPropagation(Operation *op, Layout result)
      : result(std::move(result)), operands(op->getNumOperands()), op(op) {}

  bool findForEqualRanks();
  bool findForLinalg();
  Value buildLinalg(Emitter &b, ValueRange newOperands, Value padding) const;
  Value buildOther(Emitter &b, ValueRange newOperands) const;

  Operation *op;
  bool isPermuted = false;
  /// For a linalg op: its loops, cut into the new ones, which are the
  /// dimensions of the new result and then the reductions.
  Layout loops;
  /// Over the new loops: the maps for the new operands, and for the old ones.
  SmallVector<AffineMap> maps, inPlace;
};

/// `value` in `layout`, if it is a fill or has no contents. Else null.
Value rebuildIfUniform(Emitter &b, Value value, const Layout &layout);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYOUT_LAYOUTPROPAGATION_H
