// Computes and writes finished results in the background, while the next steps
// of a recipe are interpreted and their kernels compiled.

#ifndef PREFOLD_CONSTEVAL_WEIGHTS_WRITEQUEUE_H
#define PREFOLD_CONSTEVAL_WEIGHTS_WRITEQUEUE_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/jit/runtime/Runtime.h"

#include "llvm/Support/ThreadPool.h"

#include <condition_variable>
#include <deque>

namespace prefold {

/// Weights are begun in the order of `push`.
class WriteQueue {
public:
  /// Without a `pool`, each weight is written at once.
  WriteQueue(jit::Runtime &runtime, WeightSink &sink,
             llvm::ThreadPoolInterface *pool);
  WriteQueue(const WriteQueue &) = delete;
  WriteQueue &operator=(const WriteQueue &) = delete;
  ~WriteQueue() { llvm::consumeError(finish()); }

  /// A refusal is always that of this `tensor`. Any other error may be that of
  /// an earlier one.
  Error push(StringRef name, jit::Tensor tensor);
  /// Copies a weight, whatever its type.
  Error pushCopy(StringRef name, WeightSource &source, StringRef from,
                 RankedTensorType type);
  /// Waits until all is written.
  Error finish();

private:
  Error write(StringRef name, jit::Tensor tensor);
  /// What `tensor` takes of the bytes that may be written at once. That is all
  /// of them if it must be alone.
  uint64_t getShare(const jit::Tensor &tensor) const;
  bool canBeginNext() const;
  void addWriter();
  void drain();

  jit::Runtime &runtime;
  WeightSink &sink;
  std::optional<llvm::ThreadPoolTaskGroup> tasks;
  unsigned maxWriters = 0;

  std::mutex mutex;
  std::condition_variable hasShrunk;
  std::deque<std::pair<std::string, jit::Tensor>> waiting;
  uint64_t waitingBytes = 0;
  unsigned writers = 0;
  /// The shares of the weights that are being written.
  uint64_t overlappingBytes = 0;
  std::optional<std::string> failure;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_WEIGHTS_WRITEQUEUE_H
