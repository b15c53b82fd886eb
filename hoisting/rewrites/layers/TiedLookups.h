// Lets the lookups in a table read its packed form, so that an embedding that
// is tied to the output layer is stored once:
//
//   tensor.extract %table[%i, %j]
// =>
//   tensor.extract %packed[%i / 8, %j, %i % 8, 0]

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_TIEDLOOKUPS_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_TIEDLOOKUPS_H

#include "prefold/hoisting/rewrites/RewriteContext.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace prefold {

/// The ops that read single elements of the matrix `table` at run time.
SmallVector<mlir::tensor::ExtractOp> findLookups(RewriteContext &context,
                                                 Value table);

/// Does nothing unless `packed` is a pack of `table` itself.
void redirectLookups(RewriteContext &context, Value table, Value packed);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_TIEDLOOKUPS_H
