// What the models of the upstream dialects share.

#ifndef PREFOLD_INTERFACES_MODELS_COMMON_H
#define PREFOLD_INTERFACES_MODELS_COMMON_H

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/interfaces/Walks.h"

#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/Matchers.h"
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
void registerPrefold(mlir::DialectRegistry &registry);
void registerQuant(mlir::DialectRegistry &registry);
void registerSCF(mlir::DialectRegistry &registry);
void registerTargetQueries(mlir::DialectRegistry &registry);
void registerTensor(mlir::DialectRegistry &registry);
void registerTosa(mlir::DialectRegistry &registry);
void registerTosaLowering(mlir::DialectRegistry &registry);

/// Reads a linalg op as a product or a convolution.
std::optional<Layer> getLinalgLayer(Operation *op);

/// Dynamic extents may turn out to disagree, or to be negative.
inline bool hasDynamicShapes(Operation *op) {
  return hasType(op, [](Type type) { return !getElementCount(type); });
}

/// Can no division by `divisor` fail? An index may have only 32 bits.
inline bool isSafeDivisor(int64_t divisor) {
  return divisor > 0 && divisor <= INT32_MAX;
}

/// A tensor of divisors does not count, since a layout may pad it with zeros.
inline bool dividesBySafeLiteral(Operation *division) {
  llvm::APInt divisor;
  return division->getOperand(1).getType().isIntOrIndex() &&
         matchPattern(division->getOperand(1), mlir::m_ConstantInt(&divisor)) &&
         isSafeDivisor(divisor.trySExtValue().value_or(0));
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

/// An op that is no obstacle itself, whatever effects it declares.
template <typename Op>
struct PassThroughModel
    : HoistableOpInterface::ExternalModel<PassThroughModel<Op>, Op> {
  Verdict isHoistable(Operation *op) const { return Verdict::yes(); }
  bool isExact(Operation *op) const { return true; }
};

/// Attaches `Model<T>` to each op or type `T` once `Dialect` is loaded.
template <typename Dialect, template <typename> class Model, typename... Ts>
void addModels(mlir::DialectRegistry &registry) {
  registry.addExtension(+[](MLIRContext *context, Dialect *) {
    (Ts::template attachInterface<Model<Ts>>(*context), ...);
  });
}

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
