// The questions that Prefold asks of ops, types and dialects. Interfaces.td
// describes each.

#ifndef PREFOLD_INTERFACES_INTERFACES_H
#define PREFOLD_INTERFACES_INTERFACES_H

#include "prefold/interfaces/Report.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectInterface.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/SymbolTable.h"

namespace prefold {

/// Yes, or no with a reason.
class Verdict {
public:
  static Verdict yes() { return {}; }
  /// `detail` is a sentence for the user, and must outlive the pass.
  static Verdict no(Reason reason, llvm::StringRef detail) {
    Verdict verdict;
    verdict.reason = reason;
    verdict.detail = detail;
    return verdict;
  }

  explicit operator bool() const { return getOutcome(reason) != Outcome::Kept; }
  Reason getReason() const { return reason; }
  llvm::StringRef getDetail() const { return detail; }

private:
  Reason reason = Reason::FeedsRuntime;
  llvm::StringRef detail;
};

/// Yes if `op` itself declares no memory effects. Its regions are not examined.
Verdict requireNoEffects(mlir::Operation *op);

struct ConstantSource {
  /// Dense elements, a dense resource or a scalar, in the storage type.
  mlir::Attribute data;
  /// Or else the name of a weight in the checkpoint.
  mlir::StringAttr weight;
  /// The symbol that holds either, if any. A private one is erased with its
  /// last use.
  mlir::Operation *global = nullptr;
  bool isMutable = false;
};

/// What `op` provides, if it is a source or `ConstantLike`.
std::optional<ConstantSource>
getConstantSource(mlir::Operation *op, mlir::SymbolTableCollection &symbols);

/// The builtin type in which `type` is stored, or null if it cannot be.
mlir::Type getStorageType(mlir::Type type);

/// Opts a whole dialect in. It answers the questions of `HoistableOpInterface`,
/// with the same defaults, for each op that does not implement that interface.
class HoistableDialectInterface
    : public mlir::DialectInterface::Base<HoistableDialectInterface> {
public:
  explicit HoistableDialectInterface(mlir::Dialect *dialect) : Base(dialect) {}

  virtual Verdict isHoistable(mlir::Operation *op) const {
    return requireNoEffects(op);
  }
  virtual Verdict isLeaf(mlir::OpResult result) const { return Verdict::yes(); }
  virtual Verdict isOperandHoistable(mlir::OpOperand &operand) const {
    return Verdict::yes();
  }
  virtual bool isAtomic(mlir::Operation *op) const { return true; }
  virtual bool isLayoutTransparent(mlir::Operation *op) const { return false; }
  virtual bool isExact(mlir::Operation *op) const { return false; }

  /// Builds the op that a result becomes, or returns null. The dialect of the
  /// result's producer is asked, then that of its largest source. If neither
  /// answers, the result is an `arith.constant`.
  virtual mlir::Value buildConstant(mlir::OpBuilder &builder,
                                    mlir::Location loc,
                                    mlir::TypedAttr value) const {
    return {};
  }
};

} // namespace prefold

MLIR_DECLARE_EXPLICIT_TYPE_ID(prefold::HoistableDialectInterface)

#include "prefold/interfaces/OpInterfaces.h.inc"
#include "prefold/interfaces/TypeInterfaces.h.inc"

#endif // PREFOLD_INTERFACES_INTERFACES_H
