// Looks at constant expressions op by op within one function, for the rewrites
// that move them elsewhere. Unlike the graph, it also sees the ops that the
// running rewrite has made.

#ifndef PREFOLD_HOISTING_REWRITES_EXPRESSIONS_H
#define PREFOLD_HOISTING_REWRITES_EXPRESSIONS_H

#include "prefold/hoisting/rewrites/RewriteContext.h"

#include "mlir/IR/IRMapping.h"

namespace prefold {

class Expressions {
public:
  explicit Expressions(RewriteContext &context)
      : context(context), graph(context.constants.getGraph()) {}

  /// What lies behind a value, in its function and in the callers. Functions
  /// are given by their depth in `CallSites`.
  struct Ancestry {
    /// The innermost function whose callers or slices make it vary.
    unsigned variesAt = 0;
    /// The innermost function in which it can be one constant.
    unsigned constantAt = std::numeric_limits<unsigned>::max();
    bool mayTrap = false;
    /// Does it call a function that may get more parameters?
    bool hasUnsettledCall = false;

    void add(const Ancestry &input);
  };

  /// What the ops behind a value have in common. They end at the arguments of
  /// the function, at sources and at indexed slices.
  struct Summary {
    bool readsSlice = false;
    /// Does it read an argument that is one of several constants?
    bool readsVaryingArgument = false;
    /// Could an op trap that does not run on every call?
    bool trapsConditionally = false;
    Ancestry ancestry;
  };
  Summary summarize(Value value);

  /// Can a value that the callee needs or gives be computed outside the
  /// function that holds `call`, with no copy in that function?
  bool canPassOver(Operation *call, const Ancestry &ancestry) const;

  /// The ops behind `value` that `isWanted`, and are reached through no other.
  /// Each comes after its inputs.
  SmallVector<Operation *>
  collect(Value value, function_ref<bool(Operation *)> isWanted) const;

  /// Gives the uses of the first value of each pair to the second, and lets the
  /// ops behind the first go once they have no use.
  void replace(ArrayRef<std::pair<Value, Value>> replacements);

  /// The value that a loop carries as `value`, or else itself.
  Value resolve(Value value) const;

  bool isSlice(Operation *op) const {
    const Node *node = graph.lookup(op);
    return node && node->isVaryingSource();
  }

private:
  Ancestry getAncestry(const Node &node);
  /// What `op` adds to the ancestry of its inputs.
  Ancestry getOwnAncestry(Operation *op);

  RewriteContext &context;
  const ConstantGraph &graph;
  /// By node, for as many as have been needed.
  std::vector<Ancestry> ancestries;
  mlir::SymbolTableCollection symbols;
  DenseMap<Operation *, Summary> summaries;
};

/// Computes constant values before one call of `function`. They stand in that
/// function, or in one that it reaches through calls.
class CallerCopier {
public:
  CallerCopier(RewriteContext &context, FunctionOpInterface function,
               mlir::CallOpInterface call);

  Value copy(Value value);

private:
  RewriteContext &context;
  OpBuilder builder;
  mlir::IRMapping mapping;
  DenseMap<const Term *, Value> passed;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_EXPRESSIONS_H
