// The ways in which a program refers to a named weight: an extern global, an
// argument with `prefold.weight`, or a parameter of IREE.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_REFERENCES_H
#define PREFOLD_CONSTEVAL_WEIGHTS_REFERENCES_H

#include "prefold/hoisting/analysis/SymbolUses.h"
#include "prefold/hoisting/extraction/CallThreader.h"
#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Options.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold {

/// Adds references to named weights, and declares each weight once.
class WeightReferences {
public:
  explicit WeightReferences(ModuleOp module) : module(module), uses(module) {}

  /// The weight, at the builder's position. An argument is handed down through
  /// private functions. Where no argument can reach, it is a global. `like` is
  /// the global of the weight that it derives from, if any.
  Value build(OpBuilder &builder, Location loc, mlir::StringAttr name,
              Type type, WeightForm form, Operation *like = nullptr);

  /// Updates the signatures, each once.
  void finish();

private:
  /// The function whose arguments `op` can read and that can get more, or null.
  FunctionOpInterface getExtensible(Operation *op);
  Value getArgument(FunctionOpInterface function, mlir::StringAttr name,
                    Type type, Location loc);

  ModuleOp module;
  mlir::SymbolTableCollection symbols;
  SymbolUses uses;
  std::optional<CallSites> callSites;
  llvm::DenseSet<Operation *> extensibleCallees;
  uint64_t farOperands = 0;
  DenseMap<std::pair<Operation *, mlir::StringAttr>, Operation *> globals;
  using Key = std::pair<mlir::StringAttr, Type>;
  CallThreader<Key> threader;
  /// The arguments that named a weight before, by function.
  DenseMap<Operation *, DenseMap<Key, Value>> named;
};

/// The form in which a load or an argument refers to its weight.
WeightForm getForm(const ConstantSource &source);

/// Calls `replace` for each named argument and each load of an immutable named
/// weight. Where that gives a value, the old reference goes, and so does a
/// private global that is left without a use. If `replace` builds with
/// `references`, those are finished too.
LogicalResult replaceWeightReferences(
    ModuleOp module,
    function_ref<Value(OpBuilder &, Location, mlir::StringAttr name, Value old)>
        replace,
    WeightReferences *references = nullptr);

/// Gives all references one form.
LogicalResult convertWeightReferences(ModuleOp module, WeightForm form);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_REFERENCES_H
