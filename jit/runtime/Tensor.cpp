#include "prefold/jit/runtime/Tensor.h"

#include "prefold/interfaces/Sizes.h"

using namespace mlir;
using namespace prefold::jit;

void Uniforms::append(ArrayRef<char> bytes) {
  starts.push_back(words.size());
  words.resize(words.size() + llvm::divideCeil(bytes.size(), sizeof(Word)));
  std::memcpy(&words[starts.back()], bytes.data(), bytes.size());
}

void Uniforms::appendPointers(SmallVectorImpl<void *> &arguments) const {
  for (unsigned start : starts)
    arguments.push_back(const_cast<Word *>(&words[start]));
}

Tensor Tensor::dense(BufferRef buffer, Type elementType,
                     ArrayRef<int64_t> shape) {
  Tensor tensor{Shape(shape), elementType, {}, {}};
  tensor.views.push_back(View::dense(
      std::move(buffer), getElementStride(elementType), tensor.getCount()));
  return tensor;
}

Tensor Tensor::splat(const Tensor &element, ArrayRef<int64_t> shape) {
  Tensor tensor = element;
  tensor.shape = Shape(shape);
  // Without elements it is dense, so that nothing tries to compute them.
  tensor.views[0].axes = {{tensor.getCount(), tensor.getCount() == 0 ? 1 : 0}};
  tensor.views[0].normalize();
  return tensor;
}

Tensor Tensor::iota(Type indexType, ArrayRef<int64_t> loops, unsigned loop) {
  View view{nullptr, indexType ? getElementStride(indexType) : 1, 0, {}};
  for (auto [index, size] : llvm::enumerate(loops))
    view.axes.push_back({size, index == loop ? 1 : 0});
  view.normalize();
  return {Shape(loops), indexType, {view}, {}};
}

int64_t Tensor::getCount() const {
  return static_cast<int64_t>(getElementCount(shape));
}

unsigned Tensor::getElementBytes() const {
  return pending.empty() ? views[0].elementBytes : pending.back().elementBytes;
}

uint64_t Tensor::getBytes() const {
  return llvm::SaturatingMultiply<uint64_t>(getCount(), getElementBytes());
}

bool Tensor::isSplat() const {
  return getCount() != 0 && llvm::all_of(views, std::mem_fn(&View::isSplat));
}

bool Tensor::mayTrap() const {
  auto hasChecks = [](const PendingOp &op) {
    return !op.kernel->checks.empty();
  };
  return llvm::any_of(pending, hasChecks) ||
         llvm::any_of(views, [](const View &view) {
           return view.deferred && view.deferred->mayTrap;
         });
}

bool Tensor::hasDeferredView() const {
  return llvm::any_of(
      views, [](const View &view) { return view.deferred != nullptr; });
}

std::optional<Tensor> Tensor::reindex(ArrayRef<Subscript> subscripts,
                                      ArrayRef<int64_t> loops) const {
  Tensor result{Shape(loops), elementType, {}, pending};
  for (const View &view : views) {
    std::optional<View> moved = view.reindex(shape, subscripts, loops);
    if (!moved)
      return std::nullopt;
    result.views.push_back(std::move(*moved));
  }
  if (views.size() > 1 && !result.findCommonAxes())
    return std::nullopt;

  return result;
}

Tensor Tensor::getFirst() const {
  Tensor first = *this;
  first.shape.clear();
  for (View &view : first.views)
    view.axes.clear();
  return first;
}

std::optional<Tensor> Tensor::getUnextended() const {
  if (pending.size() != 1 || !pending[0].onlyExtends)
    return std::nullopt;
  return Tensor{
      shape, IntegerType::get(elementType.getContext(), 8), views, {}};
}

bool Tensor::hasPlainStrides() const {
  return llvm::all_of(views, [&](const View &view) {
    return view.findStrides(shape).has_value();
  });
}

bool Tensor::repeatsAlong(size_t dim) const {
  return llvm::all_of(views, [&](const View &view) {
    return view.getStrides(shape)[dim] == 0;
  });
}

PendingOp::Input Tensor::absorb(Tensor operand) {
  auto firstView = static_cast<unsigned>(views.size());
  auto firstPending = static_cast<unsigned>(pending.size());
  llvm::move(operand.views, std::back_inserter(views));
  for (PendingOp &pendingOp : operand.pending) {
    for (PendingOp::Input &input : pendingOp.inputs)
      input.index += input.isComputed ? firstPending : firstView;
    pending.push_back(std::move(pendingOp));
  }
  if (operand.pending.empty())
    return {false, firstView};
  return {true, static_cast<unsigned>(pending.size() - 1)};
}

std::optional<Shape> Tensor::findCommonAxes(const View *also) const {
  SmallVector<const View *> all(llvm::make_pointer_range(views));
  if (also)
    all.push_back(also);
  return jit::findCommonAxes(all);
}
