// The elements that a static slice covers, and whether two slices overlap.

#ifndef PREFOLD_INTERFACES_BOXES_H
#define PREFOLD_INTERFACES_BOXES_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/Interfaces/ViewLikeInterface.h"

namespace prefold {

struct Box {
  /// Along one dimension, `size` indices that lie `stride` apart.
  struct Range {
    int64_t offset, size, stride;
    bool operator==(const Range &other) const {
      return offset == other.offset && size == other.size &&
             stride == other.stride;
    }
  };

  /// Nothing unless all bounds are literals and all strides positive.
  static std::optional<Box> of(mlir::OffsetSizeAndStrideOpInterface slice);

  int64_t getElementCount() const;
  /// May err towards no.
  bool isDisjointFrom(const Box &other) const;
  /// Grows this box by `next`, if the two together are a box.
  bool append(const Box &next);

  SmallVector<Range, 3> ranges;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_BOXES_H
