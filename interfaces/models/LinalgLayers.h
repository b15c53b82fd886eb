// Reads linalg ops as products and convolutions.

#ifndef PREFOLD_INTERFACES_MODELS_LINALGLAYERS_H
#define PREFOLD_INTERFACES_MODELS_LINALGLAYERS_H

#include "prefold/interfaces/Layer.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace prefold::models {

std::optional<Layer> getLinalgLayer(mlir::linalg::LinalgOp op);

} // namespace prefold::models

#endif // PREFOLD_INTERFACES_MODELS_LINALGLAYERS_H
