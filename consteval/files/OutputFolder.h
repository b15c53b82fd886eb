// A model's folder as one output: which folders may be replaced, and what of
// their contents goes. A hidden file lists what Prefold has written, so that it
// can tell its own files from the user's.

#ifndef PREFOLD_CONSTEVAL_FILES_OUTPUTFOLDER_H
#define PREFOLD_CONSTEVAL_FILES_OUTPUTFOLDER_H

#include "prefold/consteval/files/StagedFolder.h"

#include <set>

namespace prefold {

class OutputFolder {
public:
  static bool isEarlierOutput(StringRef path);

  /// Call it before the input is read, which may be this folder.
  Error open(StringRef path);
  bool isOpen() const { return staged != nullptr; }
  StringRef getTarget() const { return staged->getTarget(); }

  /// For a folder that is not the input. It may hold an earlier output, and the
  /// files and folders in `spared`, which stay. If `overwrites`, it may hold
  /// anything, and of that only the files of a model go.
  Error claim(ArrayRef<std::string> spared, bool overwrites);
  /// For a folder that is the input: these files of it go, and all else stays.
  void supersede(ArrayRef<std::string> paths);

  /// Where to write the file `name`, which is relative to the folder.
  Expected<std::string> stage(StringRef name);
  /// For both, the first contents that are given for a name count.
  Error write(StringRef name, StringRef contents);
  Error copy(StringRef name, StringRef source);

  /// Nothing is visible before this.
  Error commit();

private:
  std::string path;
  std::unique_ptr<StagedFolder> staged;
  /// Relative to the folder.
  std::set<std::string> stale;
  std::vector<std::string> foreign;
  /// Without links.
  std::vector<std::string> spared;
  bool isInput = false;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_OUTPUTFOLDER_H
