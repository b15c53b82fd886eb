// The innermost loops along which no index is looked up make a run, which is
// copied as a whole. So a table of rows costs one lookup for each row.

#include "prefold/jit/runtime/Gather.h"

#include "prefold/interfaces/upstream/Ranges.h"
#include "prefold/jit/runtime/Deferred.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::jit;

static constexpr int64_t kRunsPerTask = 4096;
/// A shorter run is not worth making resident by itself.
static constexpr int64_t kMinRunBytes = 1024;
/// Shorter runs are read from a span of the source, if that is no larger than
/// this.
static constexpr int64_t kMaxReachBytes = 256 << 10;

namespace {
/// Indices that are still to be multiplied by a stride, and perhaps checked.
struct Lookup {
  Tensor indices;
  int64_t stride;
  std::optional<uint64_t> extent;
};

class Gathered : public DeferredSource {
public:
  Gathered(const Shape &loops, Type elementType, Operation *blamed)
      : DeferredSource(loops, elementType), blamed(blamed) {}

  Error prepare(Runtime &runtime, Tensor source,
                MutableArrayRef<GatherIndex> indices);

private:
  Error addLookup(Runtime &runtime, Lookup lookup);
  Error check(ArrayRef<int64_t> indices, const Lookup &lookup) const;
  Error produce(Runtime &runtime, const Tile &box,
                const Tensor &to) const override;
  /// `run` starts at each of `offsets`.
  Error copyRuns(Runtime &runtime, ArrayRef<int64_t> offsets, const View &run,
                 char *to) const;

  Operation *blamed;
  /// The source at each point, as if all that is looked up were 0.
  View base;
  SmallVector<Lookup, 1> lookups;
  /// The first of the dimensions that make a run.
  size_t runStart = 0;
  /// The elements that may be made resident for any runs, however few.
  int64_t reach = 0;
  bool readsAtRandom = false;
};
} // namespace

static MutableArrayRef<int64_t> getIntegers(const Tensor &dense) {
  return {reinterpret_cast<int64_t *>(dense.getData().data()),
          static_cast<size_t>(dense.getCount())};
}

Error Gathered::check(ArrayRef<int64_t> indices, const Lookup &lookup) const {
  bool isOutside = false;
  for (uint64_t index : indices.take_front(lookup.extent ? indices.size() : 0))
    isOutside |= index >= *lookup.extent;
  return isOutside
             ? make_error<Refusal>(Reason::Traps, kBoundsDetail.str(), blamed)
             : Error::success();
}

/// A small table is computed and checked once.
Error Gathered::addLookup(Runtime &runtime, Lookup lookup) {
  lookup.indices.shape = shape;
  if (Error error = adopt(runtime, lookup.indices))
    return error;
  Tensor table = dropRepeats(lookup.indices);
  for (auto [dim, extent] : enumerate(table.shape))
    runStart = extent == 1 ? runStart : std::max(runStart, dim + 1);
  if (!runtime.isLarge(table.getBytes())) {
    if (Error error = runtime.makeDense(table))
      return error;
    if (Error error = check(getIntegers(table), lookup))
      return error;
    SmallVector<Subscript> subscripts(shape.size());
    for (auto [dim, extent] : enumerate(table.shape))
      subscripts[dim] = extent == 1 ? Subscript() : Subscript::ofLoop(dim);
    lookup = {*table.reindex(subscripts, shape), lookup.stride, std::nullopt};
  }
  mayTrap |= lookup.extent.has_value();
  lookups.push_back(std::move(lookup));
  return Error::success();
}

Error Gathered::prepare(Runtime &runtime, Tensor source,
                        MutableArrayRef<GatherIndex> indices) {
  // The whole of the source might not be read.
  if (Error error = runtime.runChecks(source))
    return error;
  if (!source.pending.empty() || !source.hasPlainStrides() ||
      !source.views[0].buffer)
    if (Error error = source.isSplat() ? runtime.settle(source)
                                       : runtime.makeContiguous(source))
      return error;
  if (Error error = adopt(runtime, source))
    return error;
  holdsNibbles =
      source.views[0].deferred && source.views[0].deferred->holdsNibbles;

  for (auto [index, extent, stride] : zip_equal(
           indices, source.shape, source.views[0].getStrides(source.shape))) {
    if (!index.added)
      continue;
    reach += std::abs(stride) * extent;
    if (Error error = addLookup(
            runtime, {std::move(*index.added), stride,
                      index.isInBounds ? std::nullopt : std::optional(extent)}))
      return error;
  }
  auto linear = map_to_vector(indices, std::mem_fn(&GatherIndex::linear));
  base = *source.views[0].reindex(source.shape, linear, shape);
  if (product_of(drop_begin(shape, runStart)) * base.elementBytes >=
      kMinRunBytes)
    reach = 0;
  readsAtRandom = reach * base.elementBytes > kMaxReachBytes;
  if (!readsAtRandom || base.buffer)
    return Error::success();
  // A copy has other strides.
  Tensor whole{{}, elementType, source.views, {}};
  View::Span span = whole.views[0].getSpan();
  whole.shape = {span.count};
  whole.views[0].offset = span.first;
  whole.views[0].axes = {{span.count, 1}};
  if (Error error = runtime.makeDense(whole))
    return error;
  base = {whole.views[0].buffer, base.elementBytes, base.offset - span.first,
          base.axes};
  return Error::success();
}

template <int64_t Bytes>
static void copyEach(char *to, const char *from, ArrayRef<int64_t> offsets,
                     int64_t elementBytes, int64_t runBytes) {
  for (int64_t offset : offsets) {
    std::memcpy(to, from + offset * elementBytes,
                Bytes != 0 ? Bytes : runBytes);
    to += runBytes;
  }
}

