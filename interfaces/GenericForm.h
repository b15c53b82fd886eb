// Writes the tensor ops that work element by element as a `linalg.generic`, so
// that what analyses and streams a generic op serves them too.

#ifndef PREFOLD_INTERFACES_GENERICFORM_H
#define PREFOLD_INTERFACES_GENERICFORM_H

#include "prefold/interfaces/Builders.h"

namespace prefold {

bool hasGenericForm(Operation *op);
Value buildGenericForm(Emitter &b, Operation *op);

/// For a gather or a scatter along `dims` of a tensor of `rank`: where in that
/// tensor the element `at` of the slices lies.
SmallVector<Value> locateSlice(Emitter &b, ValueRange at, Value coordinates,
                               ArrayRef<int64_t> dims, int64_t rank);

} // namespace prefold

#endif // PREFOLD_INTERFACES_GENERICFORM_H
