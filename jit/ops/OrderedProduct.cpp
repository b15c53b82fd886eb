#include "prefold/jit/ops/OrderedProduct.h"

#include "prefold/jit/dense/PanelProduct.h"
#include "prefold/jit/dense/WideSums.h"
#include "prefold/jit/lowering/LongSums.h"
#include "prefold/jit/ops/Slices.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::jit;

static constexpr int64_t kBlockRows = 64, kBlockColumns = 1024;
/// More rows share each panel that must first be copied.
static constexpr int64_t kRowsForCopiedPanels = 256;
/// The most of the left factor that one block holds at a time.
static constexpr int64_t kStripBytes = 2 << 20;

namespace {

class OrderedProduct : public DeferredSource {
public:
  OrderedProduct(Tensor lhs, Tensor panels, int64_t columns, bool mayFuse)
      : DeferredSource({lhs.shape[0], lhs.shape[1], columns}, lhs.elementType),
        lhs(std::move(lhs)), panels(std::move(panels)), mayFuse(mayFuse) {}

  Error prepare(Runtime &runtime, std::optional<Tensor> given);

private:
  Error produce(Runtime &runtime, const Tile &box,
                const Tensor &to) const override;
  /// `block` is in the whole product, and `result` is its place in memory.
  template <typename T>
  Error multiply(Runtime &runtime, const Tile &block,
                 const MatrixBlock &result) const;

  Tensor lhs;
  /// Of shape [batch, runs, panels, terms of a run, columns of a panel].
  Tensor panels;
  std::optional<Tensor> init;
  bool mayFuse;
};

} // namespace

Error OrderedProduct::prepare(Runtime &runtime, std::optional<Tensor> given) {
  for (Tensor *factor : {&lhs, &panels})
    if (Error error = runtime.isHuge(factor == &lhs ? 16 * lhs.getBytes()
                                                    : panels.getBytes() - 1)
                          ? adopt(runtime, *factor)
                          : runtime.makeDense(*factor))
      return error;
  // Each box of a long product reads all of the right factor, so boxes should
  // be tall.
  isCrosswise = lhs.shape[2] > kMaxPlainTerms;
  return (init = std::move(given)) ? adopt(runtime, *init) : Error::success();
}

template <typename T>
Error OrderedProduct::multiply(Runtime &runtime, const Tile &block,
                               const MatrixBlock &result) const {
  int64_t terms = lhs.shape[2], runTerms = panels.shape[3],
          width = panels.shape[4];
  int64_t firstPanel = block.origin[2] / width;
  int64_t numPanels =
      divideCeilSigned(block.origin[2] + result.columns, width) - firstPanel;
  int64_t stripTerms =
      std::max<int64_t>(kStripBytes / sizeof(T) / result.rows / runTerms, 1) *
      runTerms;
  std::optional<WideSums<T>> wide;
  if (mayFuse && terms > runTerms)
    wide.emplace(result, !init);

  Tensor strip;
  for (int64_t first = 0; first < terms; first += runTerms) {
    if (first % stripTerms == 0)
      if (Error error =
              fetch(runtime, lhs,
                    {{block.origin[0], block.origin[1], first},
                     {1, result.rows, std::min(stripTerms, terms - first)}})
                  .moveInto(strip))
        return error;
    int64_t count = std::min(runTerms, terms - first);
    Expected<Tensor> right =
        fetch(runtime, panels,
              {{block.origin[0], first / runTerms, firstPanel, 0, 0},
               {1, 1, numPanels, count, width}});
    if (!right)
      return right.takeError();
    multiplyPanels({{&strip.getData()[first % stripTerms * sizeof(T)],
                     result.rows, count, strip.shape[2]},
                    right->getData().data(),
                    block.origin[2] % width,
                    wide ? wide->getRun() : result,
                    wide || (!init && first == 0),
                    mayFuse,
                    elementType.isF64()});
    if (wide)
      wide->addRun();
  }
  if (wide)
    wide->finish();
  return Error::success();
}

Error OrderedProduct::produce(Runtime &runtime, const Tile &box,
                              const Tensor &to) const {
  if (Error error = init ? runtime.write(getBox(*init, box), to.views[0])
                         : Error::success())
    return error;
  int64_t columns = box.extents[2];
  Grid grid{
      box.extents,
      {1, panels.isDense() ? kBlockRows : kRowsForCopiedPanels, kBlockColumns}};
  return runtime.workers.tryRun(
      grid.getCount(), to.getCount() * lhs.shape[2] / 4,
      [&](int64_t index, Scratch &) {
        Tile block = grid.getTile(index);
        int64_t offset =
            block.getOffset({box.extents[1] * columns, columns, 1});
        MatrixBlock result{&to.getData()[offset * to.getElementBytes()],
                           block.extents[1], block.extents[2], columns};
        for (auto [origin, corner] : zip_equal(block.origin, box.origin))
          origin += corner;
        return elementType.isF64() ? multiply<double>(runtime, block, result)
                                   : multiply<float>(runtime, block, result);
      });
}

static Expected<Tensor> packPanels(Runtime &runtime, Tensor rhs) {
  int64_t width = kPanelBytes / rhs.getElementBytes();
  int64_t runTerms = std::min(rhs.shape[1], kMaxPlainTerms);
  Shape shape = {rhs.shape[0],
                 static_cast<int64_t>(alignTo(rhs.shape[1], runTerms)),
                 static_cast<int64_t>(alignTo(rhs.shape[2], width))};
  if (shape != rhs.shape) {
    Expected<Tensor> zero = runtime.makeZeros(rhs.elementType, {});
    if (!zero)
      return zero;
    if (Error error =
            padTensor(runtime, std::move(rhs), *zero, {0, 0, 0}, shape)
                .moveInto(rhs))
      return error;
  }
  rhs.shape = {shape[0], shape[1] / runTerms, runTerms, shape[2] / width,
               width};
  return runtime.transpose(std::move(rhs), {0, 1, 3, 2, 4});
}

Expected<Tensor> jit::deferProduct(Runtime &runtime, Tensor lhs, Tensor rhs,
                                   std::optional<Tensor> init, bool mayFuse) {
  int64_t columns = rhs.shape[2];
  Expected<Tensor> panels = packPanels(runtime, std::move(rhs));
  if (!panels)
    return panels;
  auto product = std::make_shared<OrderedProduct>(
      std::move(lhs), std::move(*panels), columns, mayFuse);
  if (Error error = product->prepare(runtime, std::move(init)))
    return error;
  return DeferredSource::toTensor(std::move(product));
}
