// What the models of the upstream dialects share.

#ifndef PREFOLD_INTERFACES_MODELS_COMMON_H
#define PREFOLD_INTERFACES_MODELS_COMMON_H

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"

#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/TypeUtilities.h"

namespace prefold::models {

void registerAffine(mlir::DialectRegistry &registry);
void registerArith(mlir::DialectRegistry &registry);
void registerBufferization(mlir::DialectRegistry &registry);
void registerComplex(mlir::DialectRegistry &registry);
void registerControlFlow(mlir::DialectRegistry &registry);
void registerFunc(mlir::DialectRegistry &registry);
void registerIndex(mlir::DialectRegistry &registry);
void registerLinalg(mlir::DialectRegistry &registry);
void registerMath(mlir::DialectRegistry &registry);
void registerMLProgram(mlir::DialectRegistry &registry);
void registerQuant(mlir::DialectRegistry &registry);
void registerSCF(mlir::DialectRegistry &registry);
void registerTargetQueries(mlir::DialectRegistry &registry);
void registerTensor(mlir::DialectRegistry &registry);
void registerTosa(mlir::DialectRegistry &registry);

/// Dynamic extents may turn out to disagree, or to be negative.
inline bool hasDynamicShapes(Operation *op) {
  return hasType(op, [](Type type) { return !getElementCount(type); });
}

/// A dialect whose ops are exact, and transparent where they are elementwise.
class ExactDialectModel : public HoistableDialectInterface {
public:
  using HoistableDialectInterface::HoistableDialectInterface;

  bool isLayoutTransparent(Operation *op) const override {
    return op->hasTrait<mlir::OpTrait::Elementwise>();
  }
  bool isExact(Operation *op) const override { return true; }
  Hazard getHazard(Operation *op) const override {
    return hasDynamicShapes(op) ? Hazard::Trap : Hazard::None;
  }
};

template <typename Dialect, typename Model>
void addDialectModel(mlir::DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *, Dialect *dialect) {
    dialect->template addInterface<Model>();
  });
}

inline Verdict targetDependent() {
  return Verdict::no(Reason::TargetDependent,
                     "Its value belongs to the target, not to the machine that "
                     "folds.");
}

/// Could it give a value, such as 0 / 0, that its float type has no place for?
inline bool mayLeaveItsType(Operation *op) {
  return llvm::any_of(op->getResultTypes(), [](Type type) {
    auto real =
        llvm::dyn_cast<mlir::FloatType>(mlir::getElementTypeOrSelf(type));
    return real &&
           !(llvm::APFloat::semanticsHasNaN(real.getFloatSemantics()) &&
             llvm::APFloat::semanticsHasSignedRepr(real.getFloatSemantics()));
  });
}

inline bool hasFloatElements(Type type) {
  return llvm::isa<mlir::FloatType, mlir::ComplexType>(
      mlir::getElementTypeOrSelf(type));
}

} // namespace prefold::models

#endif // PREFOLD_INTERFACES_MODELS_COMMON_H
