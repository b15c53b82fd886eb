// Which values were widened from a narrow constant: by a conversion, by
// unpacking several elements from one word, or by either inside a body or a
// callee.

#ifndef PREFOLD_HOISTING_POLICY_WIDENING_H
#define PREFOLD_HOISTING_POLICY_WIDENING_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

namespace prefold {

class Widening {
public:
  struct Narrow {
    mlir::Type type;
    uint64_t bytes = 0;

    explicit operator bool() const { return bytes != 0; }
  };

  /// Takes the terms in order. One that `isGiven` is stored as it is.
  void add(const Term &term, bool isGiven, bool isLeaf);

  /// The largest value that `term` was widened from, if it takes more bytes.
  Narrow getNarrow(const Term &term) const { return facts[term.id].narrow; }

private:
  struct Facts {
    Narrow narrow;
    /// What it is a broadcast or a reshape of, or else itself.
    const Term *compact;
  };

  Narrow findInside(mlir::Operation *op);

  std::vector<Facts> facts;
  mlir::SymbolTableCollection symbols;
  llvm::DenseMap<mlir::Operation *, Narrow> callees;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_POLICY_WIDENING_H
