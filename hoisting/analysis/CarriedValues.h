// Finds the values that a loop or a branch hands on unchanged:
//
//   %r = scf.for ... iter_args(%carried = %w) { ... scf.yield %carried }
//
// Here %carried and %r are other names for %w. So is the result of a call that
// returns it as it is.

#ifndef PREFOLD_HOISTING_ANALYSIS_CARRIEDVALUES_H
#define PREFOLD_HOISTING_ANALYSIS_CARRIEDVALUES_H

#include "prefold/hoisting/analysis/CallSites.h"

namespace prefold {

/// An operand, named so that it survives when its op gets more.
struct Sender {
  Sender(mlir::OpOperand *operand)
      : op(operand->getOwner()), index(operand->getOperandNumber()) {}
  Value get() const { return op->getOperand(index); }

  Operation *op;
  unsigned index;
};

/// Block arguments and results that only receive a value from elsewhere, and
/// the operands that send it.
struct Forwarding {
  SmallVector<Value, 2> receivers;
  SmallVector<Sender, 2> senders;
  /// What they all equal, from outside their op. Null if senders differ.
  Value origin;
};

class CarriedValues {
public:
  CarriedValues(Operation *module, const CallSites &callSites);

  ArrayRef<Forwarding> get(Operation *op) const;
  /// What `value` is known to be another name for, or else itself.
  Value resolve(Value value);

private:
  void visit(Operation *op);
  void visitExit(FunctionOpInterface function);
  /// The operand that a call returns as it is, or null.
  Value getPassedThrough(Value value);

  mlir::SymbolTableCollection symbols;
  DenseMap<Operation *, SmallVector<Forwarding, 0>> found;
  DenseMap<Value, Value> origins;
  /// By function and result, the argument that it returns unchanged.
  DenseMap<std::pair<Operation *, unsigned>, unsigned> returned;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_CARRIEDVALUES_H
