// Where a run's results go. Files are opened before the work, so that a bad
// path fails at once, and appear only when all of them are complete.

#ifndef PREFOLD_CONSTEVAL_RUN_OUTPUT_H
#define PREFOLD_CONSTEVAL_RUN_OUTPUT_H

#include "prefold/consteval/files/AtomicFile.h"

#include "mlir/IR/BuiltinOps.h"

#include "llvm/Support/JSON.h"

namespace prefold {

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

} // namespace prefold

#endif // PREFOLD_CONSTEVAL_RUN_OUTPUT_H
