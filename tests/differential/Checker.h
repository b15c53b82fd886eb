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

  /// With `runsPipeline`, the case also goes through `prefold-pipeline`, which
  /// must compile all its kernels anew.
  llvm::Error check(mlir::ModuleOp module, bool runsPipeline);

private:
  struct Evaluation {
    llvm::SmallVector<std::optional<Array>> results;
    std::vector<jit::Refusal> refusals;
  };

  Evaluation evaluate(mlir::func::FuncOp function, Road road);
  llvm::Error checkRoad(mlir::func::FuncOp function, const Outcome &wanted,
                        Road road);
  llvm::Error checkLarge(mlir::func::FuncOp function);
  /// Holds a copy of `module`, after `change`, against the original.
  llvm::Error
  checkChange(mlir::ModuleOp module, const Outcome &wanted,
              llvm::function_ref<mlir::LogicalResult(mlir::ModuleOp)> change);
  llvm::Error checkEquivalent(mlir::ModuleOp changed, const Outcome &wanted);

  Tally &tally;
  mlir::TimingScope untimed;
  jit::Evaluator fast, general;
};

} // namespace prefold::differential

#endif // PREFOLD_TESTS_DIFFERENTIAL_CHECKER_H
