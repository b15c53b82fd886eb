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
  tensor.leaves.push_back(View::dense(
      std::move(buffer), getElementStride(elementType), tensor.getCount()));
  return tensor;
}

Tensor Tensor::splat(const Tensor &element, ArrayRef<int64_t> shape) {
  Tensor tensor = element;
  tensor.shape.assign(shape);
  // Without elements it is dense, so that nothing tries to compute them.
  tensor.leaves[0].axes = {{tensor.getCount(), tensor.getCount() == 0 ? 1 : 0}};
  tensor.leaves[0].normalize();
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
  return stages.empty() ? leaves[0].elementBytes : stages.back().elementBytes;
}

uint64_t Tensor::getBytes() const {
  return llvm::SaturatingMultiply<uint64_t>(getCount(), getElementBytes());
}

bool Tensor::isSplat() const {
  return getCount() != 0 &&
         llvm::all_of(leaves, [](const View &leaf) { return leaf.isSplat(); });
}

bool Tensor::mayTrap() const {
  return llvm::any_of(
      stages, [](const Stage &stage) { return !stage.kernel->checks.empty(); });
}

bool Tensor::hasGenerator() const {
  return llvm::any_of(
      leaves, [](const View &leaf) { return leaf.generator != nullptr; });
}

bool Tensor::isLinear() const {
  return llvm::all_of(leaves, [](const View &leaf) {
    return leaf.isContiguous() || (leaf.isSplat() && !leaf.generator);
  });
}

std::optional<Tensor> Tensor::reindex(ArrayRef<Subscript> subscripts,
                                      ArrayRef<int64_t> loops) const {
  Tensor result{Shape(loops), elementType, {}, stages};
  for (const View &leaf : leaves) {
    std::optional<View> view = leaf.reindex(shape, subscripts, loops);
    if (!view)
      return std::nullopt;
    result.leaves.push_back(std::move(*view));
  }
  if (leaves.size() > 1 && !result.findCommonAxes())
    return std::nullopt;
  if (hasGenerator() && (!result.isLinear() || result.getCount() != getCount()))
    return std::nullopt;
  return result;
}

Tensor Tensor::getFirst() const {
  Tensor first = *this;
  first.shape.clear();
  for (View &leaf : first.leaves)
    leaf.axes.clear();
  return first;
}

Stage::Input Tensor::absorb(Tensor operand) {
  auto firstLeaf = static_cast<unsigned>(leaves.size());
  auto firstStage = static_cast<unsigned>(stages.size());
  llvm::move(operand.leaves, std::back_inserter(leaves));
  for (Stage &stage : operand.stages) {
    for (Stage::Input &input : stage.inputs)
      input.index += input.isStage ? firstStage : firstLeaf;
    stages.push_back(std::move(stage));
  }
  if (operand.stages.empty())
    return {false, firstLeaf};
  return {true, static_cast<unsigned>(stages.size() - 1)};
}

std::optional<Shape> Tensor::findCommonAxes(const View *also) const {
  SmallVector<const View *> views(llvm::make_pointer_range(leaves));
  if (also)
    views.push_back(also);
  return jit::findCommonAxes(views);
}
