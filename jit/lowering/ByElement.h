// Each op that moves data in a way that does not bufferize becomes a loop that
// says where each element comes from. That takes dynamic shapes and tiles too.

#ifndef PREFOLD_JIT_LOWERING_BYELEMENT_H
#define PREFOLD_JIT_LOWERING_BYELEMENT_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace prefold::jit {

/// Replaces `op` and returns true, if it is one of those.
bool decomposeByElement(Operation *op);

/// Upstream's decomposition would leave holes beside a part that is too small.
void checkConcatParts(mlir::tensor::ConcatOp op);

} // namespace prefold::jit

#endif // PREFOLD_JIT_LOWERING_BYELEMENT_H
