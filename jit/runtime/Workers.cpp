#include "prefold/jit/runtime/Workers.h"

#include "llvm/Support/MathExtras.h"
#include "llvm/Support/ThreadPool.h"

#include <atomic>

using namespace prefold::jit;

static constexpr uint64_t kMinBytesPerThread = 256 << 10;

char *Scratch::get(Use use, size_t bytes) {
  std::vector<Line> &block = blocks[use];
  size_t lines = bytes / sizeof(Line) + 1;
  if (block.size() < lines)
    block = std::vector<Line>(lines);
  return block.front().bytes.data();
}

Workers::Workers(mlir::MLIRContext *context)
    : context(context), scratch(context->getNumThreads()) {}

void Workers::run(int64_t count, uint64_t bytes,
                  llvm::function_ref<void(int64_t, Scratch &)> task) {
  std::atomic<int64_t> next = 0;
  auto work = [&](size_t worker) {
    DefaultFloatEnvironment environment;
    for (int64_t index = next++; index < count; index = next++)
      task(index, scratch[worker]);
  };
  uint64_t threads =
      std::min({uint64_t{scratch.size()}, static_cast<uint64_t>(count),
                bytes / kMinBytesPerThread});
  if (threads <= 1)
    return work(0);
  llvm::ThreadPoolTaskGroup group(context->getThreadPool());
  for (size_t worker = 1; worker < threads; ++worker)
    group.async(work, worker);
  work(0);
  group.wait();
}
