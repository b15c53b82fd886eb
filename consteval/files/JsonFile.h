// A JSON file of settings, such as a model's config.json.

#ifndef PREFOLD_CONSTEVAL_FILES_JSONFILE_H
#define PREFOLD_CONSTEVAL_FILES_JSONFILE_H

#include "prefold/interfaces/LLVM.h"

#include "llvm/Support/JSON.h"

#include <string>
#include <vector>

namespace prefold {

class JsonFile {
public:
  static Expected<JsonFile> read(StringRef path);

  static Expected<JsonFile> parse(std::string text);

  const llvm::json::Object &getMembers() const { return members; }
  /// The keys of the member `name`, in the order of the file.
  std::vector<std::string> getKeysOf(StringRef name) const;
  /// The members whose keys start with `prefix`, which they lose.
  JsonFile select(StringRef prefix) const;
  /// The file with `patch` merged into it. All other values keep their
  /// text, since no parser holds every number that Python can write.
  std::string renderWith(const llvm::json::Object &patch) const;

private:
  std::string text = "{}";
  llvm::json::Object members;
};

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_FILES_JSONFILE_H
