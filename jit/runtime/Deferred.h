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
  enum class Kind : uint8_t { Pieces, Other };

  DeferredSource(Shape shape, Type elementType, Kind kind = Kind::Other)
      : shape(std::move(shape)), elementType(elementType), kind(kind) {}

  /// The tensor that has all of `source`, in row-major order.
  static Tensor toTensor(std::shared_ptr<DeferredSource> source);

  Expected<View> load(Runtime &runtime, int64_t first,
                      int64_t count) const final;

  const Shape shape;
  const Type elementType;
  const Kind kind;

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
};

/// The part of `tensor` in `box`, if strides can express it.
std::optional<Tensor> tryBox(const Tensor &tensor, const Tile &box);
/// The part of an adopted tensor in `box`.
Tensor getBox(const Tensor &tensor, const Tile &box);

/// The elements of `blob`, which are not aligned, copied where they are read.
Tensor deferAlignment(BufferRef blob, Type elementType,
                      ArrayRef<int64_t> shape);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_DEFERRED_H
