// Runs cases through the product. One checker serves many cases, so that they
// share compiled kernels.

#ifndef PREFOLD_TESTS_DIFFERENTIAL_CHECKER_H
#define PREFOLD_TESTS_DIFFERENTIAL_CHECKER_H

#include "prefold/jit/Evaluator.h"
#include "prefold/tests/differential/Compare.h"

#include "mlir/Support/Timing.h"

#include <map>

namespace prefold::differential {

/// How often each thing was seen, by name.
using Tally = std::map<std::string, uint64_t>;

class Checker {
public:
  Checker(mlir::MLIRContext *context, Tally &tally);

  /// The ways through `prefold-pipeline`, which must compile all its kernels
  /// anew.
  enum class Pipeline : uint8_t {
    None,
    Bytecode,
    NamedWeights,
    SeparatePasses
  };
  /// `variant` picks such things as the alignment of the weights.
  llvm::Error check(mlir::ModuleOp module, Pipeline pipeline, unsigned variant);

private:
  struct Evaluation {
    llvm::SmallVector<std::optional<Array>> results;
    std::vector<jit::Refusal> refusals;
  };

  Evaluation evaluate(mlir::func::FuncOp function, EvaluatorKind kind);
  llvm::Error checkEvaluator(mlir::func::FuncOp function, const Outcome &wanted,
                             EvaluatorKind kind);
  llvm::Error checkLarge(mlir::func::FuncOp function);
  /// Holds a copy of `module`, after `change`, against the original.
  llvm::Error checkChange(mlir::ModuleOp module, const Outcome &wanted,
                          llvm::function_ref<mlir::LogicalResult(
                              mlir::OwningOpRef<mlir::ModuleOp> &)>
                              change);
  llvm::Error checkEquivalent(mlir::ModuleOp changed, const Outcome &wanted);

  mlir::LogicalResult foldBytecode(mlir::OwningOpRef<mlir::ModuleOp> &module,
                                   const Options &options);
  /// Also requires that `split` and `apply` give the same as `fold`.
  mlir::LogicalResult
  foldNamedWeights(mlir::OwningOpRef<mlir::ModuleOp> &module,
                   const Options &options, unsigned variant);

  Tally &tally;
  mlir::TimingScope untimed;
  jit::Evaluator fast, general;
  /// Its memory limit is so low that even these small tensors go by windows.
  jit::Evaluator cramped;
};

} // namespace prefold::differential

#endif // PREFOLD_TESTS_DIFFERENTIAL_CHECKER_H
