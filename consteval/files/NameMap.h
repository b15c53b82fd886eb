// From the names that a program gives its weights to those of a checkpoint.

#ifndef PREFOLD_CONSTEVAL_FILES_NAMEMAP_H
#define PREFOLD_CONSTEVAL_FILES_NAMEMAP_H

#include "prefold/consteval/files/Json.h"

namespace prefold {

struct CheckpointNaming {
  /// The name N is looked up as prefix + N, and then as N without any prefix.
  std::string prefix;
  /// A JSON object from program name to checkpoint name. It wins over the
  /// prefix.
  std::string mapFile;
};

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
