// All of the checkpoint code's dependence on the kind of Unix is in this file.

#include "prefold/consteval/files/Posix.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <climits>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace prefold;

int posix::openUnnamed([[maybe_unused]] StringRef folder,
                       [[maybe_unused]] unsigned mode) {
#ifdef O_TMPFILE
  // Without privileges, the file can be linked only by way of /proc.
  if (sys::fs::exists("/proc/self/fd"))
    return open(folder.str().c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
#endif
  return -1;
}

std::error_code posix::linkUnnamed(int descriptor, StringRef path) {
  std::string source = "/proc/self/fd/" + std::to_string(descriptor);
  if (linkat(AT_FDCWD, source.c_str(), AT_FDCWD, path.str().c_str(),
             AT_SYMLINK_FOLLOW) != 0)
    return errnoAsErrorCode();
  return {};
}

std::vector<std::string> posix::followLinks(StringRef path) {
  constexpr unsigned kMaxLinks = 40;
  std::vector<std::string> chain = {path.str()};
  char target[PATH_MAX];
  for (ssize_t size = 0;
       chain.size() <= kMaxLinks &&
       (size = readlink(chain.back().c_str(), target, sizeof(target))) > 0;) {
    SmallString<128> next(
        target[0] == '/' ? "" : sys::path::parent_path(chain.back()));
    sys::path::append(next, StringRef(target, size));
    chain.emplace_back(next);
  }
  return chain;
}

void posix::sync(StringRef path) {
  int descriptor = open(path.str().c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0)
    return;
  (void)fsync(descriptor);
  close(descriptor);
}

std::error_code posix::swap([[maybe_unused]] StringRef first,
                            [[maybe_unused]] StringRef second) {
#ifdef RENAME_EXCHANGE
  if (renameat2(AT_FDCWD, first.str().c_str(), AT_FDCWD, second.str().c_str(),
                RENAME_EXCHANGE) != 0)
    return errnoAsErrorCode();
  return {};
#else
  return make_error_code(std::errc::not_supported);
#endif
}

bool posix::canMoveBetween(StringRef from, StringRef to) {
  // Linux compares the mounts before it finds that "." cannot be renamed.
  return access(from.str().c_str(), W_OK | X_OK) == 0 &&
         rename((from + "/.").str().c_str(), (to + "/.").str().c_str()) != 0 &&
         errno != EXDEV;
}

std::error_code posix::createLockedFolder(StringRef path, int &descriptor) {
  std::string name = path.str();
  if (mkdir(name.c_str(), 0700) != 0 && errno != EEXIST)
    return errnoAsErrorCode();
  int opened =
      open(name.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  struct stat locked;
  struct stat named;
  std::error_code code;
  // Some file systems have no locks. The last holder removes the folder.
  if (opened < 0 && errno != ENOENT)
    code = errnoAsErrorCode();
  else if (opened < 0 ||
           (flock(opened, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
           fstat(opened, &locked) != 0 || lstat(name.c_str(), &named) != 0 ||
           locked.st_ino != named.st_ino)
    code = make_error_code(std::errc::operation_would_block);
  else if (access(name.c_str(), W_OK) != 0)
    code = errnoAsErrorCode();
  if (!code)
    descriptor = opened;
  else if (opened >= 0)
    close(opened);
  return code;
}

bool posix::isDescriptorLink(StringRef path) {
  return any_of(followLinks(path), [](StringRef hop) {
    SmallString<128> folder;
    return !sys::fs::real_path(sys::path::parent_path(hop), folder) &&
           (folder == "/dev/fd" ||
            (folder.starts_with("/proc/") && folder.ends_with("/fd")));
  });
}

std::error_code posix::reserve([[maybe_unused]] int descriptor,
                               [[maybe_unused]] uint64_t size) {
  // Not posix_fallocate, which writes every block where it has no support.
#ifdef FALLOC_FL_KEEP_SIZE
  if (sys::RetryAfterSignal(-1, fallocate, descriptor, FALLOC_FL_KEEP_SIZE, 0,
                            size) != 0 &&
      (errno == ENOSPC || errno == EDQUOT || errno == EFBIG))
    return errnoAsErrorCode();
#endif
  return {};
}

std::error_code posix::writeAt(int descriptor, uint64_t offset,
                               ArrayRef<char> data) {
  // Some systems refuse a write of 2 GiB rather than shorten it.
  constexpr size_t kMaxWrite = 1 << 30;
  while (!data.empty()) {
    ssize_t written =
        sys::RetryAfterSignal(-1, pwrite, descriptor, data.data(),
                              std::min(data.size(), kMaxWrite), offset);
    if (written < 0)
      return errnoAsErrorCode();
    if (written == 0)
      return make_error_code(std::errc::no_space_on_device);
    data = data.drop_front(written);
    offset += written;
  }
  return {};
}

static std::error_code copyAll(int from, int to) {
  std::vector<char> buffer(1 << 16);
  while (true) {
    ssize_t size =
        sys::RetryAfterSignal(-1, read, from, buffer.data(), buffer.size());
    if (size <= 0)
      return size < 0 ? errnoAsErrorCode() : std::error_code();
    for (ssize_t done = 0, written; done < size; done += written) {
      written =
          sys::RetryAfterSignal(-1, write, to, &buffer[done], size - done);
      if (written < 0)
        return errnoAsErrorCode();
    }
  }
}

std::error_code posix::appendTo(StringRef path, int descriptor) {
  int target = sys::RetryAfterSignal(
      -1, open, path.str().c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
  if (target < 0)
    return errnoAsErrorCode();
  std::error_code code = lseek(descriptor, 0, SEEK_SET) == 0
                             ? copyAll(descriptor, target)
                             : errnoAsErrorCode();
  close(target);
  return code;
}
