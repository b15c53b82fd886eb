// A random function under construction: the dice, and the sources of data.

#ifndef PREFOLD_TESTS_DIFFERENTIAL_GENERATOR_PROGRAM_H
#define PREFOLD_TESTS_DIFFERENTIAL_GENERATOR_PROGRAM_H

#include "prefold/tests/differential/Case.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Builders.h"

#include <random>

namespace prefold::differential {

class Program : public mlir::ImplicitLocOpBuilder {
public:
  Program(mlir::MLIRContext *context, uint64_t seed);

  /// Both ends are included. The standard distributions are not used, as they
  /// differ between libraries.
  int64_t between(int64_t low, int64_t high) {
    return low + static_cast<int64_t>(engine() % (high - low + 1));
  }
  bool oneIn(int64_t n) { return between(1, n) == 1; }
  template <typename T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[engine() % choices.size()];
  }
  template <typename Range>
  auto pickFrom(const Range &choices) {
    return choices[engine() % std::size(choices)];
  }
  Shape pickPermutation(size_t rank);
  /// Some of the dimensions, in order.
  Shape pickDims(size_t rank);

  mlir::Type pickInteger();
  mlir::Type pickFloat();
  mlir::Type pickType();
  int64_t pickExtent();
  Shape pickShape(int64_t minRank = 0);

  mlir::Value scalar(mlir::Type type);
  /// Most often one that an earlier op reads too. Only for the top level.
  mlir::Value sharedScalar(mlir::Type type);
  mlir::Value index(int64_t value);
  /// Dense, a splat, a resource or a global.
  mlir::Value constant(mlir::ArrayRef<int64_t> shape, mlir::Type type);
  /// Known only at run time.
  mlir::Value argument(mlir::ArrayRef<int64_t> shape, mlir::Type type);
  mlir::Value argument(mlir::DenseElementsAttr data);
  mlir::Value empty(mlir::ArrayRef<int64_t> shape, mlir::Type type);
  mlir::Value fill(mlir::ArrayRef<int64_t> shape, mlir::Value value);
  /// A value of the pool if one fits, or else a new one.
  mlir::Value operand(mlir::ArrayRef<int64_t> shape, mlir::Type type);
  /// Now and then, hides the shape of `tensor`.
  mlir::Value loosen(mlir::Value tensor);
  /// Hides some or all of its extents.
  mlir::Value hide(mlir::Value tensor);

  /// The result of a named linalg op, which now and then becomes a generic.
  mlir::Value vary(mlir::Operation *named);

  mlir::Operation *make(mlir::StringRef name, mlir::ValueRange operands,
                        mlir::TypeRange results);
  mlir::ModuleOp getModule() { return *module; }
  mlir::OwningOpRef<mlir::ModuleOp> finish();

  /// Tensors that later ops may read.
  mlir::SmallVector<mlir::Value> pool;
  mlir::SmallVector<mlir::Value> results;
  /// Only small, finite values other than zero.
  bool isTame = false;
  /// The program is for the rewrites: shapes are mostly static, and operands
  /// may be arguments.
  bool isModel = false;

private:
  enum class Values : uint8_t { Tame, Moderate, Wild };
  /// A slice or a transpose of another operand.
  mlir::Value view(mlir::ArrayRef<int64_t> shape, mlir::Type type);
  Values pickValues();
  llvm::APInt pickBits(mlir::Type type, Values values);
  mlir::DenseElementsAttr pickData(mlir::ArrayRef<int64_t> shape,
                                   mlir::Type type);

  std::mt19937_64 engine;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  mlir::func::FuncOp function;
};

inline Shape getShape(mlir::Value tensor) {
  return Shape(mlir::cast<mlir::ShapedType>(tensor.getType()).getShape());
}

} // namespace prefold::differential

#endif // PREFOLD_TESTS_DIFFERENTIAL_GENERATOR_PROGRAM_H
