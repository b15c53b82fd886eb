#include "prefold/jit/runtime/Nibbles.h"

#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Deferred.h"
#include "prefold/jit/runtime/SimdCopy.h"

using namespace llvm;
using namespace prefold;
using namespace prefold::jit;

namespace {

class Unpacked : public ElementSource {
public:
  explicit Unpacked(View given) : words(std::move(given)) {
    if (words.deferred)
      static_cast<ElementSource &>(*this) = *words.deferred;
    loadsSpan = words.deferred != nullptr;
    holdsNibbles = true;
  }

private:
  Expected<View> load(Runtime &runtime, const View &window) const override;
  std::optional<View> findPairs(const View &view) const override;

  View words;
};

class Packed : public DeferredSource {
public:
  Packed(Tensor given, Type wordType)
      : DeferredSource(
            {divideCeilSigned(given.getCount(),
                              int64_t{getElementBits(wordType) / 4})},
            wordType),
        nibbles(std::move(given)) {}

  Error prepare(Runtime &runtime) {
    nibbles.shape = {nibbles.getCount()};
    return adopt(runtime, nibbles);
  }

private:
  Error produce(Runtime &runtime, const Tile &box,
                const Tensor &to) const override;

  Tensor nibbles;
};

} // namespace

/// Does each axis step over whole bytes, or else through both halves of them?
static bool keepsPairs(const View &view) {
  return count_if(view.axes, [](Axis axis) { return axis.stride == 1; }) <= 1 &&
         all_of(view.axes, [&](Axis axis) {
           return axis.stride == 1 ? axis.size % 2 == 0 && view.offset % 2 == 0
                                   : axis.stride % 2 == 0;
         });
}

static Axis toPairs(Axis axis) {
  return axis.stride == 1 ? Axis{axis.size / 2, 1}
                          : Axis{axis.size, axis.stride / 2};
}

std::optional<View> Unpacked::findPairs(const View &view) const {
  if (!words.buffer || !keepsPairs(view) || view.axes.empty() ||
      view.axes.back().stride != 1)
    return std::nullopt;
  View pairs{
      words.buffer, 1, words.offset * words.elementBytes + view.offset / 2, {}};
  transform(view.axes, std::back_inserter(pairs.axes), toPairs);
  pairs.normalize();
  return pairs;
}

Expected<View> Unpacked::load(Runtime &runtime, const View &window) const {
  View::Span span = window.getSpan();
  int64_t perWord = 2 * int64_t{words.elementBytes},
          firstWord = span.first / perWord;
  View part = words;
  part.offset += firstWord;
  part.axes = {
      {divideCeilSigned(span.first + span.count, perWord) - firstWord, 1}};
  int64_t count = part.axes[0].size * words.elementBytes;
  if (Error error = runtime.makeResident(part, span.isMostlyRead))
    return error;
  const char *from = part.getData();
  View nibbles{nullptr, 1, window.offset - firstWord * perWord, window.axes};

  // The bytes of a sparse window are first brought together, in the order that
  // they have.
  BufferRef compact;
  if (!span.isMostlyRead && keepsPairs(window)) {
    auto order = to_vector(make_pointer_range(nibbles.axes));
    sort(order, [](Axis *lhs, Axis *rhs) {
      return std::abs(lhs->stride) < std::abs(rhs->stride);
    });
    CopyAxes axes;
    count = 1;
    for (Axis *axis : order) {
      if (axis->stride == 0)
        continue;
      Axis pairs = toPairs(*axis);
      axes.push_back({pairs.size, pairs.stride, count});
      axis->stride = axis->stride == 1 ? 1 : 2 * count;
      count *= pairs.size;
    }
    if (Error error =
            runtime.allocator.allocateScratch(count).moveInto(compact))
      return error;
    copyStrided(compact->data, from + nibbles.offset / 2, axes, 1);
    from = compact->data;
    nibbles.offset %= 2;
  }
  if (Error error =
          runtime.allocator.allocateScratch(2 * count).moveInto(nibbles.buffer))
    return error;
  runtime.workers.runInParts(count, [&](int64_t first, int64_t size) {
    splitNibbles(nibbles.buffer->data + 2 * first, from + first, size);
  });
  return nibbles;
}

Error Packed::produce(Runtime &runtime, const Tile &box,
                      const Tensor &to) const {
  auto bytes = static_cast<int64_t>(to.getBytes());
  int64_t first = 2 * box.origin[0] * to.getElementBytes();
  int64_t count = std::min(2 * bytes, nibbles.getCount() - first);
  Expected<Tensor> part = fetch(runtime, nibbles, {{first}, {count}});
  if (!part)
    return part.takeError();
  const char *from = part->getData().data();
  char *out = to.getData().data();
  runtime.workers.runInParts(count / 2, [&](int64_t start, int64_t size) {
    joinNibbles(out + start, from + 2 * start, size);
  });
  std::fill(out + count / 2, out + bytes, 0);
  if (count % 2 != 0)
    out[count / 2] = static_cast<char>(from[count - 1] & 0xF);
  return Error::success();
}

Tensor jit::unpackNibbles(View words, Type elementType,
                          ArrayRef<int64_t> shape) {
  Tensor tensor = Tensor::dense(nullptr, elementType, shape);
  tensor.views[0].deferred = std::make_shared<Unpacked>(std::move(words));
  return tensor;
}

Expected<Tensor> jit::packNibbles(Runtime &runtime, Tensor nibbles,
                                  Type wordType) {
  if (nibbles.getCount() == 0)
    return runtime.allocate(wordType, {0});
  const View &view = nibbles.views[0];
  if (std::optional<View> pairs =
          nibbles.pending.empty() && view.deferred && wordType.isInteger(8)
              ? view.deferred->findPairs(view)
              : std::nullopt)
    return Tensor{{nibbles.getCount() / 2}, wordType, {*pairs}, {}};
  auto source = std::make_shared<Packed>(std::move(nibbles), wordType);
  if (Error error = source->prepare(runtime))
    return error;
  return DeferredSource::toTensor(std::move(source));
}
