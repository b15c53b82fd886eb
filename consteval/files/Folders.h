// Paths of folders, and what they hold.

#ifndef PREFOLD_CONSTEVAL_FILES_FOLDERS_H
#define PREFOLD_CONSTEVAL_FILES_FOLDERS_H

#include "prefold/interfaces/LLVM.h"
#include <string>
#include <vector>

namespace prefold {

/// Is `path`, as the place of a new checkpoint, a folder? It need not exist.
bool namesFolder(StringRef path);

std::string joinPath(StringRef folder, StringRef name);
/// "." for a bare name.
std::string getFolder(StringRef path);

/// The visible entries of `folder` that are folders, or else files, sorted.
std::vector<std::string> listFolder(StringRef folder, bool wantsFolders);

/// All but the folders under `folder`, relative to it and sorted. It follows no
/// link, and lists it instead.
std::vector<std::string> listTree(StringRef folder, bool wantsHidden);

/// `path` without links in the folders above it, so that two spellings of one
/// entry are equal. The entry itself may be a link, and need not exist.
std::string getEntry(StringRef path);
/// The same, with that last link followed too.
std::string getRealPath(StringRef path);
/// Is `path` that folder or in it? Both are spelt alike.
bool isWithin(StringRef path, StringRef folder);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_FOLDERS_H
