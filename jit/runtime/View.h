// A strided window on a buffer.
//
// A view stores only sizes and strides. It lists its elements in row-major
// order, as a nest of loops, so one view serves any shape with that many
// elements. A reshape therefore costs nothing, and a pack is a transpose.

#ifndef PREFOLD_JIT_RUNTIME_VIEW_H
#define PREFOLD_JIT_RUNTIME_VIEW_H

#include "prefold/jit/runtime/Buffer.h"

namespace prefold::jit {

using Shape = SmallVector<int64_t, 4>;

struct Axis {
  int64_t size;
  /// In elements. 0 repeats, and a negative stride runs backwards.
  int64_t stride;
};
using Axes = SmallVector<Axis, 4>;

/// How one dimension of an operand is indexed by a loop nest:
/// `(offset + sum of scale * loop) / divisor`.
struct Subscript {
  struct Term {
    unsigned loop;
    int64_t scale;
  };

  static Subscript ofLoop(unsigned loop) { return {0, {{loop, 1}}, 1}; }

  int64_t offset = 0;
  SmallVector<Term, 1> terms;
  int64_t divisor = 1;
};

class Runtime;
struct View;

/// Makes elements on demand. Deferred.h has the kinds.
struct ElementSource {
  virtual ~ElementSource() = default;
  /// The elements of `window`, which is a view of this source, in a buffer.
  /// Several threads may ask at once.
  virtual Expected<View> load(Runtime &runtime, const View &window) const = 0;
  /// For nibbles: the bytes that hold `view` two by two, if there are such.
  virtual std::optional<View> findPairs(const View &view) const;
  /// Is it a `Pieces`, to which more can be added?
  virtual bool isPieces() const { return false; }

  /// How many sources, nested ones included, take part in making an element.
  unsigned passes = 1;
  bool mayTrap = false;
  /// Does a short range take as many reads as a long one, as in a transpose?
  bool isCrosswise = false;
  /// Does `load` make all that a window spans, whether it is read or not?
  bool loadsSpan = true;
  /// Are the elements bytes below 16?
  bool holdsNibbles = false;
};

struct View {
  /// Without a buffer or a deferred source, the elements are their own
  /// positions. Those take 1, 4 or 8 bytes.
  BufferRef buffer;
  unsigned elementBytes = 0;
  int64_t offset = 0;
  /// Outermost first. None has size 1, and no two could be merged.
  Axes axes;
  /// Takes the place of a buffer.
  std::shared_ptr<ElementSource> deferred;

  static View dense(BufferRef buffer, unsigned elementBytes, int64_t count);

  /// Restores the invariant of `axes`.
  void normalize();
  bool isContiguous() const;
  bool isDense() const { return buffer && isContiguous(); }
  bool isSplat() const;
  char *getData() const { return buffer->data + offset * elementBytes; }

  /// The range of positions that it touches.
  struct Span {
    int64_t first, count;
    /// Does it read at least a quarter of them?
    bool isMostlyRead;
  };
  Span getSpan() const;

  /// The element that `subscripts` select from `shape`, at each point of
  /// `loops`. Nothing if strides cannot express that. The subscripts are in
  /// bounds.
  std::optional<View> reindex(ArrayRef<int64_t> shape,
                              ArrayRef<Subscript> subscripts,
                              ArrayRef<int64_t> loops) const;

  /// Its stride along each of `sizes`, which `findCommonAxes` gave.
  Shape getStrides(ArrayRef<int64_t> sizes) const {
    return *findStrides(sizes);
  }
  /// Nothing unless each dimension of `shape` has just one stride.
  std::optional<Shape> findStrides(ArrayRef<int64_t> shape) const;
};

/// The coarsest axis sizes into which the axes of all `views` split, if any.
/// The views have the same number of elements, and it is not zero.
std::optional<Shape> findCommonAxes(ArrayRef<const View *> views);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_VIEW_H
