// One spelling for each thing that differs between the versions of MLIR. No
// code outside this folder tests the version.

#ifndef PREFOLD_INTERFACES_UPSTREAM_VERSIONS_H
#define PREFOLD_INTERFACES_UPSTREAM_VERSIONS_H

#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir {
struct ConversionConfig;
} // namespace mlir

namespace prefold::upstream {

/// For each operand that `op` or one of its terminators hands on, the block
/// arguments and results that may receive it.
using Forwardings =
    llvm::DenseMap<mlir::OpOperand *, llvm::SmallVector<mlir::Value>>;
Forwardings getForwardings(mlir::RegionBranchOpInterface op);

/// Where control may go after `terminator`, which ends a region of `op`.
llvm::SmallVector<mlir::RegionSuccessor>
getSuccessors(mlir::RegionBranchOpInterface op,
              mlir::RegionBranchTerminatorOpInterface terminator);

/// Does control leave the op? After MLIR 22, `isParent` is `isOperation`.
inline bool exitsParent(const mlir::RegionSuccessor &successor) {
  return successor.getSuccessor() == nullptr;
}

/// `attribute`, if it is dense elements that are numbers, or else null. After
/// MLIR 22, `DenseIntOrFPElementsAttr` is `DenseTypedElementsAttr`, and takes
/// other elements too.
mlir::DenseElementsAttr asDenseNumbers(mlir::Attribute attribute);

/// Replaces `op` by one without the `dead` results, which have no uses.
void eraseResults(mlir::Operation *op, const llvm::BitVector &dead);

/// Turns off the folders, some of which are not exact. MLIR 21 cannot.
void disableFolding(mlir::ConversionConfig &config);

/// Is anyone collecting remarks? MLIR 21 has none.
bool wantsRemarks(mlir::MLIRContext *context);
/// Arguments with an empty value are left out.
void emitRemark(
    mlir::Location loc, bool hasPassed, llvm::StringRef name,
    llvm::StringRef function,
    llvm::ArrayRef<std::pair<llvm::StringRef, llvm::StringRef>> arguments);

/// Is the attribute `name` of a TOSA op that `mode`? It is a string in MLIR 21,
/// and an enum from 22 on.
bool hasMode(mlir::Operation *op, llvm::StringRef name, llvm::StringRef mode);

/// MLIR 21 reads its f32 Winograd matrices as if they had the op's type.
bool canDecomposeWinograd(mlir::Type elementType);

// The ops and flags below are new in MLIR 22.

inline bool isClamp(mlir::Operation *op) {
  return op->getName().getStringRef() == "math.clampf";
}
inline bool isSincos(mlir::Operation *op) {
  return op->getName().getStringRef() == "math.sincos";
}
/// For an `scf.for`.
inline bool comparesUnsigned(mlir::Operation *loop) {
  return bool(loop->getInherentAttr("unsignedCmp").value_or(nullptr));
}
/// Clears the `exact` flag of a division or a shift, and returns whether it was
/// set.
inline bool takeExactFlag(mlir::Operation *op) {
  return op->getInherentAttr("isExact") && op->removeAttr("isExact");
}

} // namespace prefold::upstream

#endif // PREFOLD_INTERFACES_UPSTREAM_VERSIONS_H
