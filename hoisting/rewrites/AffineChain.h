// The pointwise ops after a value that together only scale and shift it. They
// may be one or many, in any order. Each is run symbolically, on a line that
// stands for `scale * value + shift`.

#ifndef PREFOLD_HOISTING_REWRITES_AFFINECHAIN_H
#define PREFOLD_HOISTING_REWRITES_AFFINECHAIN_H

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/Rewrites.h"

namespace prefold {

struct Link {
  mlir::Operation *op;
  Pointwise pointwise;
  /// The result of the link before.
  mlir::Value activation;
};

struct Line {
  mlir::Value scale, shift;
};

/// The longest chain after `producer` whose constants vary only along
/// `channels`. Sets `scales` if its scale need not be 1.
llvm::SmallVector<Link> findAffineChain(RewriteContext &context,
                                        mlir::Operation *producer,
                                        llvm::ArrayRef<int64_t> channels,
                                        bool &scales);

/// `scalars` start with those of the link's constant reads, which it drops.
Line applyLink(mlir::OpBuilder &builder, const Link &link, Line input,
               mlir::ValueRange &scalars);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_AFFINECHAIN_H
