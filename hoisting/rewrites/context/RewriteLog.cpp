#include "prefold/hoisting/rewrites/context/RewriteLog.h"

#include "prefold/hoisting/explain/Sites.h"
#include "prefold/interfaces/upstream/Versions.h"

using namespace mlir;
using namespace prefold;

static void emitRemark(Location loc, const Rewrite &rewrite) {
  upstream::emitRemark(loc, rewrite.made, rewrite.kind, rewrite.site.function,
                       {{"Reason", rewrite.detail}});
}

void RewriteLog::start(StringRef newKind) {
  kind = newKind;
  functions = {};
  refusals[kind].clear();
}

std::vector<Rewrite> RewriteLog::take() {
  std::vector<Rewrite> all = std::move(accepted);
  for (auto &[refusedKind, entries] : refusals)
    for (auto &[loc, rewrite] : entries)
      emitRemark(loc, all.emplace_back(std::move(rewrite)));
  return all;
}

void RewriteLog::accept(Operation *op, const Twine &detail,
                        bool changesRounding) {
  accepted.push_back({getSite(op, functions), kind.str(), /*made=*/true,
                      detail.str(),
                      /*wasCandidate=*/true, changesRounding});
  emitRemark(op->getLoc(), accepted.back());
}

void RewriteLog::refuse(Operation *op, const Twine &why, bool wasCandidate) {
  refusals[kind].emplace_back(op->getLoc(),
                              Rewrite{getSite(op, functions), kind.str(),
                                      /*made=*/false, why.str(), wasCandidate});
}
