// What an op says of itself if it is a product or a convolution.

#ifndef PREFOLD_INTERFACES_LAYER_H
#define PREFOLD_INTERFACES_LAYER_H

#include "prefold/interfaces/Layout.h"
#include "prefold/interfaces/Options.h"

namespace prefold {

/// The element of `value` that `map` selects at each point of a loop nest. A
/// scalar has a map without results.
struct Access {
  mlir::Value value;
  mlir::AffineMap map;
};

/// A loop nest that adds `lhs * rhs` to `init`. The operands that a loop
/// indexes tell its kind:
///
///   init[batch, m, n] += lhs[batch, m, k] * rhs[batch, k, n]
///
/// A convolution is the same with windows in `lhs`. In `out[y, f] += image[2 *
/// y + t, c] * filter[t, c, f]`, m is (y), n is (f) and k is (t, c). Its groups
/// are the batch.
struct Layer {
  using Loops = llvm::SmallVector<unsigned, 2>;

  /// Dimension `dim` of `lhs` is read at `stride * output + dilation * tap`.
  struct Window {
    unsigned output, tap;
    int64_t stride, dilation, dim;
  };

  enum class Arithmetic : uint8_t {
    /// The factors are converted to the type of the sums, as signed numbers.
    Plain,
    /// Each factor has a zero point that is subtracted first.
    ZeroPoints,
    /// The factors are converted in another way, as from unsigned integers.
    OtherCasts,
    /// The op does more than multiply and add.
    Fused,
  };

  /// Where a factor comes from.
  enum class Origin : uint8_t { RunTime, Stored, Widened };

  /// How the program holds a factor that is a weight.
  struct Storage {
    /// Of the elements before they are widened, such as i4 for fields of
    /// words. Null for a factor that is no weight, or is decoded in an unknown
    /// way.
    mlir::Type type;
    /// The consecutive k that share a scale and a zero point, or 0 if all
    /// elements do.
    int64_t groupSize = 0;
    /// Is there a tensor of them?
    bool hasZeroPoints = false;
    /// Is the factor `(element - zero point) * scale`, but for rounding? An
    /// integer `type` is then signed or unsigned.
    bool isLinear = false;
    /// For a linear one: the part of the zero point that is a literal.
    double zeroPoint = 0;
    /// Of the scales and zero points that one group has.
    int64_t bitsPerGroup = 0;
  };

  /// Sorts the loops by the maps. An op that starts from zero gives its result
  /// as `init`. Nothing unless all three are ranked tensors.
  static std::optional<Layer> infer(Access lhs, Access rhs, Access init,
                                    Arithmetic arithmetic = Arithmetic::Plain);
  /// For a matrix of m x k times one of k x n.
  static std::optional<Layer> matmul(mlir::Value lhs, mlir::Value rhs,
                                     mlir::Value init);

  bool isConvolution() const { return !windows.empty(); }
  /// Does each group have one channel?
  bool isDepthwise() const {
    return isConvolution() && !batch.empty() && getExtent(n) == 1 &&
           getExtent(k) == getExtent(getTaps());
  }
  Loops getTaps() const;
  /// The product of the extents, which is dynamic if any of them is.
  int64_t getExtent(llvm::ArrayRef<unsigned> loops) const;
  /// The dimensions of `operand` that `loops` index, unless their extent is 1.
  Layout::Dims getDims(const Access &operand,
                       llvm::ArrayRef<unsigned> loops) const;
  /// Makes m into n and n into m, which changes no bit of a product.
  void swapFactors();

  Access lhs, rhs, init;
  Arithmetic arithmetic;
  /// Of each loop. An extent that any operand knows holds for all.
  llvm::SmallVector<int64_t> extents;
  /// In the order of the dimensions of `init`, and for k of `lhs`.
  Loops batch, m, n, k;
  llvm::SmallVector<Window, 2> windows;
  /// Is each index a loop or a window, and each loop of one of the four kinds?
  bool isRegular = true;
  /// Set if its operands are packed already.
  std::optional<Tiles> tiles;

  /// Prefold fills these in before it asks a `Target`. A bias is an init that
  /// is broadcast.
  Origin lhsOrigin = Origin::RunTime, rhsOrigin = Origin::RunTime;
  bool hasBias = false;
  Storage lhsStorage, rhsStorage;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_LAYER_H
