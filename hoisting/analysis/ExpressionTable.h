// Finds the node that computes the same as an op, if there is one.

#ifndef PREFOLD_HOISTING_ANALYSIS_EXPRESSIONTABLE_H
#define PREFOLD_HOISTING_ANALYSIS_EXPRESSIONTABLE_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

namespace prefold {

class ExpressionTable {
public:
  explicit ExpressionTable(const ConstantGraph &graph) : graph(graph) {}

  /// The slot for `op`, whose inputs are all constant: it holds an equal node,
  /// or null and is to be filled. Nodes are equal only within one `scope`.
  Node *&findSlot(Operation *op, ArrayRef<Term *> inputs, Operation *scope);

private:
  struct Entry {
    Operation *scope;
    Node *node;
  };

  const ConstantGraph &graph;
  DenseMap<llvm::hash_code, SmallVector<Entry, 1>> buckets;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_EXPRESSIONTABLE_H
