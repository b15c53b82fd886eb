#include "prefold/jit/runtime/Residency.h"

#include "llvm/Support/Process.h"

#include <sys/mman.h>

using namespace prefold;
using namespace prefold::jit;

/// Linux maps this much around a page that faults.
static constexpr size_t kFaultBytes = 64 << 10;

/// Advice is only ever an optimization, so its failure does not matter.
static void advise(ArrayRef<char> range, int advice) {
  size_t slack = reinterpret_cast<uintptr_t>(range.data()) %
                 llvm::sys::Process::getPageSizeEstimate();
  (void)madvise(const_cast<char *>(range.data()) - slack, slack + range.size(),
                advice);
}

void jit::dropPages(ArrayRef<char> mapped) { advise(mapped, MADV_DONTNEED); }

void Residency::makeRoom(uint64_t bytes) {
  // A buffer that has died took its pages with it.
  llvm::erase_if(entries, [&](const Entry &entry) {
    bool isGone = entry.buffer.expired();
    resident -= isGone ? entry.bytes : 0;
    return isGone;
  });
  if (resident + bytes <= budget)
    return;
  for (const Entry &entry : entries)
    if (BufferRef buffer = entry.buffer.lock())
      dropPages({buffer->data, buffer->size});
  entries.clear();
  resident = 0;
}

void Residency::admit(const BufferRef &buffer, ArrayRef<char> range,
                      [[maybe_unused]] bool readsAll) {
  if (!buffer->isMapped)
    return;
  {
    std::scoped_lock lock(mutex);
    uint64_t bytes = std::max(range.size(), kFaultBytes);
    if (resident + bytes > budget)
      makeRoom(bytes);
    if (entries.empty() || entries.back().buffer.lock() != buffer)
      entries.push_back({buffer, 0});
    entries.back().bytes += bytes;
    resident += bytes;
  }
#ifdef MADV_POPULATE_READ
  if (readsAll)
    advise(range, MADV_POPULATE_READ);
#endif
}
