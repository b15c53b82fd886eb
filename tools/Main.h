// The `prefold` command, for a project that wants one with its own dialects.

#ifndef PREFOLD_TOOLS_MAIN_H
#define PREFOLD_TOOLS_MAIN_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace prefold {

/// Adds the upstream dialects and Prefold's to `registry`, and runs the command
/// line. Returns the exit status. Call it once in a process.
int prefoldMain(int argc, char **argv, mlir::DialectRegistry &registry);

} // namespace prefold

#endif // PREFOLD_TOOLS_MAIN_H
