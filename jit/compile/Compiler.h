// Compiles a function of upstream ops into a kernel.
//
// The function crosses, as text, into a context of the compiler's own. So the
// host's context needs no bufferization models, sees no diagnostics, and keeps
// none of the types and attributes that lowering makes.

#ifndef PREFOLD_JIT_COMPILE_COMPILER_H
#define PREFOLD_JIT_COMPILE_COMPILER_H

#include "prefold/jit/compile/OrcJit.h"
#include "prefold/jit/lowering/Pipeline.h"
#include "prefold/jit/runtime/Kernel.h"

#include "mlir/Support/Timing.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/ThreadPool.h"

namespace prefold::jit {

/// LLVM takes too long over wider integers.
inline constexpr unsigned kMaxIntegerBits = 1024;

/// May an op of this dialect be in a function that is compiled?
bool isCompilable(Operation *op);
/// Has it elements of more than 64 bits? Their code may call functions that the
/// host does not offer.
bool hasWideType(Operation *op);

class Compiler {
public:
  Compiler(MLIRContext *host, mlir::TimingScope &timing);

  struct Request {
    unsigned indexBits = 64;
    Effort effort = Effort::Vectorize;
    /// Unset for a function on tensors.
    std::optional<ScalarSignature> scalar;
  };

  /// `function` is named `kKernelName`. Equal requests share a kernel, which
  /// lives as long as the compiler.
  Expected<const Kernel *> compile(Operation *function, const Request &request);

  /// Counts compile time under `scope`, for as long as the result lives.
  auto timeUnder(mlir::TimingScope &scope) {
    return llvm::SaveAndRestore(timing, &scope);
  }

  size_t getKernelCount() const { return kernels.size(); }

private:
  Error build(StringRef text, const Request &request, Kernel &kernel);

  mlir::TimingScope *timing;
  /// Made on first use. Many runs compile nothing.
  std::unique_ptr<MLIRContext> context;
  std::unique_ptr<OrcJit> orc;
  llvm::StringMap<Kernel> kernels;
  /// The first error of the current compile.
  std::string diagnostic;
  /// Generates code while the interpreter goes on. It ends before the rest.
  std::optional<llvm::ThreadPoolTaskGroup> background;
};

} // namespace prefold::jit

#endif // PREFOLD_JIT_COMPILE_COMPILER_H
