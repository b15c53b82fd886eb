// Constants as they come in, and as they go out.

#ifndef PREFOLD_CONSTEVAL_EVALUATION_CONSTANTS_H
#define PREFOLD_CONSTEVAL_EVALUATION_CONSTANTS_H

#include "prefold/hoisting/analysis/ConstantGraph.h"

#include "mlir/IR/DialectResourceBlobManager.h"

namespace prefold {

/// Fails if a resource is too short for its type, which MLIR's verifier lets
/// pass.
LogicalResult checkResources(Operation *module);

/// The resources that any attribute in `module` refers to.
std::vector<mlir::DenseResourceElementsHandle> findResources(Operation *module);
/// Frees the blob of each of `resources` that `module` no longer refers to.
void releaseUnusedBlobs(Operation *module,
                        ArrayRef<mlir::DenseResourceElementsHandle> resources);

/// A value of `type`, from its storage type or a static shape of that.
Value buildFromStorage(OpBuilder &builder, Location loc, Value stored,
                       Type type);

/// A constant of `type`; a scalar's `elements` have rank 0. The dialects of
/// `askFirst`, where not null, may choose the op.
Value buildConstant(OpBuilder &builder, Location loc,
                    mlir::ElementsAttr elements, Type type,
                    ArrayRef<Operation *> askFirst);

/// `loc` with the names of the data that went into `term`, if there are
/// several.
Location addIngredients(const Term &term, Location loc);

/// The name of its main source and what was done to that:
/// "fc.weight.transposed".
std::string suggestName(const Term &term);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_EVALUATION_CONSTANTS_H
