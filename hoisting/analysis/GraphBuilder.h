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
  bool isOpaque(mlir::Operation *op) const;
  /// Null if `value` is not constant, or lies outside the unknown op that the
  /// walk is in.
  Term *findTerm(mlir::Value value) const;
  void visitRegions(mlir::Operation *op);
  void visitOp(mlir::Operation *op);
  void visitArgument(mlir::BlockArgument argument);
  /// These two return whether the op is constant.
  bool visitSource(mlir::Operation *op, const ConstantSource &source);
  bool visitComputation(mlir::Operation *op);

  // These are in Boundaries.cpp.
  void visitCall(mlir::CallOpInterface call);
  void visitParameters(mlir::FunctionOpInterface function);
  void visitCarried(mlir::Operation *op);
  bool visitSlice(mlir::Operation *op);
  void addAlias(Forwarding forwarding, Term *term);

  std::optional<Obstacle> findInputObstacle(mlir::Operation *op,
                                            llvm::ArrayRef<Term *> inputs);
  std::optional<Obstacle> findWeightObstacle(const ConstantSource &source,
                                             mlir::Type type) const;
  Node &addNode(mlir::ValueRange results, llvm::ArrayRef<Term *> inputs);
  void addSource(Node &node, const ConstantSource &source, const void *key);
  void addValues(Node &node, mlir::ValueRange values);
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
  llvm::DenseMap<mlir::Operation *, llvm::SmallVector<Term *, 0>> passed;
  /// The slices of each block that vary independently of each other.
  llvm::DenseMap<mlir::Block *, llvm::SmallVector<const Node *, 1>> selectors;
  /// Functions that wait for their callers.
  llvm::DenseSet<mlir::Operation *> deferred;
  /// The innermost unknown op that the walk is in.
  mlir::Operation *container = nullptr;
  /// The symbol table that the walk is in.
  mlir::Operation *scope = nullptr;
  llvm::DenseMap<std::tuple<mlir::Operation *, mlir::StringAttr, mlir::Type>,
                 Node *>
      weightArguments;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_ANALYSIS_GRAPHBUILDER_H
