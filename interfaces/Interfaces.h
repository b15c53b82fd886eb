// The questions that Prefold asks of ops, types and dialects. Interfaces.td
// describes each.

#ifndef PREFOLD_INTERFACES_INTERFACES_H
#define PREFOLD_INTERFACES_INTERFACES_H

#include "prefold/interfaces/OpProperties.h"
#include "prefold/interfaces/Report.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectInterface.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir {
class ConversionTarget;
class ModuleOp;
class OpPassManager;
class RewritePatternSet;
class TypeConverter;
} // namespace mlir

namespace prefold {

/// Yes, or no with a reason.
class Verdict {
public:
  static Verdict yes() { return {}; }
  /// `detail` and `remedy` are sentences for the user, and must outlive the
  /// pass. Without a `remedy`, the report gives the usual one for `reason`.
  static Verdict no(Reason reason, llvm::StringRef detail,
                    llvm::StringRef remedy = {}) {
    Verdict verdict;
    verdict.reason = reason;
    verdict.detail = detail;
    verdict.remedy = remedy;
    return verdict;
  }

  explicit operator bool() const { return getOutcome(reason) != Outcome::Kept; }
  Reason getReason() const { return reason; }
  llvm::StringRef getDetail() const { return detail; }
  llvm::StringRef getRemedy() const { return remedy; }

private:
  Reason reason = Reason::FeedsRuntime;
  llvm::StringRef detail, remedy;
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
  virtual Movement getMovement(mlir::Operation *op) const { return {}; }
  virtual Hazard getHazard(mlir::Operation *op) const { return Hazard::Trap; }
  virtual OperandUse getOperandUse(mlir::OpOperand &operand) const {
    return OperandUse::MayRead;
  }
  virtual Widening getWidening(mlir::Operation *op) const {
    return Widening::ByType;
  }
  virtual bool preservesSplats(mlir::Operation *op) const { return false; }
  virtual std::optional<Layer> getLayer(mlir::Operation *op) const {
    return std::nullopt;
  }
  virtual IndexRule getIndexRule(mlir::Operation *op) const { return {}; }

  // The rest is asked of the dialect alone.

  /// May ops move out of the body of `op`? That of a named op is implied.
  virtual bool hasOwnBody(mlir::Operation *op) const { return false; }

  /// Can `buildPermuted` build `op` with the dimensions of its result in the
  /// order `permutation`? It is for ops that change extents, such as pads.
  virtual bool isPermutable(mlir::Operation *op,
                            llvm::ArrayRef<int64_t> permutation) const {
    return false;
  }
  /// Those of `operands` that have the rank of the result are permuted already.
  virtual mlir::Value buildPermuted(mlir::OpBuilder &builder,
                                    mlir::Operation *op,
                                    llvm::ArrayRef<int64_t> permutation,
                                    mlir::ValueRange operands) const {
    return {};
  }

  /// Builds the op that a result becomes, or returns null. The dialect of the
  /// result's producer is asked, then that of its largest source. If neither
  /// answers, the result is an `arith.constant`.
  virtual mlir::Value buildConstant(mlir::OpBuilder &builder,
                                    mlir::Location loc,
                                    mlir::TypedAttr value) const {
    return {};
  }
  /// The same for a result whose `type` is not its storage type. After a null
  /// answer, `buildConstant` and the type's `buildFromStorage` are asked.
  virtual mlir::Value buildTypedConstant(mlir::OpBuilder &builder,
                                         mlir::Location loc,
                                         mlir::ElementsAttr stored,
                                         mlir::Type type) const {
    return {};
  }

  /// Builds a reshape or a transpose of `source` into `type`, or returns null.
  /// When a transpose of this dialect is lifted, this makes the ops that take
  /// its place. After a null answer they are tensor and linalg ops.
  virtual mlir::Value buildMovement(mlir::OpBuilder &builder,
                                    mlir::Location loc,
                                    const Movement &movement,
                                    mlir::Value source, mlir::Type type) const {
    return {};
  }
};

/// Lowers a whole dialect for evaluation, with the conversion that it already
/// has. Override one of the first three methods. They see a copy of each op,
/// never the program. The dialects that they build must be loaded.
class EvaluableDialectInterface
    : public mlir::DialectInterface::Base<EvaluableDialectInterface> {
public:
  explicit EvaluableDialectInterface(mlir::Dialect *dialect) : Base(dialect) {}

  /// Adds conversion patterns to upstream ops. Unless conversions are added to
  /// `converter`, types stay as they are. `target` allows the ops of every
  /// other dialect.
  virtual void
  populateLoweringPatterns(mlir::ConversionTarget &target,
                           mlir::TypeConverter &converter,
                           mlir::RewritePatternSet &patterns) const {}

  /// Adds passes to a pass manager on `builtin.module`.
  virtual void buildLoweringPipeline(mlir::OpPassManager &passManager) const {}

  /// Lowers the dialect's ops in `module`, which holds one function. The
  /// default runs the pipeline and then the patterns. Failure keeps the op, as
  /// `no-lowering`.
  virtual mlir::LogicalResult lower(mlir::ModuleOp module) const;

  /// Must the lowering see `operand` as a literal, as it may for a zero point?
  /// Other operands are arguments of the function.
  virtual bool needsLiteral(mlir::OpOperand &operand) const { return false; }
};

} // namespace prefold

MLIR_DECLARE_EXPLICIT_TYPE_ID(prefold::HoistableDialectInterface)
MLIR_DECLARE_EXPLICIT_TYPE_ID(prefold::EvaluableDialectInterface)

#include "prefold/interfaces/AttrInterfaces.h.inc"
#include "prefold/interfaces/OpInterfaces.h.inc"
#include "prefold/interfaces/TypeInterfaces.h.inc"

#endif // PREFOLD_INTERFACES_INTERFACES_H
