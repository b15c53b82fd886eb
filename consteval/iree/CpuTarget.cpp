// IREE's fast kernels for mmt4d take tiles that are one vector wide, and up to
// as many rows high. docs/speed.md says how the rates were measured.

#include "prefold/consteval/iree/CpuTarget.h"

#include "prefold/interfaces/Interfaces.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/TargetParser/Host.h"

#include <cmath>

using namespace mlir;
using namespace prefold;

/// Starting any kernel.
static constexpr double kDispatchNanoseconds = 500;
/// The program grows with each tap of a sum, and a kernel takes few buffers.
static constexpr int64_t kMaxTaps = 64;
static constexpr int64_t kFewRows = 8;
static constexpr int64_t kMinTilesPerPart = 5;

namespace {
/// In units per nanosecond.
struct Rates {
  /// The elements of 32 bits in a kernel's vector, and the sums that it takes
  /// at once for 8-bit integers.
  int64_t width, integerSums;
  /// Operations of f32, in the tallest tile and for each row of a lower one.
  double peak, perRow;
  /// Operations of a matmul and of a convolution as they are written.
  double unpacked, convolution;
  /// Bytes that are rearranged, and bytes of weights that come from memory.
  double moved, streamed;
};

/// A product by its extents, of which none is dynamic.
struct Problem {
  static Problem of(const Layer &layer);
  Problem padded(Tiles tiles) const;
  double countOperations() const { return 2 * batch * m * n * k; }

  double batch, m, n, k;
  Type lhs, rhs, result;
};

class CpuTarget : public Target {
public:
  CpuTarget(StringRef name, Rates rates) : name(name), rates(rates) {}

  StringRef getName() const override { return name; }
  SmallVector<Form> getForms(const Layer &layer) const override;
  double getTime(const Layer &layer) const override;
  double getTimeToWrite(double bytes) const override;

private:
  /// The tiles of the kernel for which `time` is least, and that time. Of
  /// equals, it is the tallest.
  std::pair<Tiles, double> findFastest(const Problem &problem,
                                       function_ref<double(Tiles)> time) const;
  std::pair<Tiles, double> findFastest(const Problem &problem) const {
    return findFastest(problem,
                       [&](Tiles tiles) { return timePacked(problem, tiles); });
  }
  double timeProduct(const Problem &problem, double rate) const;
  /// For operands that are packed already.
  double timeKernel(const Problem &problem, Tiles tiles) const;
  /// With the packing of the left factor and the unpacking of the result.
  double timePacked(const Problem &problem, Tiles tiles) const;
  Form packProduct(Layer layer) const;
  int64_t chooseParts(const Layer &layer) const;
  std::optional<Form> readNarrow(const Layer &layer) const;
  Form packConvolution(const Layer &layer) const;
  Form useWinograd(const Layer &layer, int64_t tile) const;

  StringRef name;
  Rates rates;
};
} // namespace

Problem Problem::of(const Layer &layer) {
  auto count = [&](const Layer::Loops &loops) {
    double known = 1, least = 0;
    for (unsigned loop : loops) {
      bool isWindow =
          llvm::any_of(layer.windows, [&](const Layer::Window &window) {
            return window.output == loop;
          });
      // The dynamic batch of a convolution is most often small.
      if (!ShapedType::isDynamic(layer.extents[loop]) || isWindow)
        known *= static_cast<double>(ShapedType::isDynamic(layer.extents[loop])
                                         ? kTypicalExtent
                                         : layer.extents[loop]);
      else if (!layer.isConvolution())
        least = kTypicalExtent;
    }
    return std::max(known, least);
  };
  return {count(layer.batch),
          count(layer.m),
          count(layer.n),
          count(layer.k),
          getElementTypeOrSelf(layer.lhs.value),
          getElementTypeOrSelf(layer.rhs.value),
          getElementTypeOrSelf(layer.init.value)};
}

static double roundUp(double extent, int64_t tile) {
  return std::ceil(extent / static_cast<double>(tile)) *
         static_cast<double>(tile);
}

Problem Problem::padded(Tiles tiles) const {
  return {batch,
          roundUp(m, tiles[0]),
          roundUp(n, tiles[1]),
          roundUp(k, tiles[2]),
          lhs,
          rhs,
          result};
}

