#include "prefold/jit/ops/OrderedProduct.h"

#include "prefold/jit/dense/PanelProduct.h"
#include "prefold/jit/ops/Slices.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::jit;

namespace {

class OrderedProduct : public DeferredSource {
public:
  OrderedProduct(Tensor lhs, Tensor panels, int64_t columns, bool mayFuse)
      : DeferredSource({lhs.shape[0], lhs.shape[1], columns}, lhs.elementType),
        lhs(std::move(lhs)), panels(std::move(panels)), mayFuse(mayFuse) {}

  Error startFrom(Runtime &runtime, Tensor given) {
    return adopt(runtime, init.emplace(std::move(given)));
  }

private:
  Error produce(Runtime &runtime, const Tile &box,
                const Tensor &to) const override;

  Tensor lhs, panels;
  std::optional<Tensor> init;
  bool mayFuse;
};

} // namespace

Error OrderedProduct::produce(Runtime &runtime, const Tile &box,
                              const Tensor &to) const {
  if (Error error = init ? runtime.write(getBox(*init, box), to.views[0])
                         : Error::success())
    return error;
  int64_t terms = lhs.shape[2], columns = box.extents[2],
          bytes = to.getElementBytes();
  constexpr int64_t blockRows = 64, blockColumns = 1024;
  Grid grid{box.extents, {1, blockRows, blockColumns}};
  runtime.workers.run(
      grid.getCount(), to.getCount() * terms / 4,
      [&](int64_t index, Scratch &) {
        Tile block = grid.getTile(index);
        int64_t batch = box.origin[0] + block.origin[0];
        int64_t row = batch * shape[1] + box.origin[1] + block.origin[1];
        multiplyPanels(
            {{&lhs.getData()[row * terms * bytes], block.extents[1], terms,
              terms},
             &panels.getData()[batch * (panels.getBytes() / shape[0])],
             box.origin[2] + block.origin[2],
             {&to.getData()[block.getOffset(
                                {box.extents[1] * columns, columns, 1}) *
                            bytes],
              block.extents[1], block.extents[2], columns},
             !init,
             mayFuse,
             elementType.isF64()});
      });
  return Error::success();
}

static Expected<Tensor> packPanels(Runtime &runtime, Tensor rhs) {
  int64_t width = kPanelBytes / rhs.getElementBytes();
  Shape shape = rhs.shape;
  if (shape[2] % width != 0) {
    Expected<Tensor> zero = runtime.makeZeros(rhs.elementType, {});
    if (!zero)
      return zero;
    shape[2] = alignTo(shape[2], width);
    if (Error error =
            padTensor(runtime, std::move(rhs), *zero, {0, 0, 0}, shape)
                .moveInto(rhs))
      return error;
  }
  rhs.shape = {shape[0], shape[1], shape[2] / width, width};
  Expected<Tensor> panels = runtime.transpose(std::move(rhs), {0, 2, 1, 3});
  if (Error error = panels ? runtime.makeDense(*panels) : Error::success())
    return error;
  return panels;
}

Expected<Tensor> jit::deferProduct(Runtime &runtime, Tensor lhs, Tensor rhs,
                                   std::optional<Tensor> init, bool mayFuse) {
  int64_t columns = rhs.shape[2];
  if (Error error = runtime.makeDense(lhs))
    return error;
  Expected<Tensor> panels = packPanels(runtime, std::move(rhs));
  if (!panels)
    return panels;
  auto product = std::make_shared<OrderedProduct>(
      std::move(lhs), std::move(*panels), columns, mayFuse);
  if (Error error = init ? product->startFrom(runtime, std::move(*init))
                         : Error::success())
    return error;
  return DeferredSource::toTensor(std::move(product));
}
