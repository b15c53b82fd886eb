#include "prefold/jit/ops/Slices.h"

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/ops/Pieces.h"
#include "prefold/jit/runtime/Refusal.h"

using namespace mlir;
using namespace prefold;
using namespace prefold::jit;

Expected<Tensor> jit::extractSlice(Runtime &runtime, Tensor tensor,
                                   const Slice &slice) {
  if (llvm::any_of(slice.sizes, [](int64_t size) { return size < 0; }))
    return refuseBounds();
  SmallVector<Subscript> subscripts;
  for (auto [dim, offset, stride] :
       llvm::enumerate(slice.offsets, slice.strides))
    subscripts.push_back({offset, {{static_cast<unsigned>(dim), stride}}, 1});
  return runtime.reindex(std::move(tensor), subscripts, slice.sizes,
                         slice.isPart);
}

/// Writes into the writable `whole`.
static Error writeSlice(Runtime &runtime, Tensor part, const Tensor &whole,
                        const Slice &slice) {
  Expected<Tensor> window = extractSlice(runtime, whole, slice);
  if (!window)
    return window.takeError();
  if (window->getCount() != part.getCount())
    return refuseShapes();
  for (auto [size, stride] : llvm::zip_equal(slice.sizes, slice.strides))
    if (size > 1 && stride == 0)
      return refuse(Reason::Traps, "It writes one element several times.");
  return runtime.write(std::move(part), window->views[0]);
}

/// The slice as a box, if it has no gaps and lies within `shape`.
static std::optional<Tile> toBox(const Slice &slice, ArrayRef<int64_t> shape) {
  for (auto [offset, size, stride, extent] :
       llvm::zip_equal(slice.offsets, slice.sizes, slice.strides, shape))
    if (offset < 0 || size < 0 || size > extent - offset ||
        (size > 1 && stride != 1))
      return std::nullopt;
  return Tile{slice.offsets, slice.sizes};
}

Expected<Tensor> jit::insertSlice(Runtime &runtime, Tensor part, Tensor whole,
                                  const Slice &slice) {
  std::optional<Tile> box = toBox(slice, whole.shape);
  if (box && box->getCount() == part.getCount() &&
      runtime.isLarge(whole.getBytes()) && !whole.shape.empty() &&
      !whole.isWritable()) {
    // Overwriting an element would skip the checks that are pending on it.
    if (!Pieces::getSoleOwner(whole) && !whole.mayTrap()) {
      auto list = std::make_shared<Pieces>(whole.shape, whole.elementType);
      if (Error error = list->add(runtime, std::move(whole),
                                  {Shape(list->shape.size(), 0), list->shape}))
        return error;
      whole = DeferredSource::toTensor(std::move(list));
    }
    if (Pieces *list = Pieces::getSoleOwner(whole);
        list && list->accepts(*box)) {
      if (Error error = list->add(runtime, std::move(part), *box))
        return error;
      return whole;
    }
  }
  if (Error error = runtime.makeWritable(whole))
    return error;
  if (Error error = writeSlice(runtime, std::move(part), whole, slice))
    return error;
  return whole;
}

/// Makes a tensor of `shape` from `parts`, whose boxes cover it exactly.
static Expected<Tensor>
assemble(Runtime &runtime, const Shape &shape,
         llvm::MutableArrayRef<std::pair<Tensor, Tile>> parts) {
  Type type = parts.front().first.elementType;
  uint64_t count = getElementCount(shape);
  if (llvm::isUInt<52>(count) && !shape.empty() &&
      runtime.isLarge(count * getElementStride(type))) {
    auto list = std::make_shared<Pieces>(shape, type);
    for (auto &[part, box] : parts)
      if (Error error = list->add(runtime, std::move(part), box))
        return error;
    return DeferredSource::toTensor(std::move(list));
  }
  Expected<Tensor> whole = runtime.allocate(type, shape);
  if (!whole)
    return whole;
  for (auto &[part, box] : parts)
    if (Error error = writeSlice(runtime, std::move(part), *whole,
                                 Slice::at(box.origin, box.extents)))
      return error;
  return whole;
}

Expected<Tensor> jit::padTensor(Runtime &runtime, Tensor source, Tensor value,
                                const Shape &low, const Shape &shape) {
  if (Error error = runtime.settle(value))
    return error;
  if (source.isSplat()) {
    if (Error error = runtime.settle(source))
      return error;
    if (source.getFirst().getData() == value.getData())
      return Tensor::splat(value, shape);
  }

  SmallVector<std::pair<Tensor, Tile>, 0> parts;
  Tile inside{Shape(shape.size(), 0), shape};
  for (auto [dim, extent] : llvm::enumerate(source.shape)) {
    int64_t end = low[dim] + extent;
    if (end > shape[dim])
      return refuseBounds();
    for (auto [offset, size] :
         {std::pair(int64_t{0}, low[dim]), {end, shape[dim] - end}}) {
      inside.origin[dim] = offset;
      inside.extents[dim] = size;
      parts.emplace_back(Tensor::splat(value, inside.extents), inside);
    }
    inside.origin[dim] = low[dim];
    inside.extents[dim] = extent;
  }
  parts.emplace_back(std::move(source), inside);
  return assemble(runtime, shape, parts);
}

Expected<Tensor> jit::concatenate(Runtime &runtime,
                                  llvm::MutableArrayRef<Tensor> given,
                                  size_t dim) {
  SmallVector<std::pair<Tensor, Tile>, 0> parts;
  Tile box{Shape(given.front().shape.size(), 0), given.front().shape};
  for (Tensor &part : given) {
    box.extents[dim] = part.shape[dim];
    if (part.shape != box.extents)
      return refuseShapes();
    parts.emplace_back(std::move(part), box);
    box.origin[dim] += box.extents[dim];
  }
  box.extents[dim] = box.origin[dim];
  return assemble(runtime, box.extents, parts);
}
