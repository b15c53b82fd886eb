// An output file that appears whole or not at all, even if the process is
// killed. It installs no signal handlers, since the process may be someone
// else's compiler.

#ifndef PREFOLD_CONSTEVAL_FILES_ATOMICFILE_H
#define PREFOLD_CONSTEVAL_FILES_ATOMICFILE_H

#include "prefold/interfaces/LLVM.h"
#include <string>

namespace prefold {

/// Committing replaces a directory entry and never the contents behind it, so a
/// mapping of the old file stays valid.
///
/// Devices, pipes and links to descriptors (/dev/stdout) are never replaced.
/// Those that cannot take writes out of order get everything on commit.
class AtomicFile {
public:
  /// What becomes of a symbolic link at the path. A checkpoint replaces it,
  /// since its files are often links to another model, or into a cache.
  enum class Link : uint8_t { Follow, Replace };

  static Expected<AtomicFile> create(StringRef path, Link link = Link::Replace);
  /// A file that holds `contents`, and is yet to be committed.
  static Expected<AtomicFile> createWith(StringRef path, StringRef contents);

  AtomicFile(AtomicFile &&other) noexcept;
  AtomicFile &operator=(AtomicFile &&other) noexcept;

  /// Discards the file unless it was committed.
  ~AtomicFile() { discard(); }

  /// A seekable descriptor, which stays this object's to close.
  int getDescriptor() const { return descriptor; }

  /// Claims disk space for `size` bytes where the file system can, so that a
  /// full disk is found before the work is done. The file's size is unchanged.
  Error reserve(uint64_t size);

  /// Gives the file a hidden name and closes it, to be opened for each write.
  /// That is for a process that has more of them than descriptors.
  Error park();

  /// May be called from several threads at once.
  Error writeAt(uint64_t offset, ArrayRef<char> data);

  /// Publishes and closes the file. On failure it is discarded. If `isDurable`,
  /// even a power cut leaves the old file or the new one.
  Error commit(bool isDurable = false);

private:
  enum class Delivery { Rename, InPlace, Copy };

  explicit AtomicFile(StringRef path) : path(path) {}

  std::error_code openTemporary(StringRef folder, unsigned mode);
  std::error_code giveHiddenName();
  std::error_code renameIntoPlace();
  void discard();

  /// As the user gave it, and the directory entry to replace.
  std::string path, entry;
  /// Empty while the file has no name.
  std::string temporaryPath;
  int descriptor = -1;
  /// That of the file which it replaces.
  std::optional<unsigned> oldMode;
  Delivery delivery = Delivery::Rename;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_ATOMICFILE_H
