// Writes a plan down as decisions. It must run before the IR changes.

#ifndef PREFOLD_HOISTING_EXPLAIN_DECISIONS_H
#define PREFOLD_HOISTING_EXPLAIN_DECISIONS_H

#include "prefold/hoisting/policy/Plan.h"

namespace prefold {

class DecisionWriter {
public:
  /// Appends the sources and decisions of `plan` to `report`, and emits a
  /// remark for each decision. A datum's id is its index in `report.sources`.
  DecisionWriter(const Plan &plan, Report &report);

  /// The decision on the op that defines `value`, if it has one.
  std::optional<unsigned> getIndex(Value value) const;

  const std::string &print(Type type);

private:
  void addSources();
  void findSurvivors();
  void addDecision(Operation *op);
  void explainConstant(Operation *op, Decision &decision);
  void explainGrowth(const Node &node, const Plan::Rejection &rejection,
                     Decision &decision);
  void explainBlocked(Operation *op, Decision &decision);
  std::optional<unsigned> getSourceIndex(Value value);

  const Plan &plan;
  const ConstantGraph &graph;
  Report &report;
  mlir::SymbolTableCollection symbols;
  DenseMap<Operation *, unsigned> indices;
  /// Globals that take no space, such as splats, are sources for their names.
  DenseMap<Operation *, unsigned> emptyGlobals;
  /// The constant ops that stay. An op may go although an equal one stays.
  llvm::DenseSet<Operation *> survivors;
  DenseMap<Type, std::string> typeNames;
};

/// A value for `--max-growth` that allows at least so many bytes.
std::string formatBudget(uint64_t bytes);

} // namespace prefold

#endif // PREFOLD_HOISTING_EXPLAIN_DECISIONS_H
