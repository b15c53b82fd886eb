#include "prefold/tools/Main.h"

#include "mlir/IR/DialectRegistry.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

#include <unistd.h>

int main(int argc, char **argv) {
#ifdef PREFOLD_SHARED_COMMAND
  // A plugin brings the shared MLIR, which cannot work beside the one linked
  // in.
  if (std::any_of(argv + 1, argv + argc, [](llvm::StringRef argument) {
        return argument.ltrim('-').starts_with("load-dialect-plugin");
      })) {
    llvm::SmallString<256> path(
        llvm::sys::fs::getMainExecutable(argv[0], &argc));
    llvm::sys::path::remove_filename(path);
    llvm::sys::path::append(path, PREFOLD_SHARED_COMMAND);
    execv(path.c_str(), argv);
    llvm::WithColor::error(llvm::errs(), "prefold")
        << "cannot run '" << path << "': " << llvm::errnoAsErrorCode().message()
        << "\n";
    return 1;
  }
#endif
  mlir::DialectRegistry registry;
  return prefold::prefoldMain(argc, argv, registry);
}
