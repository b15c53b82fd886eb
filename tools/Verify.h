// `prefold verify`, for a program of your own.

#ifndef PREFOLD_TOOLS_VERIFY_H
#define PREFOLD_TOOLS_VERIFY_H

#include "prefold/consteval/WeightStore.h"
#include "prefold/interfaces/Options.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Support/Timing.h"

#include <functional>

namespace prefold {

/// A top-level module, and the weights that it names, if any.
struct VerifiedProgram {
  mlir::ModuleOp module;
  WeightSource *weights = nullptr;
};

/// How one result of a public function differs between the two programs.
struct Comparison {
  /// Such as "@main".
  std::string function;
  size_t result = 0;
  bool isClose = false;
  /// Such as "equal bits".
  std::string verdict;
};

struct VerifyOptions {
  /// The error allowed, relative to the largest value. 0 asks for equal bits.
  double tolerance = 0;
  /// Each is "[index=]file.npy". The other arguments come from `seed`. If the
  /// original traps on those, simpler ones are tried, with a warning.
  std::vector<std::string> inputs;
  uint64_t seed = 0;
  /// Those of the fold. Only the ones on weights and evaluation count.
  Options options;

  std::function<void(const Comparison &)> onResult;
  /// The work of the running call so far, from 0, and in all.
  std::function<void(uint64_t done, uint64_t total)> onProgress;
  mlir::TimingScope *timing = nullptr;

  /// The functions to run, such as "step" or "@inner::@main". Empty for all.
  std::vector<std::string> functions;
};

/// Runs each public function of both programs, which stay as they are. Fails if
/// a result is not close, or, with a diagnostic, if one cannot be computed. It
/// loads dialects, so call it outside any pass.
llvm::LogicalResult verifyFold(VerifiedProgram original, VerifiedProgram folded,
                               const VerifyOptions &options = {});

} // namespace prefold

#endif // PREFOLD_TOOLS_VERIFY_H
