// Lets the globals of a dialect name the weights that Prefold derives.

#ifndef PREFOLD_INTERFACES_GLOBALS_H
#define PREFOLD_INTERFACES_GLOBALS_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectInterface.h"

namespace prefold {

/// It is asked for each new weight whose largest ingredient is named by a
/// global of the dialect. Without it, the new weight gets an
/// `ml_program.global`.
class GlobalsDialectInterface
    : public mlir::DialectInterface::Base<GlobalsDialectInterface> {
public:
  explicit GlobalsDialectInterface(mlir::Dialect *dialect) : Base(dialect) {}

  /// Builds a private symbol that names the weight `name`, of the storage type
  /// `type`. `like` is the global of that ingredient. Prefold inserts the op.
  /// Null gives an `ml_program.global`.
  virtual mlir::Operation *buildGlobal(mlir::OpBuilder &builder,
                                       mlir::Location loc,
                                       mlir::StringAttr name, mlir::Type type,
                                       mlir::Operation *like) const = 0;

  /// Builds the load of such a global. It must be a source that names its
  /// weight.
  virtual mlir::Value buildLoad(mlir::OpBuilder &builder, mlir::Location loc,
                                mlir::Operation *global,
                                mlir::Type type) const = 0;
};

} // namespace prefold

MLIR_DECLARE_EXPLICIT_TYPE_ID(prefold::GlobalsDialectInterface)

#endif // PREFOLD_INTERFACES_GLOBALS_H
