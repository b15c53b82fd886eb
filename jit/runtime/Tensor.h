// A value during evaluation: views of buffers, and the elementwise work that is
// still to be done on them. Nothing is computed until something must read it,
// so a chain such as scale, cast, pack takes one pass over memory.

#ifndef PREFOLD_JIT_RUNTIME_TENSOR_H
#define PREFOLD_JIT_RUNTIME_TENSOR_H

#include "prefold/jit/runtime/Kernel.h"
#include "prefold/jit/runtime/View.h"

#include "mlir/IR/Types.h"

namespace prefold::jit {

/// The scalars that a kernel reads, each in words of its own.
class Uniforms {
public:
  void append(ArrayRef<char> bytes);
  void appendPointers(llvm::SmallVectorImpl<void *> &arguments) const;

private:
  struct alignas(16) Word {
    std::array<char, 16> bytes;
  };
  SmallVector<Word, 2> words;
  SmallVector<unsigned, 2> starts;
};

/// One elementwise op.
struct PendingOp {
  /// A view, or the result of an earlier pending op.
  struct Input {
    bool isComputed;
    unsigned index;
  };

  const Kernel *kernel = nullptr;
  SmallVector<Input, 3> inputs;
  Uniforms uniforms;
  unsigned elementBytes = 0;
  /// The op to blame if a check fails.
  Operation *op = nullptr;
  /// Does it only put zeros on top of an integer of one byte?
  bool onlyExtends = false;
};

struct Poison;

struct Tensor {
  /// A scalar has an empty shape.
  Shape shape;
  Type elementType;
  /// Their axes have a common refinement.
  SmallVector<View, 1> views;
  /// The last pending op gives the elements. Without one, the only view does.
  std::vector<PendingOp> pending;
  /// Set only while poison is tracked, and only if some element is poison.
  std::shared_ptr<const Poison> poison;
  /// Does it depend on a run-time input? The general evaluator leaves work on
  /// such values to the fast kernels, which then keep the order of each sum.
  bool isRunTime = false;

  static Tensor dense(BufferRef buffer, Type elementType,
                      ArrayRef<int64_t> shape);
  /// `element` must be a scalar without pending ops.
  static Tensor splat(const Tensor &element, ArrayRef<int64_t> shape);
  /// The index of loop `loop` at each point of `loops`.
  static Tensor iota(Type indexType, ArrayRef<int64_t> loops, unsigned loop);

  int64_t getCount() const;
  unsigned getElementBytes() const;
  uint64_t getBytes() const;
  bool isSplat() const;
  bool isDense() const { return pending.empty() && views[0].isDense(); }
  /// Is it dense, in a buffer of evaluation's that nothing else refers to?
  bool isWritable() const {
    return isDense() && views[0].buffer->isOwned &&
           views[0].buffer.use_count() == 1;
  }
  bool mayTrap() const;
  bool hasDeferredView() const;
  /// Would reading it twice do some work twice?
  bool isPending() const { return !pending.empty() || hasDeferredView(); }
  /// For a dense tensor.
  llvm::MutableArrayRef<char> getData() const {
    return {views[0].getData(), getBytes()};
  }

  /// See `View::reindex`.
  std::optional<Tensor> reindex(ArrayRef<Subscript> subscripts,
                                ArrayRef<int64_t> loops) const;
  /// Its first element, as a scalar.
  Tensor getFirst() const;

  /// Its bytes, if all that is pending is to extend those. Moving them is
  /// cheaper.
  std::optional<Tensor> getUnextended() const;
  /// Does each dimension have just one stride in each view? It can then be cut
  /// anywhere.
  bool hasPlainStrides() const;
  /// Is it the same at each index of `dim`? It must have plain strides.
  bool repeatsAlong(size_t dim) const;

  /// Takes over the views and pending ops of `operand`, and returns its result.
  PendingOp::Input absorb(Tensor operand);
  std::optional<Shape> findCommonAxes(const View *also = nullptr) const;
};

/// Which elements of a tensor are poison, and why.
struct Poison {
  /// Of i1, in the tensor's shape.
  Tensor mask;
  /// What to report if one of those elements is ever needed.
  std::vector<Refusal> causes;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_TENSOR_H
