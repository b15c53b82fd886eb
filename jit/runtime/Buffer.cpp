#include "prefold/jit/runtime/Buffer.h"

#include "prefold/jit/runtime/Refusal.h"
#include "prefold/jit/runtime/SystemMemory.h"

#include <mutex>
#include <sys/mman.h>

using namespace prefold;
using namespace prefold::jit;

static constexpr size_t kHugePage = 2 << 20;
static constexpr size_t kMinMapped = 256 << 10;
/// Idle memory that survives a request that it cannot serve.
static constexpr size_t kMaxIdle = 32 << 20;
static constexpr size_t kMaxIdleBlocks = 16;

BufferRef jit::borrowBuffer(ArrayRef<char> data, Buffer::Release release,
                            mlir::Attribute resource, bool isMapped) {
  return std::make_shared<Buffer>(data, resource, isMapped, std::move(release));
}

namespace {
struct Mapping {
  void *base = nullptr;
  size_t length = 0;
  char *data = nullptr;
  size_t capacity = 0;
};
} // namespace

static Mapping mapFresh(size_t bytes) {
  bool isHuge = bytes >= kHugePage / 2;
  Mapping mapping;
  mapping.capacity = isHuge ? llvm::alignTo(bytes, kHugePage) : bytes;
  mapping.length = mapping.capacity + (isHuge ? kHugePage : 0);
  mapping.base = mmap(nullptr, mapping.length, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping.base == MAP_FAILED)
    return {};
  mapping.data = static_cast<char *>(mapping.base);
  if (isHuge) {
    mapping.data +=
        llvm::offsetToAlignedAddr(mapping.base, llvm::Align(kHugePage));
#ifdef MADV_HUGEPAGE
    // A last page that is mostly unused would waste more than it saves.
    madvise(mapping.data, llvm::alignDown(bytes + kHugePage / 2, kHugePage),
            MADV_HUGEPAGE);
#endif
  }
  return mapping;
}

struct Allocator::Pool {
  Mapping take(size_t bytes) {
    auto best = idle.end();
    for (auto it = idle.begin(); it != idle.end(); ++it)
      if (it->capacity >= bytes && it->capacity <= 2 * bytes + kHugePage &&
          (best == idle.end() || it->capacity < best->capacity))
        best = it;
    if (best == idle.end()) {
      trim(kMaxIdle);
      return mapFresh(bytes);
    }
    Mapping mapping = *best;
    idle.erase(best);
    return mapping;
  }

  /// Unmaps the oldest blocks until at most `bytes` are idle.
  void trim(size_t bytes) {
    size_t total = 0;
    for (const Mapping &mapping : idle)
      total += mapping.capacity;
    while (total > bytes || idle.size() > kMaxIdleBlocks) {
      total -= idle.front().capacity;
      munmap(idle.front().base, idle.front().length);
      idle.erase(idle.begin());
    }
  }

  std::mutex mutex;
  uint64_t limit = 0;
  uint64_t live = 0;
  bool isOpen = true;
  std::vector<Mapping> idle;
};

Allocator::Allocator(std::optional<uint64_t> limit)
    : pool(std::make_shared<Pool>()) {
  // No address space is larger, and below this sizes cannot overflow.
  pool->limit =
      std::min(limit ? *limit : getUsableMemory() / 4 * 3, uint64_t{1} << 56);
}

Allocator::~Allocator() {
  std::scoped_lock lock(pool->mutex);
  pool->isOpen = false;
  pool->trim(0);
}

uint64_t Allocator::getLiveBytes() const {
  std::scoped_lock lock(pool->mutex);
  return pool->live;
}

Expected<BufferRef> Allocator::take(uint64_t bytes, uint64_t counted) {
  std::scoped_lock lock(pool->mutex);
  if (counted > pool->limit - pool->live)
    return refuse(Reason::CostLimit,
                  "It needs " + formatBytes(bytes) + " of memory, and " +
                      formatBytes(pool->limit - pool->live) + " of the " +
                      formatBytes(pool->limit) + " limit are free.");

  Mapping mapping;
  if (bytes >= kMinMapped)
    mapping = pool->take(bytes);
  else
    mapping.data = static_cast<char *>(std::aligned_alloc(
        kBufferAlignment, llvm::alignTo(bytes + 1, kBufferAlignment)));
  if (!mapping.data)
    return refuse(Reason::CostLimit,
                  "The system refused " + formatBytes(bytes) + " of memory.");

  pool->live += counted;
  auto release = [pool = pool, mapping, counted] {
    std::scoped_lock lock(pool->mutex);
    pool->live -= counted;
    if (!mapping.base)
      return std::free(mapping.data);
    pool->idle.push_back(mapping);
    pool->trim(pool->isOpen ? SIZE_MAX : 0);
  };
  return std::make_shared<Buffer>(llvm::MutableArrayRef(mapping.data, bytes),
                                  release);
}
