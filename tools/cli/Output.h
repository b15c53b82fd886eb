// Where a command's results go. Files are opened before the work, so that a bad
// path fails at once, and appear only when all of them are complete.

#ifndef PREFOLD_TOOLS_CLI_OUTPUT_H
#define PREFOLD_TOOLS_CLI_OUTPUT_H

#include "prefold/consteval/files/AtomicFile.h"

#include "mlir/IR/BuiltinOps.h"

#include "llvm/Support/JSON.h"
#include <chrono>

namespace prefold::cli {

/// One output file, or standard output.
class Output {
public:
  /// An empty path is no output, and "-" is standard output.
  explicit Output(StringRef path) : path(path) {}
  /// Only standard output can be written without this.
  Error open();

  explicit operator bool() const { return !path.empty(); }

  Error write(function_ref<Error(llvm::raw_ostream &)> print);
  Error writeJson(const llvm::json::Value &value);
  /// As bytecode if the path ends in .mlirbc.
  Error write(ModuleOp module, bool withLocations = false);
  Error commit(bool isDurable = false);

private:
  std::string path;
  std::optional<AtomicFile> file;
};

/// A bar with the rate and the time left, if standard error is a terminal.
class ProgressBar {
public:
  enum class Unit : uint8_t { Bytes, Work };

  explicit ProgressBar(bool isWanted, Unit unit = Unit::Bytes);
  ProgressBar(const ProgressBar &) = delete;
  ProgressBar &operator=(const ProgressBar &) = delete;
  ~ProgressBar() { clear(); }

  void update(uint64_t done, uint64_t total);
  void clear();
  double getSeconds() const;

private:
  bool isEnabled;
  Unit unit;
  bool isShown = false;
  double lastDrawn = 0;
  std::chrono::steady_clock::time_point start =
      std::chrono::steady_clock::now();
};

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_OUTPUT_H
