// Finds the values of a module that depend only on constants and weights. The
// graph says nothing of which are worth storing; that is for the `Plan`.
//
// One walk in program order sorts each op into one of two kinds:
//   - A constant op joins the node of the ops that are equal to it, in any
//     function of its symbol table.
//   - A blocked op gets the reason why it is not constant, and the value at
//     which that reason first arose.
// A constant is still the same term where a loop carries it unchanged, or where
// every caller passes it. If callers pass different constants, or an index
// picks a slice of one, that value is a varying source: one of several
// constants.
//
// A second pass records where blocked ops use constant values. Both take linear
// time, and neither recurses on the depth of the graph.

#ifndef PREFOLD_HOISTING_ANALYSIS_CONSTANTGRAPH_H
#define PREFOLD_HOISTING_ANALYSIS_CONSTANTGRAPH_H

#include "prefold/hoisting/analysis/AnalysisInput.h"
#include "prefold/hoisting/analysis/CallSites.h"
#include "prefold/hoisting/analysis/CarriedValues.h"
#include "prefold/hoisting/analysis/Definedness.h"
#include "prefold/hoisting/analysis/IndexedSlice.h"
#include "prefold/hoisting/analysis/Inventory.h"
#include "prefold/hoisting/analysis/SymbolUses.h"
#include "prefold/interfaces/Inputs.h"

namespace prefold {

struct Node;

/// A result of a node: a set of equal values.
struct Term {
  Node *node = nullptr;
  unsigned id = 0;
  SmallVector<Value, 1> values;
  /// Unset for a dynamic type that has not been measured.
  std::optional<uint64_t> elementCount;
  bool isSplat = false;
  Contents contents = Contents::Defined;

  Type getType() const { return values.front().getType(); }
  bool isUndefined() const { return contents == Contents::Undefined; }
  /// Its size if stored, or 0 if unknown.
  uint64_t getBytes() const;
};

/// A set of equal constant ops, or of arguments that name one weight.
struct Node {
  /// Operands have smaller ids.
  unsigned id = 0;
  /// Empty for arguments.
  SmallVector<Operation *, 1> ops;
  /// In the order of `getInputs`.
  SmallVector<Term *, 3> inputs;
  SmallVector<Term *, 1> results;
  /// Set for a source.
  std::optional<ConstantSource> source;
  /// The largest source with a datum among it and its ancestors, and the
  /// largest named weight.
  const Node *largestSource = nullptr;
  const Node *largestWeight = nullptr;
  const Datum *datum = nullptr;
  /// Does it descend from an argument that is marked constant?
  bool needsArguments = false;

  /// The varying source that it descends from, or one that varies in step with
  /// it. The inputs of such a source are the constants that it picks from.
  const Node *variation = nullptr;
  /// How many values it takes, over all callers and slices.
  uint64_t copies = 1;

  bool isVaryingSource() const { return source && variation; }
  /// Is it a marked argument, or work that can move to a _prepare function?
  bool isForPrepare() const { return needsArguments && !variation; }
  /// Is it one value, with all its data in the module?
  bool isEvaluableNow() const {
    return !largestWeight && !needsArguments && !variation;
  }

  Operation *getOp() const { return ops.empty() ? nullptr : ops.front(); }
};

/// `nodes`, and the inputs of each node found that `descends`, nearest first.
llvm::SetVector<const Node *>
findAncestors(ArrayRef<const Node *> nodes,
              function_ref<bool(const Node &)> descends);

/// The nodes of `terms`, and all that those need.
llvm::SetVector<const Node *> findAncestors(ArrayRef<const Term *> terms);

/// Why a value is not constant.
struct Blocked {
  Obstacle obstacle;
  /// The value at which the reason arose, and the input through which it came.
  /// Both are null if it arose here.
  Value cause;
  Value via;
};

/// A use of a constant value by an op that stays.
struct RuntimeUse {
  Term *term;
  Operation *user;
  Verdict isHoistable;
};

/// A snapshot of a module, valid until its IR changes.
class ConstantGraph {
public:
  ConstantGraph(Operation *module, const AnalysisInput &input);

  Operation *getModule() const { return module; }
  const AnalysisInput &getInput() const { return input; }
  const Inventory &getInventory() const { return inventory; }
  const std::deque<Node> &getNodes() const { return nodes; }
  const std::deque<Term> &getTerms() const { return terms; }
  ArrayRef<RuntimeUse> getRuntimeUses() const { return runtimeUses; }
  /// Every op that was sorted, with each function's body after its calls.
  ArrayRef<Operation *> getOps() const { return ops; }
  std::vector<Operation *> getOpsInProgramOrder() const;

  /// Null if not constant.
  const Term *lookup(Value value) const { return termOf.lookup(value); }
  const Node *lookup(Operation *op) const;
  /// The innermost constant op that is `op` or holds it, or null.
  Operation *getEnclosingConstant(Operation *op) const {
    while (op && !lookup(op))
      op = op->getParentOp();
    return op;
  }
  /// What a carried value or an argument is another name for, or else null.
  Value getOrigin(Value value) const { return origins.lookup(value); }
  /// The ways by which constants enter functions and regions. Their senders are
  /// no uses at run time.
  ArrayRef<Forwarding> getForwardings() const { return forwardings; }
  const CallSites &getCallSites() const { return callSites; }
  const EnclosingFunctions &getFunctions() const {
    return callSites.getFunctions();
  }
  OpSummaries &getSummaries() const { return summaries; }
  bool hasSlices() const { return !slices.empty(); }
  /// For a varying source that is an op.
  const IndexedSlice &getSlice(Operation *op) const { return slices.at(op); }

  /// Why a value is not constant.
  const Blocked &getBlocked(Value value) const;
  Reason getReason(Value value) const {
    return getBlocked(value).obstacle.reason;
  }

  /// What holds `datum` out of the graph's reach, so that it is never freed: a
  /// public global, say. Null if nothing does.
  Operation *getPin(const Datum &datum) const { return pins[datum.id]; }

  SmallVector<Value> getInputs(Operation *op) const {
    return prefold::getInputs(op, &captures);
  }

  /// Prints a line for each node, and one for each use at run time.
  void print(llvm::raw_ostream &os) const;
  void dump() const;

private:
  friend class GraphBuilder;

  Operation *module;
  AnalysisInput input;
  mlir::SymbolTableCollection symbols;
  Inventory inventory;
  SymbolUses symbolUses;
  CallSites callSites;
  mutable OpSummaries summaries;
  mutable CaptureCache captures;
  std::deque<Node> nodes;
  std::deque<Term> terms;
  std::vector<Operation *> ops;
  std::vector<RuntimeUse> runtimeUses;
  /// The part of `ops` for each body that had to wait for its calls.
  DenseMap<Operation *, std::pair<size_t, size_t>> deferredBodies;
  std::vector<Operation *> pins;
  DenseMap<Value, Term *> termOf;
  DenseMap<Value, Value> origins;
  std::vector<Forwarding> forwardings;
  DenseMap<Operation *, IndexedSlice> slices;
  /// By an op's first result, or by an argument.
  DenseMap<Value, Blocked> blocked;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_CONSTANTGRAPH_H
