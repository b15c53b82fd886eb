#include "prefold/consteval/files/StagedFolder.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/Posix.h"

#include "llvm/Support/Path.h"

#include <filesystem>
#include <set>
#include <unistd.h>

using namespace llvm;
using namespace prefold;
namespace fs = std::filesystem;

/// Where no copy can stand in, the old files move to the first of these. It
/// gets the second name once all have moved.
static constexpr StringLiteral kLeaving = "leaving", kLeft = "left";

static fs::file_type getType(const std::string &path) {
  std::error_code code;
  return fs::symlink_status(path, code).type();
}

static bool exists(const std::string &path) {
  return getType(path) != fs::file_type::not_found;
}

std::string StagedFolder::locate(StringRef name) const {
  return joinPath(work, name);
}

/// A loader starts from a configuration, so those come last.
static std::error_code move(std::vector<std::string> names, StringRef from,
                            StringRef to) {
  stable_sort(names, [](StringRef lhs, StringRef rhs) {
    return !lhs.ends_with("config.json") && rhs.ends_with("config.json");
  });
  std::error_code code;
  for (const std::string &name : names) {
    std::string place = joinPath(to, name);
    fs::create_directories(getFolder(place), code);
    if (!code)
      fs::rename(joinPath(from, name), place, code);
    if (code)
      return code;
    // This fails, as it should, for a folder that is not empty.
    for (StringRef above = name;
         !(above = sys::path::parent_path(above)).empty();)
      rmdir(joinPath(from, above).c_str());
  }
  return code;
}

static std::error_code moveAll(StringRef from, StringRef to) {
  return move(listTree(from, /*wantsHidden=*/true), from, to);
}

std::error_code StagedFolder::recover() {
  std::error_code code;
  if (exists(locate(kLeaving)))
    code = moveAll(locate(kLeaving), target);
  else if (exists(locate(kLeft)))
    code = moveAll(getStage(), target);
  // What tells of a move goes first, since the rest may be left in any state.
  for (StringRef name :
       std::array<StringRef, 5>{kLeaving, kLeft, "stand-in", "new", "old"})
    if (!code)
      fs::remove_all(locate(name), code);
  return code;
}

std::error_code StagedFolder::lock() {
  std::string parent = getFolder(target);
  for (std::string above = parent; !exists(above); above = getFolder(above))
    created.push_back(above);
  std::error_code code;
  fs::create_directories(parent, code);
  work = !exists(target) || posix::canMoveBetween(parent, target)
             ? joinPath(parent,
                        ("." + sys::path::filename(target).take_front(200) +
                         ".prefold")
                            .str())
             : joinPath(target, ".prefold");
  return code ? code : posix::createLockedFolder(work, descriptor);
}

Expected<std::unique_ptr<StagedFolder>> StagedFolder::open(StringRef path) {
  std::unique_ptr<StagedFolder> folder(new StagedFolder(path));
  folder->target = getRealPath(path);
  std::error_code code = folder->lock();
  if (code == std::errc::operation_would_block)
    return createStringError("another run of Prefold is writing " +
                             quote(path));
  if (!code)
    code = folder->recover();
  if (!code)
    fs::create_directory(folder->getStage(), code);
  if (code)
    return createStringError("cannot write the folder " + quote(path) + ": " +
                             code.message());
  return folder;
}

StagedFolder::~StagedFolder() {
  if (descriptor >= 0) {
    if (!recover())
      rmdir(work.c_str());
    close(descriptor);
  }
  for (const std::string &folder : created)
    rmdir(folder.c_str());
}

static void syncTree(StringRef folder) {
  std::set<std::string> paths = {folder.str()};
  for (const std::string &name : listTree(folder, /*wantsHidden=*/true))
    paths.insert({joinPath(folder, name), getFolder(joinPath(folder, name))});
  for (const std::string &path : paths)
    posix::sync(path);
}

std::error_code StagedFolder::replace(ArrayRef<std::string> leaving,
                                      bool isDurable) {
  std::string standIn = locate("stand-in");
  std::error_code code = make_error_code(std::errc::not_supported);
  if (!isWithin(work, target))
    fs::copy(target, standIn,
             fs::copy_options::recursive | fs::copy_options::copy_symlinks |
                 fs::copy_options::create_hard_links,
             code);
  if (!code && isDurable)
    syncTree(standIn);
  if (code || posix::swap(target, standIn)) {
    fs::create_directory(locate(kLeaving), code);
    if (!code)
      code = move(leaving, target, locate(kLeaving));
    if (!code)
      fs::rename(locate(kLeaving), locate(kLeft), code);
    return code ? code : moveAll(getStage(), target);
  }
  if ((code = move(leaving, standIn, locate("old"))) ||
      (code = moveAll(getStage(), standIn)))
    return code;
  if (isDurable)
    syncTree(standIn);
  return posix::swap(target, standIn);
}

Error StagedFolder::commit(ArrayRef<std::string> stale, bool isDurable) {
  std::string stage = getStage();
  std::vector<std::string> arriving = listTree(stage, /*wantsHidden=*/true);
  std::set<std::string> leaving;
  for (const std::string &name : concat<const std::string>(stale, arriving)) {
    // A link on the way to a file is replaced, and never followed.
    std::string first;
    for (StringRef part : split(name, '/'))
      if (first = joinPath(first, part);
          getType(joinPath(target, first)) != fs::file_type::directory)
        break;
    std::error_code code;
    fs::file_status old = fs::symlink_status(joinPath(target, first), code);
    if (fs::is_directory(old))
      return createStringError("cannot write " + quote(joinPath(path, name)) +
                               ": it is a folder");
    if (fs::exists(old))
      leaving.insert(first);
    // Some file systems have no modes, which is no reason to fail.
    if (first == name && fs::is_regular_file(old))
      fs::permissions(joinPath(stage, name), old.permissions(), code);
  }

  if (isDurable)
    syncTree(stage);
  std::error_code code;
  if (exists(target))
    code = replace(to_vector(leaving), isDurable);
  else
    fs::rename(stage, target, code);
  if (code)
    return createStringError("cannot write the folder " + quote(path) + ": " +
                             code.message());
  if (isDurable) {
    posix::sync(target);
    posix::sync(getFolder(target));
  }
  return Error::success();
}
