// The ways from upstream ops to the LLVM dialect. Both end in a function
// `@kernel` that takes only pointers.

#ifndef PREFOLD_JIT_LOWERING_PIPELINE_H
#define PREFOLD_JIT_LOWERING_PIPELINE_H

#include "prefold/jit/runtime/Refusal.h"

#include "mlir/IR/BuiltinOps.h"

namespace prefold::jit {

inline constexpr StringLiteral kKernelName = "kernel";

/// Registers all that the two functions below need.
void registerLoweringDialects(mlir::DialectRegistry &registry);

/// The arguments of a scalar function are its inputs, then the previous values
/// of its results if it `accumulates`, then uniforms.
struct ScalarSignature {
  unsigned numInputs = 0;
  bool accumulates = false;
};

/// Wraps the scalar function in `module` in a loop. The kernel takes a pointer
/// to the number of results and of terms, then one to each input, result and
/// uniform.
Error lowerScalarFunction(ModuleOp module, ScalarSignature signature,
                          unsigned indexBits, std::vector<Refusal> &checks);

/// Bufferizes the function on tensors in `module`. The kernel takes the host's
/// state, a record, and a pointer to each argument. For each result it writes
/// to the record its address, offset, extents and strides.
Error lowerTensorFunction(ModuleOp module, unsigned indexBits,
                          std::vector<Refusal> &checks);

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_PIPELINE_H
