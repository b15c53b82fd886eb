#include "prefold/hoisting/explain/ProgramTime.h"

#include "prefold/hoisting/analysis/CallSites.h"
#include "prefold/hoisting/explain/Sites.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/MapVector.h"

using namespace mlir;
using namespace prefold;

static double countTrips(Operation *op) {
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  if (!loop)
    return 1;
  auto get = [](std::optional<OpFoldResult> bound) {
    return bound ? getConstantIntValue(*bound) : std::nullopt;
  };
  std::optional<int64_t> low = get(loop.getSingleLowerBound()),
                         high = get(loop.getSingleUpperBound()),
                         step = get(loop.getSingleStep());
  if (!low || !high || step.value_or(0) <= 0)
    return 1;
  return std::max(
      std::ceil((static_cast<double>(*high) - static_cast<double>(*low)) /
                static_cast<double>(*step)),
      0.0);
}

/// The dynamic extents of one tensor together count as `kTypicalExtent`, as
/// those of a layer's rows do.
static double countBytes(Type given) {
  auto type = dyn_cast_if_present<RankedTensorType>(getStorageType(given));
  if (!type)
    return 0;
  double bytes = getElementBits(type) / 8.0;
  for (int64_t extent : type.getShape())
    bytes *= ShapedType::isDynamic(extent) ? 1 : static_cast<double>(extent);
  return type.hasStaticShape() ? bytes : bytes * kTypicalExtent;
}

/// Does a back end compute `op` inside the one elementwise op or reduction that
/// reads it?
static bool isFused(Operation *op) {
  if (!OpModel(op).isLayoutTransparent() ||
      getMovementKind(op) != Movement::None)
    return false;
  Operation *reader = op;
  do
    reader = reader->hasOneUse() ? *reader->user_begin() : nullptr;
  while (isReshape(reader));
  return reader && OpModel(reader).isLayoutTransparent() &&
         llvm::all_of(op->getOperandTypes(), [&](Type type) {
           return getElementCount(type) <=
                  getElementCount(op->getResult(0).getType());
         });
}

static std::string describe(const Layer &layer) {
  auto print = [&](ArrayRef<unsigned> loops) {
    int64_t extent = layer.getExtent(loops);
    return ShapedType::isDynamic(extent) ? "?" : std::to_string(extent);
  };
  return formatv(
      "{0}{1} x {2} x {3}, {4} x {5}",
      layer.getExtent(layer.batch) == 1 ? "" : print(layer.batch) + " of ",
      print(layer.m), print(layer.n), print(layer.k),
      getElementTypeOrSelf(layer.lhs.value),
      getElementTypeOrSelf(layer.rhs.value));
}

namespace {
/// The time of some ops, and of the layers among them by their name and shape.
struct Times {
  void add(const Times &other, double count = 1) {
    total += count * other.total;
    for (const auto &[key, theirs] : other.layers) {
      TimedLayers &own =
          layers.try_emplace(key, TimedLayers{theirs.site, theirs.shape})
              .first->second;
      own.count += count * theirs.count;
      own.milliseconds += count * theirs.milliseconds;
    }
  }

  double total = 0;
  llvm::MapVector<std::string, TimedLayers, std::map<std::string, unsigned>>
      layers;
};

struct Timer {
  Times timeRegions(Operation *op) {
    Times times;
    for (Region &region : op->getRegions())
      for (Operation &nested : region.getOps())
        times.add(time(&nested));
    return times;
  }

  Times timeLayer(Operation *op, std::string shape, double milliseconds) const {
    Times times{milliseconds};
    times.layers[op->getName().getStringRef().str() + shape] = {
        getSite(op, functions), shape, 1, milliseconds};
    return times;
  }

  Times time(Operation *op) {
    if (FunctionOpInterface callee = getCallee(op, symbols)) {
      // The back end replaces the whole of a kernel's function.
      auto estimate = callee->getAttrOfType<FloatAttr>(kMillisecondsAttr);
      Operation *last = estimate && !callee.isExternal()
                            ? callee.front().back().getPrevNode()
                            : nullptr;
      std::optional<Layer> layer =
          last ? OpModel(last).getLayer() : std::nullopt;
      return layer ? timeLayer(last, describe(*layer),
                               estimate.getValueAsDouble())
                   : callees.lookup(callee);
    }
    if (std::optional<Layer> layer = OpModel(op).getLayer())
      return timeLayer(op, describe(*layer), target.getTime(*layer));
    Times times;
    if (isa<FunctionOpInterface>(op))
      return times;
    if (op->getNumRegions() != 0 &&
        (op->getNumResults() == 0 || isa<RegionBranchOpInterface>(op))) {
      times.add(timeRegions(op), countTrips(op));
      return times;
    }
    if (op->getNumResults() == 0 || op->getNumOperands() == 0 || isFree(op) ||
        isFused(op))
      return times;
    Value part = getInsertedPart(op);
    double bytes = countBytes((part ? part : op->getResult(0)).getType());
    // A reduction takes as long as it reads.
    if (bytes != 0 && !part && getMovementKind(op) == Movement::None)
      for (Type type : op->getOperandTypes())
        bytes = std::max(bytes, countBytes(type));
    return {bytes == 0 ? 0 : target.getTimeToWrite(bytes)};
  }

  const Target &target;
  EnclosingFunctions functions;
  SymbolTableCollection symbols;
  DenseMap<Operation *, Times> callees{0};
};
} // namespace

std::vector<TimedFunction> prefold::estimateTimes(Operation *module,
                                                  const Target &target) {
  Timer timer{target};
  SymbolUses uses(module);
  CallSites callSites(module, uses);
  for (FunctionOpInterface function : llvm::reverse(callSites.getTopDown()))
    timer.callees.try_emplace(function, timer.timeRegions(function));
  std::vector<TimedFunction> timed;
  module->walk([&](FunctionOpInterface function) {
    if (!function.isPublic() || function.isExternal() ||
        function->hasAttr(kRunsOnceAttr))
      return;
    Times times = timer.timeRegions(function);
    TimedFunction &own = timed.emplace_back(
        TimedFunction{function.getName().str(), 0, times.total});
    if (llvm::any_of(function.getArgumentTypes(),
                     [](Type type) { return !getElementCount(type); }))
      own.assumedExtent = kTypicalExtent;
    llvm::append_range(own.layers, llvm::make_second_range(times.layers));
    llvm::sort(own.layers, [](const TimedLayers &lhs, const TimedLayers &rhs) {
      return std::tie(rhs.milliseconds, lhs.shape, lhs.site.op) <
             std::tie(lhs.milliseconds, rhs.shape, rhs.site.op);
    });
  });
  return timed;
}
