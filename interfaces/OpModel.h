// The one place where Prefold asks what an op is. The op answers if it
// implements `HoistableOpInterface`, else its dialect does, and an op of an
// unknown dialect gets the conservative answers. Whatever follows from one
// answer for another, such as that a movement is exact, is added here.

#ifndef PREFOLD_INTERFACES_OPMODEL_H
#define PREFOLD_INTERFACES_OPMODEL_H

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/LLVM.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace prefold {

class OpModel {
public:
  explicit OpModel(Operation *op);

  Verdict isHoistable();
  Verdict isLeaf(mlir::OpResult result);
  Verdict isOperandHoistable(mlir::OpOperand &operand);
  bool isAtomic();
  bool isLayoutTransparent();
  bool isExact();
  Movement getMovement();
  /// Of the op itself, without its regions.
  Hazard getHazard();
  OperandUse getOperandUse(mlir::OpOperand &operand);
  Widening getWidening();
  bool preservesSplats();
  std::optional<Layer> getLayer();
  IndexRule getIndexRule();
  bool hasOwnBody() { return dialect && dialect->hasOwnBody(op); }
  /// Null if the dialect does not answer.
  const HoistableDialectInterface *getDialectModel() { return dialect; }

  /// Where a reshape, a transpose, a pack or an unpack puts the elements of its
  /// first operand, if it says so, there are any, and the layout is plain.
  std::optional<Layout> getLayout();

  /// Does neither the op nor its dialect answer?
  bool isUnknown() const;
  /// Does `getMovement` say where each element of the result comes from?
  bool isDescribedMovement();

private:
  /// The dialect's answers, or the defaults if it gives none.
  const HoistableDialectInterface &askDialect() const;

  Operation *op;
  HoistableOpInterface own;
  const HoistableDialectInterface *dialect;
};

inline Movement::Kind getMovementKind(Operation *op) {
  return op ? OpModel(op).getMovement().kind : Movement::None;
}

inline bool isReshape(Operation *op) {
  return getMovementKind(op) == Movement::Reshape;
}

/// The layout of `op`, if it is a reshape and has one.
inline std::optional<Layout> getReshape(Operation *op) {
  return isReshape(op) ? OpModel(op).getLayout() : std::nullopt;
}

inline bool isTranspose(Operation *op) {
  return getMovementKind(op) == Movement::Transpose;
}

/// Is it a reshape or a slice of its first operand?
inline bool isView(Operation *op) {
  Movement::Kind kind = getMovementKind(op);
  return kind == Movement::Reshape || kind == Movement::Slice;
}

inline OperandUse getUse(mlir::OpOperand &operand) {
  return OpModel(operand.getOwner()).getOperandUse(operand);
}

/// Might the results depend on the elements of `operand`, beyond its shape?
inline bool mayRead(mlir::OpOperand &operand) {
  return getUse(operand) != OperandUse::Unread;
}

/// `index` counts as in `getInputs`. A value that a region captures may be
/// read.
inline bool mayReadInput(Operation *op, unsigned index) {
  return index >= op->getNumOperands() || mayRead(op->getOpOperand(index));
}

/// The symbol in the nearest table around `user`, or null. MLIR's own lookup
/// gives up at an unregistered op with a region.
Operation *lookupSymbol(Operation *user, mlir::SymbolRefAttr name,
                        mlir::SymbolTableCollection &symbols);

/// The function that `op` calls directly, or null.
FunctionOpInterface getCallee(Operation *op,
                              mlir::SymbolTableCollection &symbols);

/// The worst hazard of `op` and of the ops in its regions.
Hazard findHazard(Operation *op);

inline bool mayTrap(Operation *op) { return findHazard(op) == Hazard::Trap; }

} // namespace prefold

#endif // PREFOLD_INTERFACES_OPMODEL_H
