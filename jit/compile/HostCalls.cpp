#include "prefold/jit/compile/HostCalls.h"

#include "prefold/jit/lowering/Transforms.h"

using namespace prefold;
using namespace prefold::jit;

static void *allocate(HostState *state, uint64_t bytes) {
  Expected<BufferRef> buffer = state->allocator.allocate(bytes);
  if (!buffer) {
    state->allocationError = llvm::toString(buffer.takeError());
    return nullptr;
  }
  return state->buffers.emplace_back(std::move(*buffer))->data;
}

static int64_t mark(HostState *state) {
  return static_cast<int64_t>(state->buffers.size());
}

static void keep(HostState *state, const void *data) {
  state->kept.insert(data);
}

static void sweep(HostState *state, int64_t start) {
  std::vector<BufferRef> &buffers = state->buffers;
  buffers.erase(std::remove_if(buffers.begin() + start, buffers.end(),
                               [&](const BufferRef &buffer) {
                                 return !state->kept.contains(buffer->data);
                               }),
                buffers.end());
  state->kept.clear();
}

static int32_t charge(HostState *state, uint64_t count, uint64_t weight) {
  uint64_t work = llvm::SaturatingMultiply(count, weight);
  if (work > state->workLeft)
    return 0;
  state->workLeft -= work;
  return 1;
}

static int32_t countIteration(HostState *state) {
  return state->iterationsLeft-- != 0 ? 1 : 0;
}

SmallVector<HostFunction> prefold::jit::getHostFunctions() {
  return {{kAllocateHook, reinterpret_cast<void *>(&allocate)},
          {kMarkHook, reinterpret_cast<void *>(&mark)},
          {kKeepHook, reinterpret_cast<void *>(&keep)},
          {kSweepHook, reinterpret_cast<void *>(&sweep)},
          {kChargeHook, reinterpret_cast<void *>(&charge)},
          {kIterateHook, reinterpret_cast<void *>(&countIteration)}};
}
