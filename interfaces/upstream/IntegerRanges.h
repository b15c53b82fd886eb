// Where upstream's inference of integer ranges cannot be taken as it is.

#ifndef PREFOLD_INTERFACES_UPSTREAM_INTEGERRANGES_H
#define PREFOLD_INTERFACES_UPSTREAM_INTEGERRANGES_H

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

namespace prefold {

/// Upstream gives the wrong sign to the lowest integer's quotient when it
/// rounds that up, and takes it that no affine map overflows.
inline bool infersWrongRanges(mlir::Operation *op) {
  return llvm::isa<mlir::affine::AffineApplyOp, mlir::arith::CeilDivSIOp,
                   mlir::index::CeilDivSOp>(op);
}

} // namespace prefold

#endif // PREFOLD_INTERFACES_UPSTREAM_INTEGERRANGES_H
