// Makes named weights of arguments by the names in their locations, which is
// all that JAX leaves of them.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_ARGUMENTNAMES_H
#define PREFOLD_CONSTEVAL_WEIGHTS_ARGUMENTNAMES_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

/// Gives `prefold.weight` to each tensor argument whose name matches `pattern`,
/// in the functions that nothing calls. `p['fc']['w']` names the weight
/// `p.fc.w`. An empty pattern matches nothing.
LogicalResult nameWeightArguments(ModuleOp module, StringRef pattern);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_ARGUMENTNAMES_H
