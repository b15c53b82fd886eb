// The file is written without a name (O_TMPFILE), so that the kernel reclaims
// it however the process ends, and is linked into its folder on commit. Where
// that cannot be done, it is written under a hidden name.

#include "prefold/consteval/files/AtomicFile.h"

#include "prefold/consteval/files/Errors.h"
#include "prefold/consteval/files/Folders.h"
#include "prefold/consteval/files/Posix.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

using namespace llvm;
using namespace prefold;

static Error cannotWrite(StringRef path, std::error_code code) {
  if (!code)
    return Error::success();
  return createStringError(code, "cannot write " + quote(path) + ": " +
                                     code.message());
}

/// Calls `create` with hidden names in `folder` until one is free, and sets
/// `name` to it. createUniqueFile would mangle a folder with '%' in its name.
static std::error_code
createHidden(StringRef folder, std::string &name,
             llvm::function_ref<std::error_code(const std::string &)> create) {
  for (;;) {
    std::string candidate = (folder + "/.prefold-" + Twine(getpid()) + "-" +
                             Twine(sys::Process::GetRandomNumber()))
                                .str();
    std::error_code code = create(candidate);
    if (!code)
      name = std::move(candidate);
    if (code != std::errc::file_exists)
      return code;
  }
}

Expected<AtomicFile> AtomicFile::create(StringRef path, Link link) {
  if (path.empty())
    return createStringError("cannot write a file with an empty name");
  AtomicFile file(path);
  struct stat old;
  bool exists = stat(file.path.c_str(), &old) == 0;
  if (!exists && errno == ELOOP)
    return cannotWrite(path, errnoAsErrorCode());
  if (exists && S_ISDIR(old.st_mode))
    return cannotWrite(path, make_error_code(std::errc::is_a_directory));

  std::error_code code;
  if (exists && (S_ISCHR(old.st_mode) || S_ISBLK(old.st_mode))) {
    file.delivery = Delivery::InPlace;
    file.descriptor = open(file.path.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC);
    if (file.descriptor < 0)
      return cannotWrite(path, errnoAsErrorCode());
    if (lseek(file.descriptor, 0, SEEK_SET) == 0)
      return file;
    file.discard();
  }
  if ((exists && !S_ISREG(old.st_mode)) || posix::isDescriptorLink(path)) {
    file.delivery = Delivery::Copy;
    SmallString<128> folder;
    sys::path::system_temp_directory(/*erasedOnReboot=*/true, folder);
    code = file.openTemporary(folder, 0600);
  } else {
    file.entry =
        link == Link::Follow ? posix::followLinks(path).back() : path.str();
    code = file.openTemporary(getFolder(file.entry), exists ? 0600 : 0666);
    file.oldMode = exists ? std::optional(old.st_mode & 0777) : std::nullopt;
  }
  if (code)
    return cannotWrite(path, code);
  return file;
}

Expected<AtomicFile> AtomicFile::createWith(StringRef path,
                                            StringRef contents) {
  Expected<AtomicFile> file = create(path);
  if (file)
    if (Error error = file->writeAt(0, {contents.data(), contents.size()}))
      return error;
  return file;
}

std::error_code AtomicFile::openTemporary(StringRef folder, unsigned mode) {
  descriptor = posix::openUnnamed(folder, mode);
  if (descriptor >= 0)
    return {};
  return createHidden(folder, temporaryPath, [&](const std::string &name) {
    descriptor =
        open(name.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    return descriptor < 0 ? errnoAsErrorCode() : std::error_code();
  });
}

AtomicFile::AtomicFile(AtomicFile &&other) noexcept {
  *this = std::move(other);
}

AtomicFile &AtomicFile::operator=(AtomicFile &&other) noexcept {
  std::swap(path, other.path);
  std::swap(entry, other.entry);
  std::swap(temporaryPath, other.temporaryPath);
  std::swap(descriptor, other.descriptor);
  std::swap(delivery, other.delivery);
  std::swap(oldMode, other.oldMode);
  other.discard();
  return *this;
}

Error AtomicFile::reserve(uint64_t size) {
  if (delivery == Delivery::InPlace)
    return Error::success();
  return cannotWrite(path, posix::reserve(descriptor, size));
}

Error AtomicFile::writeAt(uint64_t offset, ArrayRef<char> data) {
  bool isParked = descriptor < 0;
  int opened =
      isParked ? open(temporaryPath.c_str(), O_WRONLY | O_CLOEXEC) : descriptor;
  std::error_code code =
      opened < 0 ? errnoAsErrorCode() : posix::writeAt(opened, offset, data);
  if (isParked && opened >= 0 && close(opened) != 0 && !code)
    code = errnoAsErrorCode();
  // The data is a mapping whose file has lost those bytes.
  if (code == std::errc::bad_address)
    return createStringError(
        "an input file was truncated while it was being read");
  return cannotWrite(path, code);
}

/// A network file system may report a failed write only on closing.
std::error_code AtomicFile::giveHiddenName() {
  if (temporaryPath.empty())
    if (std::error_code code = createHidden(
            getFolder(entry), temporaryPath, [&](const std::string &name) {
              return posix::linkUnnamed(descriptor, name);
            }))
      return code;
  return descriptor < 0 ? std::error_code()
                        : sys::Process::SafelyCloseFileDescriptor(
                              std::exchange(descriptor, -1));
}

Error AtomicFile::park() {
  return delivery == Delivery::Rename ? cannotWrite(path, giveHiddenName())
                                      : Error::success();
}

std::error_code AtomicFile::renameIntoPlace() {
  // A link cannot replace a file, so that takes a second step.
  if (temporaryPath.empty())
    if (std::error_code code = posix::linkUnnamed(descriptor, entry);
        code != std::errc::file_exists)
      return code;
  if (std::error_code code = giveHiddenName())
    return code;
  if (std::error_code code = sys::fs::rename(temporaryPath, entry))
    return code;
  temporaryPath.clear();
  return {};
}

Error AtomicFile::commit(bool isDurable) {
  std::error_code code;
  if (descriptor < 0 && temporaryPath.empty()) {
    code = make_error_code(std::errc::bad_file_descriptor);
  } else if (delivery == Delivery::Rename) {
    if (descriptor < 0)
      descriptor = open(temporaryPath.c_str(), O_RDONLY | O_CLOEXEC);
    // The old mode may forbid writing, so it comes last. Some file systems have
    // no modes, which is no reason to fail.
    if (oldMode)
      (void)fchmod(descriptor, *oldMode);
    code = isDurable && fsync(descriptor) != 0 ? errnoAsErrorCode()
                                               : renameIntoPlace();
    if (isDurable && !code)
      posix::sync(getFolder(entry));
  } else if (delivery == Delivery::Copy) {
    code = posix::appendTo(path, descriptor);
  }
  discard();
  return cannotWrite(path, code);
}

void AtomicFile::discard() {
  if (descriptor >= 0)
    close(std::exchange(descriptor, -1));
  if (!temporaryPath.empty())
    unlink(std::exchange(temporaryPath, {}).c_str());
}
