// The ways in which a program refers to a named weight: an extern global, an
// argument with `prefold.weight`, or a parameter of IREE.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_REFERENCES_H
#define PREFOLD_CONSTEVAL_WEIGHTS_REFERENCES_H

#include "prefold/hoisting/analysis/SymbolUses.h"
#include "prefold/interfaces/IreeGlobals.h"
#include "prefold/interfaces/Options.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "prefold/hoisting/extraction/CallThreader.h"
#include "llvm/ADT/MapVector.h"

namespace prefold {

/// Adds references to named weights, and declares each weight once.
class WeightReferences {
public:
  explicit WeightReferences(mlir::ModuleOp module)
      : module(module), uses(module) {}

  /// The weight, at the builder's position. An argument is handed down through
  /// private functions. Where no argument can reach, it is a global. `scope` is
  /// that of an IREE parameter.
  mlir::Value build(mlir::OpBuilder &builder, mlir::Location loc,
                    mlir::StringAttr name, mlir::Type type, WeightForm form,
                    llvm::StringRef scope = iree::kDefaultScope);

  /// Updates the signatures, each once.
  void finish();

private:
  /// The function whose arguments `op` can read and that can get more, or null.
  mlir::FunctionOpInterface getExtensible(mlir::Operation *op);
  mlir::Value getArgument(mlir::FunctionOpInterface function,
                          mlir::StringAttr name, mlir::Type type,
                          mlir::Location loc);

  mlir::ModuleOp module;
  mlir::SymbolTableCollection symbols;
  SymbolUses uses;
  std::optional<CallSites> callSites;
  llvm::DenseSet<mlir::Operation *> extensibleCallees;
  uint64_t farOperands = 0;
  llvm::DenseMap<std::pair<mlir::Operation *, mlir::StringAttr>,
                 mlir::Operation *>
      globals;
  using Key = std::pair<mlir::StringAttr, mlir::Type>;
  CallThreader<Key> threader;
  /// The arguments that named a weight before, by function.
  llvm::DenseMap<mlir::Operation *, llvm::DenseMap<Key, mlir::Value>> named;
};

/// The form in which a load or an argument refers to its weight.
WeightForm getForm(const ConstantSource &source);

/// Calls `replace` for each named argument and each load of an immutable named
/// weight. Where that gives a value, the old reference goes, and so does a
/// private global that is left without a use.
mlir::LogicalResult replaceWeightReferences(
    mlir::ModuleOp module,
    llvm::function_ref<mlir::Value(mlir::OpBuilder &, mlir::Location,
                                   mlir::StringAttr name, mlir::Value old)>
        replace);

/// Gives all references one form.
mlir::LogicalResult convertWeightReferences(mlir::ModuleOp module,
                                            WeightForm form);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_REFERENCES_H
