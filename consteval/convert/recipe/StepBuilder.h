// Builds the step that makes one tensor. Merging.cpp, Quantizing.cpp and
// Dequantizing.cpp have the arithmetic of those jobs.

#ifndef PREFOLD_CONSTEVAL_CONVERT_RECIPE_STEPBUILDER_H
#define PREFOLD_CONSTEVAL_CONVERT_RECIPE_STEPBUILDER_H

#include "prefold/consteval/convert/TensorPlan.h"
#include "prefold/interfaces/Builders.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace prefold::convert {

class StepBuilder {
public:
  StepBuilder(const TensorPlan &plan, const WeightSource &source,
              ModuleOp recipe);

  void build(size_t number, bool measuresErrors);

private:
  /// An operand of a generic op, with its subscripts.
  struct Operand {
    Value tensor;
    SmallVector<mlir::AffineExpr, 3> indices;
  };

  Value read(StringRef name);
  void write(StringRef name, Value tensor, Type storedAs = {});
  Value convertScalar(Value value, Type type);
  /// Converts, and asserts that no finite value becomes infinite.
  Value roundScalar(Value value, Type type);
  Value round(Value tensor, Type type);
  Value reshape(Value tensor, ArrayRef<int64_t> shape);
  /// So many indices of `dim`, from `start` on and `step` apart.
  Value slice(Value tensor, unsigned dim, int64_t start, int64_t count,
              int64_t step = 1);
  Value takeRows(Value tensor, RowRun run);
  /// The loops that the outputs lack are reductions, which start from zero.
  mlir::ResultRange generic(ArrayRef<Operand> inputs, ArrayRef<int64_t> loops,
                            ArrayRef<mlir::AffineExpr> outputIndices,
                            mlir::TypeRange types, BodyBuilder body);

  Value replaceRows(Value weight, const TrainedRows &rows);
  Value multiplyFactors(const Update &update);
  Value buildChange(const Update &update, ArrayRef<int64_t> shape);
  Value addChange(Value weight, Value change, double scale, Type type);
  Value applyMagnitude(Value weight, Value direction, const Update &update,
                       Type type);
  Value merge(Value weight);

  Value unpack(Value words, unsigned bits);
  Value decodeLevel(Value level, Dequantization::Levels levels);
  Value readScales(ArrayRef<int64_t> grid);
  Value readZeroPoints(ArrayRef<int64_t> grid);
  Value dequantize(Value levels);

  Value findScales(Value groups, Type type);
  Value quantizeScalar(Value value, Value scale);
  Value encodeScalar(Value value, Value scale);
  void measureErrors(Value groups, Value scales, const std::string &name);
  /// The names of the results start with `name`.
  void quantize(Value weight, const std::string &name, bool measuresErrors);

  const TensorPlan &plan;
  const WeightSource &source;
  ModuleOp recipe;
  Emitter b;
  Type f32;
  mlir::AffineExpr i, j, k;
  mlir::func::FuncOp step;
  SmallVector<Value> results;
  SmallVector<mlir::DictionaryAttr> argumentAttrs, resultAttrs;
};

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_RECIPE_STEPBUILDER_H
