// The file operations that LLVM's Support library lacks. Those that only Linux
// has fail softly elsewhere.

#ifndef PREFOLD_CONSTEVAL_FILES_POSIX_H
#define PREFOLD_CONSTEVAL_FILES_POSIX_H

#include "prefold/interfaces/LLVM.h"
#include <string>
#include <system_error>
#include <vector>

namespace prefold {
namespace posix {

/// Opens a file in `folder` that has no name until `linkUnnamed` gives it one.
/// Returns -1 if either step is not possible there.
int openUnnamed(StringRef folder, unsigned mode);
std::error_code linkUnnamed(int descriptor, StringRef path);

/// `path`, and then each target of its chain of symbolic links. The last need
/// not exist.
std::vector<std::string> followLinks(StringRef path);

/// Makes a file, or the entries of a folder, reach the disk, where the file
/// system can.
void sync(StringRef path);

/// Trades the places of two entries, in one step.
std::error_code swap(StringRef first, StringRef second);

/// Are both folders on one mount, and may entries be made in the first?
bool canMoveBetween(StringRef from, StringRef to);

/// Makes the folder unless it is there, and holds a lock on it
/// until `descriptor` is closed. It does not wait for the lock.
std::error_code createLockedFolder(StringRef path, int &descriptor);

/// Whether `path` stands for an open descriptor, as /dev/stdout does.
bool isDescriptorLink(StringRef path);

/// Allocates disk space ahead of writing. Fails only if there is too little.
std::error_code reserve(int descriptor, uint64_t size);

/// Writes all of `data`, without using or moving the file position.
std::error_code writeAt(int descriptor, uint64_t offset, ArrayRef<char> data);

/// Sends the whole file behind `descriptor` to the existing `path`.
std::error_code appendTo(StringRef path, int descriptor);

} // namespace posix

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_POSIX_H