static double getBytes(double count, Type type) {
  Type storage = getStorageType(type);
  return storage ? count * getElementBits(storage) / 8 : 0;
}

static double toMilliseconds(double nanoseconds) {
  return (nanoseconds + kDispatchNanoseconds) / 1e6;
}

/// The element type in which a kernel takes the factors. It may be wider than
/// theirs. Null if there is no kernel.
static Type getKernelType(const Problem &problem) {
  if (problem.lhs == problem.rhs &&
      ((problem.lhs.isF16() &&
        (problem.result.isF16() || problem.result.isF32())) ||
       (problem.lhs.isInteger(8) && problem.result.isInteger(32))))
    return problem.lhs;
  // The op converts its factors to the type of its sums anyway.
  return problem.result.isF32() ? problem.result : Type();
}

double CpuTarget::getTimeToWrite(double bytes) const {
  return toMilliseconds(bytes / rates.moved);
}

double CpuTarget::timeProduct(const Problem &problem, double rate) const {
  // Reading the weights hides behind the arithmetic, or that behind it.
  return toMilliseconds(
      std::hypot(problem.countOperations() / rate,
                 getBytes(problem.batch * problem.n * problem.k, problem.rhs) /
                     rates.streamed));
}

double CpuTarget::timeKernel(const Problem &problem, Tiles tiles) const {
  return timeProduct(
      problem.padded(tiles),
      std::min(rates.peak, rates.perRow * static_cast<double>(tiles[0])));
}

double CpuTarget::timePacked(const Problem &problem, Tiles tiles) const {
  double rows = problem.batch * roundUp(problem.m, tiles[0]);
  return timeKernel(problem, tiles) +
         getTimeToWrite(getBytes(rows * problem.k, problem.lhs)) +
         getTimeToWrite(getBytes(rows * problem.n, problem.result));
}

/// Do a few rows meet a right factor that grows from run to run, as a token's
/// queries meet the cache? To pack that would take longer than the product.
static bool readsOnce(const Layer &layer) {
  auto type = cast<ShapedType>(layer.rhs.value.getType());
  int64_t rows = layer.getExtent(layer.m);
  return !layer.isConvolution() && !type.hasStaticShape() &&
         layer.rhsOrigin == Layer::Origin::RunTime &&
         !ShapedType::isDynamic(rows) && rows <= kFewRows;
}

double CpuTarget::getTime(const Layer &layer) const {
  Problem problem = Problem::of(layer);
  if (problem.countOperations() == 0)
    return 0;
  if (layer.tiles && areValid(*layer.tiles))
    return timeKernel(problem, *layer.tiles);
  if (readsOnce(layer))
    return timeProduct(problem, rates.perRow);
  if (layer.isConvolution())
    return toMilliseconds(problem.countOperations() / rates.convolution);
  // A few rows cannot fill the vectors any better than they fill a tile.
  return timeProduct(problem,
                     std::min(rates.unpacked, rates.perRow * problem.m / 2));
}

std::pair<Tiles, double>
CpuTarget::findFastest(const Problem &problem,
                       function_ref<double(Tiles)> time) const {
  std::pair<Tiles, double> best = {{}, HUGE_VAL};
  for (int64_t rows = rates.width; rows >= 1; rows /= 2)
    if (Tiles tiles = {rows, rates.width,
                       getKernelType(problem).isInteger() ? rates.integerSums
                                                          : 1};
        time(tiles) < best.second)
      best = {tiles, time(tiles)};
  return best;
}

