// A block and input buffers in, output buffers out. The evaluator knows nothing
// of policy or files, and no program can make it crash, hang or print.

#ifndef PREFOLD_JIT_EVALUATOR_H
#define PREFOLD_JIT_EVALUATOR_H

#include "prefold/jit/Interpreter.h"

namespace prefold::jit {

/// Loads the dialects that evaluation builds ops of, in the host's context.
void getEvaluatorDialects(mlir::DialectRegistry &registry);

/// Could evaluation refuse `op` for any other cause than a limit?
bool mayRefuse(Operation *op);

/// Owns the memory pool and the compiled kernels, which its runs share.
class Evaluator {
public:
  Evaluator(MLIRContext *context, const Options &options,
            mlir::TimingScope &timing);

  /// Returns the ops that could not be evaluated. Results that do not depend on
  /// them are delivered all the same. An error is one that the job's own
  /// callbacks gave, other than a `Refusal`.
  Expected<std::vector<Refusal>> run(const Job &job,
                                     mlir::SymbolTableCollection &symbols);

  /// Converts between float types, rounding once.
  Expected<Tensor> convert(Tensor tensor, Type type);

  auto timeUnder(mlir::TimingScope &scope) { return compiler.timeUnder(scope); }
  Runtime &getRuntime() { return runtime; }
  bool hasMemoryLimit() const { return options.memoryLimit.has_value(); }
  size_t getKernelCount() const { return compiler.getKernelCount(); }

private:
  Options options;
  Runtime runtime;
  Compiler compiler;
  ScalarKernels scalarKernels;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_EVALUATOR_H
