#include "prefold/tools/cli/Process.h"

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/raw_ostream.h"

#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <new>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;

namespace {
/// The signal handler walks this list, so an entry is never changed or freed.
struct WatchedFile {
  std::string path;
  off_t size;
  const WatchedFile *next;
};
} // namespace

static std::atomic<const WatchedFile *> watchedFiles = nullptr;

void prefold::cli::watchMappedFiles(ArrayRef<std::string> paths) {
  for (const std::string &path : paths)
    if (struct stat status; stat(path.c_str(), &status) == 0)
      watchedFiles = new WatchedFile{path, status.st_size, watchedFiles};
}

static void say(StringRef text) {
  (void)!write(STDERR_FILENO, text.data(), text.size());
}

/// Several threads may fault at once, and one message is enough.
static void stopUnlessFirst() {
  if (static std::atomic_flag hasFaulted = ATOMIC_FLAG_INIT;
      hasFaulted.test_and_set())
    pause();
}

/// Evaluation reports its own refusals. Parsing and printing cannot.
static void onOutOfMemory() {
  stopUnlessFirst();
  say("prefold: error: out of memory; large constants take less in a .mlirbc "
      "file or in a checkpoint\n");
  _exit(1);
}

/// No output has a name yet, so there is nothing to clean up.
static void onBusError(int /*signal*/) {
  stopUnlessFirst();
  const WatchedFile *file = watchedFiles;
  for (struct stat status; file && !(stat(file->path.c_str(), &status) == 0 &&
                                     status.st_size < file->size);)
    file = file->next;
  if (file) {
    say("prefold: error: '");
    say(file->path);
    say("' was truncated while it was being read\n");
  } else {
    say("prefold: error: an input file was truncated or became unreadable "
        "while it was being read\n");
  }
  _exit(1);
}

/// LLVM's streams would abort over a failed write when they are destroyed.
static void checkStandardStreams() {
  outs().flush();
  std::error_code failure = outs().error();
  outs().clear_error();
  if (failure)
    errs() << "prefold: error: cannot write to standard output: "
           << failure.message() << "\n";
  errs().clear_error();
  if (failure)
    _exit(1);
}

void prefold::cli::prepareProcess() {
  // A file that took the number of a closed stream would get what is meant for
  // that stream. Writes to a closed standard output must still fail.
  for (int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(descriptor, F_GETFD) < 0)
      (void)open("/dev/null",
                 descriptor == STDERR_FILENO ? O_WRONLY : O_RDONLY);

  // Streams that exist by now are destroyed after the check has run.
  outs().flush();
  errs().flush();
  std::atexit(checkStandardStreams);

  // A file size limit then fails the write, with a message.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGBUS, onBusError);
  std::set_new_handler(onOutOfMemory);
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { onOutOfMemory(); });
}
