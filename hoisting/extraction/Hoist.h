// `prefold-hoist`: analyse, decide and extract, with no evaluation.

#ifndef PREFOLD_HOISTING_EXTRACTION_HOIST_H
#define PREFOLD_HOISTING_EXTRACTION_HOIST_H

#include "prefold/interfaces/Options.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace prefold {

void hoist(mlir::Operation *module, const Options &options);

} // namespace prefold

#endif // PREFOLD_HOISTING_EXTRACTION_HOIST_H
