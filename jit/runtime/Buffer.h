// Memory for tensors: borrowed from the caller, or allocated within a limit.

#ifndef PREFOLD_JIT_RUNTIME_BUFFER_H
#define PREFOLD_JIT_RUNTIME_BUFFER_H

#include "mlir/IR/Attributes.h"
#include "llvm/ADT/FunctionExtras.h"
#include "llvm/Support/Error.h"

#include <memory>

namespace prefold::jit {

class Buffer {
public:
  Buffer(char *data, size_t size, bool isOwned,
         llvm::unique_function<void()> release = {})
      : data(data), size(size), isOwned(isOwned), release(std::move(release)) {}
  Buffer(const Buffer &) = delete;
  Buffer &operator=(const Buffer &) = delete;
  ~Buffer() {
    if (release)
      release();
  }

  char *const data;
  const size_t size;
  /// Borrowed memory is never written.
  const bool isOwned;
  /// The resource whose elements these are, if any.
  mlir::Attribute resource;

private:
  llvm::unique_function<void()> release;
};

using BufferRef = std::shared_ptr<Buffer>;

inline constexpr size_t kBufferAlignment = 64;

BufferRef borrowBuffer(llvm::ArrayRef<char> data,
                       llvm::unique_function<void()> release = {});

/// Faulting in fresh pages costs several times what copying them does, so large
/// buffers use huge pages and are reused. Buffers may outlive the allocator.
class Allocator {
public:
  /// Without a limit, three quarters of the machine's memory may be live.
  explicit Allocator(std::optional<uint64_t> limit);
  Allocator(const Allocator &) = delete;
  Allocator &operator=(const Allocator &) = delete;
  ~Allocator();

  /// The contents are unspecified.
  llvm::Expected<BufferRef> allocate(uint64_t bytes);

private:
  struct Pool;
  std::shared_ptr<Pool> pool;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_RUNTIME_BUFFER_H
