// Reductions. Vector lanes hold different results, never parts of one, so each
// result is summed in the order of the program.

#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/jit/runtime/Deferred.h"
#include "prefold/jit/runtime/TileProgram.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::jit;

static constexpr int64_t kTileBytes = 64 << 10;
/// Enough results at once to hide the latency of one term.
static constexpr int64_t kFewResults = 64;
static constexpr int64_t kManyResults = 1024;

/// Says which accumulator each point of the loops belongs to.
static View getTarget(int64_t terms, int64_t results) {
  View target{nullptr, 0, 0, {{terms, 0}, {results, 1}}};
  target.normalize();
  return target;
}

/// `joined` is one window, whose first result has the index `resultOffset`.
static Error accumulateResident(Workers &workers, const Tensor &joined,
                                const PendingOp &pendingOp, int64_t terms,
                                int64_t results, ArrayRef<Tensor> accumulators,
                                int64_t resultOffset) {
  View target = getTarget(terms, results);
  Shape sizes = *joined.findCommonAxes(&target);
  Shape targetStrides = target.getStrides(sizes);
  auto firstParallel = static_cast<size_t>(count(targetStrides, 0));
  bool readsAlongResults =
      firstParallel < sizes.size() &&
      std::abs(TileProgram::getMainStrides(joined, sizes).back()) <= 1;

  Grid grid{sizes, Shape(sizes.size(), 1)};
  grid.takeInnermost(firstParallel, sizes.size(),
                     readsAlongResults ? kManyResults : kFewResults);
  int64_t bytesPerElement =
      std::max<int64_t>(TileProgram::getBytesPerElement(joined), 1);
  grid.takeInnermost(0, firstParallel,
                     kTileBytes / bytesPerElement / product_of(grid.tileSizes));
  int64_t capacity = product_of(grid.tileSizes);

  TileProgram program(joined, sizes, to_vector(seq<unsigned>(sizes.size())));
  int64_t tasks = grid.getCount(firstParallel);
  int64_t tiles = grid.getCount();
  auto runResults = [&](int64_t task, Scratch &scratch) {
    TileProgram::Cursor cursor(program, scratch, capacity);
    for (int64_t index = task; index < tiles; index += tasks) {
      Tile tile = grid.getTile(index);
      cursor.run(tile);
      int64_t tileResults = product_of(drop_begin(tile.extents, firstParallel));
      int64_t first = resultOffset + tile.getOffset(targetStrides);
      auto sums = map_to_vector(accumulators, [&](const Tensor &sum) {
        return sum.getData().data() + first * sum.getElementBytes();
      });
      cursor.call(joined.pending.size(), pendingOp,
                  {tileResults, tile.getCount() / tileResults}, sums);
    }
  };
  workers.run(tasks,
              SaturatingMultiply<uint64_t>(terms * results, bytesPerElement),
              runResults);
  return program.takeRefusal(&pendingOp);
}

static Error accumulateJoined(Runtime &runtime, const Tensor &joined,
                              const PendingOp &pendingOp, int64_t terms,
                              ArrayRef<Tensor> accumulators) {
  int64_t results = accumulators.front().getCount();
  View target = getTarget(terms, results);
  Workers &workers = runtime.workers;
  if (!needsWindows(joined))
    return accumulateResident(workers, joined, pendingOp, terms, results,
                              accumulators, 0);

  Shape sizes = *joined.findCommonAxes(&target);
  Shape targetStrides = target.getStrides(sizes);
  auto firstParallel = static_cast<size_t>(count(targetStrides, 0));
  Windows windows =
      Windows::cutReduction(joined, sizes, runtime.limits, firstParallel);
  return workers.tryRun(
      windows.grid.getCount(),
      windows.areSmall
          ? SaturatingMultiply<uint64_t>(
                terms * results, TileProgram::getBytesPerElement(joined))
          : 0,
      [&](int64_t index, Scratch &) {
        Tile window = windows.grid.getTile(index);
        Tensor part = getWindow(joined, sizes, window);
        if (Error error = runtime.makeResident(part))
          return error;
        int64_t windowResults =
            product_of(drop_begin(window.extents, firstParallel));
        return accumulateResident(
            workers, part, pendingOp, window.getCount() / windowResults,
            windowResults, accumulators, window.getOffset(targetStrides));
      });
}

