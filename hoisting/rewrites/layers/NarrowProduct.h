// Builds the forms of a product that read its weight at the width that it is
// stored in.

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_NARROWPRODUCT_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_NARROWPRODUCT_H

#include "prefold/hoisting/rewrites/layers/Forms.h"

namespace prefold {

/// For `Form::Narrow` and `Form::Words`. Returns the result of the layer.
Value buildNarrowProduct(RewriteContext &context, const Choice &choice);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_NARROWPRODUCT_H
