// The state of one run of the reference.

#ifndef PREFOLD_TESTS_DIFFERENTIAL_REFERENCE_INTERPRETER_H
#define PREFOLD_TESTS_DIFFERENTIAL_REFERENCE_INTERPRETER_H

#include "prefold/tests/differential/reference/Reference.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

#include <unordered_map>

namespace prefold::differential {

class Interpreter {
public:
  Outcome run(mlir::func::FuncOp function);

private:
  Array &get(mlir::Value value) { return values[value.getImpl()]; }
  void setScalar(mlir::Value value, const Element &element) {
    get(value).elements.assign(1, element);
  }
  /// All at once, so the two may overlap.
  void assign(mlir::ValueRange to, mlir::ValueRange from);

  /// Returns what it yields.
  mlir::ValueRange runBlock(mlir::Block &block);
  /// The elements that one run of `body` yields. If any op in it traps, all do.
  llvm::SmallVector<Element, 2> runScalars(mlir::Block &body);
  void runOp(mlir::Operation *op);
  void runElementwise(mlir::Operation *op);
  void runLinalg(mlir::linalg::LinalgOp op);
  void runGenerate(mlir::tensor::GenerateOp op);
  void runLoop(mlir::scf::ForOp op);
  void runWhile(mlir::scf::WhileOp op);
  void runForall(mlir::scf::ForallOp op);
  void runSwitch(mlir::scf::IndexSwitchOp op);
  void runBranch(mlir::scf::IfOp op);
  void runJumps(mlir::scf::ExecuteRegionOp op);
  void runCall(mlir::func::CallOp op);

  /// References to its entries stay valid.
  std::unordered_map<void *, Array> values;
  /// What `linalg.index` reads.
  llvm::ArrayRef<int64_t> loopPoint;
  bool hasTrapped = false;
  /// The bits that stand for poison may overflow a type without NaN, or not.
  bool mayHaveTrapped = false;
  /// It is a fault even if a later step overwrites or ignores it.
  bool hasYieldedPoison = false;
};

} // namespace prefold::differential

#endif // PREFOLD_TESTS_DIFFERENTIAL_REFERENCE_INTERPRETER_H
