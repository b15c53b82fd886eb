// The acme dialect. Acme.td describes its ops.

#ifndef ACME_ACME_H
#define ACME_ACME_H

namespace mlir {
class DialectRegistry;
class ModuleOp;
} // namespace mlir

namespace prefold {
class Target;
} // namespace prefold

namespace acme {

void registerAcme(mlir::DialectRegistry &registry);

const prefold::Target &getTarget();

/// Replaces each op that the accelerator can run by upstream ops.
void lowerAcme(mlir::ModuleOp module);

} // namespace acme

#endif // ACME_ACME_H
