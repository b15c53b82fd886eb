// Recognizes the scalar ops that take fields out of words, and put them in.

#ifndef PREFOLD_JIT_OPS_BITFIELDS_H
#define PREFOLD_JIT_OPS_BITFIELDS_H

#include "prefold/interfaces/IndexAnalysis.h"

namespace prefold::jit {

/// Is `op` a shift of integers that is always by less than their width?
bool isBoundedShift(Operation *op, const IndexAnalysis &indices);

/// A nibble of a word, whose place depends on the loops.
struct Nibble {
  /// `value` is such a nibble of an argument, with zeros on top.
  static std::optional<Nibble> matchTaken(Value value,
                                          const IndexAnalysis &indices);
  /// `value` is the last argument of its block, with an argument put in as such
  /// a nibble.
  static std::optional<Nibble> matchInserted(Value value,
                                             const IndexAnalysis &indices);

  /// The word that it is taken from, or the element that is put in.
  mlir::BlockArgument argument;
  /// Counted in nibbles from the low end. It has no XOR.
  DigitSum place;
  /// The ops that do it. None can trap or yield poison.
  SmallVector<Operation *> ops;
  /// Do they clear all but the low four bits of what is put in?
  bool isMasked = false;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_BITFIELDS_H
