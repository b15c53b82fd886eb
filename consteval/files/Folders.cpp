#include "prefold/consteval/files/Folders.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <filesystem>

using namespace llvm;
using namespace prefold;

bool prefold::namesFolder(StringRef path) {
  return sys::fs::exists(path)
             ? sys::fs::is_directory(path)
             : !path.ends_with(".safetensors") && !path.ends_with(".json");
}

std::string prefold::joinPath(StringRef folder, StringRef name) {
  SmallString<128> path(folder);
  sys::path::append(path, name);
  return std::string(path);
}

std::string prefold::getFolder(StringRef path) {
  StringRef parent = sys::path::parent_path(path);
  return parent.empty() ? "." : parent.str();
}

std::vector<std::string> prefold::listFolder(StringRef folder,
                                             bool wantsFolders) {
  std::vector<std::string> names;
  std::error_code code;
  for (sys::fs::directory_iterator it(folder, code), end; !code && it != end;
       it.increment(code))
    if (StringRef name = sys::path::filename(it->path());
        !name.starts_with(".") &&
        (wantsFolders ? sys::fs::is_directory(it->path())
                      : sys::fs::is_regular_file(it->path())))
      names.push_back(name.str());
  sort(names);
  return names;
}

std::vector<std::string> prefold::listTree(StringRef folder, bool wantsHidden) {
  std::vector<std::string> names;
  std::error_code code;
  for (sys::fs::recursive_directory_iterator
           it(folder, code, /*follow_symlinks=*/false),
       end;
       !code && it != end; it.increment(code)) {
    if (!wantsHidden && sys::path::filename(it->path()).starts_with("."))
      it.no_push();
    else if (it->type() != sys::fs::file_type::directory_file)
      names.push_back(
          StringRef(it->path()).drop_front(folder.size()).ltrim('/').str());
  }
  sort(names);
  return names;
}

std::string prefold::getRealPath(StringRef path) {
  std::error_code code;
  std::string real = std::filesystem::weakly_canonical(
      std::filesystem::absolute(path.str(), code), code);
  return code          ? path.str()
         : real == "/" ? real
                       : StringRef(real).rtrim('/').str();
}

std::string prefold::getEntry(StringRef path) {
  StringRef name = sys::path::filename(path);
  return name == "." || name == ".."
             ? getRealPath(path)
             : joinPath(getRealPath(getFolder(path)), name);
}

bool prefold::isWithin(StringRef path, StringRef folder) {
  return path.consume_front(folder.rtrim('/')) &&
         (path.empty() || path.front() == '/');
}
