// Memory for tensors: borrowed from the caller, or allocated within a limit.

#ifndef PREFOLD_JIT_RUNTIME_BUFFER_H
#define PREFOLD_JIT_RUNTIME_BUFFER_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/Attributes.h"
#include "llvm/ADT/FunctionExtras.h"

#include <memory>

namespace prefold::jit {

/// A range of bytes that either belongs to evaluation, and may be written, or
/// is borrowed and read-only. Only a borrowed one can stand for a resource, so
/// a result that shares a resource's blob always has that resource's contents.
class Buffer {
public:
  using Release = llvm::unique_function<void()>;

  Buffer(llvm::MutableArrayRef<char> owned, Release release)
      : data(owned.data()), size(owned.size()), isOwned(true),
        release(std::move(release)) {}
  Buffer(ArrayRef<char> borrowed, mlir::Attribute resource, bool isMapped,
         Release release)
      : data(const_cast<char *>(borrowed.data())), size(borrowed.size()),
        isOwned(false), isMapped(isMapped), resource(resource),
        release(std::move(release)) {}
  Buffer(const Buffer &) = delete;
  Buffer &operator=(const Buffer &) = delete;
  ~Buffer() {
    if (release)
      release();
  }

  char *const data;
  const size_t size;
  const bool isOwned;
  /// Is it a read-only mapping of a file, whose pages may be given back?
  const bool isMapped = false;
  /// The resource whose elements these are, if any.
  const mlir::Attribute resource;

private:
  Release release;
};

using BufferRef = std::shared_ptr<Buffer>;

inline constexpr size_t kBufferAlignment = 64;

BufferRef borrowBuffer(ArrayRef<char> data, Buffer::Release release = {},
                       mlir::Attribute resource = {}, bool isMapped = false);

/// Faulting in fresh pages costs several times what copying them does, so large
/// buffers use huge pages and are reused. Buffers may outlive the allocator.
class Allocator {
public:
  /// Without a limit, three quarters of the process's memory may be live.
  explicit Allocator(std::optional<uint64_t> limit);
  Allocator(const Allocator &) = delete;
  Allocator &operator=(const Allocator &) = delete;
  ~Allocator();

  /// The contents are unspecified.
  Expected<BufferRef> allocate(uint64_t bytes) { return take(bytes, bytes); }
  /// The same for a window. How many of those are alive depends on the number
  /// of threads, so they do not count against the limit.
  Expected<BufferRef> allocateScratch(uint64_t bytes) { return take(bytes, 0); }
  uint64_t getLiveBytes() const;

private:
  Expected<BufferRef> take(uint64_t bytes, uint64_t counted);

  struct Pool;
  std::shared_ptr<Pool> pool;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_BUFFER_H
