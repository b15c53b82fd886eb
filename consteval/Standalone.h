// Initializers that are in the module already, from `prefold-hoist` or from a
// compiler's own passes.

#ifndef PREFOLD_CONSTEVAL_STANDALONE_H
#define PREFOLD_CONSTEVAL_STANDALONE_H

#include "prefold/consteval/Initializer.h"

namespace prefold {

/// Replaces each by constants, or else puts it back at its loads and notes the
/// op at fault in `findings`. Returns whether any was put back.
mlir::FailureOr<bool> evaluateInitializers(mlir::ModuleOp module,
                                           jit::Evaluator &evaluator,
                                           Findings &findings);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_STANDALONE_H
