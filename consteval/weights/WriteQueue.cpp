#include "prefold/consteval/weights/WriteQueue.h"

#include "prefold/consteval/weights/Loading.h"
#include "prefold/interfaces/Sizes.h"
#include "prefold/jit/runtime/Literals.h"
#include "prefold/jit/runtime/Nibbles.h"

using namespace mlir;
using namespace prefold;

/// A larger weight keeps all threads busy by itself.
static constexpr uint64_t kMaxOverlappingBytes = 24 << 20;
/// Enough to keep the writer busy while a few kernels are compiled.
static constexpr uint64_t kMaxWaitingBytes = 96 << 20;
static constexpr size_t kMaxWaitingWeights = 256;
/// While evaluation holds more memory than this, nothing is kept waiting.
static constexpr uint64_t kMaxLiveBytes = 48 << 20;

WriteQueue::WriteQueue(jit::Runtime &runtime, WeightSink &sink,
                       llvm::ThreadPoolInterface *pool)
    : runtime(runtime), sink(sink) {
  if (!pool)
    return;
  tasks.emplace(*pool);
  maxWriters = pool->getMaxConcurrency();
}

Error WriteQueue::write(StringRef name, jit::Tensor tensor) {
  return runtime.stream(std::move(tensor),
                        [&](uint64_t offset, ArrayRef<char> data) {
                          return sink.write(name, offset, data);
                        });
}

uint64_t WriteQueue::getShare(const jit::Tensor &tensor) const {
  // A deferred source takes memory that the size of its result does not tell.
  if (!sink.takesWeightsInAnyOrder() || tensor.hasDeferredView())
    return kMaxOverlappingBytes;
  return std::clamp<uint64_t>(tensor.getBytes(), 1, kMaxOverlappingBytes);
}

bool WriteQueue::canBeginNext() const {
  return !waiting.empty() &&
         overlappingBytes + getShare(waiting.front().second) <=
             kMaxOverlappingBytes;
}

void WriteQueue::addWriter() {
  if (writers == maxWriters || !canBeginNext())
    return;
  ++writers;
  tasks->async([this] { drain(); });
}

void WriteQueue::drain() {
  std::unique_lock lock(mutex);
  while (canBeginNext()) {
    auto [name, tensor] = std::move(waiting.front());
    waiting.pop_front();
    waitingBytes -= tensor.getBytes();
    hasShrunk.notify_one();
    if (failure)
      continue;
    uint64_t share = getShare(tensor);
    overlappingBytes += share;
    addWriter();
    lock.unlock();
    Error error = write(name, std::move(tensor));
    lock.lock();
    overlappingBytes -= share;
    if (error)
      failure = toString(std::move(error));
  }
  --writers;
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
  bool hasRoom = runtime.allocator.getLiveBytes() <= kMaxLiveBytes;
  if (!tasks || tensor.mayTrap() || !hasRoom) {
    bool goesAhead = hasRoom && getShare(tensor) < kMaxOverlappingBytes;
    if (Error error = goesAhead ? Error::success() : finish())
      return error;
    return write(name, std::move(tensor));
  }
  std::unique_lock lock(mutex);
  hasShrunk.wait(lock, [&] {
    return waiting.size() < kMaxWaitingWeights &&
           waitingBytes < kMaxWaitingBytes;
  });
  if (failure)
    return createStringError(*failure);
  waitingBytes += tensor.getBytes();
  waiting.emplace_back(name, std::move(tensor));
  addWriter();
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
