// Finds the ops between the two packed products of attention: the scale, the
// mask and the softmax, however they are spelled. Each must treat the rows of
// scores apart, and no value of theirs may be read anywhere else.

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_SCOREOPS_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_SCOREOPS_H

#include "prefold/hoisting/rewrites/Pointwise.h"
#include "prefold/hoisting/rewrites/RewriteContext.h"

namespace prefold {

/// Dimensions and loops of extent 1 are left out everywhere.
struct ScoreOps {
  /// `value`, with the loop that indexes each dimension.
  struct Read {
    Value value;
    SmallVector<unsigned> loops;
  };

  /// A reshape of the batch, an elementwise op, or a reduction over the keys.
  struct Step {
    bool isReduction() const { return fill != nullptr; }

    Value result;
    SmallVector<Read> reads;
    /// Null for a reshape, which has none of the rest.
    mlir::linalg::LinalgOp op;
    /// The loops over the batch, the rows and the keys.
    SmallVector<unsigned> batch;
    unsigned row = 0;
    std::optional<unsigned> key;
    /// What a reduction starts from.
    Value fill;
    /// The part of the body that `result` needs. It has an argument for each
    /// read, and for a reduction one more.
    SmallVector<Value> arguments;
    SmallVector<Operation *> body;
    Value yielded;
  };

  static std::optional<ScoreOps> find(RewriteContext &context,
                                      mlir::linalg::UnPackOp unpack);

  Operation *first, *second;
  Value unpacked;
  /// The scores are [batch..., rows, keys], in square tiles.
  int64_t rows, keys, tile;
  /// In program order.
  std::vector<Step> steps;
};

inline Layout::Shape dropUnitExtents(ArrayRef<int64_t> shape) {
  return llvm::filter_to_vector(shape, [](int64_t size) { return size != 1; });
}

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_SCOREOPS_H
