// From the names that a program gives its weights to those of a checkpoint.

#ifndef PREFOLD_CONSTEVAL_FILES_NAMEMAP_H
#define PREFOLD_CONSTEVAL_FILES_NAMEMAP_H

#include "prefold/consteval/files/Checkpoint.h"
#include "prefold/consteval/files/Json.h"

namespace prefold {

Expected<StringTable> parseNameMap(StringRef bytes);

class NameMap {
public:
  static Expected<NameMap> load(const CheckpointNaming &naming);

  /// What the checkpoint may call the program's `name`, best first.
  SmallVector<std::string, 2> getCandidates(StringRef name) const;

private:
  std::string prefix;
  StringTable renames;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_NAMEMAP_H
