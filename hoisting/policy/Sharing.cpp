#include "prefold/hoisting/policy/Sharing.h"

#include "llvm/ADT/IntEqClasses.h"

using namespace mlir;
using namespace prefold;

template <typename GetKey>
static std::vector<CandidateGroup> groupBy(ArrayRef<const Term *> candidates,
                                           GetKey getKey) {
  llvm::MapVector<unsigned, CandidateGroup> byKey;
  for (auto [index, term] : llvm::enumerate(candidates))
    if (term->node->largestSource)
      byKey[getKey(index)].push_back(term);
  std::vector<CandidateGroup> groups;
  for (auto &[key, group] : byKey)
    if (group.size() > 1)
      groups.push_back(std::move(group));
  return groups;
}

std::vector<CandidateGroup>
prefold::groupByLargestSource(ArrayRef<const Term *> candidates,
                              const Liveness & /*liveness*/) {
  return groupBy(candidates, [&](unsigned index) {
    return candidates[index]->node->largestSource->datum->id;
  });
}

std::vector<CandidateGroup>
prefold::groupBySharedSources(ArrayRef<const Term *> candidates,
                              const Liveness &liveness) {
  if (candidates.size() < 2)
    return {};
  llvm::IntEqClasses classes(candidates.size());
  // The first candidate to reach each node or datum.
  DenseMap<const void *, unsigned> owners;
  for (unsigned index = 0; index < candidates.size(); ++index) {
    auto claim = [&](const void *key) {
      auto [owner, isFirst] = owners.try_emplace(key, index);
      classes.join(owner->second, index);
      return isFirst;
    };
    SmallVector<const Node *> worklist = {candidates[index]->node};
    while (!worklist.empty()) {
      const Node *node = worklist.pop_back_val();
      if (!node->largestSource || !claim(node))
        continue;
      if (node->datum)
        claim(node->datum);
      if (liveness.isLive(*node))
        for (const Term *input : node->inputs)
          worklist.push_back(input->node);
    }
  }
  classes.compress();
  return groupBy(candidates, [&](unsigned index) { return classes[index]; });
}
