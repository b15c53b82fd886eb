// An output file that appears whole or not at all, even if the process is
// killed. It installs no signal handlers, since the process may be someone
// else's compiler, and it does not sync, so a power cut is not covered.

#ifndef PREFOLD_CONSTEVAL_CHECKPOINT_ATOMICFILE_H
#define PREFOLD_CONSTEVAL_CHECKPOINT_ATOMICFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <string>

namespace prefold {

/// Committing replaces the directory entry and never the contents behind it.
/// So a mapping of the old file stays valid, and a symbolic link is replaced
/// while its target, which may be a blob in a shared cache, is left alone.
///
/// Devices, pipes and links to descriptors (/dev/stdout) are never replaced.
/// Those that cannot take writes out of order get everything on commit.
class AtomicFile {
public:
  static llvm::Expected<AtomicFile> create(llvm::StringRef path);

  AtomicFile(AtomicFile &&other) noexcept;
  AtomicFile &operator=(AtomicFile &&other) noexcept;

  /// Discards the file unless it was committed.
  ~AtomicFile() { discard(); }

  /// A seekable descriptor, which stays this object's to close.
  int getDescriptor() const { return descriptor; }

  /// Claims disk space for `size` bytes where the file system can, so that a
  /// full disk is found before the work is done. The file's size is unchanged.
  llvm::Error reserve(uint64_t size);

  /// May be called from several threads at once.
  llvm::Error writeAt(uint64_t offset, llvm::ArrayRef<char> data);

  /// Publishes and closes the file. On failure it is discarded.
  llvm::Error commit();

private:
  enum class Delivery { Rename, InPlace, Copy };

  explicit AtomicFile(llvm::StringRef path) : path(path) {}

  std::error_code openTemporary(llvm::StringRef folder, unsigned mode);
  std::error_code renameIntoPlace();
  void discard();

  std::string path;
  /// Empty while the file has no name.
  std::string temporaryPath;
  int descriptor = -1;
  Delivery delivery = Delivery::Rename;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_CHECKPOINT_ATOMICFILE_H