namespace {
/// One result of a reduction, over the parallel ones among the common axes of
/// its operands.
class Reduced : public DeferredSource {
public:
  Reduced(Tensor joined, size_t firstParallel, PendingOp pendingOp,
          ArrayRef<Tensor> inits, size_t which)
      : DeferredSource(Shape(ArrayRef(joined.shape).drop_front(firstParallel)),
                       inits[which].elementType),
        joined(std::move(joined)), pendingOp(std::move(pendingOp)),
        inits(inits), which(which) {}

  Error prepare(Runtime &runtime) {
    mayTrap = !pendingOp.kernel->checks.empty();
    for (Tensor &init : inits) {
      init.shape = shape;
      if (Error error = adopt(runtime, init))
        return error;
    }
    // The joined operands have no elements of their own, which `adopt` might
    // try to compute.
    noteReading(runtime, joined);
    return Error::success();
  }

private:
  Error produce(Runtime &runtime, const Tile &box,
                const Tensor &to) const override {
    SmallVector<Tensor, 1> sums(inits.size(), to);
    for (auto [index, sum, init] : enumerate(sums, inits)) {
      if (index != which)
        if (Error error = runtime.allocateScratch(init.elementType, box.extents)
                              .moveInto(sum))
          return error;
      if (Error error = runtime.write(getBox(init, box), sum.views[0]))
        return error;
    }
    ArrayRef<int64_t> terms = ArrayRef(joined.shape).drop_back(shape.size());
    Tile all = box;
    all.origin.insert(all.origin.begin(), terms.size(), 0);
    all.extents.insert(all.extents.begin(), terms.begin(), terms.end());
    return accumulateJoined(runtime, getBox(joined, all), pendingOp,
                            product_of(terms), sums);
  }

  Tensor joined;
  PendingOp pendingOp;
  SmallVector<Tensor, 1> inits;
  size_t which;
};
} // namespace

/// A window is a range of the results, so each could span most of an operand
/// that lies in another order.
static bool needsReordering(const Tensor &operand, const View &target,
                            const WindowLimits &limits) {
  std::optional<Shape> sizes = operand.findCommonAxes(&target);
  return sizes && needsWindows(operand) &&
         Windows::cutReduction(operand, *sizes, limits,
                               count(target.getStrides(*sizes), 0))
             .areWasteful;
}

Error Runtime::accumulate(MutableArrayRef<Tensor> operands, PendingOp pendingOp,
                          int64_t terms, MutableArrayRef<Tensor> accumulators) {
  int64_t results = accumulators.front().getCount();
  if (results == 0 || terms == 0)
    return Error::success();
  View target = getTarget(terms, results);
  for (Tensor &operand : operands)
    if (Error error = needsReordering(operand, target, limits)
                          ? makeContiguous(operand)
                          : Error::success())
      return error;
  Expected<Tensor> joined = join(operands, pendingOp, &target);
  if (!joined)
    return joined.takeError();
  if (!isHuge(accumulators.front().getBytes()) || operands.empty() ||
      isTooDeep(*joined)) {
    for (Tensor &sum : accumulators)
      if (Error error = makeWritable(sum))
        return error;
    return accumulateJoined(*this, *joined, pendingOp, terms, accumulators);
  }

  joined->shape = *joined->findCommonAxes(&target);
  size_t firstParallel = count(target.getStrides(joined->shape), 0);
  SmallVector<Tensor, 1> inits(accumulators.begin(), accumulators.end());
  for (auto [index, sum] : enumerate(accumulators)) {
    auto source = std::make_shared<Reduced>(*joined, firstParallel, pendingOp,
                                            inits, index);
    if (Error error = source->prepare(*this))
      return error;
    sum.views = DeferredSource::toTensor(std::move(source)).views;
    sum.pending.clear();
  }
  return Error::success();
}
