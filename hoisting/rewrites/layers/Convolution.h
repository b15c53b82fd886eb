// Reads a linalg convolution of any layout, and gives its operands with their
// channels last.

#ifndef PREFOLD_HOISTING_REWRITES_LAYERS_CONVOLUTION_H
#define PREFOLD_HOISTING_REWRITES_LAYERS_CONVOLUTION_H

#include "prefold/hoisting/rewrites/layers/CostModel.h"
#include "prefold/hoisting/rewrites/layers/Product.h"

namespace prefold {

/// A named convolution, or a generic with the maps and body of one.
bool isConvolution(mlir::Operation *op);

/// For an op of which `Convolution::match` gives nothing.
inline constexpr llvm::StringLiteral kWhyNoConvolution =
    "It has zero points, a dynamic filter or dynamic channels, or types that "
    "are empty, encoded or not plain numbers.";

struct Convolution {
  /// The image is read at `stride * output + dilation * tap`.
  struct Window {
    unsigned output, tap;
    int64_t stride, dilation;
    int64_t imageDim;
  };

  /// Nothing unless it multiplies and adds, with a static filter and at most
  /// one loop of each kind.
  static std::optional<Convolution> match(mlir::linalg::LinalgOp op);

  /// 1 for a loop that it lacks.
  int64_t getExtent(std::optional<unsigned> loop) const {
    return loop ? extents[*loop] : 1;
  }
  bool isDepthwise() const {
    return group && getExtent(input) == 1 && getExtent(output) == 1;
  }
  bool isPointwise() const;
  /// The dimension of the filter that `loop` runs over.
  int64_t getFilterDim(unsigned loop) const;
  /// As a product with one row for each position of the output.
  ProductShape getShape() const;

  /// Batch, windows, group and channel, as far as it has them.
  mlir::Value buildImage(RewriteContext &context, Emitter &b) const;
  /// The loops of the result in that order.
  Product::Loops getResultLoops() const;
  /// The extents of the result in that order.
  Sizes getResultSizes(Emitter &b) const;
  /// The init over the dimensions of the result in that order.
  Access getInit(RewriteContext &context, Emitter &b) const;
  /// Adds the init to `sums`, which started from zero.
  mlir::Value addInit(RewriteContext &context, Emitter &b,
                      mlir::Value sums) const;
  /// Puts a result in that order back into the layout of the op.
  mlir::Value restoreResult(RewriteContext &context, Emitter &b,
                            mlir::Value result) const;

  mlir::linalg::LinalgOp op;
  Access filter;
  llvm::SmallVector<int64_t> extents;
  llvm::SmallVector<Window, 2> windows;
  /// Loops. The last two run over the channels of one group.
  std::optional<unsigned> batch, group, input, output;

private:
  llvm::SmallVector<int64_t> getImageOrder() const;
  llvm::SmallVector<int64_t> getResultOrder() const;
  llvm::SmallVector<mlir::AffineMap> maps;
};

/// Why `conv` cannot take the Winograd form with this output tile, or empty.
std::string findWhyNotWinograd(RewriteContext &context, const Convolution &conv,
                               unsigned tile);

/// What the cost model would do with a convolution.
struct ConvolutionChoice {
  enum Form : uint8_t { Unchanged, Packed, Winograd };

  ConvolutionChoice(RewriteContext &context, const Convolution &conv,
                    const CostModel &model, bool allowsWinograd);

  Form form = Unchanged;
  Tiles tiles{};
  unsigned winogradTile = 0;
  uint64_t growth = 0;
  /// A sentence with the estimate for each form.
  std::string numbers;
};

/// Are the windows gathered straight into tiles, a row of the output at a time?
/// That saves a pass over them, but pads each row to whole tiles.
bool gathersIntoTiles(const Convolution &conv, Tiles tiles);

} // namespace prefold

#endif // PREFOLD_HOISTING_REWRITES_LAYERS_CONVOLUTION_H
