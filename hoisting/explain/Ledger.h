// Accounts for every byte that a run adds or frees, by comparing what the
// module holds before and after.

#ifndef PREFOLD_HOISTING_EXPLAIN_LEDGER_H
#define PREFOLD_HOISTING_EXPLAIN_LEDGER_H

#include "prefold/hoisting/explain/Decisions.h"

namespace prefold {

class Ledger {
public:
  /// Opens a line for each stored value. It must run before the IR changes.
  Ledger(const Plan &plan, Report &report);

  /// Says what `term` has become.
  void record(const Term &term, const ConstantSource &stored);

  /// Fills in the bytes, once the IR is final.
  void close(Operation *module);

private:
  Report &report;
  DenseMap<const Term *, unsigned> lines;
  /// By line, and by source.
  std::vector<const void *> storedKeys, sourceKeys;
  /// Marked arguments that pass through `@NAME_prepare`.
  llvm::DenseSet<const void *> passedThrough;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_EXPLAIN_LEDGER_H
