// A tensor that repeats along some digits of its index, and is held without the
// repeats. The scales of a weight are such a tensor: 64x2 of them stand for
// 64x256 elements. Its elements can be moved as those of the whole could.

#ifndef PREFOLD_HOISTING_REWRITES_NARROW_REPEATED_H
#define PREFOLD_HOISTING_REWRITES_NARROW_REPEATED_H

#include "prefold/interfaces/Builders.h"

namespace prefold {

/// It has no shape, only a row-major order, so a reshape leaves it as it is. A
/// move that cuts a group of repeats makes the groups smaller.
class Repeated {
public:
  /// Element `i` does not depend on `i % outer / inner`.
  struct Repeat {
    int64_t inner, outer;
    bool operator==(const Repeat &other) const {
      return inner == other.inner && outer == other.outer;
    }
  };
  /// The innermost comes first, and the bounds of each divide those of the
  /// next.
  using Repeats = SmallVector<Repeat, 2>;

  /// One dimension of the whole, with the repeats of its own index.
  struct Dim {
    static Dim repeated(int64_t extent);
    /// Its extent in the tensor that is held.
    int64_t getHeld() const;

    int64_t extent;
    Repeats repeats;
  };
  using Dims = SmallVector<Dim, 0>;

  /// Three dimensions, of which the middle one is moved along.
  using Around = std::array<int64_t, 3>;
  static Around around(ArrayRef<int64_t> shape, size_t dim);

  explicit Repeated(Value tensor);
  /// `held` has the elements of `dims`, in any shape.
  Repeated(Value held, ArrayRef<Dim> dims);

  /// Gives it the dimensions of `shape`. Along each of `uniform`, it then
  /// repeats wholly or not at all.
  Dims split(Emitter &b, ArrayRef<int64_t> shape,
             ArrayRef<int64_t> uniform = {});
  /// Makes it repeat nowhere along dimension `dim` of `shape`.
  void spread(Emitter &b, ArrayRef<int64_t> shape, size_t dim);

  /// Takes `size` indices, `step` apart.
  void slice(Emitter &b, Around shape, int64_t offset, int64_t size,
             int64_t step);
  /// Takes the indices that the vector `indices` lists.
  void take(Emitter &b, Around shape, Value indices);
  void reverse(Emitter &b, Around shape);
  /// Reorders the digits of `layout`, whatever its dimensions are.
  void permute(Emitter &b, const Layout &layout);
  /// It has the dimensions of `shape` that are `present`, and repeats along the
  /// others.
  void broadcast(Emitter &b, ArrayRef<int64_t> shape, ArrayRef<bool> present);

  Value tensor;
  /// The elements of the whole.
  int64_t count;
  Repeats repeats;

private:
  /// Holds more elements, so that just `fewer` repeats are left.
  void keepOnly(Emitter &b, const Repeats &fewer);
};

/// `held` with a dimension for each of `shape`. It had those that are
/// `present`.
Value buildBroadcast(Emitter &b, Value held, ArrayRef<int64_t> shape,
                     ArrayRef<bool> present);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_NARROW_REPEATED_H