Form CpuTarget::packProduct(Layer layer) const {
  // Kernels have tiles of few rows, but none of few columns.
  Problem problem = Problem::of(layer);
  Layer swapped = layer;
  swapped.swapFactors();
  bool swaps =
      problem.n < static_cast<double>(rates.width) &&
      findFastest(Problem::of(swapped)).second < findFastest(problem).second;
  if (swaps)
    problem = Problem::of(layer = swapped);
  auto [tiles, milliseconds] = findFastest(problem);
  Form form = Form::packed(layer, tiles);
  form.milliseconds = milliseconds;
  form.swapsFactors = swaps;
  // A kernel must not widen its own weights, or IREE does so for each tile
  // anew.
  form.factorType = getKernelType(problem);
  if (layer.rhsOrigin != Layer::Origin::Stored ||
      form.factorType != problem.rhs) {
    form.milliseconds += getTimeToWrite(
        getBytes(problem.batch * problem.n * problem.k, problem.result));
    form.growth = layer.lhsOrigin == Layer::Origin::Stored ? form.growth : 0;
  }
  // A bias is cheaper to add while the result is unpacked.
  form.addsBiasLast = problem.result.isF32() || problem.result.isInteger(32);
  form.changesRounding = problem.result.isF32() && layer.hasBias;
  return form;
}

/// Each part is a stream from memory, and more streams hide more of its
/// latency. But IREE halves its vectors unless each operand has a register, and
/// a part has enough tiles to share out among threads.
int64_t CpuTarget::chooseParts(const Layer &layer) const {
  const Layer::Storage &storage = layer.rhsStorage;
  int64_t inputs = storage.hasZeroPoints ? 10 : 9;
  // A part has a word and a sum, beside its scale and zero point.
  int64_t fitting =
      (2 * rates.width - inputs) * 32 / (2 * 32 + storage.bitsPerGroup);
  int64_t tiles = llvm::divideCeilSigned(layer.getExtent(layer.n), rates.width);
  int64_t most =
      std::max<int64_t>(std::min(fitting, tiles / kMinTilesPerPart), 1);
  int64_t best = most;
  // Fewer parts may need less padding.
  for (int64_t parts = most; 2 * parts > most; --parts)
    if (llvm::alignTo(tiles, parts) < llvm::alignTo(tiles, best))
      best = parts;
  return best;
}

/// An mmt4d of mixed types has no microkernel, so IREE generates the exact
/// tile. The columns do not depend on the rows, so that one stored copy serves
/// a prompt and a token.
std::optional<Form> CpuTarget::readNarrow(const Layer &layer) const {
  Problem problem = Problem::of(layer);
  Type stored = layer.rhsStorage.type;
  bool isInWords = stored && stored.isInteger(4);
  if (!stored ||
      !(isInWords || stored.isInteger(8) || stored.isBF16() ||
        stored.isF16()) ||
      problem.n < static_cast<double>(rates.width))
    return std::nullopt;
  // The sums of a tile must stay in registers. One row of bytes needs four
  // vectors of them to keep up with memory. A tile of one vector's width would
  // load an input for each multiplication.
  Tiles tiles = {rates.width / 2, 2 * rates.width, 1};
  if (isInWords)
    tiles = {rates.width, rates.width, 1};
  else if (stored.isInteger() && rates.width == 16)
    tiles = {4, 4 * rates.width, 1};
  while (static_cast<double>(tiles[0]) >= 2 * problem.m)
    tiles[0] /= 2;
  Form form{isInWords ? Form::Words : Form::Narrow};
  form.tiles = tiles;
  form.parts = isInWords ? chooseParts(layer) : 1;
  form.factorType = Float32Type::get(stored.getContext());
  if (!form.findWhyNotPossible(layer).empty())
    return std::nullopt;
  // Scales go on the result, and no rounding between the stored type and f32
  // is kept.
  form.changesRounding = true;
  problem.rhs = stored;
  form.growth = static_cast<uint64_t>(getBytes(
      (roundUp(problem.n, tiles[1] * form.parts) - problem.n) * problem.k,
      stored));
  form.milliseconds = timePacked(problem, tiles);
  if (isInWords && problem.m > 1)
    form.milliseconds +=
        getTimeToWrite(getBytes(problem.n * problem.k, problem.result));
  return form;
}

