// The walk that fills a `ConstantGraph`.

#ifndef PREFOLD_HOISTING_ANALYSIS_GRAPHBUILDER_H
#define PREFOLD_HOISTING_ANALYSIS_GRAPHBUILDER_H

#include "prefold/hoisting/analysis/ExpressionTable.h"

namespace prefold {

class GraphBuilder {
public:
  explicit GraphBuilder(ConstantGraph &graph);

  void build();

private:
  /// Does nothing that is constant outside `op` count as constant inside?
  bool isOpaque(Operation *op) const;
  /// Null if `value` is not constant, or lies outside the unknown op that the
  /// walk is in.
  Term *findTerm(Value value) const;
  void visitRegions(Operation *op);
  void visitOp(Operation *op);
  void visitArgument(mlir::BlockArgument argument);
  /// These two return whether the op is constant.
  bool visitSource(Operation *op, const ConstantSource &source);
  bool visitComputation(Operation *op);

  // These are in Boundaries.cpp.
  void visitCall(mlir::CallOpInterface call);
  void visitParameters(FunctionOpInterface function);
  void visitCarried(Operation *op);
  bool visitSlice(Operation *op);
  void addAlias(Forwarding forwarding, Term *term);

  /// Of each result of `node`, whose inputs have been judged. In Splats.cpp.
  static bool isProvableSplat(const Node &node);

  std::optional<Obstacle> findInputObstacle(Operation *op,
                                            ArrayRef<Term *> inputs);
  std::optional<Obstacle> findWeightObstacle(const ConstantSource &source,
                                             Type type) const;
  Node &addNode(ValueRange results, ArrayRef<Term *> inputs);
  Node &addSource(Value value, const ConstantSource &source, const void *key);
  void addValues(Node &node, ValueRange values);
  void spreadElementCounts();
  void recordRuntimeUses();
  void findPins();

  ConstantGraph &graph;
  const AnalysisInput &input;
  /// For ops that were hoisted earlier, which `--exact` no longer holds back.
  OpSummaries lenientSummaries;
  Definedness definedness;
  ExpressionTable expressions;
  CarriedValues carried;
  /// The terms that each call passes, once the walk has reached it.
  DenseMap<Operation *, SmallVector<Term *, 0>> passed;
  /// The slices of each block that vary independently of each other.
  DenseMap<mlir::Block *, SmallVector<const Node *, 1>> selectors;
  /// Functions that wait for their callers.
  llvm::DenseSet<Operation *> deferred;
  /// The innermost unknown op that the walk is in.
  Operation *container = nullptr;
  /// The symbol table that the walk is in.
  Operation *scope = nullptr;
  DenseMap<std::tuple<Operation *, mlir::StringAttr, Type>, Node *>
      weightArguments;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_GRAPHBUILDER_H
