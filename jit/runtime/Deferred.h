// Large tensors that are never held whole.
//
// A pad, a concat or a low-rank product is not a strided view of its operands,
// yet any part of it is cheap to make. So a large one becomes a deferred source
// that views can refer to as they would to a buffer. Each window of a reader
// then asks for just the range of elements that it spans.

#ifndef PREFOLD_JIT_RUNTIME_DEFERRED_H
#define PREFOLD_JIT_RUNTIME_DEFERRED_H

#include "prefold/jit/runtime/Runtime.h"

namespace prefold::jit {

class DeferredSource : public ElementSource {
public:
  DeferredSource(Shape shape, Type elementType)
      : shape(std::move(shape)), elementType(elementType) {}

  /// The tensor that has all of `source`, in row-major order.
  static Tensor toTensor(std::shared_ptr<DeferredSource> source);

  Expected<View> load(Runtime &runtime, const View &window) const final;

  const Shape shape;
  const Type elementType;

protected:
  /// Writes the elements of `box` into the dense `to`, of the box's extents.
  virtual Error produce(Runtime &runtime, const Tile &box,
                        const Tensor &to) const = 0;
  /// Those elements as a dense tensor, if they lie in memory as one already.
  virtual std::optional<Tensor> find(const Tile &) const {
    return std::nullopt;
  }

  /// Readies `operand` for `getBox`, and notes what reading it involves.
  Error adopt(Runtime &runtime, Tensor &operand);
  /// Only notes that, for an `operand` that is ready.
  void noteReading(const Runtime &runtime, const Tensor &operand);

private:
  Expected<View> loadRange(Runtime &runtime, int64_t first,
                           int64_t count) const;
};

/// Does reading it take so many sources that no further one may build on it?
bool isTooDeep(const Tensor &tensor);

/// The part in `box` of a tensor with plain strides, such as an adopted one.
Tensor getBox(const Tensor &tensor, const Tile &box);
/// The same part in dense memory, which may be the tensor's own.
Expected<Tensor> fetch(Runtime &runtime, const Tensor &tensor, const Tile &box);
/// A tensor with plain strides, cut to extent 1 wherever it repeats.
Tensor dropRepeats(const Tensor &tensor);

/// The elements of `blob`, copied where they are read. That aligns them, and
/// clears the unused bits of those that are narrower than a byte.
Tensor deferCopy(BufferRef blob, Type elementType, ArrayRef<int64_t> shape);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_DEFERRED_H
