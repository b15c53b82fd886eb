// What evaluation does with tensors: the ways to rearrange them for free, and
// the ways to compute them. Results never depend on the number of threads,
// because tiles do not.

#ifndef PREFOLD_JIT_RUNTIME_RUNTIME_H
#define PREFOLD_JIT_RUNTIME_RUNTIME_H

#include "prefold/interfaces/Options.h"
#include "prefold/jit/runtime/Tensor.h"
#include "prefold/jit/runtime/Windows.h"
#include "prefold/jit/runtime/Workers.h"

namespace prefold::jit {

class Runtime {
public:
  Runtime(MLIRContext *context, std::optional<uint64_t> memoryLimit)
      : allocator(memoryLimit), workers(context), limits(memoryLimit),
        residency(limits.large + limits.large / 4) {}

  /// Is a tensor of this size better made in windows than held whole?
  bool isLarge(uint64_t bytes) const { return bytes >= limits.deferred; }

  /// Is it so large that work should be repeated rather than held whole?
  bool isHuge(uint64_t bytes) const { return bytes >= limits.large; }

  /// A dense tensor of unspecified contents.
  Expected<Tensor> allocate(Type elementType, ArrayRef<int64_t> shape);
  /// The same for a window, which does not count against the limit.
  Expected<Tensor> allocateScratch(Type elementType, ArrayRef<int64_t> shape);
  Expected<Tensor> makeZeros(Type elementType, ArrayRef<int64_t> shape);

  /// Makes `tensor` dense.
  Error makeDense(Tensor &tensor);
  /// Makes it dense, in a buffer that nothing else refers to.
  Error makeWritable(Tensor &tensor);
  /// Makes it a single contiguous view, which can be indexed in any way. A
  /// large tensor is deferred for that, and a small one is copied.
  Error makeContiguous(Tensor &tensor);
  /// Gives each view of `window` a buffer that holds what it spans.
  Error makeResident(Tensor &window);
  /// `isMostlyRead` is as in `View::Span`.
  Error makeResident(View &window, bool isMostlyRead);
  /// Makes sure that no check of it fails, without holding a large tensor
  /// whole.
  Error runChecks(Tensor &tensor);
  /// Does its pending work, so that it may be read many times. A splat stays
  /// one.
  Error settle(Tensor &tensor);

  /// `Tensor::reindex`, with the bounds checked. It copies if it has to. If
  /// `othersReadTheRest`, they run the checks of the elements that it skips.
  Expected<Tensor> reindex(Tensor tensor, ArrayRef<Subscript> subscripts,
                           ArrayRef<int64_t> loops,
                           bool othersReadTheRest = false);
  /// Dimension `i` of the result is dimension `permutation[i]` of `tensor`.
  Expected<Tensor> transpose(Tensor tensor, ArrayRef<int64_t> permutation);

  /// Joins `operands`, which have one shape, into the views and pending ops of
  /// one tensor, and adds each to the inputs of `pendingOp`.
  Expected<Tensor> join(llvm::MutableArrayRef<Tensor> operands,
                        PendingOp &pendingOp, const View *also = nullptr);

  Error write(Tensor tensor, const View &destination);

  /// Hands `consume` the bytes of `tensor` in parts, from several threads, each
  /// while it is still in the cache.
  Error stream(Tensor tensor,
               function_ref<Error(uint64_t offset, ArrayRef<char>)> consume);

  /// Runs `pendingOp` on `operands`, of shape [terms..., results...], and on
  /// the `accumulators`, of shape [results...]. Each result sees its
  /// terms in order. Huge results are deferred.
  Error accumulate(llvm::MutableArrayRef<Tensor> operands, PendingOp pendingOp,
                   int64_t terms, llvm::MutableArrayRef<Tensor> accumulators);

  Allocator allocator;
  Workers workers;
  const WindowLimits limits;
  Residency residency;
  /// The read-only mapping that resources may point into.
  ArrayRef<char> mappedModule;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_RUNTIME_H
