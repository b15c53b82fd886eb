// The rules that judge one value at a time, whatever the budget: whether it is
// a leaf (worth storing by itself, unlike a fill), whether it is a widened
// weight, and whether someone has asked for it or against it.

#ifndef PREFOLD_HOISTING_POLICY_STORABILITY_H
#define PREFOLD_HOISTING_POLICY_STORABILITY_H

#include "prefold/hoisting/analysis/MoveLegality.h"
#include "prefold/hoisting/policy/WideningAnalysis.h"

namespace prefold {

class Storability {
public:
  explicit Storability(const ConstantGraph &graph);

  /// Why `term` may not be stored.
  std::optional<Obstacle> findObstacle(const Term &term) const;
  /// Did the user, the compiler or a rewrite ask to store it, and can it be?
  bool isForced(const Term &term) const;
  /// Did an earlier `prefold-hoist` choose it, and can it be stored?
  bool wasHoisted(const Term &term) const;
  /// Would storing it make a narrow constant larger, against the options?
  bool isWidened(const Term &term) const;
  /// No for a fill, a broadcast, or a view of one.
  bool isLeaf(const Term &term) const { return bool(leafVerdicts[term.id]); }

  /// The options that decide on `term`. Null if it lies outside the expressions
  /// that an earlier `prefold-hoist` chose.
  const Options *getPolicy(const Term &term) const;
  const MoveLegality &getMoveLegality() const { return moveLegality; }

private:
  enum class Choice : uint8_t { Policy, Refused, Forced, Hoisted };

  std::vector<Choice> findChoices(const ConstantGraph &graph) const;
  bool isGiven(const Term &term) const {
    return term.node->source || choices[term.id] >= Choice::Forced;
  }
  Verdict findLeaf(const Term &term) const;
  const Options &getOptions(const Term &term) const;

  const AnalysisInput &input;
  std::vector<Choice> choices;
  MoveLegality moveLegality;
  WideningAnalysis widening;
  std::vector<Verdict> leafVerdicts;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_POLICY_STORABILITY_H
