// Finds the candidates that can free a source only together. Each function
// returns the groups of two or more, in program order.

#ifndef PREFOLD_HOISTING_POLICY_SHARING_H
#define PREFOLD_HOISTING_POLICY_SHARING_H

#include "prefold/hoisting/policy/Liveness.h"

namespace prefold {

using CandidateGroup = SmallVector<const Term *, 2>;

/// Such as the three slices of one weight.
std::vector<CandidateGroup>
groupByLargestSource(ArrayRef<const Term *> candidates,
                     const Liveness &liveness);

/// Those that are connected through any data at all.
std::vector<CandidateGroup>
groupBySharedSources(ArrayRef<const Term *> candidates,
                     const Liveness &liveness);

} // namespace prefold

#endif // PREFOLD_HOISTING_POLICY_SHARING_H
