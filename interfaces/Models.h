// Prefold's answers for the upstream dialects.

#ifndef PREFOLD_INTERFACES_MODELS_H
#define PREFOLD_INTERFACES_MODELS_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace prefold {

/// Registers the models for affine, arith, cf, complex, func, gpu, index,
/// linalg, math, ml_program, scf, tensor, tosa, ub and vector. Each applies
/// when its dialect is loaded.
void registerUpstreamModels(mlir::DialectRegistry &registry);

} // namespace prefold

#endif // PREFOLD_INTERFACES_MODELS_H
