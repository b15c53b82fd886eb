// What the command does to its process, and the library must not: it repairs
// the standard streams, and turns some signals into messages.

#ifndef PREFOLD_TOOLS_CLI_PROCESS_H
#define PREFOLD_TOOLS_CLI_PROCESS_H

#include "prefold/interfaces/LLVM.h"
#include <string>

namespace prefold::cli {

/// Call it before any file is opened or anything is printed.
void prepareProcess();

/// Notes files that are about to be mapped. If one is truncated during the run,
/// the command names it and exits with 1, where it would die of SIGBUS.
void watchMappedFiles(ArrayRef<std::string> paths);

} // namespace prefold::cli

#endif // PREFOLD_TOOLS_CLI_PROCESS_H
