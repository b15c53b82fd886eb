// From the names that a program gives its weights to those of a checkpoint.

#ifndef PREFOLD_CONSTEVAL_FILES_NAMEMAP_H
#define PREFOLD_CONSTEVAL_FILES_NAMEMAP_H

#include "prefold/consteval/files/Json.h"
#include "llvm/ADT/SmallVector.h"

namespace prefold {

struct CheckpointNaming {
  /// The name N is looked up as prefix + N, and then as N without any prefix.
  std::string prefix;
  /// A JSON object from program name to checkpoint name. It wins over the
  /// prefix.
  std::string mapFile;
};

llvm::Expected<StringTable> parseNameMap(llvm::StringRef bytes);

class NameMap {
public:
  static llvm::Expected<NameMap> load(const CheckpointNaming &naming);

  /// What the checkpoint may call the program's `name`, best first.
  llvm::SmallVector<std::string, 2> getCandidates(llvm::StringRef name) const;

private:
  std::string prefix;
  StringTable renames;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_NAMEMAP_H
