#include "prefold/consteval/weights/WriteQueue.h"

#include "prefold/consteval/weights/Loading.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Literals.h"
#include "prefold/jit/runtime/Nibbles.h"

using namespace mlir;
using namespace prefold;

/// Enough to keep the writer busy while a few kernels are compiled.
static constexpr uint64_t kMaxPendingBytes = 128 << 20;
static constexpr size_t kMaxPendingWeights = 256;
/// While evaluation holds more memory than this, nothing is kept waiting.
static constexpr uint64_t kMaxLiveBytes = 48 << 20;

WriteQueue::WriteQueue(jit::Runtime &runtime, WeightSink &sink,
                       llvm::ThreadPoolInterface *pool)
    : runtime(runtime), sink(sink) {
  if (pool)
    tasks.emplace(*pool);
}

Error WriteQueue::write(StringRef name, jit::Tensor tensor) {
  return runtime.stream(std::move(tensor),
                        [&](uint64_t offset, ArrayRef<char> data) {
                          return sink.write(name, offset, data);
                        });
}

void WriteQueue::drain() {
  std::unique_lock lock(mutex);
  while (!pending.empty()) {
    auto [name, tensor] = std::move(pending.front());
    uint64_t bytes = tensor.getBytes();
    if (!failure) {
      lock.unlock();
      Error error = write(name, std::move(tensor));
      lock.lock();
      if (error)
        failure = toString(std::move(error));
    }
    pending.pop_front();
    pendingBytes -= bytes;
    hasShrunk.notify_one();
  }
}

Error WriteQueue::push(StringRef name, jit::Tensor tensor) {
  unsigned bits = getElementBits(tensor.elementType);
  if (bits < 8 && !sink.streamsNarrowElements()) {
    if (Error error = joinErrors(finish(), runtime.makeDense(tensor)))
      return error;
    return sink.write(name, 0, tensor.getData());
  }
  if (Type byte = IntegerType::get(tensor.elementType.getContext(), 8);
      bits == 4)
    if (Error error =
            jit::packNibbles(runtime, std::move(tensor), byte).moveInto(tensor))
      return error;
  if (!tasks || tensor.mayTrap() ||
      runtime.allocator.getLiveBytes() > kMaxLiveBytes) {
    if (Error error = finish())
      return error;
    return write(name, std::move(tensor));
  }
  std::unique_lock lock(mutex);
  hasShrunk.wait(lock, [&] {
    return pending.size() < kMaxPendingWeights &&
           (pending.size() <= 1 || pendingBytes < kMaxPendingBytes);
  });
  if (failure)
    return createStringError(*failure);
  pendingBytes += tensor.getBytes();
  pending.emplace_back(name, std::move(tensor));
  if (pending.size() == 1)
    tasks->async([this] { drain(); });
  return Error::success();
}

Error WriteQueue::pushCopy(StringRef name, WeightSource &source, StringRef from,
                           RankedTensorType type) {
  Expected<jit::BufferRef> buffer = readWeight(source, from, type);
  if (!buffer)
    return buffer.takeError();
  // Wider elements go as bytes, which need no alignment.
  if (getElementBits(type) >= 8)
    type = RankedTensorType::get(static_cast<int64_t>((*buffer)->size),
                                 IntegerType::get(type.getContext(), 8));
  Expected<jit::Tensor> tensor =
      jit::importBlob(runtime, std::move(*buffer), type);
  return tensor ? push(name, std::move(*tensor)) : tensor.takeError();
}

Error WriteQueue::finish() {
  if (tasks)
    tasks->wait();
  return failure ? createStringError(*failure) : Error::success();
}
