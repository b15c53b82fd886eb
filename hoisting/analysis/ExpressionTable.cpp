#include "prefold/hoisting/analysis/ExpressionTable.h"

#include "mlir/IR/OperationSupport.h"

using namespace mlir;
using namespace prefold;

/// The hash covers the op's body, since many ops differ only in a literal
/// there.
static llvm::hash_code hashExpression(Operation *op, ArrayRef<Term *> inputs) {
  llvm::hash_code hash = llvm::hash_combine_range(inputs);
  op->walk([&](Operation *nested) {
    hash = llvm::hash_combine(hash, nested->getName(), nested->hashProperties(),
                              nested->getResultTypes());
  });
  return hash;
}

static bool computesTheSame(const ConstantGraph &graph, Operation *lhs,
                            Operation *rhs) {
  DenseMap<Value, Value> inner;
  auto isSameValue = [&](Value left, Value right) {
    if (const Term *term = graph.lookup(left))
      return success(term == graph.lookup(right));
    return success(inner.lookup(left) == right);
  };
  // What a rewrite asks for an op changes nothing of its value.
  OperationEquivalence::Flags flags = OperationEquivalence::IgnoreLocations;
  if (getRequest(lhs) != getRequest(rhs) &&
      llvm::equal(getUserAttributes(lhs), getUserAttributes(rhs)))
    flags |= OperationEquivalence::IgnoreDiscardableAttrs;
  return OperationEquivalence::isEquivalentTo(
      lhs, rhs, isSameValue,
      [&](Value left, Value right) { inner[left] = right; }, flags);
}

Node *&ExpressionTable::findSlot(Operation *op, ArrayRef<Term *> inputs,
                                 Operation *scope) {
  SmallVector<Entry, 1> &bucket = buckets[hashExpression(op, inputs)];
  for (Entry &entry : bucket)
    if (entry.scope == scope && ArrayRef(entry.node->inputs) == inputs &&
        computesTheSame(graph, entry.node->getOp(), op))
      return entry.node;
  return bucket.emplace_back(Entry{scope, nullptr}).node;
}
