// A slow and plain interpreter on APInt and APFloat. It shares no code with the
// evaluator, and goes on after a trap to learn which elements that affects.

#ifndef PREFOLD_TESTS_DIFFERENTIAL_REFERENCE_REFERENCE_H
#define PREFOLD_TESTS_DIFFERENTIAL_REFERENCE_REFERENCE_H

#include "prefold/tests/differential/Case.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace prefold::differential {

/// In order of strength. A select can hide poison, but nothing hides a trap.
enum class State : uint8_t { Defined, Poison, Trapped };

struct Element {
  /// The real part of a complex number is the low half.
  llvm::APInt bits;
  State state = State::Defined;
  /// How far off a float may be. If not zero, any NaN stands for any other.
  double slack = 0;
};

/// A tensor, or with an empty shape perhaps a scalar.
struct Array {
  Shape shape;
  llvm::SmallVector<Element, 1> elements;

  /// Of poison.
  static Array of(mlir::ArrayRef<int64_t> shape, mlir::Type elementType);
  static Array of(mlir::Attribute literal, mlir::Type type);
  /// Null if it is out of bounds.
  Element *find(mlir::ArrayRef<int64_t> point);
  bool isDefined() const;
};

struct Outcome {
  llvm::SmallVector<Array> results;
  /// The function's ops that trap or yield poison, on whatever they were given.
  llvm::DenseSet<mlir::Operation *> faulty;
  /// Those of them that must trap.
  llvm::DenseSet<mlir::Operation *> trapping;
  /// May any trap? Poison alone leaves the behaviour defined.
  bool traps = false;
};

/// Arguments take the values that their attributes give.
Outcome runReference(mlir::func::FuncOp function);

unsigned getWidth(mlir::Type elementType);
double toDouble(const llvm::APInt &bits, mlir::Type floatType);

/// Result `index` of an op of arith, math, complex or index.
Element computeElement(mlir::Operation *op, mlir::ArrayRef<Element> operands,
                       unsigned index);
Element computeInteger(mlir::Operation *op, mlir::ArrayRef<Element> operands,
                       unsigned index);
/// `name` is without its dialect. `op` gives only attributes, and may be null
/// for ops that have none.
Element computeFloat(mlir::StringRef name, mlir::Operation *op,
                     mlir::ArrayRef<Element> operands, mlir::Type from,
                     mlir::Type to);

/// The result of an op that only moves data, or nothing for any other op.
std::optional<Array> moveData(mlir::Operation *op,
                              llvm::function_ref<Array &(mlir::Value)> get);

/// The result of an op of TOSA, quant or ml_program, or else nothing.
std::optional<Array>
runOtherDialect(mlir::Operation *op,
                llvm::function_ref<Array &(mlir::Value)> get);

/// `point` holds the dimensions, and then the symbols.
int64_t evaluateAffine(mlir::AffineExpr expr, size_t numDims,
                       llvm::ArrayRef<int64_t> point);

/// Visits the points of `shape` in row-major order.
void forEachPoint(mlir::ArrayRef<int64_t> shape,
                  llvm::function_ref<void(mlir::ArrayRef<int64_t>)> visit);

/// The answer for the op `name`. An op that the reference lacks ends the run.
template <typename T>
T choose(llvm::StringRef name,
         std::initializer_list<std::pair<llvm::StringRef, T>> answers) {
  for (const auto &[known, answer] : answers)
    if (known == name)
      return answer;
  llvm::report_fatal_error("the reference has no op '" + name + "'");
}

} // namespace prefold::differential

#endif // PREFOLD_TESTS_DIFFERENTIAL_REFERENCE_REFERENCE_H
