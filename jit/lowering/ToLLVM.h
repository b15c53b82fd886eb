// The last step: loops on buffers to the LLVM dialect.

#ifndef PREFOLD_JIT_LOWERING_TOLLVM_H
#define PREFOLD_JIT_LOWERING_TOLLVM_H

#include "prefold/jit/runtime/Refusal.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold::jit {

/// Each assertion becomes a call of the check hook, and an entry in `checks`.
Error convertToLLVM(ModuleOp module, std::vector<Refusal> &checks);

/// Takes complex constants and bitcasts apart, which stock lowering does not.
void expandComplexBits(ModuleOp module);

/// For a stock pass that failed. Its diagnostic is added to the detail later.
inline Error refuseLowering() {
  return refuse(Reason::NoLowering, "It does not lower to LLVM.");
}

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_TOLLVM_H
