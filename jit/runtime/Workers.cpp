#include "prefold/jit/runtime/Workers.h"

#include "llvm/Support/MathExtras.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/ThreadPool.h"

#include <atomic>

using namespace prefold;
using namespace prefold::jit;

static constexpr uint64_t kMinBytesPerThread = 256 << 10;

char *Scratch::get(Use use, size_t bytes) {
  std::vector<Line> &block = blocks[use];
  size_t lines = bytes / sizeof(Line) + 1;
  if (block.size() < lines)
    block = std::vector<Line>(lines);
  return block.front().bytes.data();
}

void Workers::run(int64_t count, uint64_t bytes,
                  function_ref<void(int64_t, Scratch &)> task) {
  thread_local bool isParallel = false;
  uint64_t threads = isParallel ? 1
                                : std::min({uint64_t{context->getNumThreads()},
                                            static_cast<uint64_t>(count),
                                            bytes / kMinBytesPerThread});
  std::atomic<int64_t> next = 0;
  auto work = [&] {
    llvm::SaveAndRestore nesting(isParallel, isParallel || threads > 1);
    DefaultFloatEnvironment environment;
    Scratch scratch;
    if (std::scoped_lock lock(mutex); !idleScratch.empty()) {
      scratch = std::move(idleScratch.back());
      idleScratch.pop_back();
    }
    for (int64_t index = next++; index < count; index = next++)
      task(index, scratch);
    std::scoped_lock lock(mutex);
    idleScratch.push_back(std::move(scratch));
  };
  if (threads <= 1)
    return work();
  llvm::ThreadPoolTaskGroup group(context->getThreadPool());
  for (size_t helper = 1; helper < threads; ++helper)
    group.async(work);
  work();
  group.wait();
}

Error Workers::tryRun(int64_t count, uint64_t bytes,
                      function_ref<Error(int64_t, Scratch &)> task) {
  std::atomic<int64_t> firstFailed = count;
  std::optional<Error> failure;
  run(count, bytes, [&](int64_t index, Scratch &scratch) {
    if (index > firstFailed)
      return;
    Error error = task(index, scratch);
    if (!error)
      return;
    std::scoped_lock lock(mutex);
    if (index > firstFailed)
      return llvm::consumeError(std::move(error));
    if (failure)
      llvm::consumeError(std::move(*failure));
    failure = std::move(error);
    firstFailed = index;
  });
  return failure ? std::move(*failure) : Error::success();
}

void Workers::runInParts(int64_t bytes,
                         function_ref<void(int64_t, int64_t)> task) {
  constexpr int64_t partBytes = 2 << 20;
  run(llvm::divideCeilSigned(bytes, partBytes), bytes,
      [&](int64_t index, Scratch &) {
        task(index * partBytes, std::min(partBytes, bytes - index * partBytes));
      });
}
