// The acme dialect. Acme.td describes its ops.

#ifndef ACME_ACME_H
#define ACME_ACME_H

namespace mlir {
class DialectRegistry;
class ModuleOp;
} // namespace mlir

namespace acme {

void registerAcme(mlir::DialectRegistry &registry);

/// Replaces each op that the accelerator can run by upstream ops.
void lowerAcme(mlir::ModuleOp module);

} // namespace acme

#endif // ACME_ACME_H
