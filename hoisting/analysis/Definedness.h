// Tracks which tensors still hold the unspecified contents of a `tensor.empty`.
//
// Front ends lower a concat or a stack to a chain of `tensor.insert_slice`s
// into an empty tensor. While the slices are static and disjoint, adding up
// their sizes shows whether they cover it, with no need to look at data.

#ifndef PREFOLD_HOISTING_ANALYSIS_DEFINEDNESS_H
#define PREFOLD_HOISTING_ANALYSIS_DEFINEDNESS_H

#include "prefold/interfaces/Boxes.h"

namespace prefold {

enum class Contents : uint8_t {
  Defined,
  /// No element is defined.
  Undefined,
  /// Some elements certainly are not.
  HasHoles,
  /// Only evaluation can tell.
  Unknown,
};

class Definedness {
public:
  /// Takes ops in program order. Values that it has not seen count as defined.
  void visit(Operation *op, ValueRange inputs);
  Contents get(Value value) const { return contents.lookup(value); }

private:
  struct Coverage {
    std::vector<Box> boxes;
    int64_t elements = 0;
  };

  Contents insert(mlir::OffsetSizeAndStrideOpInterface op);

  DenseMap<Value, Contents> contents;
  /// For the latest value of each chain.
  DenseMap<Value, Coverage> coverages;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_DEFINEDNESS_H
