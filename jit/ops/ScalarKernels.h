// Kernels for scalar bodies, cached by structure. Shapes, strides and constants
// are all arguments, so layers that differ only in those share one kernel.

#ifndef PREFOLD_JIT_OPS_SCALARKERNELS_H
#define PREFOLD_JIT_OPS_SCALARKERNELS_H

#include "prefold/jit/compile/Compiler.h"

#include "mlir/IR/Block.h"

#include <map>

namespace prefold::jit {

/// A block of scalar ops, and where the values that it reads come from.
struct ScalarBody {
  /// Nothing if an op has regions, reads a tensor or is not from upstream.
  /// The last `numCarried` arguments are the results' previous values.
  static std::optional<ScalarBody> analyze(mlir::Block &block,
                                           unsigned numCarried);
  /// The same for just some `ops` of the block, which give `results`. What they
  /// read of the other ops is an input.
  static std::optional<ScalarBody> analyze(mlir::Block &block,
                                           ArrayRef<Operation *> ops,
                                           ValueRange results,
                                           unsigned numCarried);

  /// One value for each element, such as block arguments and results of
  /// `linalg.index`.
  SmallVector<Value> inputs;
  SmallVector<Value> carried;
  /// Constants and captured scalars.
  SmallVector<Value> uniforms;
  SmallVector<Operation *> ops;
  SmallVector<Value> results;
  /// If set, indices come as unsigned integers of this type. The widest input
  /// sets the number of vector lanes.
  Type positionType;
  /// The shifts among `ops` whose amount is known to be less than the width.
  /// Their kernel needs no check, so its tensor can be written in the
  /// background.
  SmallVector<Operation *, 2> boundedShifts;
};

class ScalarKernels {
public:
  explicit ScalarKernels(Compiler &compiler) : compiler(compiler) {}

  /// The kernel is about to run at so many `points`. It is optimized only once
  /// its body has run at enough of them to repay that.
  Expected<const Kernel *> get(const ScalarBody &body, unsigned indexBits,
                               uint64_t points);

private:
  using Key = SmallVector<uintptr_t, 32>;
  struct Entry {
    const Kernel *kernel = nullptr;
    Effort effort = Effort::Minimal;
    uint64_t points = 0;
  };

  Compiler &compiler;
  /// Spares printing a body that was seen before.
  std::map<Key, Entry> kernels;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_SCALARKERNELS_H