Error Gathered::copyRuns(Runtime &runtime, ArrayRef<int64_t> offsets,
                         const View &run, char *to) const {
  CopyAxes axes;
  int64_t runCount = 1, bytes = run.elementBytes;
  for (Axis axis : reverse(run.axes))
    axes.push_back({axis.size, axis.stride,
                    std::exchange(runCount, runCount * axis.size)});

  View range = run;
  int64_t first = 0;
  if (!readsAtRandom && (run.deferred || run.buffer->isMapped)) {
    int64_t least = offsets[0], most = least;
    for (int64_t offset : offsets) {
      least = std::min(least, offset);
      most = std::max(most, offset);
    }
    View::Span span = run.getSpan();
    int64_t count = most - least + span.count;
    auto wanted = static_cast<int64_t>(offsets.size()) * runCount;
    if (size_t half = offsets.size() / 2;
        half != 0 && count > 2 * (wanted + reach)) {
      if (Error error = copyRuns(runtime, offsets.take_front(half), run, to))
        return error;
      return copyRuns(runtime, offsets.drop_front(half), run,
                      to + half * runCount * bytes);
    }
    first = least + span.first;
    range.offset = first;
    range.axes = {{count, 1}};
    if (Error error = runtime.makeResident(range, 4 * wanted >= count))
      return error;
  }

  const char *from = range.getData() - first * bytes;
  if (!run.isContiguous()) {
    for (auto [index, offset] : enumerate(offsets))
      copyStrided(to + index * runCount * bytes, from + offset * bytes, axes,
                  bytes);
    return Error::success();
  }
  static constexpr std::array kCopies = {
      copyEach<1>,  copyEach<2>,  copyEach<4>, copyEach<8>,
      copyEach<16>, copyEach<32>, copyEach<64>};
  uint64_t runBytes = runCount * bytes;
  (has_single_bit(runBytes) && runBytes <= 64
       ? kCopies[countr_zero(runBytes)]
       : copyEach<0>)(to, from, offsets, bytes, runBytes);
  return Error::success();
}

Error Gathered::produce(Runtime &runtime, const Tile &box,
                        const Tensor &to) const {
  Shape strides = base.getStrides(shape);
  View run = base;
  run.offset = 0;
  run.axes.clear();
  for (size_t dim = runStart; dim < shape.size(); ++dim)
    run.axes.push_back({box.extents[dim], strides[dim]});
  run.normalize();
  int64_t runBytes =
      product_of(drop_begin(box.extents, runStart)) * base.elementBytes;
  Grid grid{box.extents, box.extents};
  grid.takeInnermost(
      0, runStart,
      std::min<int64_t>(kRunsPerTask, runtime.limits.small / runBytes));
  SmallVector<int64_t> places = mlir::computeSuffixProduct(box.extents);

  return runtime.workers.tryRun(
      grid.getCount(), to.getBytes(),
      [&](int64_t task, Scratch &scratch) -> Error {
        Tile starts = grid.getTile(task);
        char *destination =
            &to.getData()[starts.getOffset(places) * base.elementBytes];
        std::fill(starts.extents.begin() + runStart, starts.extents.end(), 1);
        CopyAxes axes;
        int64_t count = 1;
        for (size_t dim = shape.size(); dim-- > 0;) {
          starts.origin[dim] += box.origin[dim];
          axes.push_back({starts.extents[dim], strides[dim],
                          std::exchange(count, count * starts.extents[dim])});
        }
        char *memory = scratch.get(Scratch::Slab, 2 * count * sizeof(int64_t));
        writePositions(memory, base.offset + starts.getOffset(strides), axes,
                       sizeof(int64_t));
        MutableArrayRef offsets(reinterpret_cast<int64_t *>(memory), count);
        ArrayRef indices(offsets.end(), count);
        View place = View::dense(
            std::make_shared<Buffer>(
                MutableArrayRef(memory, 2 * count * sizeof(int64_t)), nullptr),
            sizeof(int64_t), count);
        place.offset = count;
        for (const Lookup &lookup : lookups) {
          if (Error error =
                  runtime.write(getBox(lookup.indices, starts), place))
            return error;
          if (Error error = check(indices, lookup))
            return error;
          for (int64_t stride = lookup.stride, i = 0; i < count; ++i)
            offsets[i] += indices[i] * stride;
        }
        return copyRuns(runtime, offsets, run, destination);
      });
}

Expected<Tensor> jit::gather(Runtime &runtime, Tensor source,
                             MutableArrayRef<GatherIndex> indices,
                             const Shape &loops, Operation *blamed) {
  if (none_of(indices,
              [](const GatherIndex &index) { return index.added.has_value(); }))
    return runtime.reindex(
        std::move(source),
        map_to_vector(indices, std::mem_fn(&GatherIndex::linear)), loops);
  if (source.getCount() == 0)
    return refuseBounds();
  if (std::optional<Tensor> bytes = source.getUnextended()) {
    Expected<Tensor> gathered =
        gather(runtime, std::move(*bytes), indices, loops, blamed);
    if (gathered)
      std::tie(gathered->elementType, gathered->pending) =
          std::tie(source.elementType, source.pending);
    return gathered;
  }
  auto gathered = std::make_shared<Gathered>(loops.empty() ? Shape{1} : loops,
                                             source.elementType, blamed);
  if (Error error = gathered->prepare(runtime, source, indices))
    return error;
  if (source.isSplat() && !gathered->mayTrap)
    return runtime.reindex(source.getFirst(), {}, loops);
  Tensor tensor = DeferredSource::toTensor(std::move(gathered));
  if (Error error = runtime.isLarge(tensor.getBytes())
                        ? Error::success()
                        : runtime.makeDense(tensor))
    return error;
  return tensor;
}
