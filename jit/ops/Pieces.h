// A large pad, concat or chain of inserts, kept as a list of its pieces.

#ifndef PREFOLD_JIT_OPS_PIECES_H
#define PREFOLD_JIT_OPS_PIECES_H

#include "prefold/jit/runtime/Deferred.h"

namespace prefold::jit {

class Pieces : public DeferredSource {
public:
  Pieces(Shape shape, Type elementType)
      : DeferredSource(std::move(shape), elementType) {}

  /// The list that `tensor` stands for, if nothing else refers to that list.
  static Pieces *getSoleOwner(const Tensor &tensor);

  /// Does one more piece in `box` keep the list short, and hide no trap?
  bool accepts(const Tile &box) const;
  /// Lays `piece` over the earlier ones. It has the extents of `box`, which is
  /// in bounds. In the end, the pieces must cover the whole shape.
  Error add(Runtime &runtime, Tensor piece, Tile box);

private:
  struct Piece {
    Tensor tensor;
    Tile box;
  };

  bool isPieces() const override { return true; }
  Error produce(Runtime &runtime, const Tile &box,
                const Tensor &to) const override;
  std::optional<Tensor> find(const Tile &box) const override;
  /// The pieces that show in `box`, cut to it, the topmost first.
  SmallVector<Piece, 2> findVisible(const Tile &box) const;

  std::vector<Piece> pieces;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_PIECES_H
