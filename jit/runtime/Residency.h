// Bounds how much of the mapped input files is resident at a time.
//
// A page of a mapping counts towards the process's memory from its first read
// until it is unmapped. Giving pages back costs little, since they stay in the
// page cache, and a reader that still needs one just faults it in again.

#ifndef PREFOLD_JIT_RUNTIME_RESIDENCY_H
#define PREFOLD_JIT_RUNTIME_RESIDENCY_H

#include "prefold/jit/runtime/Buffer.h"

#include <mutex>
#include <vector>

namespace prefold::jit {

class Residency {
public:
  explicit Residency(uint64_t budget) : budget(budget) {}

  /// Notes that `range` of `buffer` is about to be read. If that would pass the
  /// budget, all that was read before is given back. If `readsAll`, the range
  /// is faulted in with one call, which is faster than page by page.
  void admit(const BufferRef &buffer, ArrayRef<char> range, bool readsAll);

private:
  struct Entry {
    std::weak_ptr<Buffer> buffer;
    uint64_t bytes;
  };

  void makeRoom(uint64_t bytes);

  const uint64_t budget;
  std::mutex mutex;
  std::vector<Entry> entries;
  uint64_t resident = 0;
};

/// Gives back the pages that hold `mapped`, a part of a read-only file mapping.
void dropPages(ArrayRef<char> mapped);

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_RESIDENCY_H
