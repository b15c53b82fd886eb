#include "prefold/hoisting/explain/ProgramTime.h"

#include "prefold/hoisting/analysis/CallSites.h"
#include "prefold/hoisting/explain/Sites.h"
#include "prefold/interfaces/Dialect.h"
#include "prefold/interfaces/OpModel.h"
#include "prefold/interfaces/Sizes.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

using namespace mlir;
using namespace prefold;

static double countTrips(Operation *op) {
  auto loop = dyn_cast<LoopLikeOpInterface>(op);
  if (!loop || !loop.getSingleLowerBound() || !loop.getSingleUpperBound() ||
      !loop.getSingleStep())
    return 1;
  std::optional<int64_t> low = getConstantIntValue(*loop.getSingleLowerBound()),
                         high =
                             getConstantIntValue(*loop.getSingleUpperBound()),
                         step = getConstantIntValue(*loop.getSingleStep());
  if (!low || !high || step.value_or(0) <= 0)
    return 1;
  return std::max(
      std::ceil((static_cast<double>(*high) - static_cast<double>(*low)) /
                static_cast<double>(*step)),
      0.0);
}

namespace {
struct Timer {
  double timeRegions(Operation *op) {
    double total = 0;
    for (Region &region : op->getRegions())
      for (Operation &nested : region.getOps())
        total += time(&nested);
    return total;
  }

  double time(Operation *op) {
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      return function.isPublic() && !op->hasAttr(kRunsOnceAttr)
                 ? timeRegions(op)
                 : 0;
    if (FunctionOpInterface callee = getCallee(op, symbols))
      return callees.lookup(callee);
    if (std::optional<Layer> layer = OpModel(op).getLayer())
      return target.getTime(*layer);
    if (op->getNumRegions() != 0 &&
        (op->getNumResults() == 0 || isa<RegionBranchOpInterface>(op)))
      return countTrips(op) * timeRegions(op);
    if (op->getNumResults() == 0 || op->getNumOperands() == 0 || isFree(op))
      return 0;
    Value part = getInsertedPart(op);
    auto type = dyn_cast_if_present<RankedTensorType>(
        getStorageType((part ? part : op->getResult(0)).getType()));
    if (!type)
      return 0;
    double bytes = getElementBits(type) / 8.0;
    for (int64_t extent : type.getShape())
      bytes *= static_cast<double>(
          ShapedType::isDynamic(extent) ? kTypicalExtent : extent);
    return target.getTimeToWrite(bytes);
  }

  const Target &target;
  SymbolTableCollection symbols;
  DenseMap<Operation *, double> callees{0};
};
} // namespace

double prefold::estimateTime(Operation *module, const Target &target) {
  Timer timer{target};
  SymbolUses uses(module);
  CallSites callSites(module, uses);
  for (FunctionOpInterface function : llvm::reverse(callSites.getTopDown()))
    timer.callees.try_emplace(function, timer.timeRegions(function));
  return timer.time(module);
}
