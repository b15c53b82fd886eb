// A float matmul or convolution that takes a constant scale and shift into its
// weights and its init. The scale may be that of its result or of its input.
//
// The change has two steps. `prepare` builds the new constants beside the
// program, with a check of their range. If that passes, `commit` puts them in.

#ifndef PREFOLD_HOISTING_REWRITES_SCALEDPRODUCT_H
#define PREFOLD_HOISTING_REWRITES_SCALEDPRODUCT_H

#include "prefold/hoisting/rewrites/layers/AffineChain.h"

namespace prefold {

class ScaledProduct {
public:
  /// Is it a linalg layer of floats, whose products are as wide as its sums?
  static bool isProduct(Operation *op);
  ScaledProduct(RewriteContext &context, mlir::linalg::LinalgOp op);

  /// The dimensions of the result that select weights.
  ArrayRef<int64_t> getChannels() const { return channels; }
  mlir::OpOperand &getInput() const {
    return op->getOpOperand(1 - weightIndex);
  }
  bool hasNarrowSum() const;
  /// From the loops to the dimensions of the weight, through any broadcast.
  AffineMap getWeightMap() const { return weight.map; }

  /// Why its weight cannot take a scale, or empty. Sets the growth aside.
  /// `shifted` is the precision in which a shift follows, if one does.
  std::string findWhyNotScalable(Precision shifted = {0, 0});
  /// Why it cannot take a scale and a shift of its input, which `toAffine`
  /// reads from the loops.
  std::string findWhyNotScalableBy(AffineMap toAffine, bool shifts);
  bool hasConstantWeight() const { return constants.lookup(weight.value); }

  /// For the `chain` after it, whose positions start from its result.
  void prepare(Emitter &b, ArrayRef<AffineSteps> chain);
  /// For the `affine` map that its input went through, whose tensors `toAffine`
  /// reads from the loops.
  void prepare(Emitter &b, ScaleAndShift affine, AffineMap toAffine,
               bool shifts);

  /// The op that checks the range of the new constants.
  Operation *getCheck() const { return check; }
  /// Can that be evaluated without a checkpoint?
  bool isEvaluableNow() const;
  /// Why the new constants would not be constant at the product, or empty.
  std::string findWhyNotReachable() const;
  /// If `isChecked`, the new constants do not go through the check.
  void commit(bool isChecked);

  mlir::linalg::LinalgOp op;

private:
  /// The multiplication by a scale that ends the dequantizing of the weight.
  struct Dequantize {
    Operation *op;
    mlir::OpOperand *scale;
    /// From the dimensions of the op's result to those of the weight.
    AffineMap toWeight;
    /// The ops from there to the product, last first.
    SmallVector<Operation *> between;
  };

  std::optional<Dequantize> findDequantize() const;
  /// From the dimensions of the weight to what `fromLoops` gives.
  AffineMap fromWeight(AffineMap fromLoops) const;
  AffineMap getChannelMap() const;
  std::optional<Access> getConstantInit() const;
  void buildCheck(Emitter &b, Value ownShift = {});
  void scaleWeight(Emitter &b, ArrayRef<Access> factors);
  void scaleDequantize(ArrayRef<Access> factors);
  void shiftResult(Emitter &b, ScaleAndShift affine);

  RewriteContext &context;
  ConstantQueries &constants = context.constants;
  unsigned weightIndex;
  Access weight;
  SmallVector<int64_t> channels;
  std::optional<Dequantize> dequantize;

  /// Over the channels.
  ScaleAndShift affine;
  /// Over the dimensions of the weight.
  std::optional<Access> inputScale;
  bool scalesResult = false, shifts = false, absorbsInit = false;
  Operation *check = nullptr;
};

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_SCALEDPRODUCT_H
