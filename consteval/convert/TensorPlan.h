// What `convert` is asked to do, and what that means for one tensor.

#ifndef PREFOLD_CONSTEVAL_CONVERT_TENSORPLAN_H
#define PREFOLD_CONSTEVAL_CONVERT_TENSORPLAN_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/consteval/convert/facts/Architecture.h"

namespace prefold::convert {

enum class Quantization : uint8_t { None, Int8, Fp8, Int4 };

struct ConvertOptions {
  /// "f32", "f16" or "bf16". Empty keeps each tensor's type.
  std::string dtype;
  /// Each path with its weight.
  std::vector<std::pair<std::string, double>> adapters;
  Quantization quantization = Quantization::None;
  /// 0 lets the widths of the layers decide.
  int64_t groupSize = 0;
  std::vector<std::string> only, skip;
  /// Unset, the output is sharded like the input.
  std::optional<uint64_t> maxShardBytes;
  /// A file that `prefold-facts` has written, or empty.
  std::string facts;
  bool overwrites = false;
};

/// One of several equal runs of a matrix's rows.
struct RowRun {
  int64_t index = 0, count = 1;
};

/// A low-rank update of one layer. The strings name tensors of an adapter.
struct Update {
  /// PEFT's A and B.
  std::string down, up;
  /// DoRA's length for each output, or empty.
  std::string magnitude;
  /// An update of a bias has only this, and no A or B.
  std::string bias;
  double scale = 0;
  /// Does the weight have the inputs as its rows?
  bool isTransposed = false;
  /// How many experts A and B hold, or 0 for a plain layer.
  int64_t experts = 0;
  /// The one that the weight is, unless it is the whole stack.
  std::optional<int64_t> expert;
  /// The part of the product that the weight takes, and where that goes.
  RowRun ofProduct, ofWeight;
};

/// The rows of a tensor that take the place of these rows of a weight.
struct TrainedRows {
  std::string tensor;
  std::vector<int64_t> indices;
};

/// One layer of one expert, in a source that holds all experts.
struct StackSlice {
  int64_t expert = 0;
  /// Has the expert's matrix the inputs as its rows?
  bool isTransposed = false;
  RowRun rows;
};

/// How a source holds a quantized weight: (level - zero point) * scale.
struct Dequantization {
  enum class Levels : uint8_t {
    /// An f8 or an i8 for each.
    Plain,
    /// Two of E2M1 in a byte, the first in the low bits.
    Fp4Pairs,
    /// Fields of 32-bit words, each with half its range added.
    Fields
  };
  /// Rows and columns.
  using Block = std::array<int64_t, 2>;

  Levels levels = Levels::Plain;
  int64_t fieldBits = 0;
  /// Tensors of the source. The last two may be empty. Each scale is divided by
  /// the global one.
  std::string scales, zeroPoints, globalScale;
  /// The levels that share a scale.
  Block block = {};
  /// The format's library rounds the scale and the product to this type.
  Type product;
  /// Are the last two dimensions swapped in the source? It then has no zero
  /// points.
  bool isTransposed = false;
};

/// One parameter of the output: merge, then slice, cast and quantize. A weight
/// that is dequantized is only cast.
struct TensorPlan {
  bool isCast() const { return elementType != type.getElementType(); }
  bool isMerged() const { return !updates.empty() || !trainedRows.empty(); }
  bool isQuantized() const { return quantization != Quantization::None; }
  bool isCopy() const {
    return !isMerged() && !slice && !isCast() && !isQuantized() &&
           !dequantization;
  }
  /// The tensors that hold it in the output.
  SmallVector<WeightEntry, 3> getOutputs() const;
  uint64_t getBytesAfter() const;

  std::string name;
  Role role;
  /// The input that it starts from.
  std::string source;
  /// Its own shape, with the elements of the source, or f32 for levels.
  RankedTensorType type;
  /// After the cast.
  Type elementType;
  std::vector<TrainedRows> trainedRows;
  std::vector<Update> updates;
  std::optional<StackSlice> slice;
  std::optional<Dequantization> dequantization;
  /// Do `--only` and `--skip` choose it?
  bool isChosen = true;
  Quantization quantization = Quantization::None;
  /// The columns that share a scale.
  int64_t groupSize = 0;
  /// Why a matrix is not quantized, or empty.
  std::string whyLeft;
  /// Would the user expect it to be quantized?
  bool isSurprise = false;
};

/// The plans of one checkpoint, and the changes to its configuration.
struct CheckpointPlan {
  std::vector<TensorPlan> tensors;
  llvm::json::Object configPatch;
  /// Do the two sides of each tie have tensors of their own now?
  bool isUntied = false;
  std::vector<std::string> warnings;
};

} // namespace prefold::convert

#endif // PREFOLD_CONSTEVAL_CONVERT_TENSORPLAN_H
