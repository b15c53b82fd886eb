// Frees a recipe of its compiler's dialects, so that the stock command can
// apply it.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_LOWERRECIPE_H
#define PREFOLD_CONSTEVAL_WEIGHTS_LOWERRECIPE_H

#include "prefold/interfaces/LLVM.h"

namespace prefold {

/// Replaces the ops and types of downstream dialects by upstream ones. An op
/// that has only a native kernel stays, and so does the fingerprint.
void lowerRecipe(ModuleOp recipe);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_LOWERRECIPE_H
