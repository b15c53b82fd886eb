// The accelerator, as Prefold sees it: an array of multipliers that reads one
// tile of each factor in a cycle.

#include "Acme.h"

#include "prefold/interfaces/Target.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using prefold::Form;
using prefold::Layer;
using prefold::Tiles;

static constexpr double kCyclesPerMillisecond = 1e3;
static constexpr double kBytesPerCycle = 64;

static double getTimeInTiles(const Layer &layer, Tiles tiles) {
  auto count = [&](const Layer::Loops &loops, int64_t tile) {
    int64_t extent = layer.getExtent(loops);
    return static_cast<double>(llvm::divideCeilSigned(
        ShapedType::isDynamic(extent) ? prefold::kTypicalExtent : extent,
        tile));
  };
  return count(layer.batch, 1) * count(layer.m, tiles[0]) *
         count(layer.n, tiles[1]) * count(layer.k, tiles[2]) /
         kCyclesPerMillisecond;
}

namespace {
struct AcmeTarget : prefold::Target {
  StringRef getName() const override { return "acme"; }

  SmallVector<Form> getForms(const Layer &layer) const override {
    if (layer.isConvolution() || layer.rhsOrigin != Layer::Origin::Stored ||
        !getElementTypeOrSelf(layer.rhs.value).isF32())
      return {};
    // The array works as a square, or more slowly as one row.
    SmallVector<Form> forms;
    for (Tiles tiles : {Tiles{4, 4, 2}, Tiles{1, 8, 2}}) {
      forms.push_back(Form::packed(layer, tiles));
      forms.back().milliseconds = getTimeInTiles(layer, tiles);
    }
    return forms;
  }

  double getTime(const Layer &layer) const override {
    return getTimeInTiles(layer, {1, 1, 1});
  }

  double getTimeToWrite(double bytes) const override {
    return bytes / kBytesPerCycle / kCyclesPerMillisecond;
  }
};
} // namespace

const prefold::Target &acme::getTarget() {
  static const AcmeTarget target;
  return target;
}
