// Which constant values the program still computes at run time, and which data
// it still holds, as more and more values are stored.

#ifndef PREFOLD_HOISTING_POLICY_LIVENESS_H
#define PREFOLD_HOISTING_POLICY_LIVENESS_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

namespace prefold {

/// What storing some values would change.
struct Effect {
  uint64_t added = 0;
  uint64_t freed = 0;
  /// Scalar operations and bytes moved that no longer happen at run time.
  uint64_t saved = 0;

  uint64_t getGrowth() const { return added > freed ? added - freed : 0; }
};

/// Scalar operations plus bytes moved, in one run of `op`.
uint64_t estimateCost(Operation *op);

/// Is `term` stored as another view of its source's blob, at no cost?
bool sharesBlob(const Term &term);

/// What storing `term` adds to the module.
uint64_t getStoredBytes(const Term &term);

/// Counts the uses of each term, node and datum. Storing a term takes away the
/// uses that its expression made, and whatever drops to zero is dead.
class Liveness {
public:
  explicit Liveness(const ConstantGraph &graph);

  /// Takes time in proportion to the ops that die.
  Effect store(ArrayRef<const Term *> terms);
  /// What `store` would return.
  Effect preview(ArrayRef<const Term *> terms);

  unsigned getUseCount(const Term &term) const { return termUses[term.id]; }
  bool isUsed(const Term &term) const { return termUses[term.id] != 0; }
  bool isStored(const Term &term) const { return stored[term.id] != 0; }
  /// Does it still run, or for a source, is it still read?
  bool isLive(const Node &node) const { return liveResults[node.id] != 0; }
  bool isLive(const Datum &datum) const { return datumUses[datum.id] != 0; }

private:
  /// Changes a counter so that `preview` can undo it.
  unsigned change(unsigned &counter, int by);
  void dropResult(const Node &node, Effect &effect);

  std::vector<unsigned> termUses, stored, liveResults, datumUses;
  std::vector<std::pair<unsigned *, int>> undoLog;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_POLICY_LIVENESS_H
