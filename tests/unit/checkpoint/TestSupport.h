// What the checkpoint tests share: a scratch folder, files made by hand, and
// assertions on llvm::Error.

#ifndef PREFOLD_TESTS_UNIT_CHECKPOINT_TESTSUPPORT_H
#define PREFOLD_TESTS_UNIT_CHECKPOINT_TESTSUPPORT_H

#include "gtest/gtest.h"

#include "llvm/Support/Endian.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <csignal>
#include <set>
#include <sys/resource.h>

namespace prefold::test {

using Names = std::set<std::string>;

inline testing::AssertionResult succeeds(llvm::Error error) {
  if (error)
    return testing::AssertionFailure() << llvm::toString(std::move(error));
  return testing::AssertionSuccess();
}

/// Holds if there is an error, and its message has all of `parts`.
inline testing::AssertionResult fails(llvm::Error error,
                                      llvm::ArrayRef<const char *> parts) {
  if (!error)
    return testing::AssertionFailure() << "there was no error";
  std::string message = llvm::toString(std::move(error));
  for (const char *part : parts)
    if (message.find(part) == std::string::npos)
      return testing::AssertionFailure() << part << " is not in: " << message;
  return testing::AssertionSuccess();
}

template <typename T>
T valueOf(llvm::Expected<T> value) {
  if (!value)
    llvm::report_fatal_error(value.takeError());
  return std::move(*value);
}

inline llvm::ArrayRef<char> bytesOf(llvm::StringRef text) {
  return {text.data(), text.size()};
}

/// A safetensors file, with no padding.
inline std::string makeFile(llvm::StringRef json, llvm::StringRef data = "") {
  std::string length(8, '\0');
  llvm::support::endian::write64le(length.data(), json.size());
  return (length + json + data).str();
}

/// A header's member for one tensor.
inline std::string member(llvm::StringRef name, llvm::StringRef dtype,
                          llvm::StringRef shape, uint64_t begin, uint64_t end) {
  return ("\"" + name + "\":{\"dtype\":\"" + dtype + "\",\"shape\":[" + shape +
          "],\"data_offsets\":[" + llvm::Twine(begin) + "," + llvm::Twine(end) +
          "]}")
      .str();
}

/// While it lives, files cannot grow beyond `bytes`, as on a full disk.
class FileSizeLimit {
public:
  explicit FileSizeLimit(rlim_t bytes) : handler(signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &saved);
    rlimit limit = {bytes, saved.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FileSizeLimit() {
    setrlimit(RLIMIT_FSIZE, &saved);
    signal(SIGXFSZ, handler);
  }

private:
  void (*handler)(int);
  rlimit saved;
};

class ScratchTest : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_FALSE(llvm::sys::fs::createUniqueDirectory("prefold-test", root));
  }
  void TearDown() override {
    EXPECT_FALSE(llvm::sys::fs::remove_directories(root));
  }

  std::string at(llvm::StringRef name) const {
    return (root + "/" + name).str();
  }

  void put(llvm::StringRef name, llvm::StringRef bytes) const {
    std::error_code code = llvm::sys::fs::create_directories(
        llvm::sys::path::parent_path(at(name)));
    llvm::raw_fd_ostream(at(name), code) << bytes;
  }

  std::string get(llvm::StringRef name) const {
    auto buffer = llvm::MemoryBuffer::getFile(at(name));
    return buffer ? (*buffer)->getBuffer().str() : "(absent)";
  }

  Names list(llvm::StringRef folder = "") const {
    Names names;
    std::error_code code;
    for (llvm::sys::fs::directory_iterator it(at(folder), code), end;
         !code && it != end; it.increment(code))
      names.insert(llvm::sys::path::filename(it->path()).str());
    return names;
  }

private:
  llvm::SmallString<128> root;
};

} // namespace prefold::test

#endif // PREFOLD_TESTS_UNIT_CHECKPOINT_TESTSUPPORT_H
