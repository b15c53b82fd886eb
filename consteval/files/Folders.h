// Paths of folders, and what they hold.

#ifndef PREFOLD_CONSTEVAL_FILES_FOLDERS_H
#define PREFOLD_CONSTEVAL_FILES_FOLDERS_H

#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace prefold {

/// Is `path`, as the place of a new checkpoint, a folder? It need not exist.
bool namesFolder(llvm::StringRef path);

std::string joinPath(llvm::StringRef folder, llvm::StringRef name);
/// "." for a bare name.
std::string getFolder(llvm::StringRef path);

/// The visible entries of `folder` that are folders, or else files, sorted.
std::vector<std::string> listFolder(llvm::StringRef folder, bool wantsFolders);

/// All but the folders under `folder`, relative to it and sorted. It follows no
/// link, and lists it instead.
std::vector<std::string> listTree(llvm::StringRef folder, bool wantsHidden);

/// `path` without links in the folders above it, so that two spellings of one
/// entry are equal. The entry itself may be a link, and need not exist.
std::string getEntry(llvm::StringRef path);
/// The same, with that last link followed too.
std::string getRealPath(llvm::StringRef path);
/// Is `path` that folder or in it? Both are spelt alike.
bool isWithin(llvm::StringRef path, llvm::StringRef folder);

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_FOLDERS_H
