// Where upstream's lowering of TOSA departs from the TOSA specification. An op
// is either refused before it is lowered, or its lowered form is corrected.

#ifndef PREFOLD_INTERFACES_MODELS_TOSASPECIFICATION_H
#define PREFOLD_INTERFACES_MODELS_TOSASPECIFICATION_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/Operation.h"

namespace prefold::models {

/// Why the lowering of this TOSA op cannot be trusted, or empty.
StringRef findTosaDeparture(Operation *op);

/// Adds the checks that need the op itself, and gives it a location by which
/// `correctLoweredTosa` knows the ops that come of it.
void prepareTosaCorrection(Operation *op);
/// Corrects values, and makes each result that the specification calls
/// unpredictable a trap or poison. `tosa.apply_scale` is still to be lowered.
void correctLoweredTosa(Operation *root);

} // namespace prefold::models

#endif // PREFOLD_INTERFACES_MODELS_TOSASPECIFICATION_H