Form CpuTarget::packConvolution(const Layer &layer) const {
  Problem problem = Problem::of(layer);
  auto [tiles, milliseconds] = findFastest(problem, [&](Tiles each) {
    Problem rows = problem;
    auto width =
        static_cast<double>(layer.extents[layer.windows.back().output]);
    bool isByRows = Form::packed(layer, each).gathersIntoTiles(layer);
    if (isByRows)
      rows.m = rows.m / width * roundUp(width, each[0]);
    bool gathers = !isByRows && layer.getExtent(layer.getTaps()) != 1;
    return timePacked(rows, each) +
           getTimeToWrite(
               gathers ? getBytes(rows.batch * rows.m * rows.k, rows.lhs) : 0);
  });
  Form form = Form::packed(layer, tiles);
  form.milliseconds = milliseconds;
  form.factorType = getKernelType(problem);
  return form;
}

/// Each of the two transforms is a product with a small constant matrix.
Form CpuTarget::useWinograd(const Layer &layer, int64_t tile) const {
  Form form = Form::winograd(layer, tile);
  Problem whole = Problem::of(layer);
  auto points = static_cast<double>((tile + 2) * (tile + 2)),
       outputs = static_cast<double>(tile * tile);
  double channels = whole.k / 9, count = whole.m;
  for (const Layer::Window &window : layer.windows) {
    auto extent = static_cast<double>(layer.extents[window.output]);
    count = count / extent * roundUp(extent, tile) / static_cast<double>(tile);
  }
  Type f32 = whole.result;
  form.milliseconds =
      getTimeToWrite(getBytes(2 * points * count * channels, f32));
  for (const Problem &problem :
       {Problem{1, points, count * channels, points, f32, f32, f32},
        Problem{points, count, whole.n, channels, f32, f32, f32},
        Problem{1, outputs, count * whole.n, points, f32, f32, f32}})
    form.milliseconds += findFastest(problem).second;
  // The two matrices are stored too, and all three factors are padded.
  double padding = (roundUp(whole.n, rates.width) - whole.n) * channels +
                   roundUp(points, rates.width) - points +
                   roundUp(outputs, rates.width) - outputs;
  form.laterGrowth = static_cast<uint64_t>(getBytes(points * padding, f32));
  form.growth +=
      form.laterGrowth +
      static_cast<uint64_t>(getBytes(points * (points + outputs), f32));
  return form;
}

SmallVector<Form> CpuTarget::getForms(const Layer &layer) const {
  // IREE vectorizes a sum of taps, and not the named depthwise ops.
  if (layer.isDepthwise() && layer.getExtent(layer.getTaps()) <= kMaxTaps)
    return {Form::depthwise(layer, Form::SumOfTaps)};
  if (layer.isDepthwise() && layer.windows.size() <= 3)
    return {Form::depthwise(layer, Form::ChannelsLast)};
  if (!getKernelType(Problem::of(layer)))
    return {};
  if (std::optional<Form> narrow = readNarrow(layer))
    return {*narrow};
  if (readsOnce(layer))
    return {Form{Form::AsWritten, getTime(layer)}};
  if (!layer.isConvolution())
    return {Form{Form::AsWritten, getTime(layer)}, packProduct(layer)};
  // Even a small convolution is packed, since its neighbours have their
  // channels last.
  SmallVector<Form> forms = {packConvolution(layer)};
  for (int64_t tile : {2, 4})
    if (Form::winograd(layer, tile).findWhyNotPossible(layer).empty())
      forms.push_back(useWinograd(layer, tile));
  return forms;
}

const Target *prefold::getIreeTarget(Cpu cpu) {
  static const CpuTarget avx2("avx2", {8, 2, 85, 13, 1.5, 3.7, 9, 15});
  static const CpuTarget avx512("avx512", {16, 2, 100, 22, 55, 3.3, 9, 10});
  // Not measured: the tiles are those of IREE's kernels, and the rates AVX2's,
  // halved for the narrower vectors.
  static const CpuTarget neon("neon", {8, 1, 42, 13, 10, 3.7, 9, 15});
  llvm::StringMap<bool> host = cpu == Cpu::Host
                                   ? llvm::sys::getHostCPUFeatures()
                                   : llvm::StringMap<bool>();
  return cpu == Cpu::Avx512 || host.lookup("avx512bw") ? &avx512
         : cpu == Cpu::Avx2 || host.lookup("avx2")     ? &avx2
         : cpu == Cpu::Neon || host.lookup("neon")     ? &neon
                                                       : nullptr;
}
