#include "prefold/consteval/convert/TensorPlan.h"

#include "prefold/interfaces/Sizes.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::convert;

SmallVector<WeightEntry, 3> TensorPlan::getOutputs() const {
  if (!isQuantized())
    return {{name, type.clone(type.getShape(), elementType)}};
  Builder b(type.getContext());
  int64_t rows = type.getDimSize(0), columns = type.getDimSize(1);
  // The library keeps scales in the model's type, whatever the file has.
  WeightEntry scale{name + "_scale",
                    RankedTensorType::get({rows, columns / groupSize},
                                          elementType.isF64() ? b.getF32Type()
                                                              : elementType)};
  if (quantization == Quantization::Fp8)
    return {{name, type.clone(type.getShape(), b.getType<Float8E4M3FNType>())},
            scale};
  int64_t inWord = quantization == Quantization::Int4 ? 8 : 4;
  return {{name + "_packed",
           RankedTensorType::get({rows, columns / inWord}, b.getI32Type())},
          scale,
          {name + "_shape", RankedTensorType::get({2}, b.getI64Type())}};
}

uint64_t TensorPlan::getBytesAfter() const {
  uint64_t bytes = 0;
  for (const WeightEntry &entry : getOutputs())
    bytes += getByteSize(entry.type);
  return bytes;
}
