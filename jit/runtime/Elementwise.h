// Writes the elements of a tensor into a strided destination. Tiles are shaped
// so that both what is read and what is written come in long runs.

#ifndef PREFOLD_JIT_RUNTIME_ELEMENTWISE_H
#define PREFOLD_JIT_RUNTIME_ELEMENTWISE_H

#include "prefold/jit/runtime/TileProgram.h"
#include "prefold/jit/runtime/Workers.h"

namespace prefold::jit {

class ElementwiseNest {
public:
  /// `destination` has common axes with `tensor`, and need not have a buffer.
  ElementwiseNest(const Tensor &tensor, const View &destination);
  /// For a dense destination.
  explicit ElementwiseNest(const Tensor &tensor)
      : ElementwiseNest(tensor, View::dense(nullptr, tensor.getElementBytes(),
                                            tensor.getCount())) {}

  int64_t getTileCount() const { return grid.getCount(); }

  /// For a dense destination: each such run of tiles fills one range of it.
  int64_t getTilesPerSlab() const;
  /// The offset of a tile's first element in the destination, in bytes.
  int64_t getOffset(int64_t tile) const;

  /// Runs tiles `first` to `last`. `data` is byte `dataOffset` of the
  /// destination.
  void run(int64_t first, int64_t last, char *data, int64_t dataOffset,
           Scratch &scratch);

  Error takeRefusal() const { return program.takeRefusal(); }

private:
  const Tensor &tensor;
  /// The axes that the tensor and the destination have in common.
  Shape sizes;
  Shape destinationStrides;
  Shape mainStrides;
  SmallVector<unsigned> order;
  bool isTransposing;
  Grid grid;
  TileProgram program;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_ELEMENTWISE_H
