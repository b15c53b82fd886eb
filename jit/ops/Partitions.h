// Finds slices that share a tensor out among them, as the even and the odd
// columns do. Each can take its part of the tensor's pending work along: no
// element is computed twice, and no check is skipped.

#ifndef PREFOLD_JIT_OPS_PARTITIONS_H
#define PREFOLD_JIT_OPS_PARTITIONS_H

#include "prefold/interfaces/LLVM.h"

#include "mlir/IR/Value.h"

namespace prefold::jit {

/// Are the users of `value` a few slices that read each element exactly once?
bool isPartitioned(Value value);

} // namespace prefold::jit

#endif // PREFOLD_JIT_OPS_PARTITIONS_H
