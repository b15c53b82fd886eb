// Records what the rewrites did and what they refused, for reports and remarks.

#ifndef PREFOLD_HOISTING_REWRITES_CONTEXT_REWRITELOG_H
#define PREFOLD_HOISTING_REWRITES_CONTEXT_REWRITELOG_H

#include "prefold/hoisting/analysis/EnclosingFunctions.h"
#include "prefold/interfaces/Report.h"

#include "llvm/ADT/MapVector.h"

namespace prefold {

class RewriteLog {
public:
  /// The next entries are of `kind`. Its refusals replace those of its last
  /// run.
  void start(StringRef kind);
  size_t countAccepted() const { return accepted.size(); }
  std::vector<Rewrite> take();

  void accept(Operation *op, const Twine &detail, bool changesRounding = false);
  /// Reports count the refusals of ops that were no candidate, and list them
  /// only on request.
  void refuse(Operation *op, const Twine &why, bool wasCandidate = true);

private:
  StringRef kind;
  EnclosingFunctions functions;
  std::vector<Rewrite> accepted;
  /// By kind. A later run may yet make a rewrite that an earlier one refused.
  llvm::MapVector<StringRef, std::vector<std::pair<Location, Rewrite>>>
      refusals;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_CONTEXT_REWRITELOG_H
