// Changes many files of a folder in one step.
//
// The new files are made in a hidden folder beside it. A folder that does not
// exist yet is then renamed into place. For one that does, a copy made of hard
// links stands in under its name while the folder itself is changed, and the
// two trade places again. So a reader sees all the old files or all the new
// ones, whenever the process is killed. The folder stays the same one, for a
// shell that is in it, and no file is ever opened for writing there.
//
// A mount point cannot trade places, and some file systems cannot swap or link.
// There all the old files leave before a new one comes, so that a kill leaves
// no mix, and the next run undoes or finishes the move.

#ifndef PREFOLD_CONSTEVAL_FILES_STAGEDFOLDER_H
#define PREFOLD_CONSTEVAL_FILES_STAGEDFOLDER_H

#include "prefold/interfaces/LLVM.h"
#include <memory>
#include <string>
#include <vector>

namespace prefold {

class StagedFolder {
public:
  /// Fails while another process has staged the same folder.
  static Expected<std::unique_ptr<StagedFolder>> open(StringRef path);

  StagedFolder(const StagedFolder &) = delete;
  StagedFolder &operator=(const StagedFolder &) = delete;
  /// Discards what was not committed.
  ~StagedFolder();

  /// The folder itself, without links.
  StringRef getTarget() const { return target; }
  /// Where the new files go.
  std::string getStage() const { return locate("new"); }

  /// Puts the staged files in, and takes the `stale` ones out. If `isDurable`,
  /// even a power cut leaves the old files or the new ones.
  Error commit(ArrayRef<std::string> stale, bool isDurable);

private:
  explicit StagedFolder(StringRef path) : path(path) {}

  std::string locate(StringRef name) const;
  std::error_code lock();
  std::error_code recover();
  std::error_code replace(ArrayRef<std::string> leaving, bool isDurable);

  /// As the user gave it.
  std::string path;
  std::string target, work;
  /// The folders above the target that were missing, innermost first.
  std::vector<std::string> created;
  /// Of `work`, while it is locked.
  int descriptor = -1;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_STAGEDFOLDER_H
