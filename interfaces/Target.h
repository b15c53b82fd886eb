// What a back end says of the layers that it runs: in which forms it can
// compute each, and what those cost.

#ifndef PREFOLD_INTERFACES_TARGET_H
#define PREFOLD_INTERFACES_TARGET_H

#include "prefold/interfaces/Layer.h"

namespace prefold {

/// What a dynamic extent counts as in estimates.
inline constexpr int64_t kTypicalExtent = 64;

/// One way to compute a layer.
struct Form {
  enum Kind : uint8_t {
    /// The layer stays as it is.
    AsWritten,
    /// A `linalg.mmt4d` of packed operands. A convolution goes through im2col.
    Packed,
    /// Winograd's F(`outputTile`, 3), with the transform of the filter stored.
    Winograd,
    /// A named depthwise convolution with its channels last.
    ChannelsLast,
    /// A depthwise convolution as an elementwise sum of shifted slices of the
    /// image, each times one tap of the filter.
    SumOfTaps,
    /// The weight is stored in the layouts below. The layer moves into a
    /// function of its own, which the back end replaces by its kernel.
    LaidOut,
    /// A `linalg.mmt4d` of f32 and a weight at its stored width. Scales go on
    /// the result.
    Narrow,
    /// One generic op that reads 4-bit fields from their words, by group. The
    /// n tile is the vector's lanes, and it sums `parts` vectors at once.
    Words,
  };

  // These fill in the growth and the effect on rounding, and leave the time.
  static Form packed(const Layer &layer, Tiles tiles);
  static Form winograd(const Layer &layer, int64_t outputTile);
  static Form laidOut(const Layer &layer, std::string weightLayout,
                      std::string scaleLayout = "",
                      std::string zeroPointLayout = "");
  /// `kind` is `ChannelsLast` or `SumOfTaps`.
  static Form depthwise(const Layer &layer, Kind kind);

  /// Does it read a narrow weight at the width at which it is stored?
  bool readsStoredWidth() const {
    return kind == LaidOut || kind == Narrow || kind == Words;
  }

  /// Why `layer` cannot take this form, as a sentence, or empty.
  std::string findWhyNotPossible(const Layer &layer) const;

  /// For `Packed`: the layouts of the matrices m x k, n x k and m x n, each
  /// after a batch if the layer has one.
  struct Layouts {
    Layout lhs, rhs, result;
  };
  Layouts getLayouts(const Layer &layer) const;
  /// For a packed convolution: are the windows gathered straight into tiles, a
  /// row of the output at a time? That saves a pass over them, but pads each
  /// row to whole tiles.
  bool gathersIntoTiles(const Layer &layer) const;

  /// Does `factorType` keep `factor` from being stored packed?
  bool packsAtRunTime(mlir::Value factor, Layer::Origin origin) const;

  Kind kind = AsWritten;
  double milliseconds = 0;
  /// The bytes that it adds to the weights.
  uint64_t growth = 0;
  /// The part of that which is charged only when the layers that the form is
  /// made of take forms of their own.
  uint64_t laterGrowth = 0;
  bool changesRounding = false;
  Tiles tiles{};
  /// For `Winograd`.
  int64_t outputTile = 0;
  /// For `Words`: the columns are stored as up to this many tensors.
  int64_t parts = 1;

  /// It is the form of the product with its factors swapped.
  bool swapsFactors = false;
  /// For `LaidOut`: as `#prefold.layout` spells them, for matrices of k x n.
  /// What has none is stored row by row.
  std::string weightLayout, scaleLayout, zeroPointLayout;

  // The rest is for `Packed`.
  /// A bias is added to the unpacked result, and the sums start from zero.
  bool addsBiasLast = false;
  /// If set, the kernel takes only plain tensors of this type. Any other factor
  /// is converted and packed at run time, in one pass.
  mlir::Type factorType;
};

/// A back end on a processor.
class Target {
public:
  virtual ~Target() = default;

  /// What reports call it.
  virtual llvm::StringRef getName() const = 0;
  /// Prefold takes the fastest of these that is worth its growth and fits the
  /// budget. If there is none, the layer stays as it is written. `layer` is
  /// regular, and has elements.
  virtual llvm::SmallVector<Form> getForms(const Layer &layer) const = 0;
  /// The milliseconds that `layer` takes as it is written.
  virtual double getTime(const Layer &layer) const = 0;
  /// The milliseconds of any other op that writes so many bytes.
  virtual double getTimeToWrite(double bytes) const = 0;
};

} // namespace prefold

#endif // PREFOLD_INTERFACES_TARGET_H
